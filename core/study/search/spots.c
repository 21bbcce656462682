#include "core/study/search/spots.h"

#include <stdlib.h>

#include "core/query/tally.h"
#include "core/store/pool.h"
#include "core/study/evidence.h"

enum { FEWEST_TESTED = 20 }; // actions for a loss, and opportunities for a difference

// Odds within this factor of the field's are a matter of style, or of which seats were dealt.
#define CLOSE_ODDS 1.25

struct counted_scope {
    struct scope scope;
    struct tally tallies[CARD_GROUPS + 1];
};

struct search {
    struct findings *spots;
    const struct account *account;
    const struct filter *filter;
    const struct definitions *definitions;
    struct statistic *stats; // shallow copies of those that are searched
    size_t stat_count;
    uint8_t groups[STARTING_HANDS];
    struct counted_scope *scopes;
    size_t scope_count;

    // Of the scope in hand.
    struct scope scope;
    struct counters all, by_cards[CARD_GROUPS + 1];
    struct pool pool;
};

void rows_by_card_group(const struct rows *rows, const uint8_t groups[STARTING_HANDS],
                        row_set sets[CARD_GROUPS + 1]) {
    memset(sets, 0, (CARD_GROUPS + 1) * sizeof *sets);
    for (int i = 0; i < rows->hand_count; i++) {
        uint8_t hand = played_starting_hand(&rows->hands[i]);
        sets[hand == UNKNOWN ? CARD_GROUPS : groups[hand]] |= rows_of_hand(&rows->hands[i]);
    }
}

// An opponent's cards are known mostly where they reached a showdown, so they are not looked at.
static void count_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct search *search = context;
    struct scope scope = evaluation->rows->hands[0].scope;
    size_t count = search->scope_count;
    if (!count || scope_pack(search->scopes[count - 1].scope) != scope_pack(scope)) {
        search->scopes = reallocate(search->scopes, ++search->scope_count, sizeof *search->scopes);
        search->scopes[count++] = (struct counted_scope){.scope = scope};
    }
    row_set sets[CARD_GROUPS + 1] = {[CARD_GROUPS] = wanted};
    if (search->account->hero)
        rows_by_card_group(evaluation->rows, search->groups, sets);
    for (int group = 0; group <= CARD_GROUPS; group++) {
        struct tally *tally = &search->scopes[count - 1].tallies[group];
        tally->with_profits = true;
        tally_add_rows(tally, search->stats, search->stat_count, evaluation, wanted & sets[group]);
    }
}

// An action that is picked out by what came after it wins or loses for that reason.
static bool can_show_loss(const struct search *search, const struct statistic *stat) {
    const struct where *where = search->filter->where;
    unsigned knows = stat_knows(stat) | (where ? where->program.steps[where->holds].knows : 0) |
                     (search->filter->pot_types ? KNOWS_FLOP : 0);
    return stat_counts_once(stat) && !(knows & KNOWS_FUTURE) &&
           !((knows & KNOWS_FLOP) && stat_is_preflop(stat));
}

static const struct counters *counters_of(const struct search *search,
                                          const struct card_group *cards) {
    return cards ? &search->by_cards[cards - card_groups] : &search->all;
}

static void find_profit_by_position(const struct counters *counters, struct finding *spot) {
    struct stat_cell cell = spot->cell;
    for (int position = 0; position < NO_POSITION; position++) {
        cell.split.part[SPLIT_POSITION] = (uint8_t)BIT(position);
        struct profit profit = counters_profit(counters, cell);
        spot->by_position[position] = profit_in_big_blinds(&profit);
    }
}

static void add_spot(struct search *search, struct stat_cell cell, const struct card_group *cards,
                     struct pair pair) {
    struct finding spot = {FINDING_NONE, search->account,   search->scope, cell,
                           cards,        search->all.hands, .pair = pair};
    spot.profit = counters_profit(counters_of(search, cards), cell);
    if (spot.profit.actions >= FEWEST_TESTED && can_show_loss(search, cell.stat))
        spot.loss = evidence_of_loss(&spot.profit);
    if (spot.loss > 0 && stat_is_preflop(cell.stat) && !cell.split.part[SPLIT_POSITION])
        find_profit_by_position(counters_of(search, cards), &spot);
    if (!cards && cell_follow_filter(&cell, search->filter))
        spot.field = counters_sum(&search->pool.everyone, cell);
    spot.difference = evidence_of_difference(pair, spot.field, CLOSE_ODDS);
    if (spot.loss == 0 && spot.field.opportunities == 0)
        return;
    const struct definitions *all = search->definitions;
    spot.cell.stat = definitions_find_stat(all, span_of(cell.stat->id)); // not the copy
    spot.place = (double)(spot.cell.stat - all->stats) / (double)all->stat_count;
    struct findings *spots = search->spots;
    spots->items = array_grow(spots->items, &spots->capacity, spots->count + 1, sizeof spot);
    spots->items[spots->count++] = spot;
}

// A split that has nearly all of a wider cell's opportunities would only repeat it.
static bool add_if_narrower(struct search *search, struct stat_cell cell,
                            const struct card_group *cards, uint32_t wider) {
    struct pair pair = counters_sum(counters_of(search, cards), cell);
    if (pair.opportunities < FEWEST_TESTED || pair.opportunities > 0.9 * wider)
        return false;
    add_spot(search, cell, cards, pair);
    return true;
}

static void add_card_groups(struct search *search, struct stat_cell cell) {
    uint32_t wider = counters_sum(&search->all, cell).opportunities;
    for (int group = 0; group < CARD_GROUPS; group++)
        add_if_narrower(search, cell, &card_groups[group], wider);
}

static bool is_searched_by(const struct statistic *stat, enum split_part part) {
    if (part == SPLIT_POT_TYPE || part == SPLIT_SIDE)
        return !stat_is_preflop(stat);
    return part != SPLIT_SIDE_TO_RAISER;
}

static bool go_together(enum split_part first, enum split_part second) {
    return first == SPLIT_POSITION ? second == SPLIT_OPENER || second == SPLIT_BRACKET
                                   : first == SPLIT_POT_TYPE && second == SPLIT_SIDE;
}

static struct stat_cell narrowed(struct stat_cell cell, const struct split_word *word) {
    cell.split.part[word->part] = word->values;
    return cell;
}

static void add_statistic(struct search *search, const struct statistic *stat) {
    const struct stat_cell total = {.stat = stat};
    uint32_t all = counters_sum(&search->all, total).opportunities;
    if (!add_if_narrower(search, total, NULL, UINT32_MAX))
        return;
    add_card_groups(search, total);
    for (const struct split_word *word = NULL; (word = stat_next_split(stat, word));) {
        struct stat_cell cell = narrowed(total, word);
        if (!is_searched_by(stat, word->part) || !add_if_narrower(search, cell, NULL, all))
            continue;
        if (word->part == SPLIT_POSITION)
            add_card_groups(search, cell);
        uint32_t own = counters_sum(&search->all, cell).opportunities;
        for (const struct split_word *next = word; (next = stat_next_split(stat, next));)
            if (go_together(word->part, next->part)) {
                uint32_t other = counters_sum(&search->all, narrowed(total, next)).opportunities;
                add_if_narrower(search, narrowed(cell, next), NULL, MIN(own, other));
            }
    }
}

static bool add_scope(struct search *search, struct counted_scope *counted, struct store *store,
                      struct error *error) {
    search->scope = counted->scope;
    for (int group = 0; group <= CARD_GROUPS; group++) {
        tally_finish(&counted->tallies[group], &search->by_cards[group]);
        counters_add(&search->all, &search->by_cards[group]);
    }
    search->spots->hands += search->all.hands;
    bool read = search->all.hands < FEWEST_TESTED || search->filter->where ||
                store_add_pool(store, counted->scope, &search->pool, error);
    for (size_t i = 0; read && i < search->stat_count; i++)
        add_statistic(search, &search->stats[i]);
    for (int group = 0; group <= CARD_GROUPS; group++)
        counters_destroy(&search->by_cards[group]);
    counters_destroy(&search->all);
    pool_destroy(&search->pool);
    return read;
}

// How often someone wins, or gets to a showdown, is no action of theirs.
static void choose_statistics(struct search *search) {
    unsigned unfit = KNOWS_RESULT | (search->account->hero ? 0 : KNOWS_CARDS);
    search->definitions = &catalogue_current()->definitions;
    search->stats = allocate(search->definitions->stat_count, sizeof *search->stats);
    for (const struct statistic *stat = search->definitions->stats; stat->id; stat++)
        if (!(stat_knows(stat) & unfit) && !stat->ratio)
            search->stats[search->stat_count++] = *stat;
}

bool spots_add(struct findings *spots, struct store *store, const struct account *account,
               const struct filter *filter, struct error *error) {
    struct search search = {spots, account, .filter = filter};
    choose_statistics(&search);
    card_groups_of_hands(search.groups);
    bool read = store_visit_rows(store, account->room, span_of(account->name), filter, count_rows,
                                 &search, error);
    for (size_t i = 0; i < search.scope_count; i++)
        read &= add_scope(&search, &search.scopes[i], store, error);
    free(search.scopes);
    free(search.stats);
    return read;
}
