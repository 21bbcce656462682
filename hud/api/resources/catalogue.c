// What the page needs to know before it asks anything else.
#include "core/equity/starting_hand.h"
#include "core/query/figures.h"
#include "core/query/tables.h"
#include "hud/api/resources/answers.h"

static json_t *row_json(const struct stat_table *table, const struct stat_row *row) {
    json_t *cells = json_array();
    struct stat_cell cell;
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++)
        json_array_append_new(cells, stat_table_cell(row, column, &cell)
                                         ? json_string(stat_cell_name(cell).text)
                                         : json_null());
    // Where other statistics carry a row on, its totals are of its first street alone.
    const char *street = row->turn || row->river
                             ? split_word(SPLIT_STREET, __builtin_ctz(row->total.stat->streets))
                             : NULL;
    return json_pack("{so so ss?}", "name", json_text(span_of(row->name)), "cells", cells,
                     "totals_of", street);
}

static json_t *table_json(const struct stat_table *table) {
    json_t *columns = json_array(), *rows = json_array();
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++)
        json_array_append_new(columns, json_string(column->heading));
    for (const struct stat_row *row = table->rows; row->name; row++)
        json_array_append_new(rows, row_json(table, row));
    return json_pack("{ss so so}", "name", table->name, "columns", columns, "rows", rows);
}

static json_t *statistic_json(const struct statistic *stat) {
    return json_pack("{so so so so sb si}", "name", json_text(span_of(stat->name)), "label",
                     json_text(span_of(stat->label)), "opportunity",
                     json_text(span_of(stat->opportunity_text)), "action",
                     json_text(span_of(stat->action_text)), "ratio", stat->ratio, "decimals",
                     stat->decimals);
}

static json_t *fields_json(void) {
    json_t *all = json_object();
    for (const struct field *field = fields; field->name; field++) {
        if (!field->about)
            continue;
        json_t *words = json_array();
        for (int value = 0; field->type->kind == TYPE_WORD && value < MOST_WORDS; value++)
            if (field->type->word(value))
                json_array_append_new(words, json_string(field->type->word(value)));
        json_object_set_new(all, field->name,
                            json_pack("{ss so}", "about", field->about, "words", words));
    }
    return all;
}

json_t *catalogue_answer(struct request *request) {
    json_t *stats = json_object(), *tables = json_array(), *hands = json_array();
    json_t *rooms = json_array();
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        json_object_set_new(stats, stat->id, statistic_json(stat));
    for (const struct stat_table *table = stat_tables(); table->name; table++)
        json_array_append_new(tables, table_json(table));
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        json_array_append_new(hands, json_string(starting_hand_name(hand).text));
    for (size_t i = 0; i < request->accounts.count; i++)
        json_array_append_new(
            rooms, json_string(scope_value_name(SCOPE_ROOM, (int)request->accounts.items[i].room)));
    struct hands_version version;
    bool read = store_hands_version(request->store, &version, &request->error);
    return json_keep_if(
        read, json_pack("{so so so so so sb si}", "stats", stats, "tables", tables, "fields",
                        fields_json(), "starting_hands", hands, "hero_rooms", rooms, "has_hands",
                        read && version.last_hand > 0, "converged_hands", CONVERGED_HANDS));
}
