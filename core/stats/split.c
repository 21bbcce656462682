#include "core/stats/split.h"

#include <stdio.h>

enum { MOST_VALUES = 6 };

static const struct {
    const char *name;
    const char *words[MOST_VALUES];
} parts[SPLIT_PARTS] = {
    [SPLIT_STREET] = {"street", {"preflop", "flop", "turn", "river"}},
    [SPLIT_POSITION] = {"position", {"utg", "mp", "co", "btn", "sb", "bb"}},
    [SPLIT_POT_TYPE] = {"pot type", {"limped", "srp", "3bp"}},
    [SPLIT_SIDE] = {"side", {"oop", "ip"}},
    [SPLIT_BRACKET] = {"stack", {"under15", "15to25", "25to40", "over40"}},
};

enum bracket bracket_of(money effective_stack, money big_blind) {
    if (effective_stack < 25 * big_blind)
        return effective_stack < 15 * big_blind ? BRACKET_UNDER_15 : BRACKET_15_TO_25;
    return effective_stack <= 40 * big_blind ? BRACKET_25_TO_40 : BRACKET_OVER_40;
}

const char *split_word(enum split_part part, int value) {
    return value < MOST_VALUES ? parts[part].words[value] : NULL;
}

bool stat_splits_by(const struct statistic *stat, enum split_part part) {
    switch (part) {
    case SPLIT_STREET:
        return stat->moment == POSTFLOP;
    case SPLIT_POSITION:
        return stat_is_preflop(stat);
    case SPLIT_POT_TYPE:
        return !stat_is_preflop(stat);
    default:
        return true;
    }
}

static bool add_word(struct stat_cell *cell, struct span word, struct error *error) {
    struct buffer choices = {0};
    bool found = false;
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        for (int value = part == SPLIT_STREET ? FLOP : 0;
             stat_splits_by(cell->stat, part) && split_word(part, value); value++) {
            buffer_printf(&choices, " %s", split_word(part, value));
            if (span_is(word, split_word(part, value))) {
                cell->split.part[part] |= (uint8_t)BIT(value);
                found = true;
            }
        }
    if (!found)
        error_set(error, 0, "%s has no split \"%.*s\"; it has:%s", cell->stat->id, SPAN_ARGS(word),
                  buffer_string(&choices));
    buffer_destroy(&choices);
    return found;
}

bool stat_cell_parse(struct span text, struct stat_cell *cell, struct error *error) {
    struct span id = span_take_until(&text, '.');
    *cell = (struct stat_cell){.stat = stat_find(id)};
    if (!cell->stat)
        return fail_with(error, "there is no statistic \"%.*s\"; the nearest is %s", SPAN_ARGS(id),
                         stat_nearest(id)->id);
    while (text.size)
        if (!add_word(cell, span_take_until(&text, '.'), error))
            return false;
    return true;
}

struct stat_cell_name stat_cell_name(struct stat_cell cell) {
    struct stat_cell_name name;
    int size = snprintf(name.text, sizeof name.text, "%s", cell.stat->id);
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        for (int value = 0; split_word(part, value); value++)
            if (cell.split.part[part] & BIT(value))
                size += snprintf(name.text + size, sizeof name.text - (size_t)size, ".%s",
                                 split_word(part, value));
    return name;
}
