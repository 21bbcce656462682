// Start-up, and the thread that waits on the X server. With nothing moving, it never wakes.
#include <SDL.h>
#include <X11/Xutil.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "hud/base/say.h"
#include "hud/desktop/listing.h"
#include "hud/desktop/x11/desktop_internal.h"

// Any window can vanish between two requests about it, and Xlib's default is to exit.
static int ignore_error(Display *display, XErrorEvent *event) {
    (void)display;
    (void)event;
    return 0;
}

static int on_display_lost(Display *display) {
    (void)display;
    say("the display has gone; the next run will pick up where this one stopped");
    _Exit(EXIT_FAILURE);
}

static void update(struct desktop *desktop) {
    struct desktop_listing *listing = window_list_list(&desktop->window_list);
    stacking_repair(&desktop->window_list);
    if (!listing_equals(desktop->listing, listing)) {
        desktop->listing_taken = false;
        desktop->listener.changed(desktop->listener.context);
    }
    free(desktop->listing);
    desktop->listing = listing;
}

// Either thread may do this. It leaves no event in Xlib's queue, where poll() could not see it.
void desktop_catch_up(struct desktop *desktop) {
    for (bool due = true; due;) {
        uv_mutex_lock(&desktop->lock);
        XSync(desktop->window_list.display, False);
        due = window_list_read_events(&desktop->window_list);
        if (due)
            update(desktop);
        uv_mutex_unlock(&desktop->lock);
    }
}

static void watch(void *context) {
    struct desktop *desktop = context;
    struct pollfd sources[] = {
        {.fd = ConnectionNumber(desktop->window_list.display), .events = POLLIN},
        {.fd = desktop->stop_pipe[0], .events = POLLIN},
    };
    while (!sources[1].revents) {
        desktop_catch_up(desktop);
        poll(sources, COUNT_OF(sources), -1);
    }
}

static void set_sdl_hints(struct window_list *window_list) {
    XVisualInfo visual;
    window_list->has_alpha_visual = XMatchVisualInfo(
        window_list->display, DefaultScreen(window_list->display), 32, TrueColor, &visual);
    if (window_list->has_alpha_visual) {
        char id[32];
        snprintf(id, sizeof id, "%lu", visual.visualid);
        SDL_SetHint(SDL_HINT_VIDEO_X11_WINDOW_VISUALID, id);
    }
    SDL_setenv("SDL_VIDEODRIVER", "x11", true); // tables are X11 windows, even in a Wayland tracker
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

struct desktop *desktop_open(const struct desktop_listener *listener, struct error *error) {
    XInitThreads();
    XSetErrorHandler(ignore_error);
    XSetIOErrorHandler(on_display_lost);
    struct desktop *desktop = allocate(1, sizeof *desktop);
    desktop->listener = *listener;
    if (!window_list_open(&desktop->window_list)) {
        error_set(error, 0, "there is no X11 display");
        free(desktop);
        return NULL;
    }
    set_sdl_hints(&desktop->window_list);
    if (!start_sdl_for_layers(error)) {
        window_list_close(&desktop->window_list);
        free(desktop);
        return NULL;
    }

    if (uv_mutex_init(&desktop->lock) != 0 || uv_pipe(desktop->stop_pipe, 0, 0) != 0)
        out_of_memory();
    update(desktop);
    if (uv_thread_create(&desktop->thread, watch, desktop) != 0)
        out_of_memory();
    return desktop;
}

void desktop_close(struct desktop *desktop) {
    close(desktop->stop_pipe[1]);
    uv_thread_join(&desktop->thread);
    close(desktop->stop_pipe[0]);
    window_list_close(&desktop->window_list);
    SDL_Quit();
    uv_mutex_destroy(&desktop->lock);
    free(desktop->listing);
    free(desktop);
}

struct desktop_listing *desktop_take_listing(struct desktop *desktop) {
    uv_mutex_lock(&desktop->lock);
    struct desktop_listing *copy = desktop->listing_taken ? NULL : listing_copy(desktop->listing);
    desktop->listing_taken = true;
    uv_mutex_unlock(&desktop->lock);
    return copy;
}

// Desktops publish their scale as the resolution of fonts. On Wayland, SDL scales for us.
double desktop_scale(void) {
    enum { USUAL_DPI = 96, LARGEST_SCALE = 4 };
    Display *display = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? XOpenDisplay(NULL) : NULL;
    if (!display)
        return 1;
    const char *dots_per_inch = XGetDefault(display, "Xft", "dpi");
    double scale = dots_per_inch ? strtod(dots_per_inch, NULL) / USUAL_DPI : 1;
    XCloseDisplay(display);
    return scale > 1 ? MIN(scale, LARGEST_SCALE) : 1;
}
