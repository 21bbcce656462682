#include "hud/overlay/hint.h"

#include <inttypes.h>

#include "core/query/figures.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

// A hint is written from the top down, and its height so far is the drawing's.
static struct rect next_line(const struct drawing *drawing) {
    int margin = em(drawing, 0.9);
    return (struct rect){margin, drawing->height, drawing->width - 2 * margin, em(drawing, 1.7)};
}

static void add_title(struct drawing *drawing, const char *title, const char *figure) {
    drawing->width = em(drawing, 24);
    drawing->height = em(drawing, 0.5);
    struct rect line = next_line(drawing);
    struct pen pen = pen_of(drawing, 1.05, WEIGHT_BOLD, THEME_BRIGHT);
    int baseline = baseline_in(line, pen);
    int right = drawing_text_before(drawing, pen, line.x + line.width, baseline, figure);
    drawing_text_within(drawing, pen, line.x, baseline, right - line.x - em(drawing, 0.5), title);
    drawing->height += line.height;
}

static void add_words(struct drawing *drawing, uint32_t rgb, const char *text) {
    enum { MOST_LINES = 8 };
    drawing->height = drawing_paragraph(drawing, pen_of(drawing, 0.92, WEIGHT_REGULAR, rgb),
                                        next_line(drawing), MOST_LINES, text);
}

static void add_rule(struct drawing *drawing) {
    struct rect line = next_line(drawing);
    drawing_rule(drawing, line.x, line.y + em(drawing, 0.4), line.width);
    drawing->height += em(drawing, 0.8);
}

static void tell_stat(struct drawing *drawing, const struct layout *layout,
                      const struct layout_cell *cell, struct figure figure) {
    const struct statistic *stat = cell->stat;
    struct pair pair = figure.pair;
    bool percent = pair.opportunities && !stat->ratio;
    add_title(
        drawing, cell_title(counted_by(cell)).text,
        phrase_of("%s%s", stat_format(stat, pair, stat->decimals).text, percent ? "%" : "").text);
    add_words(drawing, THEME_BRIGHT,
              phrase_of("%" PRIu32 " / %" PRIu32, pair.actions, pair.opportunities).text);
    add_words(drawing, THEME_TEXT, certainty_phrase(stat, figure).text);
    if (pair.opportunities && stat_sample(stat, pair) < (uint32_t)layout->dim_below)
        add_words(drawing, THEME_WARNING,
                  phrase_of("Dimmed: fewer than %d opportunities", layout->dim_below).text);
    add_rule(drawing);
    add_words(drawing, THEME_TEXT, stat->about);
    add_words(drawing, THEME_SOFT, phrase_of("Opportunity: %s.", stat->opportunity_text).text);
    add_words(drawing, THEME_SOFT, phrase_of("Action: %s.", stat->action_text).text);
}

static void tell_stack(struct drawing *drawing, const struct snapshot *table,
                       const struct seated_player *player, enum cell_kind kind) {
    add_title(drawing, kind == CELL_M ? "M" : "Big blinds", "");
    if (table->in_doubt) {
        add_words(drawing, THEME_WARNING,
                  "The last hand's amounts contradict each other, so its stacks are not known.");
        return;
    }
    add_words(drawing, THEME_BRIGHT,
              phrase_of("%s / %s", money_format(player->stack).text,
                        money_format(stack_unit(table, kind)).text)
                  .text);
    add_words(drawing, THEME_SOFT,
              kind == CELL_M ? "The stack after the last hand, in rounds of blinds and antes."
                             : "The stack after the last hand, in big blinds.");
    if (is_at_last_level(table))
        add_words(drawing, THEME_WARNING,
                  LAST_LEVEL_MARK " At the last hand's level: no title gives the present blinds.");
}

static void tell_player(struct drawing *drawing, const struct snapshot *table,
                        const struct seated_player *player) {
    uint32_t hands = player->hands_counted;
    add_title(drawing, player->name,
              player->alias ? "" : phrase_of("%" PRIu32 " hand%s", hands, plural(hands)).text);
    if (player->alias) {
        add_words(drawing, THEME_SOFT,
                  "The room made this name up, and gives it to others too, so it has no numbers.");
        return;
    }
    add_words(drawing, THEME_WARNING, warning_phrase(&table->setup.layout, hands).text);
    add_words(drawing, THEME_ACCENT, player->note);
    add_rule(drawing);
    add_words(drawing, THEME_SOFT,
              "Click for full tables and notes. Right-click to change the panel.");
}

static void tell_cell(struct drawing *drawing, const struct snapshot *table,
                      const struct seated_player *player, int which) {
    const struct layout *layout = &table->setup.layout;
    int row = which / MAX_COLUMNS, column = which % MAX_COLUMNS;
    const struct layout_cell *cell = &layout->rows[row].cells[column];
    if (cell->kind == CELL_BIG_BLINDS || cell->kind == CELL_M) {
        tell_stack(drawing, table, player, cell->kind);
        return;
    }
    if (cell->kind == CELL_STAT)
        tell_stat(drawing, layout, cell, player->figures[row][column]);
    else
        tell_player(drawing, table, player);
    add_words(drawing, THEME_FAINT, scope_phrase(table, period_of(table, player)).text);
}

static void tell_scope(struct drawing *drawing, const struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    add_title(drawing, scope_phrase(table, layout->period).text, "");
    add_words(drawing, THEME_SOFT,
              layout->breadth == BREADTH_TABLE
                  ? "Panels count only hands with about as many players dealt in as this table's "
                    "last. Click to count all table sizes together."
                  : "Panels count all table sizes together. Click to count only hands with about "
                    "as many players dealt in as this table's last.");
}

void hint_drawing(const struct snapshot *table, const struct seated_player *player,
                  const struct hotspot *hotspot, const struct status *status,
                  struct drawing *drawing) {
    if (hotspot->what == TARGET_CELL && player) {
        tell_cell(drawing, table, player, hotspot->which);
    } else if (hotspot->what == TARGET_SCOPE) {
        tell_scope(drawing, table);
    } else if (hotspot->what == TARGET_MARK) {
        add_title(drawing, phrase_of("Hand %s", table->hand).text, "");
        add_words(drawing, THEME_SOFT,
                  table->marked ? "Marked for review. Click to take the mark off."
                                : "Click to mark this table's last hand for review.");
    } else if (hotspot->what == TARGET_FAULT) {
        add_title(drawing, "The last good version is in use", "");
        add_words(drawing, THEME_BAD, status->notices[TOPIC_SETUP].message);
    } else if (hotspot->what == TARGET_FAST_FOLD) {
        add_title(drawing, "Only your own panel", "");
        add_words(drawing, THEME_SOFT, FAST_FOLD_NOTE ".");
    }
    drawing->height += em(drawing, 0.6);
}
