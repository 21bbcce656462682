#include "hud/live/panel_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "core/query/figures.h"
#include "hud/live/wording.h"

static void set_value(struct cell_text *text, struct phrase value, enum colour_role role) {
    span_copy(span_of(value.text), text->value, sizeof text->value);
    text->role = role;
}

static bool is_icon(uint32_t character) {
    return (character >= 0x2190 && character <= 0x2BFF) ||
           (character >= 0x1F000 && character <= 0x1FAFF);
}

static void write_label(const struct room_rules *rules, const char *label, struct cell_text *text) {
    for (struct span rest = span_of(label); rest.size;) {
        const char *start = rest.data;
        if (!is_icon(utf8_take(&rest)) || !rules->numbers_only)
            strncat(text->label, start, (size_t)(rest.data - start));
    }
}

static void write_name(const struct room_rules *rules, const struct seated_player *player,
                       struct cell_text *text) {
    const char *mark = !player->note[0] ? "" : rules->numbers_only ? PLAIN_NOTE_MARK : NOTE_MARK;
    struct buffer name = {0};
    utf8_add_printable(&name, span_of(player->name));
    set_value(text, phrase_of("%s%s", mark, buffer_string(&name)), COLOUR_NAME);
    buffer_destroy(&name);
}

static void write_hands(const struct layout *layout, const struct seated_player *player,
                        struct cell_text *text) {
    uint32_t hands = player->hands_counted;
    if (player->alias) {
        set_value(text, phrase_of("alias"), COLOUR_DIMMED);
    } else if (has_warning(layout, hands)) {
        set_value(text, phrase_of("%" PRIu32 "/%d", hands, layout->warn_below), COLOUR_WARNING);
        text->progress = (double)hands / layout->warn_below;
    } else {
        set_value(text, phrase_of("%" PRIu32, hands), COLOUR_DIMMED);
    }
}

// Where the title gives no ante, the last hand's is taken to have risen with the blinds.
money stack_unit(const struct snapshot *table, enum cell_kind kind) {
    const struct blinds *next = &table->title_blinds;
    if (kind == CELL_BIG_BLINDS)
        return next->big ? next->big : table->big_blind;
    if (!next->big)
        return table->orbit;
    if (!next->ante)
        return MAX(next->small + next->big,
                   (money)((double)table->orbit * (double)next->big / (double)table->big_blind));
    int players = 0;
    for (int i = 0; i < table->player_count; i++)
        players += !table->players[i].broke;
    bool big_blind_pays_for_all = next->ante > next->small;
    return next->small + next->big + next->ante * (big_blind_pays_for_all ? 1 : players);
}

static void write_stack(const struct snapshot *table, const struct seated_player *player,
                        const struct layout_cell *cell, struct cell_text *text) {
    money unit = stack_unit(table, cell->kind);
    if (unit <= 0 || table->in_doubt) {
        set_value(text, phrase_of("–"), COLOUR_DIMMED);
        return;
    }
    set_value(text,
              phrase_of("%.*f%s", cell->style.decimals, (double)player->stack / (double)unit,
                        is_at_last_level(table) ? LAST_LEVEL_MARK : ""),
              COLOUR_VALUE);
}

static void write_stat(const struct layout *layout, const struct layout_cell *cell,
                       struct figure figure, struct cell_text *text) {
    int decimals = cell->style.decimals;
    uint32_t sample = stat_sample(cell->stat, figure.pair);
    set_value(text,
              shows_estimate(cell) && figure.estimate >= 0
                  ? phrase_of(ESTIMATE_MARK "%.*f", decimals, figure.estimate)
                  : phrase_of("%s", stat_format(cell->stat, figure.pair, decimals).text),
              stat_is_dimmed(cell->stat, figure.pair, layout->dim_below) ? COLOUR_DIMMED
                                                                         : COLOUR_VALUE);
    if (cell->style.sample && sample)
        snprintf(text->sample, sizeof text->sample, " (%" PRIu32 "%s)",
                 sample < 1000 ? sample : sample / 1000, sample < 1000 ? "" : "k");
}

static uint32_t halfway(uint32_t a, uint32_t b) {
    return (a >> 1 & 0x7F7F7F) + (b >> 1 & 0x7F7F7F);
}

// The furthest threshold that the number passes, as it is shown. Where a room allows three colours,
// only the nearest on each side counts.
static const struct threshold *band_of(const struct cell_style *style, const char *value,
                                       bool three_colours) {
    const struct thresholds *below = &style->below, *above = &style->above;
    const char *digits = value + strspn(value, ESTIMATE_MARK);
    float shown = strtof(digits, NULL);
    if (!is_digit(digits[0]))
        return &style->between;
    for (int i = 0; i < below->count; i++)
        if (shown < below->items[i].at)
            return &below->items[three_colours ? below->count - 1 : i];
    for (int i = above->count; i-- > 0;)
        if (shown > above->items[i].at)
            return &above->items[three_colours ? 0 : i];
    return &style->between;
}

static void apply_colours(const struct table_setup *setup, const struct cell_style *style,
                          struct cell_text *text) {
    const uint32_t *colours = setup->layout.colours;
    const struct threshold *band = band_of(style, text->value, setup->rules.three_colours);
    bool banded = style->below.count || style->above.count;
    bool fades = text->role == COLOUR_DIMMED && !(banded && setup->rules.three_colours);
    if (band->given)
        text->rgb = fades ? halfway(band->rgb, colours[COLOUR_DIMMED]) : band->rgb;
    else if (!fades)
        text->rgb = colours[COLOUR_VALUE];
}

void cell_text_of(const struct snapshot *table, const struct seated_player *player, int row,
                  int column, struct cell_text *text) {
    const struct layout *layout = &table->setup.layout;
    const struct layout_cell *cell = &layout->rows[row].cells[column];
    bool is_number = cell->kind != CELL_NAME && cell->kind != CELL_HANDS;
    *text = (struct cell_text){0};
    if (is_number)
        write_label(&table->setup.rules, cell->style.label, text);
    if (cell->kind == CELL_NAME)
        write_name(&table->setup.rules, player, text);
    else if (cell->kind == CELL_HANDS)
        write_hands(layout, player, text);
    else if (cell->kind == CELL_STAT)
        write_stat(layout, cell, player->figures[row][column], text);
    else
        write_stack(table, player, cell, text);
    text->rgb = layout->colours[text->role];
    text->bold = text->role == COLOUR_VALUE;
    if (is_number)
        apply_colours(&table->setup, &cell->style, text);
}
