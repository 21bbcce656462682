// A sheet is an ordinary managed window, transient for its table, so that the window manager stacks
// the two together. An override-redirect one would be drawn above every table by KWin and Mutter.
#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/extensions/shape.h>
#include <stdlib.h>

#include "hud/desktop/x11/x11.h"

struct sheet {
    SDL_Window *sdl;
    Display *display;
    Window window;
    bool mapped;
};

// It takes all three: without any one, some window manager gives the focus on a click or a map.
static void refuse_focus(const struct sheet *sheet) {
    Display *display = sheet->display;
    long never = 0;
    XSetWMHints(display, sheet->window, &(XWMHints){.flags = InputHint, .input = False});
    XChangeProperty(display, sheet->window, XInternAtom(display, "_NET_WM_USER_TIME", False),
                    XA_CARDINAL, 32, PropModeReplace, (unsigned char *)&never, 1);
    XDeleteProperty(display, sheet->window, XInternAtom(display, "WM_PROTOCOLS", False));
}

struct sheet *sheet_open(uint64_t owner, struct rect area, struct error *error) {
    // Not UTILITY, which KWin hides while the table is inactive.
    Uint32 flags =
        SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS | SDL_WINDOW_RESIZABLE | SDL_WINDOW_SKIP_TASKBAR;
    SDL_Window *sdl = SDL_CreateWindow(SHEET_TITLE, area.x, area.y, area.width, area.height, flags);
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!sdl || !SDL_GetWindowWMInfo(sdl, &system)) {
        error_set(error, 0, "an overlay window cannot be made: %s", SDL_GetError());
        if (sdl)
            SDL_DestroyWindow(sdl);
        return NULL;
    }

    struct sheet *sheet = allocate(1, sizeof *sheet);
    *sheet = (struct sheet){sdl, system.info.x11.display, system.info.x11.window, false};
    XSetTransientForHint(sheet->display, sheet->window, (Window)owner);
    refuse_focus(sheet);
    return sheet;
}

void sheet_close(struct sheet *sheet) {
    // SDL would hide the window first, and wait on the window manager to see it go.
    XUnmapWindow(sheet->display, sheet->window);
    XSync(sheet->display, False);
    SDL_DestroyWindow(sheet->sdl);
    free(sheet);
}

struct SDL_Window *sheet_window(const struct sheet *sheet) {
    return sheet->sdl;
}

// SDL's own move and resize block until the window manager answers.
void sheet_place(struct sheet *sheet, struct rect area) {
    XMoveResizeWindow(sheet->display, sheet->window, area.x, area.y, (unsigned)area.width,
                      (unsigned)area.height);
    XFlush(sheet->display);
}

void sheet_shape(struct sheet *sheet, const struct rect *rects, size_t count) {
    XRectangle *shape = allocate(count, sizeof *shape);
    for (size_t i = 0; i < count; i++)
        shape[i] = (XRectangle){(short)rects[i].x, (short)rects[i].y,
                                (unsigned short)rects[i].width, (unsigned short)rects[i].height};
    static const int kinds[] = {ShapeBounding, ShapeInput};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        XShapeCombineRectangles(sheet->display, sheet->window, kinds[i], 0, 0, shape, (int)count,
                                ShapeSet, Unsorted);
    free(shape);

    // SDL_ShowWindow() takes the focus when no window manager runs.
    if (!sheet->mapped)
        XMapWindow(sheet->display, sheet->window);
    sheet->mapped = true;
    XFlush(sheet->display);
}
