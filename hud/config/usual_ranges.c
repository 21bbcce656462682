#include "hud/config/usual_ranges.h"

#include "hud/config/ini.h"

static bool read_scope_word(struct span word, unsigned *scope, struct error *error) {
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        for (int value = 0; scope_value_name(part, value); value++)
            if (span_is(word, scope_value_name(part, value))) {
                scope[part] |= BIT(value);
                return true;
            }
    return fail_with(error, "\"%.*s\" is not a room, format, table size, game or kind of money",
                     SPAN_ARGS(word));
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct usual_ranges *ranges = context;
    struct usual_entry read = {0};
    for (struct span words = span_of(entry->section); words.size;)
        if (!read_scope_word(take_cell_word(&words), read.scope, error))
            return false;
    struct stat_cell cell;
    if (!ini_check_once(entry, error) || !stat_cell_parse(span_of(entry->key), &cell, error))
        return false;
    struct span text = span_of(entry->value);
    int low, high;
    if (cell.stat->ratio || !span_to_int(span_trim(span_take_until(&text, '-')), 0, 100, &low) ||
        !span_to_int(span_trim(text), low, 100, &high))
        return fail_with(error, "expected two percentages, such as 18-32");
    read.range = (struct usual_range){(uint8_t)low, (uint8_t)high};
    span_copy(span_of(stat_cell_name(cell).text), read.cell, sizeof read.cell);
    ranges->items = array_grow(ranges->items, &ranges->capacity, ranges->count + 1, sizeof read);
    ranges->items[ranges->count++] = read;
    return true;
}

bool usual_ranges_load(struct usual_ranges *ranges, struct error *error) {
    *ranges = (struct usual_ranges){0};
    return ini_read_both(USUAL_RANGES_FILE, read_entry, ranges, error);
}

static void apply(const struct usual_ranges *ranges, struct scope scope, struct layout_cell *cell) {
    struct stat_cell_name name = stat_cell_name(counted_by(cell));
    for (const struct usual_entry *entry = ranges->items; entry < ranges->items + ranges->count;
         entry++) {
        bool fits = strcmp(entry->cell, name.text) == 0;
        for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
            fits &= part == SCOPE_TABLE || among(entry->scope[part], scope.part[part]);
        for (unsigned size = 0; fits && size < TABLE_SIZES; size++)
            if (among(entry->scope[SCOPE_TABLE], size))
                cell->usual[size] = entry->range;
    }
}

void usual_ranges_apply(const struct usual_ranges *ranges, struct scope scope,
                        struct layout *layout) {
    for (int row = 0; row < layout->row_count && layout->colour_unusual && ranges->count; row++)
        for (int column = 0; column < layout->rows[row].count; column++)
            if (layout->rows[row].cells[column].stat)
                apply(ranges, scope, &layout->rows[row].cells[column]);
}
