// A layer is a layered window, which the mouse passes through wherever its alpha is zero. SDL
// adopts it for its events and a surface, but cannot show that surface with alpha.
#include <SDL.h>
#include <SDL_syswm.h>
#include <stdlib.h>

#include "hud/desktop/win32/desktop_internal.h"
#include "hud/paint/surface.h"

#define LAYER_CLASS L"pokerhud layer"

// A table that is being raised can undo one try, but not this many in a row.
enum { REFUSALS_THAT_LAST = 10 };

struct layer {
    SDL_Window *sdl;
    HWND window;
    WNDPROC sdl_procedure;
    HWND table;
    struct rect *shape;
    size_t shape_count;
    int refusals;
};

// SDL's own procedure sees each message first.
static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
    case WM_MOUSEACTIVATE:
        return MA_NOACTIVATE;
    case WM_LBUTTONDOWN: // a drag outruns its panel
        SetCapture(window);
        return 0;
    case WM_LBUTTONUP:
        ReleaseCapture();
        return 0;
    default:
        return DefWindowProcW(window, message, wparam, lparam);
    }
}

static struct layer *layer_in(HWND window) {
    return pointer_in(GetWindowLongPtrW(window, GWLP_USERDATA));
}

// Sees each message before SDL does. A layer's size is its table's, and SDL would pin a borderless
// window to the size that it began with, or scale it on the way to another monitor.
static LRESULT CALLBACK before_sdl(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
    case WM_NCCALCSIZE:
    case WM_GETMINMAXINFO:
    case WM_GETDPISCALEDSIZE:
    case WM_DPICHANGED:
        return 0;
    default:
        return CallWindowProcW(layer_in(window)->sdl_procedure, window, message, wparam, lparam);
    }
}

static HWND native_window(SDL_Window *window) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    return SDL_GetWindowWMInfo(window, &system) ? system.info.win.window : NULL;
}

void desktop_show_behind(struct SDL_Window *window) {
    HWND native = native_window(window);
    SetWindowPos(native, HWND_BOTTOM, 0, 0, 0, 0, SWP_ONLY_STACK);
    ShowWindow(native, SW_SHOWNOACTIVATE); // which, unlike a flag, SDL hears of
    SetWindowPos(native, HWND_BOTTOM, 0, 0, 0, 0, SWP_ONLY_STACK);
}

// Explorer does not run as administrator, and Windows drops its messages to a program that does.
void desktop_accept_drops(struct SDL_Window *window) {
    enum { WM_COPYGLOBALDATA = 0x49 }; // carries the files' names, and is in no header
    static const UINT messages[] = {WM_DROPFILES, WM_COPYDATA, WM_COPYGLOBALDATA};
    for (size_t i = 0; i < COUNT_OF(messages); i++)
        ChangeWindowMessageFilterEx(native_window(window), messages[i], MSGFLT_ALLOW, NULL);
}

struct layer *layer_open(uint64_t owner, const char *title, struct rect area, struct error *error) {
    HINSTANCE program = GetModuleHandleW(NULL);
    // It fails harmlessly from the second layer on.
    RegisterClassW(&(WNDCLASSW){
        .lpfnWndProc = on_message, .hInstance = program, .lpszClassName = LAYER_CLASS});
    DWORD style = WS_EX_LAYERED | WS_EX_NOACTIVATE | WS_EX_TOOLWINDOW | (owner ? 0 : WS_EX_TOPMOST);
    HWND window = CreateWindowExW(style, LAYER_CLASS, L"", WS_POPUP, area.x, area.y, area.width,
                                  area.height, NULL, NULL, program, NULL);
    SDL_Window *sdl = window ? SDL_CreateWindowFrom(window) : NULL;
    if (!sdl) {
        error_set(error, 0, "an overlay window cannot be made (Windows error %lu)", GetLastError());
        DestroyWindow(window);
        return NULL;
    }
    SDL_SetWindowTitle(sdl, title);
    struct layer *layer = allocate(1, sizeof *layer);
    *layer = (struct layer){.sdl = sdl, .window = window, .table = pointer_in((LONG_PTR)owner)};
    SetWindowLongPtrW(window, GWLP_USERDATA, (LONG_PTR)layer);
    LONG_PTR sdl_procedure = SetWindowLongPtrW(window, GWLP_WNDPROC, (LONG_PTR)before_sdl);
    layer->sdl_procedure = (WNDPROC)sdl_procedure; // NOLINT(performance-no-int-to-ptr)
    return layer;
}

// The mouse passes through a layered window only where it is wholly clear.
struct layer *layer_open_invisible(struct rect area, struct error *error) {
    struct layer *layer = layer_open(0, OWN_TITLE " seats", area, error);
    if (layer) {
        SetLayeredWindowAttributes(layer->window, 0, 1, LWA_ALPHA);
        ShowWindow(layer->window, SW_SHOWNOACTIVATE);
    }
    return layer;
}

void layer_close(struct layer *layer) {
    SetWindowLongPtrW(layer->window, GWLP_WNDPROC, (LONG_PTR)layer->sdl_procedure);
    SetWindowLongPtrW(layer->window, GWLP_USERDATA, 0);
    SDL_DestroyWindow(layer->sdl);
    DestroyWindow(layer->window);
    free(layer->shape);
    free(layer);
}

struct SDL_Window *layer_window(const struct layer *layer) {
    return layer->sdl;
}

void layer_place(struct layer *layer, struct rect area) {
    SetWindowPos(layer->window, NULL, area.x, area.y, area.width, area.height,
                 SWP_NOZORDER | SWP_NOACTIVATE);
}

// Windows promises the capture only to the foreground window, which a layer never is.
void layer_track_mouse(struct layer *layer) {
    POINT at;
    if (!GetCursorPos(&at) || !ScreenToClient(layer->window, &at))
        return;
    bool down = GetAsyncKeyState(GetSystemMetrics(SM_SWAPBUTTON) ? VK_RBUTTON : VK_LBUTTON) < 0;
    PostMessageW(layer->window, WM_MOUSEMOVE, MK_LBUTTON, MAKELPARAM(at.x, at.y));
    if (!down)
        PostMessageW(layer->window, WM_LBUTTONUP, 0, MAKELPARAM(at.x, at.y));
}

void layer_shape(struct layer *layer, const struct rect *rects, size_t count) {
    free(layer->shape);
    layer->shape = memcpy(allocate(count, sizeof *rects), rects, count * sizeof *rects);
    layer->shape_count = count;
    if (IsWindowVisible(layer->window))
        return;
    // It has no pixels yet, so nothing flashes on its way to its place.
    ShowWindow(layer->window, SW_SHOWNOACTIVATE);
    if (layer->table) {
        stack_above(layer->window, layer->table);
        desktop_look_soon(); // and from then on more often
    }
    // A layered window gets no WM_PAINT.
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                          .windowID = SDL_GetWindowID(layer->sdl),
                                          .event = SDL_WINDOWEVENT_EXPOSED}});
}

static void copy_shape(const struct layer *layer, const struct canvas *from, uint32_t *to) {
    memset(to, 0, (size_t)from->width * (size_t)from->height * sizeof *to);
    for (size_t i = 0; i < layer->shape_count; i++) {
        struct rect part =
            rect_overlap(layer->shape[i], (struct rect){0, 0, from->width, from->height});
        for (ptrdiff_t y = part.y; y < part.y + part.height; y++)
            memcpy(to + y * from->width + part.x, from->pixels + y * from->stride + part.x,
                   (size_t)part.width * sizeof *to);
    }
}

// Windows keeps the pixels, so the bitmap that brings them need not outlast the call.
void layer_present(struct layer *layer, const struct rect *changed, size_t count) {
    (void)changed, (void)count; // what has left the shape must go too
    struct canvas canvas;
    if (!canvas_of_surface(SDL_GetWindowSurface(layer->sdl), &canvas))
        return;
    BITMAPINFO top_down = {.bmiHeader = {.biSize = sizeof top_down.bmiHeader,
                                         .biWidth = canvas.width,
                                         .biHeight = -canvas.height,
                                         .biPlanes = 1,
                                         .biBitCount = 32,
                                         .biCompression = BI_RGB}};
    void *pixels;
    HDC source = CreateCompatibleDC(NULL);
    HBITMAP bitmap = CreateDIBSection(source, &top_down, DIB_RGB_COLORS, &pixels, NULL, 0);
    if (!bitmap)
        out_of_memory();
    copy_shape(layer, &canvas, pixels);
    SelectObject(source, bitmap);
    BLENDFUNCTION premultiplied = {AC_SRC_OVER, 0, 255, AC_SRC_ALPHA};
    UpdateLayeredWindow(layer->window, NULL, NULL, &(SIZE){canvas.width, canvas.height}, source,
                        &(POINT){0, 0}, 0, &premultiplied, ULW_ALPHA);
    DeleteDC(source);
    DeleteObject(bitmap);
}

static struct layer *layer_of(HWND window) {
    wchar_t name[COUNT_OF(LAYER_CLASS) + 1];
    bool is_layer = GetClassNameW(window, name, COUNT_OF(name)) && wcscmp(name, LAYER_CLASS) == 0;
    return is_layer ? layer_in(window) : NULL;
}

struct restacking {
    struct desktop_listing *listing;
    bool any;
};

static BOOL CALLBACK restack(HWND window, LPARAM context) {
    struct restacking *restacking = pointer_in(context);
    struct desktop_listing *listing = restacking->listing;
    struct layer *layer = IsWindowVisible(window) ? layer_of(window) : NULL;
    for (size_t i = 0; layer && i < listing->count; i++) {
        struct desktop_window *table = &listing->windows[i];
        if (table->id != id_of(layer->table) || !table->visible)
            continue;
        restacking->any = true;
        bool placed = stack_above(window, layer->table);
        layer->refusals = placed ? 0 : MIN(layer->refusals + 1, REFUSALS_THAT_LAST);
        table->blocked_by_elevation = layer->refusals == REFUSALS_THAT_LAST;
    }
    return TRUE;
}

bool layers_restack(struct desktop_listing *listing) {
    struct restacking restacking = {listing, false};
    EnumThreadWindows(GetCurrentThreadId(), restack, (LPARAM)&restacking);
    return restacking.any;
}
