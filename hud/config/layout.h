// What a panel shows and how it looks. docs/layouts.md describes the file.
#pragma once

#include "core/query/standing.h"

enum {
    MAX_ROWS = 6,
    MAX_COLUMNS = 8,
    MAX_CELL_WORD = sizeof(struct stat_cell_name),
    LABEL_SIZE = 32,
    MAX_THRESHOLDS = 256, // of a whole layout
    TABLE_SIZES = TABLE_FULL + 1,
};
enum { SMALLEST_TYPE = 6, LARGEST_TYPE = 48 };

enum cell_kind {
    CELL_NAME,
    CELL_HANDS,
    CELL_BIG_BLINDS,
    CELL_M,
    CELL_BOUNTY,
    CELL_COVERS,
    CELL_NET, // these three are of the hero's sitting
    CELL_WIN_RATE,
    CELL_EV,
    CELL_STAT,
};

// The kinds before CELL_STAT.
extern const struct plain_cell {
    const char *word;
    const char *label;
    const char *title;
    const char *about;
} plain_cells[CELL_STAT];

enum colour_role {
    COLOUR_BACKGROUND,
    COLOUR_NAME,
    COLOUR_LABEL,
    COLOUR_VALUE,
    COLOUR_DIMMED,
    COLOUR_WARNING,
    COLOUR_HIGH,
    COLOUR_LOW,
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
    int cell; // row * MAX_COLUMNS + column
    enum standing side;
    float at;
    uint32_t rgb;
};

static_assert(sizeof(struct threshold) == 16, "snapshots are compared by their bytes");

struct cell_style {
    char label[LABEL_SIZE];
    int decimals;
    enum value_kind value;
    bool sample;
    bool has_thresholds;
    struct own_colour {
        bool given;
        uint32_t rgb;
    } colour;
    char popup[LABEL_SIZE]; // these two are empty for the panel's
    char tab[LABEL_SIZE];
};

struct layout_cell {
    enum cell_kind kind;
    const struct statistic *stat; // or NULL
    struct split split;
    struct cell_style style;
    struct usual_range usual[TABLE_SIZES]; // filled in for each table
};

struct layout {
    int row_count;
    struct layout_row {
        bool for_hero;
        bool compact; // it has one label, and separators between its cells
        char label[LABEL_SIZE];
        int count;
        struct layout_cell cells[MAX_COLUMNS];
    } rows[MAX_ROWS];
    int threshold_count;
    struct threshold thresholds[MAX_THRESHOLDS];

    bool labels;
    bool notes;
    bool colour_unusual;
    char popup[LABEL_SIZE]; // empty for the format's
    enum value_kind value;  // these two are for cells that do not say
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

bool layout_has(const struct layout *layout, enum cell_kind kind);

// Takes a row's label with its colon, if it has one.
struct span take_row_label(struct span *words);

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
