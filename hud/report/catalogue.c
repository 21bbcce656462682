// The statistics' definitions, and the shape of their tables.
#include "core/query/figures.h"
#include "core/query/tables.h"
#include "hud/report/report_internal.h"

static int place_of(struct page_builder *builder, struct stat_cell cell) {
    for (int i = 0; i < builder->cell_count; i++)
        if (builder->cells[i].stat == cell.stat &&
            memcmp(&builder->cells[i].split, &cell.split, sizeof cell.split) == 0)
            return i;
    builder->cells = array_grow(builder->cells, &builder->cell_capacity,
                                (size_t)builder->cell_count + 1, sizeof cell);
    builder->cells[builder->cell_count] = cell;
    return builder->cell_count++;
}

static json_t *table_json(struct page_builder *builder, const struct stat_table *table) {
    json_t *formats = json_array(), *columns = json_array(), *rows = json_array();
    for (int format = 0; scope_value_name(SCOPE_FORMAT, format); format++)
        if (stat_table_is_shown(table, BIT(format)))
            json_array_append_new(formats, json_string(scope_value_name(SCOPE_FORMAT, format)));
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++)
        json_array_append_new(columns, json_string(column->heading));
    for (const struct stat_row *row = table->rows; row->name; row++) {
        json_t *cells = json_array();
        struct stat_cell cell;
        for (const struct stat_column *column = stat_table_columns(table); column->heading;
             column++)
            json_array_append_new(cells, stat_table_cell(row, column, &cell)
                                             ? json_integer(place_of(builder, cell))
                                             : json_null());
        json_array_append_new(rows, json_pack("{ss so}", "name", row->name, "cells", cells));
    }
    return json_pack("{ss so so so}", "name", table->name, "formats", formats, "columns", columns,
                     "rows", rows);
}

json_t *catalogue_section(struct page_builder *builder) {
    json_t *stats = json_object(), *tables = json_array(), *cells = json_array();
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        json_object_set_new(stats, stat->id,
                            json_pack("{ss ss ss ss sb si}", "name", stat->name, "label",
                                      stat->label, "opportunity", stat->opportunity_text, "action",
                                      stat->action_text, "ratio", stat->ratio, "decimals",
                                      stat->decimals));
    for (const struct stat_table *table = stat_tables(); table->name; table++)
        json_array_append_new(tables, table_json(builder, table));
    for (int i = 0; i < builder->cell_count; i++)
        json_array_append_new(cells, json_string(stat_cell_name(builder->cells[i]).text));
    return json_pack("{so so so si si}", "stats", stats, "tables", tables, "cells", cells,
                     "converged_hands", CONVERGED_HANDS, "settled_opportunities",
                     SETTLED_OPPORTUNITIES);
}
