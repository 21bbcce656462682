#include "hud/live/panel_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/base/text.h"
#include "core/stats/figures.h"

static void write_name(const struct seated_player *player, struct cell_text *text) {
    struct buffer name = {0};
    utf8_add_printable(&name, span_of(player->name));
    span_copy(buffer_span(&name), text->value, sizeof text->value);
    buffer_destroy(&name);
    text->colour = COLOUR_NAME;
}

static void write_hands(const struct layout *layout, const struct totals *totals,
                        struct cell_text *text) {
    if (has_warning(layout, totals)) {
        snprintf(text->value, sizeof text->value, "%" PRIu32 "/%d", totals->hands,
                 layout->warn_below);
        text->colour = COLOUR_WARNING;
        text->progress = (double)totals->hands / layout->warn_below;
    } else {
        snprintf(text->value, sizeof text->value, "%" PRIu32, totals->hands);
        text->colour = COLOUR_DIMMED;
    }
}

static void write_stat(const struct layout *layout, const struct statistic *stat,
                       const struct totals *totals, struct cell_text *text) {
    const struct stat_style *style = &layout->styles[stat->code];
    struct pair pair = totals_pair(totals, stat);
    double value;
    if (stat_value(stat, pair, style->decimals, &value))
        snprintf(text->value, sizeof text->value, "%.*f", style->decimals, value);
    else
        snprintf(text->value, sizeof text->value, "%s", pair.actions ? "∞" : "–");
    text->label = style->label;
    text->colour =
        stat_sample(stat, pair) < (uint32_t)layout->dim_below ? COLOUR_DIMMED : COLOUR_VALUE;
}

void cell_text_of(const struct layout *layout, const struct layout_cell *cell,
                  const struct seated_player *player, struct cell_text *text) {
    *text = (struct cell_text){.label = ""};
    if (cell->kind == CELL_NAME)
        write_name(player, text);
    else if (cell->kind == CELL_HANDS)
        write_hands(layout, &player->totals, text);
    else
        write_stat(layout, cell->stat, &player->totals, text);
}
