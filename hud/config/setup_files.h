// All the files that shape a table's panels, read when first needed and again when they change. A
// file with a mistake in it keeps its last good reading.
#pragma once

#include "core/base/map.h"
#include "hud/config/choices.h"
#include "hud/config/layout.h"
#include "hud/config/room_rules.h"
#include "hud/config/title_rules.h"
#include "hud/config/usual_ranges.h"

struct table_setup {
    struct layout layout; // with the scope that was chosen for the table
    struct arrangement arrangement;
    struct table_shape shape;
    struct room_rules rules;
    bool faulty; // some file has a mistake
};

struct setup_files {
    const struct settings *settings;
    const char *forced_layout; // or NULL
    struct names unforced;     // the kinds of table whose layout has been switched since
    struct choices choices;
    struct usual_ranges usual;
    struct title_rules *titles;
    struct map layouts; // by name
    struct map rooms;   // by name
    struct map files;   // how each was when it was read, by path
    bool faulty;
    struct error fault;
};

// Fails if a layout that was asked for by name is not good. Destroy it even then.
bool setup_files_open(struct setup_files *setup_files, const struct settings *settings,
                      const char *forced_layout, struct error *error);
void setup_files_destroy(struct setup_files *setup_files);

// Reads every file that some table could need, and fails with the first mistake.
bool setup_files_check(const struct settings *settings, struct error *error);

// `stated_seats` and `taken` are as for seat_map_shape().
void setup_files_set_up(struct setup_files *setup_files, struct scope scope, int stated_seats,
                        unsigned taken, struct table_setup *setup);

const struct room_rules *setup_files_rules(struct setup_files *setup_files, const char *room);

bool setup_files_choose_layout(struct setup_files *setup_files, struct table_kind kind,
                               const char *name, struct error *error);

bool setup_files_is_stale(const struct setup_files *setup_files);
void setup_files_reload(struct setup_files *setup_files);

// Adds the folders in which a change may make it stale. They need not exist.
void setup_files_folders(const struct setup_files *setup_files, struct names *folders);
