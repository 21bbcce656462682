#include "hud/live/counting.h"

#include "core/store/notes.h"

// With fewer hands than this at the table's size, a neighbouring size may say more.
enum { ENOUGH_AT_ONE_SIZE = 20, DAY = 24 * 60 * 60 };

const char *whose_sitting(const struct snapshot *table) {
    for (int i = 0; i < table->player_count; i++)
        if (is_hero(table, &table->players[i]))
            return table->players[i].name;
    return table->players[0].name;
}

// Days are whole ones, back from the table's last hand, so that the filter lasts all day.
struct filter table_filter(struct live_counts *live_counts, const struct snapshot *table,
                           enum table_size size, struct period period) {
    struct filter filter = filter_of_scope(table->scope);
    filter.scope[SCOPE_TABLE] = BIT(size);
    enum breadth breadth = table->setup.layout.breadth;
    if (breadth >= BREADTH_ALL_SIZES)
        filter.scope[SCOPE_TABLE] = 0;
    if (breadth >= BREADTH_ALL_FORMATS)
        filter.scope[SCOPE_FORMAT] = 0;
    if (breadth >= BREADTH_ROOM)
        filter.scope[SCOPE_GAME] = filter.scope[SCOPE_MONEY] = 0;
    if (period.days)
        filter.from = (table->played_at / DAY - period.days) * DAY;
    if (period.sitting)
        filter.from = live_counts_sitting_start(live_counts, table->scope.part[SCOPE_ROOM],
                                                whose_sitting(table), table->played_at);
    return filter;
}

const struct counters *player_counters(struct live_counts *live_counts,
                                       const struct snapshot *table,
                                       const struct seated_player *player, struct period period) {
    static const struct counters none;
    if (player->alias)
        return &none;
    struct filter filter = table_filter(live_counts, table, player->size, period);
    return live_counts_counters(live_counts, table->scope.part[SCOPE_ROOM], player->name, &filter);
}

static struct figure figure_of(const struct counters *counters, const struct priors *priors,
                               const struct layout_cell *cell, enum table_size size) {
    struct pair pair = counters_pair(counters, counted_by(cell));
    double estimate;
    return (struct figure){
        pair, stat_estimate(priors, counted_by(cell), pair, &estimate) ? (float)estimate : -1,
        standing_of_pair(pair, cell->usual[size])};
}

void fill_figures(struct seated_player *player, const struct layout *layout,
                  const struct counters *counters, const struct priors *priors) {
    player->hands_counted = counters->hands;
    player->vpip = counters_pair(counters, (struct stat_cell){.stat = stat_find(span_of("vpip"))});
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count; column++) {
            const struct layout_cell *cell = &layout->rows[row].cells[column];
            if (cell->stat)
                player->figures[row][column] = figure_of(counters, priors, cell, player->size);
        }
}

static void read_note_and_label(struct live_counts *live_counts, enum room_id room,
                                struct seated_player *player) {
    struct buffer note = {0}, label = {0};
    struct span name = span_of(player->name);
    live_counts->failed |=
        !store_note(live_counts->store, room, name, &note, &live_counts->error) ||
        !store_label(live_counts->store, room, name, &label, &live_counts->error);
    span_copy(buffer_span(&note), player->note, sizeof player->note);
    span_copy(buffer_span(&label), player->label, sizeof player->label);
    buffer_destroy(&note);
    buffer_destroy(&label);
}

static uint32_t hands_at(struct live_counts *live_counts, const struct snapshot *table,
                         const struct seated_player *player, int size, struct period period) {
    if (size < 0 || size >= TABLE_SIZES)
        return 0;
    struct filter filter = table_filter(live_counts, table, (enum table_size)size, period);
    return live_counts_hands(live_counts, table->scope.part[SCOPE_ROOM], player->name, &filter);
}

// Another size is never shown unlabelled, and its label is in the cell of the hands.
static enum table_size size_to_show(struct live_counts *live_counts, const struct snapshot *table,
                                    const struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    int own = table->scope.part[SCOPE_TABLE];
    if (layout->breadth != BREADTH_TABLE || !layout_has(layout, CELL_HANDS))
        return (enum table_size)own;
    struct period period = period_of(table, player);
    uint32_t hands = hands_at(live_counts, table, player, own, period);
    if (hands >= ENOUGH_AT_ONE_SIZE)
        return (enum table_size)own;
    uint32_t larger = hands_at(live_counts, table, player, own + 1, period);
    uint32_t smaller = hands_at(live_counts, table, player, own - 1, period);
    return (enum table_size)(MAX(larger, smaller) <= hands ? own
                             : larger >= smaller           ? own + 1
                                                           : own - 1);
}

void count_player(struct live_counts *live_counts, const struct snapshot *table,
                  struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    struct scope scope = table->scope;
    player->size =
        player->alias ? scope.part[SCOPE_TABLE] : size_to_show(live_counts, table, player);
    scope.part[SCOPE_TABLE] = (uint8_t)player->size;
    const struct priors *priors = live_counts_priors(live_counts, scope);
    fill_figures(player, layout,
                 player_counters(live_counts, table, player, period_of(table, player)), priors);
    if (player->alias)
        return;
    player->hands = hands_at(live_counts, table, player, (int)player->size, layout->period);
    read_note_and_label(live_counts, scope.part[SCOPE_ROOM], player);
}

void fill_sitting(struct snapshot *table, const struct winnings *winnings) {
    table->sitting.hands = winnings->hands - winnings->doubtful;
    table->sitting.net = winnings->net;
    table->sitting.expected = winnings->expected;
    table->sitting.net_in_blinds = winnings->actual_blinds.sum;
    table->sitting.expected_in_blinds = winnings->expected_blinds.sum;
}

static void count_sitting(struct live_counts *live_counts, struct snapshot *table) {
    struct filter filter = table_filter(live_counts, table, 0, (struct period){.sitting = true});
    filter.scope[SCOPE_TABLE] = filter.scope[SCOPE_GAME] = 0;
    filter.scope[SCOPE_FORMAT] = BIT(table->scope.part[SCOPE_FORMAT]);
    filter.scope[SCOPE_MONEY] = BIT(table->scope.part[SCOPE_MONEY]);
    filter.currencies = BIT(table->currency);
    const struct winnings *winnings = live_counts_winnings(
        live_counts, table->scope.part[SCOPE_ROOM], whose_sitting(table), &filter);
    fill_sitting(table, winnings);
}

void count_table(struct live_counts *live_counts, struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    bool shows_sitting = layout_has(layout, CELL_NET) || layout_has(layout, CELL_WIN_RATE) ||
                         layout_has(layout, CELL_EV);
    for (int i = 0; i < table->player_count; i++) {
        count_player(live_counts, table, &table->players[i]);
        if (shows_sitting && is_hero(table, &table->players[i]))
            count_sitting(live_counts, table);
    }
}
