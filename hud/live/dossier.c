#include "hud/live/dossier.h"

#include <assert.h>
#include <stdlib.h>

#include "core/store/replay.h"
#include "hud/live/counting.h"

static int tab_named(struct dossier *dossier, const char *name) {
    for (int tab = 0; tab < dossier->tab_count; tab++)
        if (strcmp(dossier->tabs[tab], name) == 0)
            return tab;
    if (dossier->tab_count == SHOWDOWNS_TAB)
        dossier->tabs[dossier->tab_count++] = "Showdowns";
    assert(dossier->tab_count < MAX_TABS); // only the shipped tables name tabs
    dossier->tabs[dossier->tab_count] = name;
    return dossier->tab_count++;
}

static struct dossier *with_rows(const struct snapshot *snapshot) {
    unsigned formats = snapshot->setup.layout.breadth >= BREADTH_ALL_FORMATS
                           ? ~0U
                           : BIT(snapshot->scope.part[SCOPE_FORMAT]);
    const struct stat_table *tables = stat_tables();
    size_t rows = 0;
    for (const struct stat_table *table = tables; table->name; table++)
        rows += table->row_count;
    struct dossier *dossier = allocate(1, sizeof *dossier + rows * sizeof(struct dossier_row));
    for (const struct stat_table *table = tables; table->name; table++)
        for (size_t i = 0; i < table->row_count && stat_table_is_shown(table, formats); i++)
            dossier->rows[dossier->row_count++] = (struct dossier_row){
                tab_named(dossier, table->tab), table, &table->rows[i], .sitting = {{0}, -1}};
    return dossier;
}

static struct figure figure_in(const struct dossier_row *row, int column,
                               const struct counters *counters, const struct priors *priors) {
    struct stat_cell cell;
    return stat_table_cell(row->row, &stat_table_columns(row->table)[column], &cell)
               ? figure_of(counters, priors, cell)
               : (struct figure){.estimate = -1};
}

static void count_rows(struct dossier *dossier, struct recall *recall, const struct snapshot *table,
                       const struct seated_player *player) {
    const struct priors *priors = recall_priors(recall, table->scope);
    struct dossier_row *end = dossier->rows + dossier->row_count;
    const struct counters *counters = player_counters(recall, table, player, (struct period){0});
    dossier->hands = counters->hands;
    for (struct dossier_row *row = dossier->rows; row < end; row++)
        for (int i = 0; stat_table_columns(row->table)[i].heading; i++)
            row->figures[i] = figure_in(row, i, counters, priors);

    counters = player_counters(recall, table, player, (struct period){.sitting = true});
    dossier->sitting_hands = counters->hands;
    for (struct dossier_row *row = dossier->rows; row < end; row++)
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

static void add_showdown(struct dossier *dossier, const struct replay *replay) {
    const struct hand *hand = &replay->hand;
    int index = replay_find_player(replay, span_of(dossier->name));
    if (index == NOBODY || hand->players[index].hole.count == 0)
        return;
    const struct player *player = &hand->players[index];
    struct past_showdown *showdown = &dossier->showdowns[dossier->showdown_count++];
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
static void find_showdowns(struct dossier *dossier, struct recall *recall,
                           const struct snapshot *table) {
    struct hand_search search = {table_filter(recall, table, (struct period){0}), went_to_showdown,
                                 .limit = (size_t)3 * MAX_SHOWDOWNS};
    struct hand_numbers found;
    struct replay *replay = allocate(1, sizeof *replay);
    bool read = store_search_hands(recall->store, table->scope.part[SCOPE_ROOM],
                                   span_of(dossier->name), &search, &found, NULL, &recall->error);
    for (size_t i = 0; read && i < found.count && dossier->showdown_count < MAX_SHOWDOWNS; i++) {
        read = store_replay(recall->store, found.items[i].number, replay, &recall->error);
        if (read)
            add_showdown(dossier, replay);
    }
    recall->failed |= !read;
    replay_destroy(replay);
    free(replay);
    free(found.items);
}

struct dossier *dossier_new(struct recall *recall, const struct snapshot *table,
                            const struct seated_player *player) {
    struct dossier *dossier = with_rows(table);
    dossier->table = table->key;
    memcpy(dossier->name, player->name, sizeof dossier->name);
    memcpy(dossier->note, player->note, sizeof dossier->note);
    count_rows(dossier, recall, table, player);
    if (table->setup.rules.past_cards && !recall->incomplete)
        find_showdowns(dossier, recall, table);
    return dossier;
}
