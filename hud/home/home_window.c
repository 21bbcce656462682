#include "hud/home/home_window.h"

#include <stdlib.h>

#include "hud/paint/theme.h"

enum { WIDTH = 42, HEIGHT = 45 };

bool home_open(struct home_window *home, struct fonts *fonts, double scale, bool behind,
               struct error *error) {
    home->page = (struct page_window){.fonts = fonts, .scale = scale};
    if (!page_open(&home->page, OWN_TITLE, WIDTH, HEIGHT, error))
        return false;
    desktop_accept_drops(home->page.window);
    if (behind)
        desktop_show_behind(home->page.window);
    else
        SDL_ShowWindow(home->page.window);
    return true;
}

static void stop_choosing(struct home_window *home) {
    floating_window_close(&home->marker);
    free(home->choices);
    home->choices = NULL;
    home->page.scroll = 0;
}

void home_close(struct home_window *home) {
    stop_choosing(home);
    page_close(&home->page);
}

// Returns BIT() of each topic whose notice was dismissed, and has not changed since.
static unsigned still_dismissed(struct home_window *home, const struct status *status) {
    for (enum topic topic = 0; topic < TOPICS; topic++) {
        if (strcmp(home->notices[topic].message, status->notices[topic].message) != 0)
            home->dismissed &= ~BIT(topic);
        home->notices[topic] = status->notices[topic];
    }
    return home->dismissed;
}

void home_show(struct home_window *home, const struct home_news *news) {
    struct drawing drawing = page_blank(&home->page);
    const struct known_table *table = pairing_find(news->pairing, &home->choosing_for);
    if (home->choices && table)
        home_drawing_choice(table->snapshot.table, home->choices, &drawing);
    else
        home_drawing(news, still_dismissed(home, news->status), &drawing);
    for (size_t i = 0; i < news->table_count; i++)
        home->listed[i] = news->tables[i]->snapshot.key;
    page_show(&home->page, drawing);
}

void home_offer(struct home_window *home, const struct table_key *table,
                const struct pairing *pairing) {
    stop_choosing(home);
    size_t count = pairing->window_count;
    home->choices = allocate(1, sizeof *home->choices + count * sizeof home->choices->windows[0]);
    home->choices->count = count;
    for (size_t i = 0; i < count; i++)
        home->choices->windows[i] = pairing->windows[i].window;
    home->choosing_for = *table;
}

// A corner of the window, clear of ours if one is, and at least of the line under the mouse.
static struct rect marker_place(const struct page_window *page, struct rect window,
                                struct rect marker) {
    struct rect ours = window_bounds(page->window);
    SDL_GetWindowPosition(page->window, &ours.x, &ours.y);
    const struct rect avoided[] = {ours,
                                   rect_moved(page->hovered.area, ours.x, ours.y - page->scroll)};
    for (size_t i = 0; i < COUNT_OF(avoided); i++)
        for (int corner = 0; corner < 4; corner++) {
            marker.x = window.x + corner % 2 * (window.width - marker.width);
            marker.y = window.y + corner / 2 * (window.height - marker.height);
            if (rect_is_empty(rect_overlap(marker, avoided[i])))
                return marker;
        }
    return marker;
}

static void mark_pointed_window(struct home_window *home) {
    const struct hotspot *hovered = &home->page.hovered;
    if (!home->choices || hovered->what != HOME_CHOOSE ||
        !home->choices->windows[hovered->which].visible) {
        floating_window_close(&home->marker);
        return;
    }
    struct drawing drawing = page_blank(&home->page);
    struct pen pen = pen_of(&drawing, 1.4, WEIGHT_BOLD, THEME_BRIGHT);
    int margin = em(&drawing, 1);
    drawing.plate = opaque(THEME_BUTTON);
    drawing.height = em(&drawing, 2.8);
    int baseline = baseline_in((struct rect){.height = drawing.height}, pen);
    drawing.width = drawing_text(&drawing, pen, margin, baseline, "This window") + margin;
    struct rect inside = rect_grown(home->choices->windows[hovered->which].area, -margin);
    struct rect at =
        marker_place(&home->page, inside, (struct rect){0, 0, drawing.width, drawing.height});
    floating_window_show(&home->marker, OWN_TITLE " marker", drawing, at.x, at.y);
}

struct home_command home_handle(struct home_window *home, const SDL_Event *event) {
    struct rect before = home->page.hovered.area;
    struct hotspot clicked = page_handle(&home->page, event);
    struct home_command command = {.action = (enum home_action)clicked.what,
                                   .which = clicked.which};
    if (!rect_equals(before, home->page.hovered.area))
        mark_pointed_window(home);
    if (is_window_event(event, SDL_WINDOWEVENT_CLOSE))
        command.action = HOME_QUIT;
    if (command.action == HOME_DISMISS)
        home->dismissed |= BIT(clicked.which);
    if (command.action == HOME_ATTACH || command.action == HOME_DETACH ||
        command.action == HOME_RELEASE)
        command.table = home->listed[clicked.which];
    if (command.action == HOME_CHOOSE && home->choices) {
        command.table = home->choosing_for;
        command.window = home->choices->windows[clicked.which].id;
    }
    if (command.action == HOME_CHOOSE || command.action == HOME_CANCEL)
        stop_choosing(home);
    return command;
}
