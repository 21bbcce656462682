// An ordinary window of our own, which is painted whole.
#pragma once

#include <SDL.h>

#include "core/base/error.h"
#include "hud/paint/canvas.h"

// Starts SDL's video for ordinary windows alone, where other programs' cannot be seen.
bool windows_start(struct error *error);

// Has an input method show its candidates, and send all of the text being composed. Call it before
// SDL's video starts.
void ask_for_input_methods(void);

// It is hidden until it is shown.
SDL_Window *window_new(const char *title, int width, int height, struct error *error);

// The window's pixels, cleared, to paint on and then present with SDL_UpdateWindowSurface().
bool window_canvas(SDL_Window *window, struct canvas *canvas);

// Along the right edge, if what is shown is taller than the canvas.
void window_scroll_bar(struct canvas *canvas, int scroll, int whole_height);

// The window's own rectangle, in pixels.
struct rect window_bounds(SDL_Window *window);

// Pixels for each unit of the window's size and the mouse's place.
double window_density(SDL_Window *window);

// The window that an event is for, or NULL.
SDL_Window *window_of_event(const SDL_Event *event);

static inline bool is_window_event(const SDL_Event *event, SDL_WindowEventID kind) {
    return event->type == SDL_WINDOWEVENT && event->window.event == kind;
}

static inline bool needs_repaint(const SDL_Event *event) {
    return is_window_event(event, SDL_WINDOWEVENT_EXPOSED) ||
           is_window_event(event, SDL_WINDOWEVENT_SIZE_CHANGED);
}

static inline bool is_click(const SDL_Event *event) {
    return event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT;
}

// Where a motion or a button event happened, in the window's pixels.
bool event_point(const SDL_Event *event, int *x, int *y);
