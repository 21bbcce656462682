// A layer is an ordinary managed window, transient for its table, so that the window manager stacks
// the two together. An override-redirect one would be drawn above every table by KWin and Mutter.
#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/extensions/shape.h>
#include <stdlib.h>

#include "hud/desktop/x11/desktop_internal.h"

struct layer {
    SDL_Window *sdl;
    Display *display;
    Window window;
    bool mapped;
    bool invisible; // so the window is our own, and not one that SDL made
};

static bool find_native(SDL_Window *sdl, struct layer *native) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!sdl || !SDL_GetWindowWMInfo(sdl, &system))
        return false;
    *native = (struct layer){sdl, system.info.x11.display, .window = system.info.x11.window};
    return true;
}

static void refuse_focus_when_mapped(const struct layer *layer) {
    long never = 0;
    XChangeProperty(layer->display, layer->window,
                    XInternAtom(layer->display, "_NET_WM_USER_TIME", False), XA_CARDINAL, 32,
                    PropModeReplace, (unsigned char *)&never, 1);
}

// It takes all three: without any one, some window manager gives the focus on a click or a map.
static void refuse_focus(const struct layer *layer) {
    Display *display = layer->display;
    XSetWMHints(display, layer->window, &(XWMHints){.flags = InputHint, .input = False});
    refuse_focus_when_mapped(layer);
    XDeleteProperty(display, layer->window, XInternAtom(display, "WM_PROTOCOLS", False));
}

void desktop_show_behind(struct SDL_Window *window) {
    struct layer native;
    if (!find_native(window, &native))
        return;
    refuse_focus_when_mapped(&native);
    XMapWindow(native.display, native.window);
    XLowerWindow(native.display, native.window);
    XFlush(native.display);
}

void desktop_accept_drops(struct SDL_Window *window) {
    (void)window; // X11 has no such rights
}

struct layer *layer_open(uint64_t owner, const char *title, struct rect area, struct error *error) {
    // Not UTILITY, which KWin hides while the table is inactive. A POPUP_MENU is override-redirect.
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS | SDL_WINDOW_RESIZABLE |
                   SDL_WINDOW_SKIP_TASKBAR | (owner ? 0 : SDL_WINDOW_POPUP_MENU);
    SDL_Window *sdl = SDL_CreateWindow(title, area.x, area.y, area.width, area.height, flags);
    struct layer *layer = allocate(1, sizeof *layer);
    if (!find_native(sdl, layer)) {
        error_set(error, 0, "an overlay window cannot be made: %s", SDL_GetError());
        if (sdl)
            SDL_DestroyWindow(sdl);
        free(layer);
        return NULL;
    }
    if (owner)
        XSetTransientForHint(layer->display, layer->window, (Window)owner);
    refuse_focus(layer);
    return layer;
}

// An ordinary window takes clicks only where it hides what is below, unless a compositor runs.
struct layer *layer_open_invisible(struct rect area, struct error *error) {
    struct layer *probe = layer_open(0, OWN_TITLE, area, error); // for SDL's connection
    if (!probe)
        return NULL;
    Display *display = probe->display;
    layer_close(probe);
    XSetWindowAttributes attributes = {.override_redirect = True,
                                       .event_mask = PointerMotionMask | EnterWindowMask |
                                                     LeaveWindowMask | ButtonPressMask |
                                                     ButtonReleaseMask};
    Window window = XCreateWindow(display, DefaultRootWindow(display), area.x, area.y,
                                  (unsigned)area.width, (unsigned)area.height, 0, 0, InputOnly,
                                  CopyFromParent, CWOverrideRedirect | CWEventMask, &attributes);
    SDL_Window *sdl = SDL_CreateWindowFrom((void *)window); // NOLINT(performance-no-int-to-ptr)
    if (!sdl) {
        error_set(error, 0, "an overlay window cannot be made: %s", SDL_GetError());
        XDestroyWindow(display, window);
        return NULL;
    }
    XMapRaised(display, window);
    XFlush(display);
    struct layer *layer = allocate(1, sizeof *layer);
    *layer = (struct layer){sdl, display, window, .mapped = true, .invisible = true};
    return layer;
}

void layer_close(struct layer *layer) {
    // SDL would hide the window first, and wait on the window manager to see it go.
    XUnmapWindow(layer->display, layer->window);
    XSync(layer->display, False);
    SDL_DestroyWindow(layer->sdl);
    if (layer->invisible)
        XDestroyWindow(layer->display, layer->window);
    free(layer);
}

struct SDL_Window *layer_window(const struct layer *layer) {
    return layer->sdl;
}

// SDL's own move and resize block until the window manager answers.
void layer_place(struct layer *layer, struct rect area) {
    XMoveResizeWindow(layer->display, layer->window, area.x, area.y, (unsigned)area.width,
                      (unsigned)area.height);
    XFlush(layer->display);
}

// X would send these by itself, but SDL ends the press's grab whenever the pointer enters a window.
// A grab of our own could, if it went wrong, keep the mouse from the table.
void layer_track_mouse(struct layer *layer) {
    XButtonEvent now = {.type = ButtonRelease, .window = layer->window, .button = Button1};
    if (!XQueryPointer(layer->display, layer->window, &now.root, &now.subwindow, &now.x_root,
                       &now.y_root, &now.x, &now.y, &now.state))
        return;
    XEvent move = {.xmotion = {.type = MotionNotify, .window = now.window, .x = now.x, .y = now.y}};
    XSendEvent(layer->display, layer->window, False, NoEventMask, &move);
    if (!(now.state & Button1Mask))
        XSendEvent(layer->display, layer->window, False, NoEventMask, &(XEvent){.xbutton = now});
    XFlush(layer->display);
}

void layer_shape(struct layer *layer, const struct rect *rects, size_t count) {
    XRectangle *shape = allocate(count, sizeof *shape);
    for (size_t i = 0; i < count; i++)
        shape[i] = (XRectangle){(short)rects[i].x, (short)rects[i].y,
                                (unsigned short)rects[i].width, (unsigned short)rects[i].height};
    static const int kinds[] = {ShapeBounding, ShapeInput};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        XShapeCombineRectangles(layer->display, layer->window, kinds[i], 0, 0, shape, (int)count,
                                ShapeSet, Unsorted);
    free(shape);

    // SDL_ShowWindow() takes the focus when no window manager runs.
    if (!layer->mapped)
        XMapWindow(layer->display, layer->window);
    layer->mapped = true;
    XFlush(layer->display);
}

void layer_present(struct layer *layer, const struct rect *changed, size_t count) {
    SDL_Rect *rects = allocate(count, sizeof *rects);
    for (size_t i = 0; i < count; i++)
        rects[i] = (SDL_Rect){changed[i].x, changed[i].y, changed[i].width, changed[i].height};
    SDL_UpdateWindowSurfaceRects(layer->sdl, rects, (int)count);
    free(rects);
}
