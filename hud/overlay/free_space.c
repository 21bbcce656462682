#include "hud/overlay/free_space.h"

#include <math.h>

#include "core/base/util.h"

enum { GAP = 2 };

void free_space_block(struct free_space *space, struct rect area, double cost) {
    if (rect_is_empty(area))
        return;
    space->obstacles =
        array_grow(space->obstacles, &space->capacity, space->count + 1, sizeof *space->obstacles);
    space->obstacles[space->count++] = (struct obstacle){area, cost};
}

static double cost_at(const struct free_space *space, struct rect at, struct rect wanted,
                      double to_beat) {
    double right = at.x - wanted.x, down = at.y - wanted.y, cost = right * right + down * down;
    for (size_t i = 0; i < space->count && cost < to_beat; i++) {
        struct rect covered = rect_overlap(at, space->obstacles[i].area);
        cost += space->obstacles[i].cost * covered.width * covered.height;
    }
    return cost;
}

// The place wanted, and then before and after each obstacle, along both axes at once.
static struct rect candidate(const struct free_space *space, struct rect wanted, size_t index) {
    if (index == 0)
        return wanted;
    struct rect area = rect_grown(space->obstacles[(index - 1) / 2].area, GAP);
    return index % 2 ? (struct rect){area.x - wanted.width, area.y - wanted.height, 0, 0}
                     : (struct rect){area.x + area.width, area.y + area.height, 0, 0};
}

// The best place is the one wanted, or lies against an obstacle's edge, along each axis.
struct rect free_space_find(const struct free_space *space, struct rect wanted, bool *clear) {
    struct rect best = wanted;
    double least = INFINITY;
    size_t edges = 2 * space->count + 1;
    for (size_t across = 0; across < edges && least > 0; across++) {
        int x = candidate(space, wanted, across).x;
        for (size_t down = 0; down < edges && least > 0; down++) {
            struct rect at = {x, candidate(space, wanted, down).y, wanted.width, wanted.height};
            at = rect_kept_inside(at, space->bounds);
            double cost = cost_at(space, at, wanted, least);
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
    }
    *clear = rect_equals(rect_overlap(best, space->bounds), best);
    for (size_t i = 0; i < space->count; i++)
        *clear &= space->obstacles[i].cost < FORBIDDEN ||
                  rect_is_empty(rect_overlap(best, space->obstacles[i].area));
    return best;
}
