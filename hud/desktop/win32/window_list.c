// The top-level windows. No call here sends one a message, so a hung client cannot hang the HUD.
#include "hud/desktop/win32/desktop_internal.h"

#include <dwmapi.h>

#include "core/base/text.h"
#include "hud/desktop/listing.h"

static void read_title(HWND window, struct desktop_window *out) {
    wchar_t wide[sizeof out->title];
    size_t length = (size_t)GetWindowTextW(window, wide, COUNT_OF(wide));
    struct buffer title = {0};
    buffer_add(&title, (struct span){(const char *)wide, length * sizeof *wide});
    utf16_convert(&title, ENCODING_UTF16_LE);
    span_copy(buffer_span(&title), out->title, sizeof out->title);
    buffer_destroy(&title);
}

// As is a window on another virtual desktop, which otherwise counts as visible.
static bool is_cloaked(HWND window) {
    DWORD reason = 0;
    return SUCCEEDED(DwmGetWindowAttribute(window, DWMWA_CLOAKED, &reason, sizeof reason)) &&
           reason;
}

static bool is_ours(HWND window) {
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    return process == GetCurrentProcessId();
}

static BOOL CALLBACK visit(HWND window, LPARAM context) {
    struct desktop_listing **listing = pointer_in(context);
    if (!IsWindowVisible(window) || is_ours(window))
        return TRUE;
    struct desktop_window seen = {.id = id_of(window)};
    WINDOWINFO info = {.cbSize = sizeof info};
    read_title(window, &seen);
    if (!listing_takes_title(seen.title) || !GetWindowInfo(window, &info))
        return TRUE;
    RECT inside = info.rcClient;
    seen.area = (struct rect){inside.left, inside.top, inside.right - inside.left,
                              inside.bottom - inside.top};
    seen.visible = !(info.dwStyle & WS_MINIMIZE) && !is_cloaked(window);

    size_t count = (*listing)->count + 1;
    *listing = reallocate(*listing, 1, sizeof **listing + count * sizeof seen);
    (*listing)->windows[(*listing)->count++] = seen;
    return TRUE;
}

static BOOL CALLBACK add_monitor(HMONITOR monitor, HDC unused, LPRECT area, LPARAM context) {
    (void)monitor, (void)unused;
    struct monitors *monitors = pointer_in(context);
    monitors->areas[monitors->count++] =
        (struct rect){area->left, area->top, area->right - area->left, area->bottom - area->top};
    return monitors->count < MAX_MONITORS;
}

struct desktop_listing *window_list_list(void) {
    struct desktop_listing *listing = allocate(1, sizeof *listing);
    listing->translucent = true;
    EnumDisplayMonitors(NULL, NULL, add_monitor, (LPARAM)&listing->monitors);
    EnumWindows(visit, (LPARAM)&listing);
    listing_sort(listing);
    return listing;
}
