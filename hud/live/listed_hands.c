#include "hud/live/listed_hands.h"

#include <stdlib.h>

#include "core/query/catalogue.h"
#include "core/store/stored_hand.h"
#include "core/study/action_line.h"

// A table's hands are sought among the hero's last at any table.
enum { MOST_SEARCHED = 1000 };

const char *const listed_stats[LISTED_STATS] = {"vpip", "pfr", "three_bet"};

static void describe(struct listed_hand *item, const struct stored_hand *stored,
                     bool others_cards) {
    const struct hand *hand = &stored->hand;
    struct buffer text = {0};
    action_line_write(&text, hand);
    span_copy(buffer_span(&text), item->actions, sizeof item->actions);
    text.size = 0;
    for (struct span tags = buffer_span(&stored->tags); tags.size;) {
        struct span tag = span_take_until(&tags, '\0');
        buffer_printf(&text, "%s%.*s", text.size ? ", " : "", SPAN_ARGS(tag));
    }
    span_copy(buffer_span(&text), item->tags, sizeof item->tags);
    buffer_destroy(&text);

    span_copy(hand->header.id, item->id, sizeof item->id);
    item->played_at = hand->header.played_at;
    item->marked = stored->marked;
    item->in_doubt = hand_is_in_doubt(hand);
    item->board = hand->boards[0];
    item->player_count = hand->player_count;
    for (int i = 0; i < hand->player_count; i++) {
        const struct player *player = &hand->players[i];
        item->players[i].alias = player->alias;
        item->players[i].position = player->position;
        item->players[i].net = (double)player->net / (double)MAX(hand->header.big_blind, 1);
        item->players[i].shown = player->hole.count && (i != hand->hero || player->showdown) &&
                                 (others_cards || i == hand->hero);
        if (others_cards || i == hand->hero)
            item->players[i].cards = player->hole;
        span_copy(player->name, item->players[i].name, sizeof item->players[i].name);
    }
}

static bool count_players(struct listed_hand *item, struct store *store, struct scope scope,
                          struct error *error) {
    struct filter filter = filter_of_scope(scope);
    struct counters counters = {0};
    bool read = true;
    for (int i = 0; read && i < item->player_count; i++) {
        struct listed_player *player = &item->players[i];
        if (player->alias || i == item->subject)
            continue;
        read = store_counters(store, scope.part[SCOPE_ROOM], span_of(player->name), &filter,
                              &counters, error);
        player->hands = counters.hands;
        for (int stat = 0; stat < LISTED_STATS; stat++)
            player->pairs[stat] = counters_pair(
                &counters, (struct stat_cell){.stat = stat_find(span_of(listed_stats[stat]))});
    }
    counters_destroy(&counters);
    return read;
}

static bool add_if_wanted(struct listed_hands *list, struct store *store,
                          const struct snapshot *table, const char *name,
                          struct stored_hand *stored) {
    const struct hand *hand = &stored->hand;
    const struct cell_hands *wanted = &list->request.hands;
    bool of_table = !list->request.word[0];
    int subject = stored_hand_find_player(stored, span_of(name));
    if (subject == NOBODY || (of_table && !span_is(hand->header.table, table->table)) ||
        (wanted->showdowns_only &&
         !(hand->players[subject].hole.count && table->setup.rules.past_cards)))
        return true;
    struct listed_hand *item = &list->items[list->count++];
    describe(item, stored, table->setup.rules.past_cards);
    item->subject = subject;
    item->taken =
        wanted->cell.stat && hand_pair(stored_hand_part(stored, subject), wanted->cell).actions;
    return !of_table || count_players(item, store, hand->header.scope, &list->failure);
}

void listed_hands_find(struct listed_hands *list, struct store *store, const struct snapshot *table,
                       const char *name, const struct filter *filter) {
    // Some rooms do not tell mucked cards, so more showdowns are looked at than are wanted.
    size_t limit = list->request.word[0] ? 3 * MOST_LISTED : MOST_SEARCHED;
    struct hand_search search = cell_hands_search(&list->request.hands, filter, limit);
    struct hand_numbers found;
    struct stored_hand *stored = allocate(1, sizeof *stored);
    bool read = store_search_hands(store, table->scope.part[SCOPE_ROOM], span_of(name), &search,
                                   &found, NULL, &list->failure);
    for (size_t i = 0; read && i < found.count && list->count < MOST_LISTED; i++)
        read = store_read_hand(store, found.items[i].number, stored, &list->failure) &&
               add_if_wanted(list, store, table, name, stored);
    stored_hand_destroy(stored);
    free(stored);
    free(found.items);
}
