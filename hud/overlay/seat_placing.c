#include "hud/overlay/seat_placing.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/window.h"
#include "hud/say.h"

// The table cannot be played meanwhile, so it is soon given back to a player who has stopped.
enum { GIVE_UP_MS = 20 * 1000 };

void seat_placing_end(struct seat_placing *placing) {
    if (placing->sheet)
        sheet_close(placing->sheet);
    floater_close(&placing->prompt);
    while (placing->count)
        floater_close(&placing->marks[--placing->count]);
    placing->sheet = NULL;
    placing->window = 0;
}

static struct sketch blank(const struct seat_placing *placing) {
    return (struct sketch){placing->fonts, (int)lround(USUAL_FONT * placing->scale),
                           .plate = opaque(THEME_BUTTON)};
}

static void add_line(struct sketch *sketch, struct pen pen, const char *text) {
    struct rect line = {0, sketch->height, sketch->width, line_height(pen)};
    sketch_text(sketch, pen, (line.width - sketch_measure(sketch, pen, text)) / 2,
                baseline_in(line, pen), text);
    sketch->height += line.height;
}

// In the middle, where the board is and no seat can be.
static void show_prompt(struct seat_placing *placing) {
    int left = placing->table.setup.shape.seats - placing->count;
    const char *first = placing->table.hero_seat ? "Click your own seat" : "Click the bottom seat";
    struct sketch sketch = blank(placing);
    sketch.width = em(&sketch, 15);
    sketch.height = em(&sketch, 0.5);
    add_line(&sketch, pen_of(&sketch, 1.1, WEIGHT_BOLD, THEME_BRIGHT),
             placing->count ? phrase_of("Click %d more seat%s", left, plural((uint64_t)left)).text
                            : first);
    struct pen small = pen_of(&sketch, 0.9, WEIGHT_REGULAR, THEME_BRIGHT);
    add_line(&sketch, small,
             placing->count ? "Empty ones too, in any order" : "On its name and stack");
    add_line(&sketch, small, "Right-click to cancel");
    sketch.height += em(&sketch, 0.5);
    struct rect area = placing->area;
    floater_show(&placing->prompt, OWN_TITLE " prompt", sketch,
                 area.x + (area.width - sketch.width) / 2,
                 area.y + area.height * 9 / 20 - sketch.height / 2);
    placing->give_up_ms = steady_clock_ms() + GIVE_UP_MS;
}

static void show_mark(struct seat_placing *placing, int index) {
    struct sketch sketch = blank(placing);
    struct pen pen = pen_of(&sketch, 1.1, WEIGHT_BOLD, THEME_BRIGHT);
    sketch.width = em(&sketch, 2);
    add_line(&sketch, pen, phrase_of("%d", index + 1).text);
    SDL_Point at = placing->clicks[index];
    floater_show(&placing->marks[index], OWN_TITLE " seat", sketch, at.x - sketch.width / 2,
                 at.y - sketch.height / 2);
}

void seat_placing_begin(struct seat_placing *placing, const struct table_overlay *overlay) {
    const struct board *board = &overlay->board;
    struct error error;
    seat_placing_end(placing);
    placing->sheet = sheet_open_invisible(board->area, &error);
    if (!placing->sheet) {
        say("%s", error.message);
        return;
    }
    placing->window = overlay->window;
    placing->area = board->area;
    placing->table = board->table;
    placing->first_place =
        board->table.hero_seat ? board_place_of(board, board->table.hero_seat) : 0;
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

static const struct floater *floater_in(const struct seat_placing *placing, SDL_Window *window) {
    for (int i = 0; i <= placing->count; i++) {
        const struct floater *floater = i < placing->count ? &placing->marks[i] : &placing->prompt;
        if (floater->sheet && sheet_window(floater->sheet) == window)
            return floater;
    }
    return NULL;
}

bool seat_placing_handle(struct seat_placing *placing, const SDL_Event *event) {
    SDL_Window *window = window_of_event(event);
    const struct floater *floater = floater_in(placing, window);
    if (!placing->sheet || (!floater && window != sheet_window(placing->sheet)))
        return false;
    int x, y;
    if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_RIGHT)
        seat_placing_end(placing);
    else if (floater && needs_repaint(event))
        floater_present(floater);
    else if (!floater && is_click(event) && event_point(event, &x, &y))
        add_click(placing, x, y);
    return true;
}
