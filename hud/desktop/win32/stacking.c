// Windows would keep a layer above its table if the table owned it, but ownership across processes
// joins their input queues, and a busy HUD would then freeze the client. So layers have no owner,
// and are put back whenever the order changes. Only our own windows are ever moved.
#include "hud/desktop/win32/desktop_internal.h"

static bool is_topmost(HWND window) {
    return GetWindowLongPtrW(window, GWL_EXSTYLE) & WS_EX_TOPMOST;
}

// The order can change under the walk, which therefore has a limit.
static HWND visible_above(HWND window) {
    enum { MOST_STEPS = 10000 };
    for (int i = 0; i < MOST_STEPS && (window = GetWindow(window, GW_HWNDPREV)); i++)
        if (IsWindowVisible(window))
            return window;
    return NULL;
}

static bool is_in_place(HWND layer, HWND table) {
    return visible_above(table) == layer && is_topmost(layer) == is_topmost(table);
}

static void put_below(HWND layer, HWND above) {
    SetWindowPos(layer, above, 0, 0, 0, 0, SWP_ONLY_STACK);
}

bool stack_above(HWND layer, HWND table) {
    if (is_in_place(layer, table))
        return true;
    HWND above = visible_above(table);
    bool heads_its_band = !above || above == layer || is_topmost(above) != is_topmost(table);
    // HWND_TOP is only for the foreground process, but any may pass through the topmost band.
    if (heads_its_band || is_topmost(table))
        put_below(layer, HWND_TOPMOST);
    if (!heads_its_band)
        put_below(layer, above);
    else if (!is_topmost(table))
        put_below(layer, HWND_NOTOPMOST);
    return is_in_place(layer, table);
}
