#include "hud/config/seat_map.h"

#include <stdlib.h>

#include "hud/config/ini.h"
#include "hud/config/places.h"

static bool take_fraction(const char **text, double lowest, double *value) {
    char *end;
    *value = strtod(*text, &end);
    bool taken = end != *text && *value >= lowest && *value <= 1;
    *text = end;
    return taken;
}

static bool read_centres(struct seat_map *map, const struct ini_entry *entry, struct error *error) {
    int seats;
    if (!ini_int(&(struct ini_entry){.value = entry->key}, 2, MAX_SEATS, &seats, error))
        return false;
    const char *text = entry->value;
    bool read = true;
    for (int i = 0; i < seats && read; i++)
        read = take_fraction(&text, 0, &map->centres[seats][i].x) && *text++ == ',' &&
               take_fraction(&text, 0, &map->centres[seats][i].y);
    map->has_size[seats] = true;
    return (read && *text == '\0') || fail_with(error, "expected %d pairs such as .50,.72", seats);
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct seat_map *map = context;
    const char *text = entry->value;
    if (ini_is(entry, "scene", "width"))
        return ini_int(entry, 100, 10000, &map->width, error);
    if (ini_is(entry, "scene", "height"))
        return ini_int(entry, 100, 10000, &map->height, error);
    if (ini_is(entry, "scene", "panel_drop"))
        return (take_fraction(&text, -1, &map->panel_drop) && *text == '\0') ||
               fail_with(error, "expected a fraction from -1 to 1");
    return strcmp(entry->section, "seats") == 0 ? read_centres(map, entry, error)
                                                : fail_with(error, "no such setting");
}

static bool check_complete(const struct seat_map *map, const char *path, struct error *error) {
    for (int seats = 2; seats <= MAX_SEATS; seats++)
        if (!map->has_size[seats])
            return fail_with(error, "%s: [seats] has no line for %d seats", path, seats);
    return (map->width && map->height) ||
           fail_with(error, "%s: [scene] needs width and height", path);
}

bool seat_map_load(struct seat_map *map, enum room_id room, struct error *error) {
    *map = (struct seat_map){0};
    char *name = string_format("seats/%s.ini", scope_value_name(SCOPE_ROOM, (int)room));
    char *path = find_layout_file(name);
    bool loaded = path ? ini_read(path, read_entry, map, error) && check_complete(map, path, error)
                       : fail_with(error, "layouts/%s is missing from beside the program", name);
    free(path);
    free(name);
    return loaded;
}

struct scene seat_map_scene(const struct seat_map *map, struct rect window) {
    double scale = MIN((double)window.width / map->width, (double)window.height / map->height);
    double width = map->width * scale, height = map->height * scale;
    return (struct scene){window.x + (window.width - width) / 2,
                          window.y + (window.height - height) / 2, width, height, scale};
}

struct fraction seat_map_centre(const struct seat_map *map, int seats, int bottom_seat, int seat) {
    // Unturned, seat 1 is the first past the top.
    int place = bottom_seat ? seat - bottom_seat + seats : seat + seats / 2;
    return map->centres[seats][place % seats];
}
