#include "hud/desktop/listing.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "hud/paint/window.h"

static int by_id(const void *left, const void *right) {
    const struct desktop_window *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

void listing_sort(struct desktop_listing *listing) {
    qsort(listing->windows, listing->count, sizeof listing->windows[0], by_id);
}

bool listing_equals(const struct desktop_listing *earlier, const struct desktop_listing *later) {
    bool same = earlier && earlier->count == later->count &&
                earlier->translucent == later->translucent &&
                memcmp(&earlier->monitors, &later->monitors, sizeof later->monitors) == 0;
    for (size_t i = 0; same && i < later->count; i++) {
        const struct desktop_window *a = &earlier->windows[i], *b = &later->windows[i];
        same = a->id == b->id && a->visible == b->visible &&
               a->blocked_by_elevation == b->blocked_by_elevation &&
               rect_equals(a->area, b->area) && strcmp(a->title, b->title) == 0;
    }
    return same;
}

struct desktop_listing *listing_copy(const struct desktop_listing *listing) {
    size_t size = sizeof *listing + listing->count * sizeof listing->windows[0];
    return memcpy(allocate(1, size), listing, size);
}

bool listing_takes_title(const char *title) {
    return title[0] && strncmp(title, OWN_TITLE, strlen(OWN_TITLE)) != 0;
}

struct rect monitors_around(const struct monitors *monitors, struct rect area) {
    struct rect around = {0};
    for (int i = 0; i < monitors->count; i++)
        if (!rect_is_empty(rect_overlap(monitors->areas[i], area)))
            around = rect_around(around, monitors->areas[i]);
    return around;
}

bool start_sdl_for_layers(struct error *error) {
    // OpenGL costs 20 MB a table, and the alpha.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", "0");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    ask_for_input_methods();
    // With no window at all, SDL_WaitEvent() falls back to polling.
    if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
        SDL_CreateWindow(OWN_TITLE " anchor", 0, 0, 1, 1, SDL_WINDOW_HIDDEN))
        return true;
    error_set(error, 0, "SDL cannot use the display: %s", SDL_GetError());
    SDL_Quit();
    return false;
}
