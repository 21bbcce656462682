#include "hud/base/say.h"
#include "hud/screen/screen_view_internal.h"

static void ask(struct screen *screen, enum request_kind kind, const char *text) {
    mailbox_request(screen->tracker, NULL, &(struct request){.kind = kind}, text);
}

static void ask_about_title(struct screen *screen, enum request_kind kind,
                            const struct title_rule *shape) {
    mailbox_request(screen->tracker, NULL, &(struct request){kind, .shape = *shape}, NULL);
}

static void attach(struct screen *screen, uint64_t id, const struct known_table *table) {
    struct error why_not;
    const struct paired_window *window =
        table ? pairing_attach(&screen->pairing, id, &table->snapshot.key, &why_not) : NULL;
    if (window && window->attachment.lesson.pattern[0])
        ask_about_title(screen, REQUEST_LEARN_TITLE, &window->attachment.lesson);
    else if (window)
        say("table %s is attached, but nothing was learnt for other tables: %s",
            table->snapshot.table, why_not.message);
}

static void undo_attachment(struct screen *screen, const struct known_table *table) {
    const struct paired_window *window =
        table ? pairing_window_of(&screen->pairing, &table->snapshot) : NULL;
    if (!window || !window->by_hand)
        return;
    if (window->attachment.lesson.pattern[0])
        ask_about_title(screen, REQUEST_FORGET_TITLE, &window->attachment.lesson);
    pairing_release(&screen->pairing, &table->snapshot.key);
}

static void forget_title(struct screen *screen, int index) {
    const struct title_rule *shape = NULL;
    do
        shape = title_rules_next(screen->pairing.rules, ALL_ROOMS, RULE_LEARNT, shape);
    while (shape && index--);
    if (!shape)
        return;
    ask_about_title(screen, REQUEST_FORGET_TITLE, shape);
    pairing_release_teachers(&screen->pairing, shape);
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
        home_offer(&screen->home, &command->table, &screen->pairing);
        break;
    case HOME_CHOOSE:
        attach(screen, command->window, table);
        break;
    case HOME_RELEASE:
        undo_attachment(screen, table);
        break;
    case HOME_FORGET:
        forget_title(screen, command->which);
        break;
    case HOME_UNWATCH:
        ask(screen, REQUEST_UNWATCH, screen->status.folders[command->which].path);
        break;
    default:
        break;
    }
}

static void handle_home(struct screen *screen, const SDL_Event *event) {
    if (screen->home_at_ms && event->type == SDL_MOUSEBUTTONUP)
        screen_show_home(screen); // so that a button's index is into the lists as they now are
    struct home_command command = home_handle(&screen->home, event);
    if (event->type == SDL_DROPFILE)
        ask(screen, REQUEST_DROP, path_with_slashes(event->drop.file));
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
static void handle_layer(struct screen *screen, const SDL_Event *event, SDL_Window *window) {
    struct table_overlay *overlay = overlay_of_window(&screen->overlays, window);
    const struct floating_window *floating = &screen->mouse.floating;
    struct pointing at = {.hud = overlay ? &overlay->hud : NULL,
                          .on_floating = floating->layer && layer_window(floating->layer) == window,
                          .scale = screen->scale};
    if (overlay)
        table_overlay_handle(overlay, event);
    if (!overlay && needs_repaint(event))
        floating_window_present(at.on_floating ? floating : &screen->home.marker);
    if (event_point(event, &at.x, &at.y)) {
        struct rect origin = overlay ? overlay->area : floating->area;
        at.x += origin.x;
        at.y += origin.y;
        at.bounds =
            monitors_around(&screen->overlays.look.monitors, (struct rect){at.x, at.y, 1, 1});
    }
    if (overlay || at.on_floating || event->type == SDL_MOUSEBUTTONUP)
        mouse_handle(&screen->mouse, event, at);
}

static void place_seats_if_asked(struct screen *screen) {
    for (const struct table_overlay *each = screen->overlays.first; each; each = each->next)
        if (&each->hud == screen->mouse.seats_to_place)
            seat_placing_begin(&screen->placing, each);
    screen->mouse.seats_to_place = NULL;
}

void screen_handle(struct screen *screen, const SDL_Event *event) {
    SDL_Window *window = window_of_event(event);
    if (window && window == screen->home.page.window)
        handle_home(screen, event);
    else if (window && window == screen->note.page.window)
        note_window_handle(&screen->note, event);
    else if (window && window == screen->detached.window)
        handle_detached(screen, event);
    else if (!seat_placing_handle(&screen->placing, event))
        handle_layer(screen, event, window);
    place_seats_if_asked(screen);
    if (screen->overlays.left_bare != screen->placing.window)
        screen_arrange(screen);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
    if (event->type == SDL_TEXTEDITING_EXT)
        SDL_free(event->editExt.text);
}
