#include "hud/overlay/placement.h"

#include <math.h>
#include <stdlib.h>

#include "hud/overlay/free_space.h"

// A panel on another player's seat would be taken for theirs.
static const double own_plate_cost = 6, plate_cost = 100, cards_cost = 1.5;

static void add_zones(struct free_space *space, const struct placing *placing, struct scene scene) {
    for (int zone = 0; zone < MAX_ZONES; zone++)
        free_space_block(space, shape_zone(placing->shape, scene, zone), FORBIDDEN);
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

static enum space place_by_seat(struct free_space *space, const struct placing *placing,
                                struct scene scene, int place, struct rect *at) {
    struct rect plate = shape_plate(placing->shape, scene, place);
    struct size size = placing->panels[place];
    struct rect wanted = shape_panel(placing->shape, scene, place, size);
    bool clear;
    struct obstacle *own = space->obstacles;
    while (own < space->obstacles + space->count - 1 && !rect_equals(own->area, plate))
        own++;
    double usual_cost = own->cost;
    if (place != placing->hero_place && rect_equals(own->area, plate))
        own->cost = own_plate_cost;
    *at = free_space_find(space, wanted, &clear);
    own->cost = usual_cost;
    free_space_block(space, *at, FORBIDDEN);
    bool near = !rect_is_empty(rect_overlap(rect_grown(*at, size.height), plate)) &&
                distance(*at, wanted) < MAX(plate.width, size.width);
    return !clear                                        ? SPACE_TOO_LITTLE
           : near && !hides_a_plate(placing, scene, *at) ? SPACE_AMPLE
                                                         : SPACE_TIGHT;
}

static void add_seats(struct free_space *space, const struct placing *placing, struct scene scene) {
    for (int place = 0; place < placing->shape->seats; place++) {
        bool hero = place == placing->hero_place;
        free_space_block(space, shape_plate(placing->shape, scene, place),
                         hero ? FORBIDDEN : plate_cost);
        free_space_block(space, shape_cards(placing->shape, scene, place),
                         hero ? FORBIDDEN : cards_cost);
    }
}

// Side by side along the top, where none can be taken for a seat's.
static void place_strip(const struct placing *placing, struct rect places[PLACES]) {
    struct scene scene = shape_scene(placing->shape, placing->window);
    struct free_space space = {.bounds = placing->window};
    add_zones(&space, placing, scene);
    add_seats(&space, placing, scene);
    struct rect next = places[TAG_PLACE];
    free_space_block(&space, next, FORBIDDEN);
    for (int place = 0; place < MAX_SEATS; place++)
        if (!(placing->in_strip >> place & 1) && placing->taken >> place & 1)
            free_space_block(&space, places[place], FORBIDDEN);
    next.y += next.height + 2;
    for (int place = 0; place < MAX_SEATS; place++) {
        if (!(placing->in_strip >> place & 1))
            continue;
        struct size size = placing->panels[place];
        if (next.x + size.width > placing->window.x + placing->window.width)
            next = (struct rect){places[TAG_PLACE].x, next.y + size.height + 2, 0, 0};
        places[place] = free_space_find(
            &space, (struct rect){next.x, next.y, size.width, size.height}, &(bool){0});
        free_space_block(&space, places[place], FORBIDDEN);
        next.x += size.width + 2;
    }
    free(space.obstacles);
}

static enum space arrange(const struct placing *placing, bool around_dragged,
                          struct rect places[PLACES]) {
    assert(placing->shape->seats >= 2 && placing->shape->seats <= MAX_SEATS);
    int seats = placing->shape->seats;
    struct scene scene = shape_scene(placing->shape, placing->window);
    struct free_space space = {.bounds = placing->window};
    add_zones(&space, placing, scene);
    add_seats(&space, placing, scene);
    for (int place = 0; place < PLACES; place++) {
        bool is_tag = place == TAG_PLACE;
        places[place] = (struct rect){0};
        if (around_dragged && placing->dragged[place].moved && (is_tag || place < seats))
            places[place] =
                dragged_to(placing, place, is_tag ? placing->tag : placing->panels[place]);
        free_space_block(&space, places[place], FORBIDDEN);
    }

    // From the bottom up, left and right by turns, so that both sides come out alike.
    enum space least = SPACE_AMPLE;
    for (int turn = 0; turn < seats; turn++) {
        int place = turn % 2 ? (turn + 1) / 2 : (seats - turn / 2) % seats;
        if (placing->dragged[place].moved)
            continue;
        enum space found = place_by_seat(&space, placing, scene, place, &places[place]);
        least = MIN(least, found);
    }

    struct rect corner = shape_tag(placing->shape, scene, placing->window, placing->tag);
    bool tag_clear = true;
    if (!placing->dragged[TAG_PLACE].moved)
        places[TAG_PLACE] = free_space_find(&space, corner, &tag_clear);
    free(space.obstacles);
    return tag_clear ? least : SPACE_TOO_LITTLE;
}

enum space judge_space(const struct placing *placing) {
    struct rect places[PLACES];
    return arrange(placing, false, places);
}

void place_panels(const struct placing *placing, struct rect places[PLACES]) {
    arrange(placing, true, places);
    if (placing->in_strip)
        place_strip(placing, places);
}
