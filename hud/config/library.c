#include "hud/config/library.h"

#include <stdlib.h>

#include "hud/config/layout_files.h"
#include "hud/config/own_statistics.h"
#include "hud/config/places.h"

struct room_files {
    struct seat_map seats;
    struct room_rules rules;
};

static struct file_info inspect(const char *path) {
    struct file_info info;
    return file_inspect(path, &info) == 0 ? info : (struct file_info){0};
}

// Before it is read, so that a change during the reading is seen afterwards.
static void remember(struct library *library, const char *path) {
    if (!map_find(&library->files, span_of(path)))
        *(struct file_info *)map_add(&library->files, span_of(path)) = inspect(path);
}

static void remember_users(struct library *library, const char *relative_path) {
    char *path = user_file(relative_path);
    remember(library, path);
    free(path);
}

static bool note_outcome(struct library *library, bool good, const struct error *error) {
    if (!good && !library->faulty)
        library->fault = *error;
    library->faulty |= !good;
    return good;
}

// Before the layouts, which may name them.
static void read_statistics(struct library *library) {
    char *path = own_statistics_path(library->settings);
    struct error error;
    remember(library, path);
    note_outcome(library, own_statistics_load(library->settings, &error), &error);
    free(path);
}

static void read_choices(struct library *library) {
    remember_users(library, "tables.ini");
    remember_users(library, "layouts"); // for the list of them
    struct choices fresh;
    struct error error;
    // With no good reading to keep, the lines before the mistake are better than none.
    if (note_outcome(library, choices_load(&fresh, library->settings, &error), &error) ||
        library->choices.count == 0) {
        choices_destroy(&library->choices);
        library->choices = fresh;
    } else {
        choices_destroy(&fresh);
    }
}

static void read_titles(struct library *library) {
    char *shipped = shipped_file(TITLES_FILE);
    remember(library, shipped);
    remember_users(library, TITLES_FILE);
    free(shipped);
    struct title_rules *fresh;
    struct error error;
    bool taken =
        note_outcome(library, title_rules_load(&fresh, &error), &error) || !library->titles;
    free(taken ? library->titles : fresh);
    library->titles = taken ? fresh : library->titles;
}

static void read_room(struct library *library, const char *room, struct room_files *files,
                      bool first) {
    char *own_seats = string_format("layouts/seats/%s.ini", room);
    remember_users(library, own_seats);
    remember_users(library, "layouts/seats/usual.ini");
    remember_users(library, "layouts/rooms/rules.ini");
    free(own_seats);

    struct room_files fresh = {.rules = NO_ROOM_RULES};
    struct error error;
    if (note_outcome(library, seat_map_load(&fresh.seats, room, &error), &error) || first)
        files->seats = fresh.seats;
    if (!library->settings->room_rules ||
        note_outcome(library, room_rules_load(&fresh.rules, room, &error), &error) || first)
        files->rules = fresh.rules;
}

static void read_layout(struct library *library, const char *name, struct layout *layout) {
    struct layout_files files = layout_files_of(name);
    remember(library, files.own);
    if (files.shipped)
        remember(library, files.shipped);
    struct layout fresh;
    struct error error;
    if (note_outcome(library, layout_load(&fresh, name, &error), &error))
        *layout = fresh;
    else if (layout->row_count == 0 &&
             !(files.shipped && layout_load_file(layout, files.shipped, &error)))
        layout_parse(layout, span_of("[panel]\nrow = name hands\nrow = vpip pfr three_bet"), "",
                     &error);
    layout_files_destroy(&files);
}

static const struct layout *layout_named(struct library *library, const char *name) {
    struct layout *layout = map_find(&library->layouts, span_of(name));
    if (!layout)
        read_layout(library, name, layout = map_add(&library->layouts, span_of(name)));
    return layout;
}

static const struct room_files *room_named(struct library *library, const char *room) {
    struct room_files *files = map_find(&library->rooms, span_of(room));
    if (!files)
        read_room(library, room, files = map_add(&library->rooms, span_of(room)), true);
    return files;
}

bool library_open(struct library *library, const struct settings *settings,
                  const char *forced_layout, struct error *error) {
    *library = (struct library){.settings = settings,
                                .forced_layout = forced_layout,
                                .layouts = MAP_OF(struct layout),
                                .rooms = MAP_OF(struct room_files),
                                .files = MAP_OF(struct file_info)};
    const char *asked_for = forced_layout ? forced_layout : settings->layout;
    read_statistics(library);
    if (asked_for)
        layout_named(library, asked_for);
    bool usable = !asked_for || layout_load(&(struct layout){0}, asked_for, error);
    read_choices(library);
    read_titles(library);
    *error = library->fault;
    return usable && library->choices.count > 0;
}

void library_destroy(struct library *library) {
    free(library->titles);
    names_destroy(&library->unforced);
    choices_destroy(&library->choices);
    map_clear(&library->layouts);
    map_clear(&library->rooms);
    map_clear(&library->files);
}

void library_set_up(struct library *library, struct scope scope, int stated_seats, unsigned taken,
                    struct table_setup *setup) {
    const struct room_files *room = room_named(library, scope_name(scope, SCOPE_ROOM));
    setup->rules = room->rules;
    setup->shape = seat_map_shape(&room->seats, stated_seats, taken);

    struct table_kind kind = {scope, setup->shape.seats};
    struct arrangement *arrangement = &setup->arrangement;
    choices_apply(&library->choices, kind, arrangement);
    if (library->forced_layout && !names_have(&library->unforced, kind_name(kind).text))
        span_copy(span_of(library->forced_layout), arrangement->layout, sizeof arrangement->layout);
    setup->layout = *layout_named(library, arrangement->layout);
    if (arrangement->sizes == SIZES_OWN)
        setup->layout.breadth = BREADTH_TABLE;
    if (arrangement->sizes == SIZES_ALL)
        setup->layout.breadth = MAX(setup->layout.breadth, BREADTH_ALL_SIZES);
    setup->faulty = library->faulty;
}

bool library_check(const struct settings *settings, struct error *error) {
    struct library library;
    struct table_setup setup;
    library_open(&library, settings, NULL, error);
    for (uint8_t room = 0; scope_value_name(SCOPE_ROOM, room); room++)
        for (uint8_t format = 0; scope_value_name(SCOPE_FORMAT, format); format++)
            for (uint8_t game = 0; scope_value_name(SCOPE_GAME, game); game++) {
                struct scope scope = {
                    {[SCOPE_ROOM] = room, [SCOPE_FORMAT] = format, [SCOPE_GAME] = game}};
                for (int seats = 2; seats <= MAX_SEATS; seats++)
                    library_set_up(&library, scope, seats, 0, &setup);
            }
    bool good = !library.faulty;
    *error = library.fault;
    library_destroy(&library);
    return good;
}

const struct room_rules *library_rules(struct library *library, const char *room) {
    return &room_named(library, room)->rules;
}

bool library_choose_layout(struct library *library, struct table_kind kind, const char *name,
                           struct error *error) {
    if (!choices_set(kind, "layout", name, error))
        return false;
    names_add(&library->unforced, string_copy(kind_name(kind).text));
    // One that is no longer used should not go on being complained of.
    struct layout unused;
    for (void *layout = NULL; (layout = map_next(&library->layouts, layout));)
        if (!layout_load(&unused, map_key(&library->layouts, layout), &(struct error){0})) {
            map_remove(&library->layouts, layout);
            break;
        }
    return true;
}

bool library_is_stale(const struct library *library) {
    for (const struct file_info *then = NULL; (then = map_next(&library->files, then));) {
        struct file_info now = inspect(map_key(&library->files, then));
        if (now.modified_ns != then->modified_ns || now.size != then->size ||
            now.inode != then->inode)
            return true;
    }
    return false;
}

void library_reload(struct library *library) {
    library->faulty = false;
    map_clear(&library->files);
    read_statistics(library);
    read_choices(library);
    read_titles(library);
    for (void *room = NULL; (room = map_next(&library->rooms, room));)
        read_room(library, map_key(&library->rooms, room), room, false);
    for (void *layout = NULL; (layout = map_next(&library->layouts, layout));)
        read_layout(library, map_key(&library->layouts, layout), layout);
}

void library_folders(const struct library *library, struct names *folders) {
    for (const void *file = NULL; (file = map_next(&library->files, file));) {
        char *folder = path_parent(map_key(&library->files, file));
        if (names_have(folders, folder))
            free(folder);
        else
            names_add(folders, folder);
    }
}
