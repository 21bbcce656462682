#include "hud/screen/screen.h"

static void ask(struct screen *screen, enum request_kind kind, const char *text) {
    mailbox_request(screen->session, NULL, &(struct request){.kind = kind}, text);
}

static void obey(struct screen *screen, const struct home_command *command) {
    struct known_table *table = pairing_find(&screen->pairing, &command->table);
    switch (command->action) {
    case HOME_QUIT:
        ask(screen, REQUEST_QUIT, NULL);
        break;
    case HOME_REVIEW:
        ask(screen, REQUEST_REVIEW, NULL);
        break;
    case HOME_HIDE:
        screen->hidden = !screen->hidden;
        break;
    case HOME_DETACH:
        if (table)
            table->detached = !table->detached;
        break;
    case HOME_ATTACH:
        home_offer(&screen->home, &command->table, desktop_list_all(screen->desktop));
        break;
    case HOME_CHOOSE:
        pairing_attach(&screen->pairing, &command->window, &command->table);
        desktop_want(screen->desktop, command->window.id);
        screen_follow_windows(screen);
        break;
    default:
        break;
    }
}

static void handle_home(struct screen *screen, const SDL_Event *event) {
    struct home_command command = home_handle(&screen->home, event);
    if (event->type == SDL_DROPFILE)
        ask(screen, REQUEST_WATCH, event->drop.file);
    if (command.action) {
        obey(screen, &command);
        screen_arrange(screen);
    }
    if (command.action || needs_repaint(event))
        screen_show_home(screen);
}

static void handle_detached(struct screen *screen, const SDL_Event *event) {
    bool closed = is_window_event(event, SDL_WINDOWEVENT_CLOSE);
    mouse_handle(&screen->mouse, event, detached_handle(&screen->detached, event));
    screen->hidden |= closed && !screen->desktop;
    for (size_t i = 0; closed && i < screen->pairing.table_count; i++)
        screen->pairing.tables[i].detached = false;
    if (closed || event->type == SDL_MOUSEWHEEL || needs_repaint(event))
        screen_arrange(screen);
}

// A button may be let go outside every window of ours, and the mouse must still hear of it.
static void handle_sheet(struct screen *screen, const SDL_Event *event, SDL_Window *window) {
    struct table_overlay *overlay = overlay_of_window(&screen->overlays, window);
    const struct floater *floater = &screen->mouse.floater;
    struct pointing at = {.board = overlay ? &overlay->board : NULL,
                          .on_floater = floater->sheet && sheet_window(floater->sheet) == window,
                          .bounds = screen->overlays.look.usable,
                          .scale = screen->scale};
    if (overlay)
        table_overlay_handle(overlay, event);
    if (!overlay && needs_repaint(event))
        floater_present(at.on_floater ? floater : &screen->home.marker);
    if (event_point(event, &at.x, &at.y)) {
        struct rect origin = overlay ? overlay->area : floater->area;
        at.x += origin.x;
        at.y += origin.y;
        at.bounds = rect_overlap(at.bounds, monitor_at(at.x, at.y, at.bounds));
    }
    if (overlay || at.on_floater || event->type == SDL_MOUSEBUTTONUP)
        mouse_handle(&screen->mouse, event, at);
}

void screen_handle(struct screen *screen, const SDL_Event *event) {
    SDL_Window *window = window_of_event(event);
    if (window && window == screen->home.page.window)
        handle_home(screen, event);
    else if (window && window == screen->note.page.window)
        note_window_handle(&screen->note, event);
    else if (window && window == screen->detached.window)
        handle_detached(screen, event);
    else
        handle_sheet(screen, event, window);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}
