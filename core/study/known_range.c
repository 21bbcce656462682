#include "core/study/known_range.h"

#include "core/store/pool.h"

struct visit {
    struct known_range *range;
    const struct range_request *request;
};

static bool cards_are_known(const struct played_hand *hand) {
    return hand->hole.count >= (hand->scope.part[SCOPE_GAME] == GAME_OMAHA ? 4 : 2);
}

static unsigned size_at(const struct decision *decision) {
    if (decision->raises)
        return split_key_part(decision->key, SPLIT_SIZE);
    if (decision->action != ACTION_BET)
        return NO_BET;
    return decision->size <= 40 ? BET_SMALL : decision->size <= 75 ? BET_MEDIUM : BET_LARGE;
}

static void add_made_hand(struct known_range *range, const struct played_hand *hand,
                          const struct decision *decision) {
    enum game game = hand->scope.part[SCOPE_GAME];
    struct cards board = hand->board;
    board.count = decision->street + 2;
    if (decision->street == PREFLOP || decision->action == NO_ACTION ||
        hand->board.count < board.count)
        return;
    range->made[size_at(decision)][made_hand_of(game, &hand->hole, &board)]++;
    range->draws[size_at(decision)] +=
        decision->street < RIVER &&
        (has_flush_draw(game, &hand->hole, &board) || has_straight_draw(game, &hand->hole, &board));
}

// With no statistic, the decision is the first that the filter speaks of, or else the last.
static int row_of_filter(const struct filter *filter, struct evaluation *evaluation,
                         const struct played_hand *hand) {
    const struct where *where = filter->where;
    row_set rows = where ? evaluation_run(evaluation, &where->program)[where->decisions] : 0;
    rows &= rows_of_hand(hand);
    return rows ? row_set_take(&rows) : hand->first_row + hand->row_count - 1;
}

static void add_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    const struct visit *visit = context;
    const struct range_request *request = visit->request;
    struct known_range *range = visit->range;
    const struct statistic *stat = request->cell.stat;
    const struct rows *rows = evaluation->rows;
    const row_set *sets = stat ? evaluation_run_for(evaluation, stat) : NULL;
    row_set offered = stat ? rows_in_cell(rows, sets[stat->opportunities] & wanted, &request->cell)
                           : rows->hand_starts & wanted;
    row_set taken = !stat ? offered : request->passed ? ~sets[stat->actions] : sets[stat->actions];
    while (offered) {
        int row = row_set_take(&offered);
        const struct played_hand *hand = &rows->hands[rows->items[row].hand];
        bool took = taken & row_bit(row);
        range->opportunities++;
        range->actions += took;
        if (!cards_are_known(hand))
            continue;
        range->known_opportunities++;
        range->known += took;
        uint8_t cards = played_starting_hand(hand);
        if (cards != UNKNOWN) {
            range->offered[cards]++;
            range->cards[cards] += took;
        }
        if (took)
            add_made_hand(range, hand,
                          &rows->items[stat ? stat_deciding_row(stat, sets, rows, row)
                                            : row_of_filter(&request->filter, evaluation, hand)]);
    }
}

bool known_range_load(struct known_range *range, struct store *store,
                      const struct range_request *request, struct error *error) {
    struct visit visit = {range, request};
    *range = (struct known_range){0};
    if (request->whose != RANGE_OF_PLAYER)
        return store_visit_pool(store, &request->filter, request->whose == RANGE_OF_REGULARS,
                                add_rows, &visit, error);
    bool read = true;
    for (size_t i = 0; read && i < request->accounts->count; i++) {
        const struct account *account = &request->accounts->items[i];
        read = store_visit_rows(store, account->room, span_of(account->name), &request->filter,
                                add_rows, &visit, error);
    }
    return read;
}

void known_range_explain(const struct known_range *range, struct buffer *out) {
    if (range->actions == 0)
        buffer_printf(out, "It never happened in these hands.");
    else if (!known_range_is_biased(range))
        buffer_printf(out, "The cards are known every time: %u of %u.", range->known,
                      range->actions);
    else
        buffer_printf(
            out,
            "The cards are known %u times of %u. Shown hands are a biased sample: they "
            "lean toward those that reach a showdown, and lack the bluffs that worked and "
            "the hands that folded.",
            range->known, range->actions);
}
