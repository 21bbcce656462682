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

// What a player would ask first: against whom, against what size, from where.
static enum split_part telling_part(struct stat_cell cell) {
    static const enum split_part order[] = {SPLIT_OPENER, SPLIT_SIZE,     SPLIT_POSITION,
                                            SPLIT_STREET, SPLIT_POT_TYPE, SPLIT_SIDE};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (stat_splits_by(cell.stat, order[i]) && !cell.split.part[order[i]])
            return order[i];
    return SPLIT_PARTS;
}

static void add_split(struct drawing *drawing, const struct layout *layout, struct stat_cell cell,
                      const char *title, struct pair pair) {
    struct rect line = next_line(drawing);
    line.height = em(drawing, 1.4);
    enum evidence evidence = evidence_of(cell.stat, pair, layout);
    struct pen pen = pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_TEXT);
    int baseline = baseline_in(line, pen), right = line.x + line.width;
    drawing_text(drawing, pen, line.x, baseline, title);
    pen.rgb = THEME_FAINT;
    drawing_text_before(drawing, pen, right, baseline, counts_phrase(cell.stat, pair).text);
    if (evidence != EVIDENCE_COUNTS)
        drawing_text_before(
            drawing,
            pen_of(drawing, 1, evidence >= EVIDENCE_SOME ? WEIGHT_BOLD : WEIGHT_REGULAR,
                   THEME_BRIGHT),
            right - em(drawing, 8), baseline,
            phrase_of("%s%s", stat_format(cell.stat, pair, cell.stat->decimals - 1).text,
                      cell.stat->ratio ? "" : "%")
                .text);
    drawing->height += line.height;
}

static void add_splits(struct drawing *drawing, const struct layout *layout, struct stat_cell cell,
                       const struct counters *counters) {
    enum split_part part = telling_part(cell);
    bool any = false;
    for (const struct split_word *word = NULL; (word = stat_next_split(cell.stat, word));) {
        if (word->part != part)
            continue;
        cell.split.part[part] = word->values;
        struct pair pair = counters_pair(counters, cell);
        if (stat_sample(cell.stat, pair) == 0)
            continue;
        if (!any)
            add_rule(drawing);
        any = true;
        add_split(drawing, layout, cell, word->title, pair);
    }
}

static void tell_standing(struct drawing *drawing, const struct layout *layout,
                          struct usual_range usual, enum standing standing) {
    if (standing != STANDING_USUAL)
        add_words(drawing, layout->colours[standing == STANDING_HIGH ? COLOUR_HIGH : COLOUR_LOW],
                  phrase_of("Clearly %s the usual %d–%d%%",
                            standing == STANDING_HIGH ? "above" : "below", usual.low, usual.high)
                      .text);
}

static void tell_stat(struct drawing *drawing, const struct layout *layout, int which,
                      const struct seated_player *player, const struct counters *counters) {
    const struct layout_cell *cell = &layout->rows[which / MAX_COLUMNS].cells[which % MAX_COLUMNS];
    struct figure figure = player->figures[which / MAX_COLUMNS][which % MAX_COLUMNS];
    const struct statistic *stat = cell->stat;
    struct pair pair = figure.pair;
    bool percent = stat_sample(stat, pair) >= FEWEST_FOR_PERCENTAGE && !stat->ratio;
    add_title(drawing, cell_title(counted_by(cell)).text,
              phrase_of("%s%s", stat_format_or_counts(stat, pair, stat->decimals).text,
                        percent ? "%" : "")
                  .text);
    if (stat_sample(stat, pair))
        add_words(drawing, THEME_BRIGHT, counts_phrase(stat, pair).text);
    add_words(drawing, THEME_SOFT, certainty_phrase(stat, figure).text);
    if (!cell->style.has_thresholds)
        tell_standing(drawing, layout, cell->usual[player->size], figure.standing);
    add_splits(drawing, layout, counted_by(cell), counters);
    add_rule(drawing);
    add_words(drawing, THEME_SOFT,
              stat->opportunity_text[0]
                  ? phrase_of("%s: %s.", stat->opportunity_text, stat->action_text).text
                  : stat->about);
}

static void tell_stack(struct drawing *drawing, const struct snapshot *table,
                       const struct seated_player *player, enum cell_kind kind) {
    add_title(drawing, plain_cells[kind].title, "");
    if (table->in_doubt) {
        add_words(drawing, THEME_WARNING,
                  "The last hand's amounts contradict each other, so its stacks are not known.");
        return;
    }
    add_words(drawing, THEME_BRIGHT,
              phrase_of("%s / %s", money_format(player->stack).text,
                        money_format(stack_unit(table, kind)).text)
                  .text);
    add_words(drawing, THEME_SOFT, plain_cells[kind].about);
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
    if (player->size != size_of(table))
        add_words(
            drawing, THEME_TEXT,
            "They have few hands at this table's size, so these are their figures at the next.");
    add_words(drawing, THEME_ACCENT, player->note);
    add_rule(drawing);
    add_words(drawing, THEME_SOFT,
              "Click for full tables and notes. Right-click to change the panel.");
}

static void tell_cell(struct drawing *drawing, const struct snapshot *table,
                      const struct seated_player *player, const struct player_data *data,
                      int which) {
    const struct layout *layout = &table->setup.layout;
    enum cell_kind kind = layout->rows[which / MAX_COLUMNS].cells[which % MAX_COLUMNS].kind;
    if (kind == CELL_BIG_BLINDS || kind == CELL_M) {
        tell_stack(drawing, table, player, kind);
    } else if (kind != CELL_STAT && plain_cells[kind].about[0]) {
        add_title(drawing, plain_cells[kind].title, "");
        add_words(drawing, THEME_SOFT, plain_cells[kind].about);
    } else if (kind != CELL_STAT || player->alias || data) {
        if (kind == CELL_STAT && !player->alias)
            tell_stat(drawing, layout, which, player, &data->counters);
        else
            tell_player(drawing, table, player);
        add_words(drawing, THEME_FAINT,
                  scope_phrase(table, player->size, period_of(table, player)).text);
    }
}

static void tell_scope(struct drawing *drawing, const struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    add_title(drawing, scope_phrase(table, size_of(table), layout->period).text, "");
    add_words(drawing, THEME_SOFT,
              layout->breadth == BREADTH_TABLE
                  ? "Panels count only hands with about as many players dealt in as this table's "
                    "last. Click to count all table sizes together."
                  : "Panels count all table sizes together. Click to count only hands with about "
                    "as many players dealt in as this table's last.");
}

void hint_drawing(const struct snapshot *table, const struct seated_player *player,
                  const struct hotspot *hotspot, const struct status *status,
                  const struct player_data *data, struct drawing *drawing) {
    if (hotspot->what == TARGET_CELL && player) {
        tell_cell(drawing, table, player, data, hotspot->which);
    } else if (hotspot->what == TARGET_SCOPE) {
        tell_scope(drawing, table);
    } else if (hotspot->what == TARGET_VPIP) {
        add_title(drawing, "The table's VPIP", "");
        add_words(drawing, THEME_SOFT, "The average of the opponents who have a percentage.");
    } else if (hotspot->what == TARGET_HANDS) {
        add_title(drawing, "The last hands", "");
        add_words(drawing, THEME_SOFT,
                  "Click to list them, to mark or tag one, or to look up who played it.");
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
