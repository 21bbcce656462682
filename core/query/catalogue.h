// Every statistic: those in assets/statistics, and the player's own. Panels, commands and the
// manual all read them from here.
#pragma once

#include "core/query/definitions.h"

// Raise it when a field or a split changes its meaning, and cached counts are made again.
enum { FIELDS_REVISION = 1 };

// Never changed or freed once it is in use, so any thread may keep what it found there.
struct catalogue {
    struct definitions definitions;
    struct program program;
    uint64_t hash;    // of all that its counts depend on
    bool reads_marks; // and so its counts change with them
    char *path;
    uint64_t text_hash;
    const struct catalogue *previous;
};

// At first, the shipped statistics alone.
const struct catalogue *catalogue_current(void);

// Makes the shipped statistics, with those of this text, the current ones. A mistake changes
// nothing. `path` is only for the message.
bool catalogue_use(struct span own_text, const char *path, struct error *error);

// The same for a catalogue that is only to be tried, and never becomes current. NULL on a mistake.
struct catalogue *catalogue_new(struct span own_text, const char *path, struct error *error);
void catalogue_free(struct catalogue *catalogue);

// The statistic after `stat` in reading order, the first after NULL, and NULL after the last.
const struct statistic *stat_next(const struct statistic *stat);

const struct statistic *stat_find(struct span id);

// The one whose id is most like this.
const struct statistic *stat_nearest(struct span id);

// Reads an id and any split words, joined by dots: "three_bet.btn.ip".
bool stat_cell_parse(struct span text, struct stat_cell *cell, struct error *error);
