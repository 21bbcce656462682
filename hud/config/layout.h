// What a panel shows and how it looks. docs/layouts.md describes the file.
#pragma once

#include "core/query/catalogue.h"
#include "core/query/counters.h"

enum {
    MAX_ROWS = 6,
    MAX_COLUMNS = 8,
    MAX_CELL_WORD = sizeof(struct stat_cell_name),
    LABEL_SIZE = 32,
    MAX_THRESHOLDS = 4
};
enum { SMALLEST_TYPE = 6, LARGEST_TYPE = 48 };

enum cell_kind { CELL_NAME, CELL_HANDS, CELL_BIG_BLINDS, CELL_M, CELL_STAT };

// The words of the kinds before CELL_STAT.
extern const char *const cell_words[];

enum colour_role {
    COLOUR_BACKGROUND,
    COLOUR_NAME,
    COLOUR_LABEL,
    COLOUR_VALUE,
    COLOUR_DIMMED,
    COLOUR_WARNING,
    COLOUR_ROLES,
};

// How much more than the table's own scope is counted. Each takes in the one before.
enum breadth { BREADTH_TABLE, BREADTH_ALL_SIZES, BREADTH_ALL_FORMATS, BREADTH_ROOM };

// All zeros is all time.
struct period {
    bool sitting;
    int days;
};

enum value_kind { VALUE_RAW, VALUE_ESTIMATE };

struct threshold {
    bool given;
    float at;
    uint32_t rgb;
};

// The lowest first.
struct thresholds {
    int count;
    struct threshold items[MAX_THRESHOLDS];
};

struct cell_style {
    char label[LABEL_SIZE];
    int decimals;
    enum value_kind value;
    bool sample;
    struct thresholds below, above;
    struct threshold between; // only its colour
};

struct layout_cell {
    enum cell_kind kind;
    const struct statistic *stat; // or NULL
    struct split split;
    struct cell_style style;
};

struct layout {
    int row_count;
    struct layout_row {
        int count;
        struct layout_cell cells[MAX_COLUMNS];
    } rows[MAX_ROWS];

    bool labels;
    enum value_kind value; // these two are for cells that do not say
    bool sample;
    int font_size;
    int opacity;
    int warn_below;
    int dim_below;
    int cards_seconds;
    enum breadth breadth;
    struct period period;
    struct period hero_period;
    uint32_t colours[COLOUR_ROLES]; // 0xRRGGBB
};

// `path` is only for the message.
bool layout_parse(struct layout *layout, struct span text, const char *path, struct error *error);

// The next word of a row.
struct span take_cell_word(struct span *words);

// Adds the split as a label shows it: " BTN IP".
void split_write_label(struct buffer *out, struct split split);

static inline struct stat_cell counted_by(const struct layout_cell *cell) {
    return (struct stat_cell){cell->stat, cell->split};
}

static inline bool shows_estimate(const struct layout_cell *cell) {
    return cell->stat && cell->style.value == VALUE_ESTIMATE && !cell->stat->ratio;
}
