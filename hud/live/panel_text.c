#include "hud/live/panel_text.h"

#include <inttypes.h>
#include <math.h>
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

void write_label(const struct room_rules *rules, const char *label, struct cell_text *text) {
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

struct phrase warning_text(const struct layout *layout, uint32_t hands) {
    return phrase_of("%" PRIu32 "/%d", hands, layout->warn_below);
}

static void write_hands(const struct snapshot *table, const struct seated_player *player,
                        struct cell_text *text) {
    const struct layout *layout = &table->setup.layout;
    uint32_t hands = player->hands_counted;
    if (player->alias)
        set_value(text, phrase_of("alias"), COLOUR_DIMMED);
    else if (has_warning(layout, hands))
        set_value(text, warning_text(layout, hands), COLOUR_WARNING);
    else
        set_value(text, phrase_of("%" PRIu32, hands), COLOUR_LABEL);
    if (player->size != table->scope.part[SCOPE_TABLE])
        snprintf(text->label, sizeof text->label, "at %s", size_word(player->size));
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

// Five digits would run into the next cell.
static struct phrase depth_text(const char *before, double depth, int decimals, const char *after) {
    return depth < 9999.5 ? phrase_of("%s%.*f%s", before, decimals, depth, after)
                          : phrase_of("%s%.0fk%s", before, depth / 1000, after);
}

static void write_stack(const struct snapshot *table, const struct seated_player *player,
                        const struct layout_cell *cell, struct cell_text *text) {
    money unit = stack_unit(table, cell->kind);
    if (unit <= 0 || table->in_doubt || player->logged) {
        set_value(text, phrase_of("–"), COLOUR_DIMMED);
        return;
    }
    set_value(text,
              depth_text("", (double)player->stack / (double)unit, cell->style.decimals,
                         is_at_last_level(table) ? LAST_LEVEL_MARK : ""),
              COLOUR_DIMMED);
}

static void write_bounty(const struct seated_player *player, struct cell_text *text) {
    if (player->bounty)
        set_value(text,
                  phrase_of("%s%s", money_format(player->bounty).text,
                            player->bounty_may_have_risen ? "+" : ""),
                  COLOUR_DIMMED);
}

static void write_cover(const struct snapshot *table, const struct seated_player *player,
                        struct cell_text *text) {
    const struct seated_player *hero = NULL;
    int rank = 1;
    for (const struct seated_player *other = table->players;
         other < table->players + table->player_count; other++) {
        hero = is_hero(table, other) ? other : hero;
        rank += other->stack > player->stack;
    }
    money unit = stack_unit(table, CELL_BIG_BLINDS), lead = hero ? player->stack - hero->stack : 0;
    if (!hero || hero->logged || player->logged || table->in_doubt || unit <= 0)
        set_value(text, phrase_of("–"), COLOUR_DIMMED);
    else if (is_hero(table, player))
        set_value(text, phrase_of("#%d", rank), COLOUR_DIMMED);
    else
        set_value(text,
                  depth_text(lead > 0   ? "+"
                             : lead < 0 ? "−"
                                        : "",
                             fabs((double)lead / (double)unit), 0, ""),
                  lead >= 0 ? COLOUR_DIMMED : COLOUR_LABEL);
}

static void write_sitting(const struct snapshot *table, enum cell_kind kind,
                          struct cell_text *text) {
    const struct sitting_result *sitting = &table->sitting;
    money amount = kind == CELL_EV ? sitting->expected : sitting->net;
    double blinds = kind == CELL_EV ? sitting->expected_in_blinds : sitting->net_in_blinds;
    if (sitting->hands == 0)
        set_value(text, phrase_of("–"), COLOUR_DIMMED);
    else if (kind == CELL_WIN_RATE)
        set_value(text, phrase_of("%+ld", lround(100 * blinds / sitting->hands)), COLOUR_DIMMED);
    else if (is_cash(table))
        set_value(text, phrase_of("%s%s", amount > 0 ? "+" : "", money_format(amount).text),
                  COLOUR_DIMMED);
    else
        set_value(text, phrase_of("%+ldbb", lround(blinds)), COLOUR_DIMMED);
}

enum evidence evidence_of(const struct statistic *stat, struct pair pair,
                          const struct layout *layout) {
    enum { SOME = 25 };
    uint32_t sample = stat_sample(stat, pair);
    return sample < FEWEST_FOR_PERCENTAGE                   ? EVIDENCE_COUNTS
           : !stat_is_dimmed(stat, pair, layout->dim_below) ? EVIDENCE_SETTLED
           : sample < SOME                                  ? EVIDENCE_FEW
                                                            : EVIDENCE_SOME;
}

static void write_stat(const struct layout *layout, const struct layout_cell *cell,
                       struct figure figure, struct cell_text *text) {
    int decimals = cell->style.decimals;
    uint32_t sample = stat_sample(cell->stat, figure.pair);
    bool estimated = shows_estimate(cell) && figure.estimate >= 0;
    text->evidence = MAX(evidence_of(cell->stat, figure.pair, layout),
                         estimated ? EVIDENCE_FEW : EVIDENCE_COUNTS);
    set_value(text,
              estimated
                  ? phrase_of(ESTIMATE_MARK "%.*f", decimals, figure.estimate)
                  : phrase_of("%s", stat_format_or_counts(cell->stat, figure.pair, decimals).text),
              text->evidence == EVIDENCE_SETTLED  ? COLOUR_VALUE
              : text->evidence == EVIDENCE_COUNTS ? COLOUR_LABEL
                                                  : COLOUR_DIMMED);
    if (cell->style.sample && sample && text->evidence != EVIDENCE_COUNTS)
        snprintf(text->sample, sizeof text->sample, " (%" PRIu32 "%s)",
                 sample < 1000 ? sample : sample / 1000, sample < 1000 ? "" : "k");
}

static uint32_t halfway(uint32_t a, uint32_t b) {
    return (a >> 1 & 0x7F7F7F) + (b >> 1 & 0x7F7F7F);
}

// The furthest threshold that the number passes, as it is shown. Where a room allows three colours,
// only the nearest on each side counts.
static const struct threshold *threshold_passed(const struct table_setup *setup, int cell,
                                                const char *value) {
    const struct layout *layout = &setup->layout;
    const struct threshold *best = NULL;
    char *end;
    value += strspn(value, ESTIMATE_MARK);
    float shown =
        span_starts(span_of(value), "−") ? -strtof(value + strlen("−"), &end) : strtof(value, &end);
    if (end == value)
        return NULL;
    shown *= *end == 'k' ? 1000.0F : 1.0F;
    for (const struct threshold *each = layout->thresholds;
         each < layout->thresholds + layout->threshold_count; each++) {
        bool passed = each->cell == cell &&
                      (each->side == STANDING_HIGH ? shown > each->at : shown < each->at);
        bool further =
            best && (each->side == STANDING_HIGH ? each->at > best->at : each->at < best->at);
        if (passed &&
            (!best || (each->side == best->side && further != setup->rules.three_colours)))
            best = each;
    }
    return best;
}

// A cell's own thresholds take the place of its usual range.
static void apply_colours(const struct table_setup *setup, int index,
                          const struct seated_player *player, struct cell_text *text) {
    const uint32_t *colours = setup->layout.colours;
    const struct layout_cell *cell =
        &setup->layout.rows[index / MAX_COLUMNS].cells[index % MAX_COLUMNS];
    const struct cell_style *style = &cell->style;
    enum standing standing = player->figures[index / MAX_COLUMNS][index % MAX_COLUMNS].standing;
    bool varies = style->has_thresholds || cell->usual[player->size].high;
    bool fades =
        cell->stat && text->role != COLOUR_VALUE && !(varies && setup->rules.three_colours);
    const struct threshold *passed =
        text->evidence == EVIDENCE_COUNTS ? NULL : threshold_passed(setup, index, text->value);
    bool unusual = !style->has_thresholds && cell->stat && standing != STANDING_USUAL;
    uint32_t rgb = passed ? passed->rgb : style->colour.rgb;
    text->passes_threshold = passed || unusual;
    if (unusual)
        text->rgb = colours[standing == STANDING_HIGH ? COLOUR_HIGH : COLOUR_LOW];
    else if (passed || style->colour.given)
        text->rgb = fades ? halfway(rgb, colours[COLOUR_DIMMED]) : rgb;
    else if (varies && setup->rules.three_colours)
        text->rgb = colours[style->has_thresholds ? COLOUR_VALUE : COLOUR_DIMMED];
}

static void write_value(const struct snapshot *table, const struct seated_player *player,
                        const struct layout_cell *cell, struct figure figure,
                        struct cell_text *text) {
    switch (cell->kind) {
    case CELL_NAME:
        write_name(&table->setup.rules, player, text);
        break;
    case CELL_HANDS:
        write_hands(table, player, text);
        break;
    case CELL_BIG_BLINDS:
    case CELL_M:
        write_stack(table, player, cell, text);
        break;
    case CELL_BOUNTY:
        write_bounty(player, text);
        break;
    case CELL_COVERS:
        write_cover(table, player, text);
        break;
    case CELL_STAT:
        write_stat(&table->setup.layout, cell, figure, text);
        break;
    default:
        if (is_hero(table, player))
            write_sitting(table, cell->kind, text);
    }
}

void cell_text_of(const struct snapshot *table, const struct seated_player *player, int row,
                  int column, struct cell_text *text) {
    const struct layout *layout = &table->setup.layout;
    const struct layout_cell *cell = &layout->rows[row].cells[column];
    *text = (struct cell_text){.evidence = EVIDENCE_FEW};
    write_value(table, player, cell, player->figures[row][column], text);
    text->rgb = layout->colours[text->role];
    if (cell->kind == CELL_NAME || cell->kind == CELL_HANDS || !text->value[0])
        return;
    write_label(&table->setup.rules, cell->style.label, text);
    apply_colours(&table->setup, row * MAX_COLUMNS + column, player, text);
}

bool cell_is_used(const struct snapshot *table, const struct layout_cell *cell) {
    bool any = cell->kind != CELL_BOUNTY;
    for (int i = 0; i < table->player_count; i++)
        any |= table->players[i].bounty > 0;
    return any;
}

bool table_vpip(const struct snapshot *table, double *percent) {
    double sum = 0;
    int count = 0;
    for (const struct seated_player *player = table->players;
         player < table->players + table->player_count; player++)
        if (!is_hero(table, player) && still_at_table(table, player) &&
            player->vpip.opportunities >= FEWEST_FOR_PERCENTAGE) {
            sum += 100.0 * player->vpip.actions / player->vpip.opportunities;
            count++;
        }
    *percent = sum / MAX(count, 1);
    return count > 0;
}
