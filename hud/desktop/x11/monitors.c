// Each monitor's usable area. KWin pushes a window back into that, and Mutter makes one of a
// monitor's size fullscreen, so layers keep within it and one pixel short.
#include <X11/extensions/Xrandr.h>

#include "hud/desktop/x11/desktop_internal.h"

enum side { LEFT, TOP, RIGHT, BOTTOM, SIDES };

// How much the work area takes off one side of a monitor; negative if it reaches beyond it.
static int cut_of(struct rect monitor, struct rect work, enum side side) {
    const int cuts[SIDES] = {work.x - monitor.x, work.y - monitor.y,
                             monitor.x + monitor.width - work.x - work.width,
                             monitor.y + monitor.height - work.y - work.height};
    return cuts[side];
}

// An edge of the work area is that of a bar on the monitor whose own edge is nearest outside it,
// and says nothing of a larger monitor beside that one.
static int bar_on(const struct monitors *whole, int index, struct rect work, enum side side) {
    enum { THICKEST_SHARE = 5 };
    struct rect monitor = whole->areas[index];
    int cut = cut_of(monitor, work, side);
    for (int i = 0; i < whole->count; i++) {
        int other = cut_of(whole->areas[i], work, side);
        if (other >= 0 && other < cut)
            return 0;
    }
    int extent = side == LEFT || side == RIGHT ? monitor.width : monitor.height;
    return cut > 0 && cut <= extent / THICKEST_SHARE ? cut : 0;
}

struct monitors monitors_read(Display *display, struct rect screen, struct rect work_area) {
    struct monitors whole = {1, {screen}};
    int count = 0, unused;
    XRRMonitorInfo *found = XRRQueryExtension(display, &unused, &unused)
                                ? XRRGetMonitors(display, DefaultRootWindow(display), True, &count)
                                : NULL;
    for (int i = 0; found && i < MIN(count, MAX_MONITORS); whole.count = ++i)
        whole.areas[i] = (struct rect){found[i].x, found[i].y, found[i].width, found[i].height};
    XFree(found);

    struct monitors usable = {.count = whole.count};
    for (int i = 0; i < whole.count; i++) {
        int bars[SIDES];
        for (enum side side = 0; side < SIDES; side++)
            bars[side] = bar_on(&whole, i, work_area, side);
        struct rect area = whole.areas[i];
        usable.areas[i] = (struct rect){area.x + bars[LEFT], area.y + bars[TOP],
                                        area.width - bars[LEFT] - bars[RIGHT],
                                        area.height - bars[TOP] - MAX(bars[BOTTOM], 1)};
    }
    return usable;
}
