#include "hud/paint/window.h"

#include "hud/paint/surface.h"
#include "hud/paint/theme.h"

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

void ask_for_input_methods(void) {
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
}

bool windows_start(struct error *error) {
    ask_for_input_methods();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Left to itself, SDL would go on to take over a text console, or to draw where nobody sees.
    SDL_SetHint("SDL_VIDEODRIVER", "x11,wayland,cocoa,windows");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        SDL_Quit();
        return fail_with(error, "there is no display");
    }
    // Only through OpenGL can SDL show a surface on the others.
    if (driver_is("x11") || driver_is("windows"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

SDL_Window *window_new(const char *title, int width, int height, struct error *error) {
    SDL_Window *window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window)
        SDL_SetWindowMinimumSize(window, MIN(width, 360), MIN(height, 160));
    else
        error_set(error, 0, "a window cannot be opened: %s", SDL_GetError());
    return window;
}

bool window_canvas(SDL_Window *window, struct canvas *canvas) {
    if (!canvas_of_surface(SDL_GetWindowSurface(window), canvas))
        return false;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height}, 0,
                opaque(THEME_WINDOW));
    return true;
}

void window_scroll_bar(struct canvas *canvas, int scroll, int whole_height) {
    enum { THICKNESS = 4 };
    int height = canvas->height;
    if (whole_height > height)
        canvas_fill(canvas,
                    (struct rect){canvas->width - THICKNESS - 2, scroll * height / whole_height,
                                  THICKNESS, height * height / whole_height},
                    THICKNESS / 2, opaque(THEME_FAINT));
}

struct rect window_bounds(SDL_Window *window) {
    struct rect bounds = {0};
    SDL_GL_GetDrawableSize(window, &bounds.width, &bounds.height);
    return bounds;
}

double window_density(SDL_Window *window) {
    int width, pixels;
    SDL_GetWindowSize(window, &width, NULL);
    SDL_GL_GetDrawableSize(window, &pixels, NULL);
    return width > 0 ? (double)pixels / width : 1;
}

SDL_Window *window_of_event(const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        return SDL_GetWindowFromID(event->window.windowID); // each has it in the same place
    case SDL_DROPFILE:
        return SDL_GetWindowFromID(event->drop.windowID);
    default:
        return NULL;
    }
}

bool event_point(const SDL_Event *event, int *x, int *y) {
    bool motion = event->type == SDL_MOUSEMOTION;
    SDL_Window *window = window_of_event(event);
    if (!window ||
        !(motion || event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP))
        return false;
    double density = window_density(window);
    *x = (int)((motion ? event->motion.x : event->button.x) * density);
    *y = (int)((motion ? event->motion.y : event->button.y) * density);
    return true;
}
