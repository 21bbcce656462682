// The top-level windows. No call here sends one a message, so a hung client cannot hang the HUD.
#include "hud/desktop/win32/win32.h"

#include <dwmapi.h>

#include "core/base/text.h"
#include "hud/desktop/listing.h"

struct walk {
    const struct survey *survey;
    struct desktop_listing *listing;
};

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

static bool is_wanted(const struct survey *survey, const struct desktop_window *window) {
    for (size_t i = 0; i < survey->pinned_count; i++)
        if (survey->pinned[i] == window->id)
            return true;
    if (survey->wants)
        return survey->wants(window->title);
    return window->title[0] && !span_starts(span_of(window->title), OWN_TITLE);
}

static BOOL CALLBACK visit(HWND window, LPARAM context) {
    struct walk *walk = pointer_in(context);
    if (!IsWindowVisible(window) || is_ours(window))
        return TRUE;
    struct desktop_window seen = {.id = id_of(window)};
    WINDOWINFO info = {.cbSize = sizeof info};
    read_title(window, &seen);
    if (!is_wanted(walk->survey, &seen) || !GetWindowInfo(window, &info))
        return TRUE;
    RECT inside = info.rcClient;
    seen.area = (struct rect){inside.left, inside.top, inside.right - inside.left,
                              inside.bottom - inside.top};
    seen.visible = !(info.dwStyle & WS_MINIMIZE) && !is_cloaked(window);

    size_t count = walk->listing->count + 1;
    walk->listing = reallocate(walk->listing, 1, sizeof *walk->listing + count * sizeof seen);
    walk->listing->windows[walk->listing->count++] = seen;
    return TRUE;
}

struct desktop_listing *survey_list(const struct survey *survey) {
    struct walk walk = {survey, allocate(1, sizeof *walk.listing)};
    walk.listing->translucent = true;
    walk.listing->usable =
        (struct rect){GetSystemMetrics(SM_XVIRTUALSCREEN), GetSystemMetrics(SM_YVIRTUALSCREEN),
                      GetSystemMetrics(SM_CXVIRTUALSCREEN), GetSystemMetrics(SM_CYVIRTUALSCREEN)};
    EnumWindows(visit, (LPARAM)&walk);
    listing_sort(walk.listing);
    return walk.listing;
}
