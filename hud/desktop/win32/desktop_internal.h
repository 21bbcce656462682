// What the Win32 desktop's files share. All of it runs on SDL's thread, whose wait for events also
// delivers our hooks and timers. The manifest makes every coordinate a true pixel, on any monitor.
#pragma once

#include <windows.h>

#include "hud/desktop/desktop.h"

enum { SWP_ONLY_STACK = SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE };

// Win32 carries pointers in integers.
static inline void *pointer_in(LONG_PTR integer) {
    return (void *)integer; // NOLINT(performance-no-int-to-ptr)
}

static inline uint64_t id_of(HWND window) {
    return (uintptr_t)window;
}

struct desktop_listing *window_list_list(void);

// Has the windows listed and the layers restacked at the next turn of the event loop.
void desktop_look_soon(void);

// Puts a layer directly above a table; false if Windows would not have it there.
bool stack_above(HWND layer, HWND table);

// Does so for every layer, and marks the windows for which that keeps failing. Returns whether
// any table has a layer.
bool layers_restack(struct desktop_listing *listing);
