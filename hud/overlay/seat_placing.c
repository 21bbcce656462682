#include "hud/overlay/seat_placing.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/base/say.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/window.h"

// The table cannot be played meanwhile, so it is soon given back to a player who has stopped.
enum { GIVE_UP_MS = 20 * 1000 };

void seat_placing_end(struct seat_placing *placing) {
    if (placing->layer)
        layer_close(placing->layer);
    floating_window_close(&placing->prompt);
    while (placing->count)
        floating_window_close(&placing->marks[--placing->count]);
    placing->layer = NULL;
    placing->window = 0;
}

static struct drawing blank(const struct seat_placing *placing) {
    return (struct drawing){placing->fonts, (int)lround(USUAL_FONT * placing->scale),
                            .plate = opaque(THEME_BUTTON)};
}

static void add_line(struct drawing *drawing, struct pen pen, const char *text) {
    struct rect line = {0, drawing->height, drawing->width, line_height(pen)};
    drawing_text(drawing, pen, (line.width - drawing_measure(drawing, pen, text)) / 2,
                 baseline_in(line, pen), text);
    drawing->height += line.height;
}

// In the middle, where the board is and no seat can be.
static void show_prompt(struct seat_placing *placing) {
    int left = placing->table.setup.shape.seats - placing->count;
    const char *first = placing->table.hero_seat ? "Click your own seat" : "Click the bottom seat";
    struct drawing drawing = blank(placing);
    drawing.width = em(&drawing, 15);
    drawing.height = em(&drawing, 0.5);
    add_line(&drawing, pen_of(&drawing, 1.1, WEIGHT_BOLD, THEME_BRIGHT),
             placing->count ? phrase_of("Click %d more seat%s", left, plural((uint64_t)left)).text
                            : first);
    struct pen small = pen_of(&drawing, 0.9, WEIGHT_REGULAR, THEME_BRIGHT);
    add_line(&drawing, small,
             placing->count ? "Empty ones too, in any order" : "On its name and stack");
    add_line(&drawing, small, "Right-click to cancel");
    drawing.height += em(&drawing, 0.5);
    struct rect area = placing->area;
    floating_window_show(&placing->prompt, OWN_TITLE " prompt", drawing,
                         area.x + (area.width - drawing.width) / 2,
                         area.y + area.height * 9 / 20 - drawing.height / 2);
    placing->give_up_ms = steady_clock_ms() + GIVE_UP_MS;
}

static void show_mark(struct seat_placing *placing, int index) {
    struct drawing drawing = blank(placing);
    struct pen pen = pen_of(&drawing, 1.1, WEIGHT_BOLD, THEME_BRIGHT);
    drawing.width = em(&drawing, 2);
    add_line(&drawing, pen, phrase_of("%d", index + 1).text);
    SDL_Point at = placing->clicks[index];
    floating_window_show(&placing->marks[index], OWN_TITLE " seat", drawing,
                         at.x - drawing.width / 2, at.y - drawing.height / 2);
}

void seat_placing_begin(struct seat_placing *placing, const struct table_overlay *overlay) {
    const struct table_hud *hud = &overlay->hud;
    struct error error;
    seat_placing_end(placing);
    placing->layer = layer_open_invisible(hud->area, &error);
    if (!placing->layer) {
        say("%s", error.message);
        return;
    }
    placing->window = overlay->window;
    placing->area = hud->area;
    placing->table = hud->table;
    placing->first_place = hud->table.hero_seat ? table_hud_place_of(hud, hud->table.hero_seat) : 0;
    show_prompt(placing);
}

struct bearing {
    double angle; // clockwise from the first click, about the middle of them all
    SDL_Point at;
};

static int clockwise(const void *left, const void *right) {
    const struct bearing *a = left, *b = right;
    return (a->angle > b->angle) - (a->angle < b->angle);
}

static void finish(struct seat_placing *placing) {
    int count = placing->count;
    double x = 0, y = 0;
    for (int i = 0; i < count; i++) {
        x += (double)placing->clicks[i].x / count;
        y += (double)placing->clicks[i].y / count;
    }
    struct bearing seats[MAX_SEATS];
    double first = atan2(placing->clicks[0].y - y, placing->clicks[0].x - x);
    for (int i = 0; i < count; i++) {
        SDL_Point at = placing->clicks[i];
        seats[i] =
            (struct bearing){fmod(atan2(at.y - y, at.x - x) - first + 2 * M_PI, 2 * M_PI), at};
    }
    qsort(seats + 1, (size_t)count - 1, sizeof *seats, clockwise);

    struct request request = {.kind = REQUEST_PLACE_SEATS};
    struct scene scene = shape_scene(&placing->table.setup.shape, placing->area);
    for (int i = 0; i < count; i++)
        request.seats[(placing->first_place + i) % count] =
            scene_point_at(scene, seats[i].at.x, seats[i].at.y);
    mailbox_request(placing->requests, &placing->table, &request, NULL);
    seat_placing_end(placing);
}

static void add_click(struct seat_placing *placing, int x, int y) {
    placing->clicks[placing->count++] = (SDL_Point){placing->area.x + x, placing->area.y + y};
    if (placing->count == placing->table.setup.shape.seats) {
        finish(placing);
        return;
    }
    show_mark(placing, placing->count - 1);
    show_prompt(placing);
}

static const struct floating_window *floating_in(const struct seat_placing *placing,
                                                 SDL_Window *window) {
    for (int i = 0; i <= placing->count; i++) {
        const struct floating_window *floating =
            i < placing->count ? &placing->marks[i] : &placing->prompt;
        if (floating->layer && layer_window(floating->layer) == window)
            return floating;
    }
    return NULL;
}

bool seat_placing_handle(struct seat_placing *placing, const SDL_Event *event) {
    SDL_Window *window = window_of_event(event);
    const struct floating_window *floating = floating_in(placing, window);
    if (!placing->layer || (!floating && window != layer_window(placing->layer)))
        return false;
    int x, y;
    if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_RIGHT)
        seat_placing_end(placing);
    else if (floating && needs_repaint(event))
        floating_window_present(floating);
    else if (!floating && is_click(event) && event_point(event, &x, &y))
        add_click(placing, x, y);
    return true;
}
