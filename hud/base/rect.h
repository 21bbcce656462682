#pragma once

#include <stdbool.h>

#include "core/base/util.h"

struct rect {
    int x, y, width, height;
};

static inline bool rect_is_empty(struct rect r) {
    return r.width <= 0 || r.height <= 0;
}

static inline bool rect_equals(struct rect a, struct rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline struct rect rect_moved(struct rect r, int right, int down) {
    return (struct rect){r.x + right, r.y + down, r.width, r.height};
}

static inline struct rect rect_overlap(struct rect a, struct rect b) {
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    struct rect overlap = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                           MIN(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(overlap) ? (struct rect){0} : overlap;
}

// The least that holds both, of which the first may be empty.
static inline struct rect rect_around(struct rect a, struct rect b) {
    int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return rect_is_empty(a) ? b
                            : (struct rect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                                            MAX(a.y + a.height, b.y + b.height) - y};
}

static inline bool rect_holds(struct rect r, int x, int y) {
    return x >= r.x && y >= r.y && x < r.x + r.width && y < r.y + r.height;
}

static inline struct rect rect_grown(struct rect r, int margin) {
    return (struct rect){r.x - margin, r.y - margin, r.width + 2 * margin, r.height + 2 * margin};
}

// Moved by as little as it takes. One that is too large keeps its top left corner inside.
static inline struct rect rect_kept_inside(struct rect r, struct rect bounds) {
    r.x = MAX(MIN(r.x, bounds.x + bounds.width - r.width), bounds.x);
    r.y = MAX(MIN(r.y, bounds.y + bounds.height - r.height), bounds.y);
    return r;
}
