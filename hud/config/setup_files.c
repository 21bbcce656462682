#include "hud/config/setup_files.h"

#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/config/layout_files.h"
#include "hud/config/own_statistics.h"

struct room_files {
    struct seat_map seats;
    struct room_rules rules;
};

static struct file_info inspect(const char *path) {
    struct file_info info;
    return file_inspect(path, &info) == 0 ? info : (struct file_info){0};
}

// Before it is read, so that a change during the reading is seen afterwards.
static void remember(struct setup_files *setup_files, const char *path) {
    if (!map_find(&setup_files->files, span_of(path)))
        *(struct file_info *)map_add(&setup_files->files, span_of(path)) = inspect(path);
}

static void remember_users(struct setup_files *setup_files, const char *relative_path) {
    char *path = user_file(relative_path);
    remember(setup_files, path);
    free(path);
}

static bool note_outcome(struct setup_files *setup_files, bool good, const struct error *error) {
    if (!good && !setup_files->faulty)
        setup_files->fault = *error;
    setup_files->faulty |= !good;
    return good;
}

// Before the layouts, which may name them.
static void read_statistics(struct setup_files *setup_files) {
    char *path = own_statistics_path(setup_files->settings);
    struct error error;
    remember(setup_files, path);
    note_outcome(setup_files, own_statistics_load(setup_files->settings, &error), &error);
    free(path);
}

static void read_choices(struct setup_files *setup_files) {
    remember_users(setup_files, "tables.ini");
    remember_users(setup_files, "layouts"); // for the list of them
    struct choices fresh;
    struct error error;
    // With no good reading to keep, the lines before the mistake are better than none.
    if (note_outcome(setup_files, choices_load(&fresh, setup_files->settings, &error), &error) ||
        setup_files->choices.count == 0) {
        choices_destroy(&setup_files->choices);
        setup_files->choices = fresh;
    } else {
        choices_destroy(&fresh);
    }
}

static void read_usual_ranges(struct setup_files *setup_files) {
    remember_users(setup_files, USUAL_RANGES_FILE);
    struct usual_ranges fresh;
    struct error error;
    bool taken = note_outcome(setup_files, usual_ranges_load(&fresh, &error), &error) ||
                 !setup_files->usual.count;
    free(taken ? setup_files->usual.items : fresh.items);
    setup_files->usual = taken ? fresh : setup_files->usual;
}

static void read_titles(struct setup_files *setup_files) {
    char *shipped = shipped_file(TITLES_FILE);
    remember(setup_files, shipped);
    remember_users(setup_files, TITLES_FILE);
    free(shipped);
    struct title_rules *fresh;
    struct error error;
    bool taken =
        note_outcome(setup_files, title_rules_load(&fresh, &error), &error) || !setup_files->titles;
    free(taken ? setup_files->titles : fresh);
    setup_files->titles = taken ? fresh : setup_files->titles;
}

static void read_room(struct setup_files *setup_files, const char *room, struct room_files *files,
                      bool first) {
    char *own_seats = string_format("layouts/seats/%s.ini", room);
    remember_users(setup_files, own_seats);
    remember_users(setup_files, "layouts/seats/usual.ini");
    remember_users(setup_files, "layouts/rooms/rules.ini");
    free(own_seats);

    struct room_files fresh = {.rules = NO_ROOM_RULES};
    struct error error;
    if (note_outcome(setup_files, seat_map_load(&fresh.seats, room, &error), &error) || first)
        files->seats = fresh.seats;
    if (!setup_files->settings->room_rules ||
        note_outcome(setup_files, room_rules_load(&fresh.rules, room, &error), &error) || first)
        files->rules = fresh.rules;
}

static void read_layout(struct setup_files *setup_files, const char *name, struct layout *layout) {
    struct layout_files files = layout_files_of(name);
    remember(setup_files, files.own);
    if (files.shipped)
        remember(setup_files, files.shipped);
    struct layout fresh;
    struct error error;
    if (note_outcome(setup_files, layout_load(&fresh, name, &error), &error))
        *layout = fresh;
    else if (layout->row_count == 0 &&
             !(files.shipped && layout_load_file(layout, files.shipped, &error)))
        layout_parse(layout, span_of("[panel]\nrow = name hands\nrow = vpip pfr three_bet"), "",
                     &error);
    layout_files_destroy(&files);
}

static const struct layout *layout_named(struct setup_files *setup_files, const char *name) {
    struct layout *layout = map_find(&setup_files->layouts, span_of(name));
    if (!layout)
        read_layout(setup_files, name, layout = map_add(&setup_files->layouts, span_of(name)));
    return layout;
}

static const struct room_files *room_named(struct setup_files *setup_files, const char *room) {
    struct room_files *files = map_find(&setup_files->rooms, span_of(room));
    if (!files)
        read_room(setup_files, room, files = map_add(&setup_files->rooms, span_of(room)), true);
    return files;
}

bool setup_files_open(struct setup_files *setup_files, const struct settings *settings,
                      const char *forced_layout, struct error *error) {
    *setup_files = (struct setup_files){.settings = settings,
                                        .forced_layout = forced_layout,
                                        .layouts = MAP_OF(struct layout),
                                        .rooms = MAP_OF(struct room_files),
                                        .files = MAP_OF(struct file_info)};
    const char *asked_for = forced_layout ? forced_layout : settings->layout;
    remember(setup_files, settings->path);
    read_statistics(setup_files);
    if (asked_for)
        layout_named(setup_files, asked_for);
    bool usable = !asked_for || layout_load(&(struct layout){0}, asked_for, error);
    read_choices(setup_files);
    read_usual_ranges(setup_files);
    read_titles(setup_files);
    *error = setup_files->fault;
    return usable && setup_files->choices.count > 0;
}

void setup_files_destroy(struct setup_files *setup_files) {
    free(setup_files->titles);
    free(setup_files->usual.items);
    names_destroy(&setup_files->unforced);
    choices_destroy(&setup_files->choices);
    map_clear(&setup_files->layouts);
    map_clear(&setup_files->rooms);
    map_clear(&setup_files->files);
}

void setup_files_set_up(struct setup_files *setup_files, struct scope scope, int stated_seats,
                        unsigned taken, struct table_setup *setup) {
    const struct room_files *room = room_named(setup_files, scope_name(scope, SCOPE_ROOM));
    setup->rules = room->rules;
    setup->shape = seat_map_shape(&room->seats, stated_seats, taken);

    struct table_kind kind = {scope, setup->shape.seats};
    struct arrangement *arrangement = &setup->arrangement;
    choices_apply(&setup_files->choices, kind, arrangement);
    if (setup_files->forced_layout && !names_have(&setup_files->unforced, kind_name(kind).text))
        span_copy(span_of(setup_files->forced_layout), arrangement->layout,
                  sizeof arrangement->layout);
    setup->layout = *layout_named(setup_files, arrangement->layout);
    usual_ranges_apply(&setup_files->usual, scope, &setup->layout);
    if (arrangement->sizes == SIZES_OWN)
        setup->layout.breadth = BREADTH_TABLE;
    if (arrangement->sizes == SIZES_ALL)
        setup->layout.breadth = MAX(setup->layout.breadth, BREADTH_ALL_SIZES);
    setup->faulty = setup_files->faulty;
}

bool setup_files_check(const struct settings *settings, struct error *error) {
    struct setup_files setup_files;
    struct table_setup setup;
    setup_files_open(&setup_files, settings, NULL, error);
    for (uint8_t room = 0; scope_value_name(SCOPE_ROOM, room); room++)
        for (uint8_t format = 0; scope_value_name(SCOPE_FORMAT, format); format++)
            for (uint8_t game = 0; scope_value_name(SCOPE_GAME, game); game++) {
                struct scope scope = {
                    {[SCOPE_ROOM] = room, [SCOPE_FORMAT] = format, [SCOPE_GAME] = game}};
                for (int seats = 2; seats <= MAX_SEATS; seats++)
                    setup_files_set_up(&setup_files, scope, seats, 0, &setup);
            }
    bool good = !setup_files.faulty;
    *error = setup_files.fault;
    setup_files_destroy(&setup_files);
    return good;
}

const struct room_rules *setup_files_rules(struct setup_files *setup_files, const char *room) {
    return &room_named(setup_files, room)->rules;
}

bool setup_files_choose_layout(struct setup_files *setup_files, struct table_kind kind,
                               const char *name, struct error *error) {
    if (!choices_set(kind, "layout", name, error))
        return false;
    names_add(&setup_files->unforced, string_copy(kind_name(kind).text));
    // One that is no longer used should not go on being complained of.
    struct layout unused;
    for (void *layout = NULL; (layout = map_next(&setup_files->layouts, layout));)
        if (!layout_load(&unused, map_key(&setup_files->layouts, layout), &(struct error){0})) {
            map_remove(&setup_files->layouts, layout);
            break;
        }
    return true;
}

bool setup_files_is_stale(const struct setup_files *setup_files) {
    for (const struct file_info *then = NULL; (then = map_next(&setup_files->files, then));) {
        struct file_info now = inspect(map_key(&setup_files->files, then));
        if (now.modified_ns != then->modified_ns || now.size != then->size ||
            now.inode != then->inode)
            return true;
    }
    return false;
}

void setup_files_reload(struct setup_files *setup_files) {
    setup_files->faulty = false;
    map_clear(&setup_files->files);
    remember(setup_files, setup_files->settings->path);
    read_statistics(setup_files);
    read_choices(setup_files);
    read_usual_ranges(setup_files);
    read_titles(setup_files);
    for (void *room = NULL; (room = map_next(&setup_files->rooms, room));)
        read_room(setup_files, map_key(&setup_files->rooms, room), room, false);
    for (void *layout = NULL; (layout = map_next(&setup_files->layouts, layout));)
        read_layout(setup_files, map_key(&setup_files->layouts, layout), layout);
}

void setup_files_folders(const struct setup_files *setup_files, struct names *folders) {
    for (const void *file = NULL; (file = map_next(&setup_files->files, file));) {
        char *folder = path_parent(map_key(&setup_files->files, file));
        if (names_have(folders, folder))
            free(folder);
        else
            names_add(folders, folder);
    }
}
