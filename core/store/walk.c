#include "core/store/walk.h"

#include <stdlib.h>

#include "core/query/tally.h"
#include "core/store/kept_rows.h"

bool next_scope(struct store *store, const struct filter *filter, struct scope_hands *hands) {
    const struct hand_list *list = hands->list;
    for (size_t start = hands->end ? (size_t)(hands->end - list->pieces) : 0, end;
         start < list->count; start = end) {
        end = hand_list_scope_end(list, start);
        hands->first = list->pieces + start;
        hands->end = list->pieces + end;
        if (!scope_unpack(hands->first->scope, &hands->scope))
            store_fail_for_records(store);
        else if (filter_wants_scope(filter, hands->scope))
            return true;
    }
    return false;
}

struct walk *walk_new(struct store *store) {
    struct walk *walk = allocate(1, sizeof *walk);
    walk->store = store;
    walk->records.sql = &store->sql;
    walk->evaluation.lookups = stored_lookups_init(&walk->lookups, store);
    return walk;
}

void walk_free(struct walk *walk) {
    records_destroy(&walk->records);
    stored_lookups_destroy(&walk->lookups);
    evaluation_destroy(&walk->evaluation);
    free(walk);
}

struct run {
    struct walk *walk;
    const struct scope_hands *hands;
    const struct filter *filter;
    rows_taker *take;
    void *context;
};

static void hand_over(const struct run *run) {
    struct walk *walk = run->walk;
    if (walk->rows.count == 0)
        return;
    walk->taken = &walk->rows;
    walk->tournaments = walk->read_tournaments;
    evaluation_start(&walk->evaluation, &walk->rows);
    run->take(run->context, walk, filter_wanted_rows(run->filter, &walk->evaluation));
    rows_clear(&walk->rows);
}

// Fails if the record is damaged.
static bool add_hand(const struct run *run, int64_t number) {
    struct walk *walk = run->walk;
    struct stored_record stored;
    struct hand_record record;
    if (!records_get(&walk->records, number, &stored))
        return false;
    if (!filter_wants_period(run->filter, stored.played_at, stored.played_at))
        return true;
    int player = 0;
    while (player < stored.player_count && stored.players[player] != run->hands->player)
        player++;
    if (!record_read(stored.bytes, run->hands->scope, stored.played_at, &record) ||
        player >= MIN(stored.player_count, record.player_count))
        return false;
    struct played_hand *hand = rows_add(&walk->rows, &record, player);
    if (!hand) {
        hand_over(run);
        hand = rows_add(&walk->rows, &record, player);
    }
    if (!hand)
        return false;
    hand->number = number;
    hand->evaluation = &walk->evaluation;
    walk->read_tournaments[walk->rows.hand_count - 1] = stored.tournament;
    return true;
}

static bool may_want(const struct piece *piece, int64_t after, const struct filter *filter) {
    return piece->first + HANDS_PER_PIECE - 1 > after &&
           filter_wants_period(filter, piece->earliest, piece->latest);
}

static void run_over_records(struct run run, int64_t after) {
    struct walk *walk = run.walk;
    const struct scope_hands *hands = run.hands;
    assert(hands->first <= hands->end);
    const struct sql *sql = &walk->store->sql;
    int64_t numbers[HANDS_PER_PIECE];
    for (const struct piece *piece = hands->end; piece > hands->first && !sql->failed;) {
        if (!may_want(--piece, after, run.filter))
            continue;
        for (size_t i = piece_numbers(hands->list, piece, numbers); i-- > 0 && numbers[i] > after;)
            if (!add_hand(&run, numbers[i]))
                store_fail_for_records(walk->store);
    }
    hand_over(&run);
}

static void keep_rows(void *kept, struct walk *walk, row_set wanted) {
    (void)wanted;
    kept_rows_add(kept, walk->taken, walk->tournaments);
}

static bool may_keep(struct store *store, const struct scope_hands *hands) {
    size_t total = 0;
    for (const struct piece *piece = hands->first; piece < hands->end; piece++)
        total += piece->hands;
    if (total < HANDS_PER_PIECE)
        return false;
    for (const struct kept_rows *kept = NULL; (kept = map_next(&store->kept_rows, kept));)
        total += kept->hands;
    struct sql *sql = &store->sql;
    return total <= MOST_KEPT_HANDS &&
           sql_first_int(
               sql, sql_query(sql, "SELECT hero FROM players WHERE id = ?", INT(hands->player)));
}

// NULL for hands that are not kept.
static struct kept_rows *caught_up_rows(struct walk *walk, const struct scope_hands *hands) {
    struct store *store = walk->store;
    if (store->kept_rows.value_size == 0)
        return NULL;
    const int64_t owner[] = {hands->player, hands->first->scope};
    struct span key = {(const char *)owner, sizeof owner};
    struct kept_rows *kept = map_find(&store->kept_rows, key);
    if (!kept && !may_keep(store, hands))
        return NULL;
    kept = kept ? kept : map_add(&store->kept_rows, key);

    struct hands_version now = hands_version_of(&store->sql);
    if (store->sql.failed)
        return NULL;
    if (kept->rewrites != now.rewrites)
        kept_rows_clear(kept);
    size_t first_new = kept->count;
    run_over_records((struct run){walk, hands, &every_hand, keep_rows, kept}, kept->last_hand);
    kept_rows_reverse_from(kept, first_new);
    kept->rewrites = now.rewrites;
    kept->last_hand = now.last_hand;
    if (store->sql.failed)
        kept_rows_clear(kept);
    return kept;
}

void walk_run(struct walk *walk, const struct scope_hands *hands, int64_t after,
              const struct filter *filter, rows_taker *take, void *context) {
    const struct kept_rows *kept = after ? NULL : caught_up_rows(walk, hands);
    if (!kept) {
        run_over_records((struct run){walk, hands, filter, take, context}, after);
        return;
    }
    for (size_t i = kept->count; i-- > 0 && sql_goes_on(&walk->store->sql);) {
        struct kept_page *page = kept->pages[i];
        if (!filter_wants_period(filter, page->earliest, page->latest))
            continue;
        walk->taken = &page->rows;
        walk->tournaments = page->tournaments;
        evaluation_start(&walk->evaluation, &page->rows);
        row_set wanted = filter_wanted_rows(filter, &walk->evaluation);
        for (row_set starts = wanted & page->rows.hand_starts; starts;)
            page->rows.hands[page->rows.items[row_set_take(&starts)].hand].evaluation =
                &walk->evaluation;
        take(context, walk, wanted);
    }
}

// A run of hands is about three bytes of a list, and costs a page of the database.
int64_t walk_cost(const struct scope_hands *hands, int64_t after, const struct filter *filter) {
    int64_t cost = 0;
    for (const struct piece *piece = hands->first; piece < hands->end; piece++)
        if (may_want(piece, after, filter))
            cost += piece->hands + 2 * (int64_t)MIN(piece->runs_size, HANDS_PER_PIECE / 4);
    return cost;
}

struct counting {
    const struct statistic *stats;
    size_t stat_count;
    int64_t player;
    struct tally tally;
    money luck[MAX_ROWS_AT_ONCE];
};

static void count_rows(void *context, struct walk *walk, row_set wanted) {
    struct counting *counting = context;
    const struct rows *rows = walk->evaluation.rows;
    for (int i = 0; walk->luck_of && i < rows->hand_count; i++)
        counting->luck[i] =
            rows->hands[i].all_in_showdown && (wanted & row_bit(rows->hands[i].first_row))
                ? walk->luck_of(walk->store, counting->player, &rows->hands[i])
                : 0;
    tally_add_rows(&counting->tally, counting->stats, counting->stat_count, &walk->evaluation,
                   wanted);
}

void walk_count(struct walk *walk, const struct scope_hands *hands, int64_t after,
                const struct filter *filter, const struct statistic *stats, size_t stat_count,
                struct counters *counters) {
    const struct store *store = walk->store;
    const struct kept_rows *kept = store->run_together && stat_count && !after && !walk->luck_of
                                       ? caught_up_rows(walk, hands)
                                       : NULL;
    if (kept && kept_rows_count(kept, store->run_together, filter, stats, stat_count, counters))
        return;
    struct counting counting = {stats, stat_count, .player = hands->player};
    counting.tally = (struct tally){.with_profits = walk->luck_of, .luck = counting.luck};
    walk_run(walk, hands, after, filter, count_rows, &counting);
    tally_finish(&counting.tally, counters);
}

uint32_t walk_count_hands(struct walk *walk, const struct scope_hands *hands,
                          const struct filter *filter) {
    struct counters counters = {0};
    if (!filter_takes_whole_scopes(filter))
        walk_count(walk, hands, 0, filter, NULL, 0, &counters);
    else
        for (const struct piece *piece = hands->first; piece < hands->end; piece++)
            counters.hands += piece->hands;
    return counters.hands;
}
