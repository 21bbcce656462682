#include "hud/overlay/placement.h"

#include <math.h>

static struct rect keep_inside(struct rect window, struct rect panel) {
    panel.x = MAX(MIN(panel.x, window.x + window.width - panel.width), window.x);
    panel.y = MAX(MIN(panel.y, window.y + window.height - panel.height), window.y);
    return panel;
}

struct rect place_panel(struct rect window, struct scene scene, struct fraction centre, int width,
                        int height) {
    long x = lround(scene.x + centre.x * scene.width - width / 2.0);
    long y = lround(scene.y + centre.y * scene.height - height / 2.0);
    return keep_inside(window, (struct rect){(int)x, (int)y, width, height});
}

// Each gives way by half, along the axis on which they overlap less.
static bool push_apart(struct rect window, struct rect *a, struct rect *b) {
    struct rect overlap = rect_overlap(*a, *b);
    if (rect_is_empty(overlap))
        return false;
    int right = 0, down = 0;
    if (overlap.width < overlap.height)
        right = (overlap.width / 2 + 1) * (a->x < b->x ? 1 : -1);
    else
        down = (overlap.height / 2 + 1) * (a->y < b->y ? 1 : -1);
    *a = keep_inside(window, rect_moved(*a, -right, -down));
    *b = keep_inside(window, rect_moved(*b, right, down));
    return true;
}

void separate_panels(struct rect window, struct rect *panels, size_t count) {
    enum { MOST_ROUNDS = 20 }; // a window may be too small for any answer
    bool moved = true;
    for (int round = 0; round < MOST_ROUNDS && moved; round++) {
        moved = false;
        for (size_t i = 0; i < count; i++)
            for (size_t j = i + 1; j < count; j++)
                moved |= push_apart(window, &panels[i], &panels[j]);
    }
}
