#include "hud/live/popup_data.h"

#include <assert.h>
#include <stdlib.h>

#include "core/store/stored_hand.h"
#include "hud/live/counting.h"

static int tab_named(struct popup_data *popup_data, const char *name) {
    for (int tab = 0; tab < popup_data->tab_count; tab++)
        if (strcmp(popup_data->tabs[tab], name) == 0)
            return tab;
    if (popup_data->tab_count == SHOWDOWNS_TAB)
        popup_data->tabs[popup_data->tab_count++] = "Showdowns";
    assert(popup_data->tab_count < MAX_TABS); // only the shipped tables name tabs
    popup_data->tabs[popup_data->tab_count] = name;
    return popup_data->tab_count++;
}

static struct popup_data *with_rows(const struct snapshot *snapshot) {
    unsigned formats = snapshot->setup.layout.breadth >= BREADTH_ALL_FORMATS
                           ? ~0U
                           : BIT(snapshot->scope.part[SCOPE_FORMAT]);
    const struct stat_table *tables = stat_tables();
    size_t rows = 0;
    for (const struct stat_table *table = tables; table->name; table++)
        rows += table->row_count;
    struct popup_data *popup_data =
        allocate(1, sizeof *popup_data + rows * sizeof(struct popup_data_row));
    for (const struct stat_table *table = tables; table->name; table++)
        for (size_t i = 0; i < table->row_count && stat_table_is_shown(table, formats); i++)
            popup_data->rows[popup_data->row_count++] = (struct popup_data_row){
                tab_named(popup_data, table->tab), table, &table->rows[i], .sitting = {{0}, -1}};
    return popup_data;
}

static struct figure figure_in(const struct popup_data_row *row, int column,
                               const struct counters *counters, const struct priors *priors) {
    struct stat_cell cell;
    return stat_table_cell(row->row, &stat_table_columns(row->table)[column], &cell)
               ? figure_of(counters, priors, cell)
               : (struct figure){.estimate = -1};
}

static void count_rows(struct popup_data *popup_data, struct live_counts *live_counts,
                       const struct snapshot *table, const struct seated_player *player) {
    const struct priors *priors = live_counts_priors(live_counts, table->scope);
    struct popup_data_row *end = popup_data->rows + popup_data->row_count;
    const struct counters *counters =
        player_counters(live_counts, table, player, (struct period){0});
    popup_data->hands = counters->hands;
    for (struct popup_data_row *row = popup_data->rows; row < end; row++)
        for (int i = 0; stat_table_columns(row->table)[i].heading; i++)
            row->figures[i] = figure_in(row, i, counters, priors);

    counters = player_counters(live_counts, table, player, (struct period){.sitting = true});
    popup_data->sitting_hands = counters->hands;
    for (struct popup_data_row *row = popup_data->rows; row < end; row++)
        row->sitting = figure_in(row, 0, counters, priors);
}

// "raise, call / check, call / check / bet"
static void tell_actions(const struct hand *hand, int player, struct past_showdown *showdown) {
    static const char *const words[] = {[ACTION_FOLD] = "fold",
                                        [ACTION_CHECK] = "check",
                                        [ACTION_CALL] = "call",
                                        [ACTION_BET] = "bet",
                                        [ACTION_RAISE] = "raise"};
    struct buffer text = {0};
    enum street street = PREFLOP;
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        if (action->player != player || is_post(action->kind))
            continue;
        const char *joint = action->street == street ? "-" : "  /  ";
        buffer_printf(&text, "%s%s%s", text.size ? joint : "", words[action->kind],
                      action->all_in ? " all-in" : "");
        street = action->street;
    }
    span_copy(buffer_span(&text), showdown->actions, sizeof showdown->actions);
    buffer_destroy(&text);
}

static void add_showdown(struct popup_data *popup_data, const struct stored_hand *stored) {
    const struct hand *hand = &stored->hand;
    int index = stored_hand_find_player(stored, span_of(popup_data->name));
    if (index == NOBODY || hand->players[index].hole.count == 0)
        return;
    const struct player *player = &hand->players[index];
    struct past_showdown *showdown = &popup_data->showdowns[popup_data->showdown_count++];
    *showdown =
        (struct past_showdown){player->hole, hand->boards[0], player->position,
                               .net = (double)player->net / (double)MAX(hand->header.big_blind, 1),
                               .in_doubt = hand_is_in_doubt(hand)};
    tell_actions(hand, index, showdown);
}

static bool went_to_showdown(const void *unused, const struct played_hand *hand) {
    (void)unused;
    return hand->showdown;
}

// Some rooms do not tell mucked cards, so more showdowns are looked at than are wanted.
static void find_showdowns(struct popup_data *popup_data, struct live_counts *live_counts,
                           const struct snapshot *table) {
    struct hand_search search = {table_filter(live_counts, table, (struct period){0}),
                                 went_to_showdown, .limit = (size_t)3 * MAX_SHOWDOWNS};
    struct hand_numbers found;
    struct stored_hand *stored = allocate(1, sizeof *stored);
    bool read =
        store_search_hands(live_counts->store, table->scope.part[SCOPE_ROOM],
                           span_of(popup_data->name), &search, &found, NULL, &live_counts->error);
    for (size_t i = 0; read && i < found.count && popup_data->showdown_count < MAX_SHOWDOWNS; i++) {
        read =
            store_read_hand(live_counts->store, found.items[i].number, stored, &live_counts->error);
        if (read)
            add_showdown(popup_data, stored);
    }
    live_counts->failed |= !read;
    stored_hand_destroy(stored);
    free(stored);
    free(found.items);
}

struct popup_data *popup_data_new(struct live_counts *live_counts, const struct snapshot *table,
                                  const struct seated_player *player) {
    struct popup_data *popup_data = with_rows(table);
    popup_data->table = table->key;
    memcpy(popup_data->name, player->name, sizeof popup_data->name);
    memcpy(popup_data->note, player->note, sizeof popup_data->note);
    count_rows(popup_data, live_counts, table, player);
    if (table->setup.rules.past_cards && !live_counts->incomplete)
        find_showdowns(popup_data, live_counts, table);
    return popup_data;
}
