#include "core/study/tournaments/tournaments.h"

#include <stdlib.h>

#include "core/store/results.h"
#include "core/study/tournaments/ending.h"

struct loader {
    struct tournaments *tournaments;
    const struct accounts *accounts;
    const struct filter *filter;
    struct filter within;
    const struct account *account; // whose hands are being visited
};

struct key {
    char text[1 + MAX_ID_SIZE + 1];
};

static struct key key_of(enum room_id room, struct span id) {
    struct key key = {{(char)('a' + room)}};
    span_copy(id, key.text + 1, sizeof key.text - 1);
    return key;
}

static struct tournament *ensure(struct tournaments *tournaments, enum room_id room,
                                 struct span id) {
    struct key key = key_of(room, id);
    struct tournament *tournament = map_find(&tournaments->all, span_of(key.text));
    if (tournament)
        return tournament;
    tournament = map_add(&tournaments->all, span_of(key.text));
    tournament->result.room = room;
    tournament->result.gap =
        summaries_are_read(room) ? "there is no summary" : "this room's summaries are not read";
    span_copy(id, tournament->result.id, sizeof tournament->result.id);
    return tournament;
}

const struct tournament *tournaments_find(const struct tournaments *tournaments, enum room_id room,
                                          struct span id) {
    struct key key = key_of(room, id);
    const struct tournament *tournament = map_find(&tournaments->all, span_of(key.text));
    return tournament && tournament->wanted ? tournament : NULL;
}

bool tournaments_pick(const struct tournaments *tournaments, struct span id,
                      const struct tournament **picked, struct error *error) {
    span_take(&id, "#");
    *picked = NULL;
    for (size_t i = 0; i < tournaments->count; i++) {
        if (!span_is(id, tournaments->list[i]->result.id))
            continue;
        if (*picked)
            return fail_with(error, "two rooms have a tournament %.*s; name one with --room",
                             SPAN_ARGS(id));
        *picked = tournaments->list[i];
    }
    return true;
}

static void add_unread(struct tournaments *tournaments, struct span path, const char *reason) {
    tournaments->unread = array_grow(tournaments->unread, &tournaments->unread_capacity,
                                     tournaments->unread_count + 1, sizeof *tournaments->unread);
    tournaments->unread[tournaments->unread_count++] =
        (struct unread_summary){string_format("%.*s", SPAN_ARGS(path)), reason};
}

static void on_summary(void *context, enum room_id room, struct span path, struct span text,
                       struct assumed_zone zone) {
    struct loader *loader = context;
    if (!among(loader->filter->scope[SCOPE_ROOM], room))
        return;
    struct map names = MAP_OF(bool);
    for (size_t i = 0; i < loader->accounts->count; i++)
        if (loader->accounts->items[i].room == room)
            map_add(&names, span_of(loader->accounts->items[i].name));
    struct summary summary;
    if (!summary_read(&summary, room, text, path, &names)) {
        add_unread(loader->tournaments, path,
                   summaries_are_read(room) ? "no tournament's id can be found in it"
                                            : "this room's summaries are not read");
    } else if (summary.only_watched) {
        add_unread(loader->tournaments, path, "it says that you did not play");
    } else {
        change_assumed_zone(&summary.started_at, &summary.zone, zone);
        struct tournament *tournament = ensure(loader->tournaments, room, span_of(summary.id));
        tournament->summaries =
            reallocate(tournament->summaries, tournament->summary_count + 1, sizeof summary);
        tournament->summaries[tournament->summary_count++] = summary;
    }
    map_clear(&names);
}

static void combine_summaries(struct tournaments *tournaments) {
    for (struct tournament *tournament = NULL;
         (tournament = map_next(&tournaments->all, tournament));) {
        tournament->result = summaries_combine(tournament->summaries, tournament->summary_count);
        tournament->summarised = true;
        tournament->source = SOURCE_SUMMARY;
    }
}

static void on_hand(void *context, const struct played_hand *hand) {
    struct loader *loader = context;
    if (hand->tournament.size == 0)
        return;
    struct tournament *tournament =
        ensure(loader->tournaments, loader->account->room, hand->tournament);
    hand_refs_add(&tournament->hands, loader->account, hand);
    tournament->result.spin |= hand->scope.part[SCOPE_FORMAT] == FORMAT_SPIN;
    tournament->play_money |= hand->scope.part[SCOPE_MONEY] == MONEY_PLAY;
    tournament->wanted |= filter_wants_hand(&loader->within, hand);
}

// What is typed stands over what a summary says, part by part.
static void on_typed_result(void *context, const struct typed_result *typed) {
    struct tournament *tournament = ensure(context, typed->room, typed->id);
    struct summary *result = &tournament->result;
    bool won_known = !result->gap || typed->won != UNSTATED;
    tournament->source = SOURCE_TYPED;
    if (typed->currency != UNSTATED)
        span_copy(span_of(typed->currency == CURRENCY_CHIPS
                              ? UNIT_PLAY_MONEY
                              : currency_code((enum currency)typed->currency)),
                  result->unit, sizeof result->unit);
    if (typed->cost != UNSTATED) {
        result->buy_in = result->cost_known ? result->buy_in : typed->cost;
        result->entries = MAX(result->entries, 1);
        result->cost = typed->cost;
        result->cost_known = true;
    }
    if (typed->won != UNSTATED) {
        tournament->won_is_typed = true;
        // Of a total above the prize that the summary states, the rest is bounties.
        result->prize =
            result->gap || !result->knockout ? typed->won : MIN(result->prize, typed->won);
        result->bounties = typed->won - result->prize;
        if (result->bounty_account == BOUNTIES_UNSTATED)
            result->bounty_account = BOUNTIES_STATED;
    }
    result->place = typed->place == UNSTATED ? result->place : typed->place;
    result->entrants = typed->entrants == UNSTATED ? result->entrants : typed->entrants;
    result->sit_and_go |= result->entrants > 0 && result->entrants <= MAX_SEATS;
    if (won_known && result->cost_known)
        result->gap = NULL;
}

struct filter filter_within_tournaments(const struct filter *filter) {
    struct filter within = *filter;
    within.scope[SCOPE_FORMAT] = BIT(FORMAT_TOURNAMENT) | BIT(FORMAT_SPIN);
    within.scope[SCOPE_MONEY] = within.currencies = 0;
    within.from = within.to = 0;
    return within;
}

static bool wants_unit(unsigned currencies, const char *unit) {
    for (enum currency currency = CURRENCY_USD; currency < CURRENCIES; currency++)
        if (currencies & BIT(currency) && strcmp(unit, currency_code(currency)) == 0)
            return true;
    return currencies == 0;
}

// Not its start, or a late entry would fall outside the sitting that it was played in.
static int64_t joined_at(const struct tournament *tournament) {
    return tournament->hands.count ? tournament->hands.items[0].played_at
                                   : tournament->result.started_at;
}

static bool is_wanted(const struct loader *loader, const struct tournament *tournament) {
    const struct filter *filter = loader->filter;
    const struct summary *result = &tournament->result;
    int64_t joined = joined_at(tournament);
    bool asks_of_hands = filter->scope[SCOPE_TABLE] || filter->scope[SCOPE_GAME] ||
                         !filter_takes_whole_scopes(&loader->within);
    return (tournament->wanted || !asks_of_hands) &&
           among(filter->scope[SCOPE_ROOM], result->room) &&
           among(filter->scope[SCOPE_FORMAT], result->spin ? FORMAT_SPIN : FORMAT_TOURNAMENT) &&
           among(filter->scope[SCOPE_MONEY], tournament->play_money ? MONEY_PLAY : MONEY_REAL) &&
           wants_unit(filter->currencies, result->unit) && joined >= filter->from &&
           (!filter->to || (joined && joined <= filter->to));
}

static int compare_tournaments(const void *left, const void *right) {
    const struct summary *a = &(*(struct tournament *const *)left)->result;
    const struct summary *b = &(*(struct tournament *const *)right)->result;
    if (a->started_at != b->started_at)
        return a->started_at < b->started_at ? -1 : 1;
    return a->room != b->room ? (int)a->room - (int)b->room : strcmp(a->id, b->id);
}

static void choose(const struct loader *loader) {
    struct tournaments *tournaments = loader->tournaments;
    tournaments->list = allocate(tournaments->all.count + 1, sizeof(struct tournament *));
    for (struct tournament *tournament = NULL;
         (tournament = map_next(&tournaments->all, tournament));) {
        struct summary *result = &tournament->result;
        hand_refs_sort(&tournament->hands);
        if (!result->started_at)
            result->started_at = joined_at(tournament);
        if (result->unit[0])
            tournament->play_money = strcmp(result->unit, UNIT_PLAY_MONEY) == 0;
        tournament->wanted = is_wanted(loader, tournament);
        if (tournament->wanted)
            tournaments->list[tournaments->count++] = tournament;
    }
}

static int64_t last_hand_of(const void *item) {
    const struct hand_refs *hands = &(*(struct tournament *const *)item)->hands;
    return hands->count ? hands->items[hands->count - 1].number : 0;
}

static int by_last_hand(const void *left, const void *right) {
    return (last_hand_of(left) > last_hand_of(right)) - (last_hand_of(left) < last_hand_of(right));
}

// In the order in which they are stored, so that each block of text is unpacked once.
static bool read_endings(struct tournaments *tournaments, struct store *store,
                         struct error *error) {
    struct stored_hand *stored = allocate(1, sizeof *stored);
    bool held = store_hold(store), read = true;
    qsort(tournaments->list, tournaments->count, sizeof(struct tournament *), by_last_hand);
    for (size_t i = 0; read && i < tournaments->count; i++)
        read = read_ending(tournaments->list[i], store, stored, error);
    qsort(tournaments->list, tournaments->count, sizeof(struct tournament *), compare_tournaments);
    stored_hand_destroy(stored);
    free(stored);
    return store_release(store, held, error) && read;
}

bool tournaments_load(struct tournaments *tournaments, struct store *store,
                      const struct accounts *accounts, const struct filter *filter,
                      struct error *error) {
    *tournaments = (struct tournaments){.all = MAP_OF(struct tournament)};
    struct loader loader = {tournaments, accounts, filter, filter_within_tournaments(filter), NULL};
    struct filter every_tournament = filter_within_tournaments(&every_hand);
    bool read = store_visit_summaries(store, on_summary, &loader, error);
    combine_summaries(tournaments);
    for (size_t i = 0; read && i < accounts->count; i++) {
        loader.account = &accounts->items[i];
        read = !among(filter->scope[SCOPE_ROOM], loader.account->room) ||
               store_visit_hands(store, loader.account->room, span_of(loader.account->name),
                                 &every_tournament, on_hand, &loader, error);
    }
    if (!read || !store_visit_typed_results(store, on_typed_result, tournaments, error))
        return false;

    choose(&loader);
    return read_endings(tournaments, store, error);
}

void tournaments_destroy(struct tournaments *tournaments) {
    for (struct tournament *tournament = NULL;
         (tournament = map_next(&tournaments->all, tournament));) {
        free(tournament->hands.items);
        free(tournament->summaries);
    }
    for (size_t i = 0; i < tournaments->unread_count; i++)
        free(tournaments->unread[i].path);
    map_clear(&tournaments->all);
    free(tournaments->list);
    free(tournaments->unread);
}
