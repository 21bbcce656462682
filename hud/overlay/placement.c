#include "hud/overlay/placement.h"

#include <math.h>

enum { MAX_OBSTACLES = MAX_ZONES + 2 * MAX_SEATS + PLACES, GAP = 2 };

// What it costs to cover one pixel, against moving the square of a distance.
static const double forbidden = 1e6, plate_cost = 6, cards_cost = 1.5;

struct ground {
    struct rect window;
    struct obstacle {
        struct rect area;
        double cost;
    } obstacles[MAX_OBSTACLES];
    int count;
};

static void add_obstacle(struct ground *ground, struct rect area, double cost) {
    assert(ground->count < MAX_OBSTACLES);
    if (!rect_is_empty(area))
        ground->obstacles[ground->count++] = (struct obstacle){area, cost};
}

static void add_zones(struct ground *ground, const struct placing *placing, struct scene scene) {
    for (int zone = 0; zone < MAX_ZONES; zone++)
        add_obstacle(ground, shape_zone(placing->shape, scene, zone), forbidden);
}

static double cost_at(const struct ground *ground, struct rect at, struct rect wanted,
                      double to_beat) {
    double right = at.x - wanted.x, down = at.y - wanted.y, cost = right * right + down * down;
    for (int i = 0; i < ground->count && cost < to_beat; i++) {
        struct rect covered = rect_overlap(at, ground->obstacles[i].area);
        cost += ground->obstacles[i].cost * covered.width * covered.height;
    }
    return cost;
}

// The best place is the one wanted, or lies against an obstacle's edge, along each axis.
static struct rect find_room(const struct ground *ground, struct rect wanted, bool *clear) {
    int xs[2 * MAX_OBSTACLES + 1] = {wanted.x}, ys[2 * MAX_OBSTACLES + 1] = {wanted.y}, edges = 1;
    for (int i = 0; i < ground->count; i++, edges += 2) {
        struct rect area = rect_grown(ground->obstacles[i].area, GAP);
        xs[edges] = area.x - wanted.width;
        xs[edges + 1] = area.x + area.width;
        ys[edges] = area.y - wanted.height;
        ys[edges + 1] = area.y + area.height;
    }
    struct rect best = wanted;
    double least = INFINITY;
    for (int i = 0; i < edges * edges && least > 0; i++) {
        struct rect at = {xs[i / edges], ys[i % edges], wanted.width, wanted.height};
        at = rect_kept_inside(at, ground->window);
        double cost = cost_at(ground, at, wanted, least);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    *clear = least < forbidden && rect_equals(rect_overlap(best, ground->window), best);
    return best;
}

static struct rect dragged_to(const struct placing *placing, int place, struct size size) {
    struct fraction centre = placing->dragged[place].centre;
    struct rect window = placing->window;
    struct rect at = {window.x + (int)lround(centre.x * window.width - size.width / 2.0),
                      window.y + (int)lround(centre.y * window.height - size.height / 2.0),
                      size.width, size.height};
    return rect_kept_inside(at, window);
}

static double distance(struct rect a, struct rect b) {
    return hypot(a.x + a.width / 2.0 - b.x - b.width / 2.0,
                 a.y + a.height / 2.0 - b.y - b.height / 2.0);
}

// Its ends may be covered, but not the name and the stack in its middle. One that holds the cards
// too is all middle.
static bool hides_a_plate(const struct placing *placing, struct scene scene, struct rect panel) {
    for (int place = 0; place < placing->shape->seats; place++) {
        struct rect plate = shape_plate(placing->shape, scene, place);
        struct rect middle = {plate.x + plate.width / 5, plate.y + plate.height / 6,
                              plate.width * 3 / 5, plate.height * 2 / 3};
        if (!rect_is_empty(
                rect_overlap(placing->shape->scenery.cards.height ? middle : plate, panel)))
            return true;
    }
    return false;
}

static enum space place_by_seat(struct ground *ground, const struct placing *placing,
                                struct scene scene, int place, struct rect *at) {
    struct rect plate = shape_plate(placing->shape, scene, place);
    struct size size = placing->panel;
    struct rect wanted = shape_panel(placing->shape, scene, place, size);
    bool clear;
    *at = find_room(ground, wanted, &clear);
    add_obstacle(ground, *at, forbidden);
    bool near = !rect_is_empty(rect_overlap(rect_grown(*at, size.height), plate)) &&
                distance(*at, wanted) < MAX(plate.width, size.width);
    return !clear                                        ? SPACE_TOO_LITTLE
           : near && !hides_a_plate(placing, scene, *at) ? SPACE_AMPLE
                                                         : SPACE_TIGHT;
}

static void add_seats(struct ground *ground, const struct placing *placing, struct scene scene) {
    for (int place = 0; place < placing->shape->seats; place++) {
        bool hero = place == placing->hero_place;
        add_obstacle(ground, shape_plate(placing->shape, scene, place),
                     hero ? forbidden : plate_cost);
        add_obstacle(ground, shape_cards(placing->shape, scene, place),
                     hero ? forbidden : cards_cost);
    }
}

static enum space arrange(const struct placing *placing, bool around_dragged,
                          struct rect places[PLACES]) {
    assert(placing->shape->seats >= 2 && placing->shape->seats <= MAX_SEATS);
    int seats = placing->shape->seats;
    struct scene scene = shape_scene(placing->shape, placing->window);
    struct ground ground = {.window = placing->window};
    add_zones(&ground, placing, scene);
    add_seats(&ground, placing, scene);
    for (int place = 0; place < PLACES; place++) {
        bool is_tag = place == TAG_PLACE;
        places[place] = (struct rect){0};
        if (around_dragged && placing->dragged[place].moved && (is_tag || place < seats))
            places[place] = dragged_to(placing, place, is_tag ? placing->tag : placing->panel);
        add_obstacle(&ground, places[place], forbidden);
    }

    // From the bottom up, left and right by turns, so that both sides come out alike.
    enum space least = SPACE_AMPLE;
    for (int turn = 0; turn < seats; turn++) {
        int place = turn % 2 ? (turn + 1) / 2 : (seats - turn / 2) % seats;
        if (placing->dragged[place].moved)
            continue;
        enum space space = place_by_seat(&ground, placing, scene, place, &places[place]);
        least = MIN(least, space);
    }

    struct rect corner = shape_tag(placing->shape, scene, placing->window, placing->tag);
    bool tag_clear = true;
    if (!placing->dragged[TAG_PLACE].moved)
        places[TAG_PLACE] = find_room(&ground, corner, &tag_clear);
    return tag_clear ? least : SPACE_TOO_LITTLE;
}

enum space judge_space(const struct placing *placing) {
    struct rect places[PLACES];
    return arrange(placing, false, places);
}

void place_panels(const struct placing *placing, struct rect places[PLACES]) {
    arrange(placing, true, places);
}

struct rect place_cards(const struct placing *placing, const struct rect places[PLACES], int place,
                        struct size size) {
    struct scene scene = shape_scene(placing->shape, placing->window);
    struct ground ground = {.window = placing->window};
    add_zones(&ground, placing, scene);
    for (int other = 0; other < PLACES; other++)
        add_obstacle(&ground, places[other], forbidden);
    if (placing->hero_place != NOBODY)
        add_obstacle(&ground, shape_cards(placing->shape, scene, placing->hero_place), forbidden);
    struct rect plate = shape_plate(placing->shape, scene, place);
    struct rect wanted = {plate.x + (plate.width - size.width) / 2,
                          placing->shape->scenery.cards.height
                              ? plate.y - size.height - GAP
                              : plate.y + (plate.height - size.height) / 2,
                          size.width, size.height};
    bool clear;
    return find_room(&ground, wanted, &clear);
}
