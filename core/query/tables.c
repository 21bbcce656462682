#include "core/query/tables.h"

#define COLUMN(heading, split_part, value)                                                         \
    { heading, .split.part[split_part] = BIT(value) }

static const struct stat_column by_position[MOST_TABLE_COLUMNS + 1] = {
    {.heading = "TOTAL"},
    COLUMN("IP", SPLIT_SIDE, IN_POSITION),
    COLUMN("OOP", SPLIT_SIDE, OUT_OF_POSITION),
    COLUMN("UTG", SPLIT_POSITION, POSITION_UTG),
    COLUMN("MP", SPLIT_POSITION, POSITION_MP),
    COLUMN("CO", SPLIT_POSITION, POSITION_CO),
    COLUMN("BTN", SPLIT_POSITION, POSITION_BTN),
    COLUMN("SB", SPLIT_POSITION, POSITION_SB),
    COLUMN("BB", SPLIT_POSITION, POSITION_BB),
};

static const struct stat_column by_street[MOST_TABLE_COLUMNS + 1] = {
    {.heading = "TOTAL"},
    COLUMN("IP", SPLIT_SIDE, IN_POSITION),
    COLUMN("OOP", SPLIT_SIDE, OUT_OF_POSITION),
    COLUMN("FLOP", SPLIT_STREET, FLOP),
    COLUMN("TURN", SPLIT_STREET, TURN),
    COLUMN("RIVER", SPLIT_STREET, RIVER),
};

const struct stat_table *stat_tables(void) {
    return catalogue_current()->definitions.tables;
}

const struct stat_column *stat_table_columns(const struct stat_table *table) {
    return table->by_street ? by_street : by_position;
}

bool stat_table_cell(const struct stat_row *row, const struct stat_column *column,
                     struct stat_cell *cell) {
    unsigned street = column->split.part[SPLIT_STREET];
    const struct statistic *carried = street == BIT(TURN)    ? row->turn
                                      : street == BIT(RIVER) ? row->river
                                                             : NULL;
    *cell = (struct stat_cell){carried ? carried : row->total.stat, row->total.split};
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        if (stat_splits_by(cell->stat, part))
            cell->split.part[part] |= column->split.part[part];
    return !street || (cell->stat->streets & street);
}
