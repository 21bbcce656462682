#include "hud/live/counting.h"

#include "core/store/notes.h"

enum { DAY = 24 * 60 * 60 };

// With no hero, as at a table that is only watched, the sitting is that of the first player.
static const char *whose_sitting(const struct snapshot *table) {
    for (int i = 0; i < table->player_count; i++)
        if (is_hero(table, &table->players[i]))
            return table->players[i].name;
    return table->players[0].name;
}

// Days are whole ones, back from the table's last hand, so that the filter lasts all day.
struct filter table_filter(struct live_counts *live_counts, const struct snapshot *table,
                           struct period period) {
    struct filter filter = filter_of_scope(table->scope);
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
    struct filter filter = table_filter(live_counts, table, period);
    return live_counts_counters(live_counts, table->scope.part[SCOPE_ROOM], player->name, &filter);
}

struct figure figure_of(const struct counters *counters, const struct priors *priors,
                        struct stat_cell cell) {
    struct pair pair = counters_pair(counters, cell);
    double estimate;
    return (struct figure){pair,
                           stat_estimate(priors, cell, pair, &estimate) ? (float)estimate : -1};
}

void fill_figures(struct seated_player *player, const struct layout *layout,
                  const struct counters *counters, const struct priors *priors) {
    player->hands_counted = counters->hands;
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count; column++) {
            const struct layout_cell *cell = &layout->rows[row].cells[column];
            if (cell->stat)
                player->figures[row][column] = figure_of(counters, priors, counted_by(cell));
        }
}

static void read_note(struct live_counts *live_counts, enum room_id room,
                      struct seated_player *player) {
    struct buffer note = {0};
    live_counts->failed |=
        !player->alias &&
        !store_note(live_counts->store, room, span_of(player->name), &note, &live_counts->error);
    span_copy(buffer_span(&note), player->note, sizeof player->note);
    buffer_destroy(&note);
}

void count_table(struct live_counts *live_counts, struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    const struct priors *priors = live_counts_priors(live_counts, table->scope);
    struct filter filter = table_filter(live_counts, table, layout->period);
    for (int i = 0; i < table->player_count; i++) {
        struct seated_player *player = &table->players[i];
        fill_figures(player, layout,
                     player_counters(live_counts, table, player, period_of(table, player)), priors);
        player->hands = player->alias
                            ? 0
                            : live_counts_hands(live_counts, table->scope.part[SCOPE_ROOM],
                                                player->name, &filter);
        read_note(live_counts, table->scope.part[SCOPE_ROOM], player);
    }
}
