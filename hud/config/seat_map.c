#include "hud/config/seat_map.h"

#include <math.h>
#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"
#include "tail/files.h"

enum { USUAL_FULL_TABLE = 9, LARGEST_SCENE = 10000 };

// ".50", or with pixels, "1-263".
static bool take_coordinate(const char **text, double *share, int *pixels) {
    char *end;
    *share = strtod(*text, &end);
    bool taken = end != *text && *share >= 0 && *share <= 1;
    long offset = *end == '+' || *end == '-' ? strtol(end, &end, 10) : 0;
    *pixels = (int)offset;
    *text = end;
    return taken && offset >= -LARGEST_SCENE && offset <= LARGEST_SCENE;
}

static bool read_points(const char *text, struct map_point *points, int count,
                        struct error *error) {
    bool read = true;
    for (int i = 0; i < count && read; i++)
        read = take_coordinate(&text, &points[i].share.x, &points[i].right) && *text++ == ',' &&
               take_coordinate(&text, &points[i].share.y, &points[i].down);
    return (read && *text == '\0') || fail_with(error, "expected %d points such as .50,.72", count);
}

static bool read_numbers(struct span text, int *numbers, int count, struct error *error) {
    bool read = true;
    for (int i = 0; i < count && read; i++) {
        read = span_to_int(span_take_until(&text, ' '), i ? numbers[i - 1] + 1 : 1, MAX_SEATS,
                           &numbers[i]);
        text = span_trim(text);
    }
    return (read && text.size == 0) ||
           fail_with(error, "expected %d rising seat numbers from 1 to %d", count, MAX_SEATS);
}

static bool read_point(const struct ini_field *field, const char *text, void *value,
                       struct error *error) {
    (void)field;
    return read_points(text, value, 1, error);
}

static bool read_zone(const struct ini_field *field, const char *text, void *value,
                      struct error *error) {
    (void)field;
    struct map_point corners[2] = {0};
    if (text[0] && !read_points(text, corners, 2, error))
        return false;
    *(struct zone *)value = (struct zone){corners[0], corners[1]};
    return true;
}

static bool read_size(const struct ini_field *field, const char *text, void *value,
                      struct error *error) {
    struct size *size = value;
    struct span rest = span_of(text);
    return (span_to_int(span_take_until(&rest, 'x'), field->lowest, LARGEST_SCENE, &size->width) &&
            span_to_int(rest, field->lowest, LARGEST_SCENE, &size->height)) ||
           fail_with(error, "expected a size in pixels such as 953x657");
}

#define AT(member) .offset = offsetof(struct seat_map, member)

static const struct ini_field fields[] = {
    {"scene", "size", read_size, AT(scenery.size), 100},
    {"scene", "fit", ini_choice, AT(scenery.fit), .words = WORDS("stretched", "centred", "fixed")},
    {"scene", "plate", read_size, AT(scenery.plate)},
    {"scene", "cards", read_size, AT(scenery.cards)},
    {"scene", "tag", read_point, AT(scenery.tag)},
    {"scene", "first_at_bottom", ini_yes_no, AT(scenery.first_at_bottom)},
    {"scene", "always_seats", ini_number, AT(always_seats), 2, MAX_SEATS},
    {"clear", "board", read_zone, AT(scenery.zones[ZONE_BOARD])},
    {"clear", "buttons", read_zone, AT(scenery.zones[ZONE_BUTTONS])},
    {"clear", "slider", read_zone, AT(scenery.zones[ZONE_SLIDER])},
    {"clear", "other", read_zone, AT(scenery.zones[ZONE_OTHER])},
    {0},
};

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct seat_map *map = context;
    bool numbers = strcmp(entry->section, "numbers") == 0;
    bool panels = strcmp(entry->section, "panels") == 0;
    if (!numbers && !panels && strcmp(entry->section, "seats") != 0)
        return ini_read_field(fields, map, entry, error);
    int seats;
    if (!ini_number(&(struct ini_field){.lowest = 2, .highest = MAX_SEATS}, entry->key, &seats,
                    error) ||
        !ini_check_once(entry, error))
        return false;
    if (panels && !entry->value[0]) {
        memset(map->panels[seats], 0, sizeof map->panels[seats]);
        return true;
    }
    return numbers ? read_numbers(span_of(entry->value), map->numbers[seats], seats, error)
                   : read_points(entry->value, (panels ? map->panels : map->centres)[seats], seats,
                                 error);
}

static bool note_placed_size(void *context, const struct ini_entry *entry, struct error *error) {
    (void)error;
    struct seat_map *map = context;
    int seats;
    if (strcmp(entry->section, "seats") == 0 &&
        span_to_int(span_of(entry->key), 2, MAX_SEATS, &seats))
        map->placed_sizes |= 1U << seats;
    return true;
}

static char *file_of(const char *room) {
    return string_format("layouts/seats/%s.ini", room);
}

bool seat_map_load(struct seat_map *map, const char *room, struct error *error) {
    *map = (struct seat_map){0};
    char *own = file_of(room), *players = user_file(own);
    bool loaded =
        ini_read_both("layouts/seats/usual.ini", read_entry, map, error) &&
        ini_read_both(own, read_entry, map, error) &&
        (!file_exists(players, FILE_REGULAR) || ini_read(players, note_placed_size, map, error));
    free(players);
    free(own);
    return loaded && (map->scenery.size.width ||
                      fail_with(error, "the layouts folder is missing from beside the program"));
}

struct placed_seats {
    int count;
    const struct map_point *centres;
};

static void add_coordinate(struct buffer *text, double share, int pixels) {
    buffer_printf(text, "%.3f", share);
    if (pixels)
        buffer_printf(text, "%+d", pixels);
}

// The room's places for panels were chosen for its own seats, so they are emptied meanwhile.
static void write_seats(struct buffer *text, const void *context) {
    const struct placed_seats *placed = context;
    char size[8];
    snprintf(size, sizeof size, "%d", placed->count);
    struct ini_place seats = {"seats", size, LAST_GIVEN}, panels = {"panels", size, LAST_GIVEN};
    ini_remove(text, panels);
    if (!placed->centres) {
        ini_remove(text, seats);
        return;
    }
    struct buffer points = {0};
    for (int i = 0; i < placed->count; i++) {
        add_coordinate(&points, placed->centres[i].share.x, placed->centres[i].right);
        buffer_add_byte(&points, ',');
        add_coordinate(&points, placed->centres[i].share.y, placed->centres[i].down);
        buffer_add_byte(&points, ' ');
    }
    points.size--;
    ini_set(text, seats, buffer_string(&points));
    ini_set(text, panels, "");
    buffer_destroy(&points);
}

bool seat_map_place(const char *room, int seats, const struct map_point *centres,
                    struct error *error) {
    char *own = file_of(room);
    bool saved = ini_change_user_file(own, "The seats that were placed with the mouse.",
                                      write_seats, &(struct placed_seats){seats, centres}, error);
    free(own);
    return saved;
}

static unsigned numbers_of(const struct seat_map *map, int seats) {
    unsigned numbers = 0;
    for (int i = 0; i < seats; i++)
        numbers |= 1U << (map->numbers[seats][0] ? map->numbers[seats][i] : i + 1);
    return numbers;
}

// A room with sparse numbers tells a table's size by them, where its histories do not.
static int unstated_size(const struct seat_map *map, unsigned taken) {
    static const int usual_sizes[] = {2, 6};
    for (size_t i = 0; i < COUNT_OF(usual_sizes); i++)
        if (map->numbers[usual_sizes[i]][0] && taken && !(taken & ~numbers_of(map, usual_sizes[i])))
            return usual_sizes[i];
    return taken & ~numbers_of(map, USUAL_FULL_TABLE) ? MAX_SEATS : USUAL_FULL_TABLE;
}

// Each seat that is taken and not among the numbers stands in for the nearest that is not taken.
static unsigned with_taken(unsigned numbers, unsigned taken) {
    for (int seat = 1; seat <= MAX_SEATS; seat++)
        for (int distance = 1; taken & ~numbers & 1U << seat; distance++) {
            unsigned below = (1U << seat >> distance) & numbers & ~taken;
            unsigned above = (1U << seat << distance) & numbers & ~taken;
            if (below || above)
                numbers ^= (below ? below : above) | 1U << seat;
        }
    return numbers;
}

struct table_shape seat_map_shape(const struct seat_map *map, int seats, unsigned taken) {
    seats = map->always_seats ? map->always_seats : seats ? seats : unstated_size(map, taken);
    seats = MIN(MAX(MAX(seats, 2), __builtin_popcount(taken)), MAX_SEATS);
    while (!map->numbers[seats][0] && seats < MAX_SEATS && taken >> (seats + 1))
        seats++;

    struct table_shape shape = {map->scenery, seats, .placed = map->placed_sizes & 1U << seats};
    // A converter may have numbered the seats from 1.
    unsigned numbers = numbers_of(map, seats), from_one = (2U << seats) - 2;
    numbers = taken & ~numbers && !(taken & ~from_one) ? from_one : with_taken(numbers, taken);
    for (int i = 0; i < seats; i++, numbers &= numbers - 1) {
        shape.centres[i] = map->centres[seats][i];
        shape.panels[i] = map->panels[seats][i];
        shape.numbers[i] = __builtin_ctz(numbers);
    }
    return shape;
}

static int index_of_seat(const struct table_shape *shape, int seat) {
    int index = 0;
    while (index < shape->seats - 1 && shape->numbers[index] < seat)
        index++;
    return index;
}

int shape_place_of(const struct table_shape *shape, int bottom_seat, int seat) {
    // Unturned, the first seat is usually the first past the top.
    int turn = bottom_seat                      ? shape->seats - index_of_seat(shape, bottom_seat)
               : shape->scenery.first_at_bottom ? 0
                                                : shape->seats / 2 + 1;
    return (index_of_seat(shape, seat) + turn) % shape->seats;
}

struct scene shape_scene(const struct table_shape *shape, struct rect window) {
    const struct scenery *scenery = &shape->scenery;
    struct size own = scenery->size;
    double scale = MIN((double)window.width / own.width, (double)window.height / own.height);
    if (scenery->fit != FIT_CENTRED)
        return (struct scene){window.x, window.y, window.width, window.height,
                              scenery->fit == FIT_FIXED ? 1 : scale};
    double width = own.width * scale, height = own.height * scale;
    return (struct scene){window.x + (window.width - width) / 2,
                          window.y + (window.height - height) / 2, width, height, scale};
}

// A point beside the scene is a distance from its edge.
static double share_at(double offset, double extent, double scale, int *pixels) {
    double share = MIN(MAX(offset / extent, 0), 1);
    *pixels = (int)lround((offset - share * extent) / scale);
    return share;
}

struct map_point scene_point_at(struct scene scene, int x, int y) {
    struct map_point point;
    point.share.x = share_at(x - scene.x, scene.width, scene.scale, &point.right);
    point.share.y = share_at(y - scene.y, scene.height, scene.scale, &point.down);
    return point;
}

static struct rect about(struct scene scene, struct map_point point, struct size size) {
    double x = scene.x + point.share.x * scene.width + point.right * scene.scale;
    double y = scene.y + point.share.y * scene.height + point.down * scene.scale;
    double width = size.width * scene.scale, height = size.height * scene.scale;
    return (struct rect){(int)lround(x - width / 2), (int)lround(y - height / 2),
                         (int)lround(width), (int)lround(height)};
}

struct rect shape_plate(const struct table_shape *shape, struct scene scene, int place) {
    return about(scene, shape->centres[place], shape->scenery.plate);
}

struct rect shape_cards(const struct table_shape *shape, struct scene scene, int place) {
    struct rect cards = about(scene, shape->centres[place], shape->scenery.cards);
    cards.y = shape_plate(shape, scene, place).y - cards.height;
    return cards;
}

struct rect shape_panel(const struct table_shape *shape, struct scene scene, int place,
                        struct size size) {
    enum { GAP = 2 };
    struct map_point point = shape->panels[place];
    struct rect at = about(scene, point, (struct size){0}),
                plate = shape_plate(shape, scene, place);
    if (point.share.x > 0 || point.right)
        return (struct rect){at.x - size.width / 2, at.y - size.height / 2, size.width,
                             size.height};
    return (struct rect){plate.x + (plate.width - size.width) / 2, plate.y + plate.height + GAP,
                         size.width, size.height};
}

struct rect shape_tag(const struct table_shape *shape, struct scene scene, struct rect window,
                      struct size size) {
    struct scene whole = {window.x, window.y, window.width, window.height, scene.scale};
    struct rect corner = about(whole, shape->scenery.tag, (struct size){0});
    return (struct rect){corner.x, corner.y, size.width, size.height};
}

struct rect shape_zone(const struct table_shape *shape, struct scene scene, int zone) {
    struct rect from = about(scene, shape->scenery.zones[zone].from, (struct size){0});
    struct rect to = about(scene, shape->scenery.zones[zone].to, (struct size){0});
    return (struct rect){from.x, from.y, to.x - from.x, to.y - from.y};
}
