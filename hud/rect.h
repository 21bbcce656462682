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
