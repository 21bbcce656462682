#include "hud/live/recall.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/review/results.h"

enum { MOST_RECALLED = 512, LONGEST_SITTING = 24 * 60 * 60 };

struct recalled {
    char name[MAX_NAME_SIZE + 1];
    struct filter filter; // always of one room
    struct counters counters;
    uint64_t last_use;
};

struct sitting_span {
    int64_t first, last;
};

struct room_key {
    char text[MAX_NAME_SIZE + 16];
};

static struct room_key key_in(int room, struct span word) {
    struct room_key key;
    snprintf(key.text, sizeof key.text, "%d %.*s", room, SPAN_ARGS(word));
    return key;
}

static struct room_key key_of(const struct record *record) {
    return key_in(record->facts.header.scope.part[SCOPE_ROOM], record->facts.header.id);
}

void recall_init(struct recall *recall, struct store *store) {
    *recall = (struct recall){.store = store,
                              .players = allocate(MOST_RECALLED, sizeof *recall->players),
                              .admitted = MAP_OF(const struct record *),
                              .priors = MAP_OF(struct priors),
                              .sittings = MAP_OF(struct sitting_span)};
}

static void forget(struct recall *recall) {
    while (recall->count)
        counters_destroy(&recall->players[--recall->count].counters);
    for (struct priors *priors = NULL; (priors = map_next(&recall->priors, priors));)
        priors_destroy(priors);
    map_clear(&recall->priors);
    map_clear(&recall->sittings);
    recall->losses++;
}

void recall_destroy(struct recall *recall) {
    forget(recall);
    map_clear(&recall->admitted);
    free(recall->players);
}

static void add_hand(struct recalled *player, const struct facts *facts) {
    const struct player_facts *seated = facts_find_player(facts, span_of(player->name));
    if (!seated || seated->alias)
        return;
    struct played_hand hand = played_hand_of(facts, seated);
    if (filter_wants_hand(&player->filter, &hand))
        counters_add_hand(&player->counters, &hand);
}

static bool is_stored(struct recall *recall, const struct record *record) {
    bool stored = false;
    recall->failed |=
        !store_has_hand(recall->store, &record->facts.header, &stored, &recall->error);
    return stored;
}

static void add_to_all(struct recall *recall, const struct facts *facts) {
    for (size_t i = 0; i < recall->count; i++)
        add_hand(&recall->players[i], facts);
}

void recall_admit(struct recall *recall, const struct record *record) {
    struct room_key key = key_of(record);
    if (record->fate != FATE_READ || map_find(&recall->admitted, span_of(key.text)) ||
        is_stored(recall, record))
        return;
    *(const struct record **)map_add(&recall->admitted, span_of(key.text)) = record;
    add_to_all(recall, &record->facts);
}

// Returns whether it had been admitted.
static bool discharge(struct recall *recall, const struct record *record) {
    const struct record **admitted =
        recall->admitted.count ? map_find(&recall->admitted, span_of(key_of(record).text)) : NULL;
    if (!admitted || *admitted != record)
        return false;
    map_remove(&recall->admitted, admitted);
    return true;
}

static bool adjoins_a_sitting(const struct recall *recall, int64_t played_at) {
    for (struct sitting_span *sitting = NULL; (sitting = map_next(&recall->sittings, sitting));)
        if (played_at > sitting->first - SITTING_GAP_SECONDS &&
            played_at < sitting->last + SITTING_GAP_SECONDS)
            return true;
    return false;
}

// Fails for a spin's hand, which a summary may have had stored under another scope.
static bool add_earlier_hand(struct recall *recall, const struct facts *facts) {
    add_to_all(recall, facts);
    if (adjoins_a_sitting(recall, facts->header.played_at))
        map_clear(&recall->sittings);
    return facts->header.scope.part[SCOPE_FORMAT] != FORMAT_SPIN;
}

// A PokerStars summary may have moved stored hands to another scope.
void recall_settle(struct recall *recall, const struct batch *batch) {
    bool right = !batch->recounted;
    for (size_t i = 0; i < batch->summary_count; i++)
        right &= !batch->summaries[i].denies_spin;
    for (const struct record *record = batch->records; record < batch->records + batch->count;
         record++) {
        if (discharge(recall, record))
            right &= record->fate == FATE_IMPORTED;
        else if (record->fate == FATE_IMPORTED)
            right &= add_earlier_hand(recall, &record->facts);
    }
    if (!right)
        forget(recall);
}

void recall_check(struct recall *recall) {
    if (store_changed_elsewhere(recall->store))
        forget(recall);
}

void recall_drop(struct recall *recall, const char *name) {
    for (size_t i = recall->count; i-- > 0;)
        if (strcmp(recall->players[i].name, name) == 0) {
            counters_destroy(&recall->players[i].counters);
            recall->players[i] = recall->players[--recall->count];
            recall->players[recall->count].counters = (struct counters){0};
        }
}

static struct recalled *make_room(struct recall *recall) {
    if (recall->count < MOST_RECALLED)
        return &recall->players[recall->count++];
    struct recalled *idlest = recall->players;
    for (size_t i = 1; i < recall->count; i++)
        if (recall->players[i].last_use < idlest->last_use)
            idlest = &recall->players[i];
    return idlest;
}

static bool is_recalled_as(const struct recalled *player, const char *name,
                           const struct filter *filter) {
    return player->filter.from == filter->from && strcmp(player->name, name) == 0 &&
           memcmp(player->filter.scope, filter->scope, sizeof filter->scope) == 0;
}

const struct counters *recall_counters(struct recall *recall, enum room_id room, const char *name,
                                       const struct filter *filter) {
    for (struct recalled *known = recall->players; known < recall->players + recall->count; known++)
        if (is_recalled_as(known, name, filter)) {
            known->last_use = ++recall->uses;
            return &known->counters;
        }

    struct recalled *player = make_room(recall);
    struct span wanted = span_of(name);
    span_copy(wanted, player->name, sizeof player->name);
    player->filter = *filter;
    player->last_use = ++recall->uses;
    if (!store_counters(recall->store, room, filter, &wanted, 1, &player->counters,
                        &recall->error)) {
        recall->failed = true;
        player->name[0] = '\0';
        counters_clear(&player->counters);
        return &player->counters;
    }
    // Another process may have stored one of them meanwhile.
    for (const struct record **record = NULL; (record = map_next(&recall->admitted, record));)
        if (!is_stored(recall, *record))
            add_hand(player, &(*record)->facts);
    return &player->counters;
}

const struct priors *recall_priors(struct recall *recall, struct scope scope) {
    struct span key = {(const char *)scope.part, sizeof scope.part};
    struct priors *priors = map_find(&recall->priors, key);
    if (!priors) {
        priors = map_add(&recall->priors, key);
        recall->failed |= !store_priors(recall->store, scope, priors, &recall->error);
    }
    return priors;
}

static void read_sitting(struct recall *recall, enum room_id room, const char *name,
                         struct sitting_span *sitting) {
    struct hand_search search = {.filter = {.from = sitting->first - LONGEST_SITTING,
                                            .to = sitting->last + LONGEST_SITTING}};
    struct hand_numbers hands;
    recall->failed |=
        !store_latest_hands(recall->store, room, span_of(name), &search, &hands, &recall->error);
    for (size_t i = 0; i < hands.count; i++) {
        int64_t older = hands.items[i].played_at,
                newer = hands.items[hands.count - 1 - i].played_at;
        if (older < sitting->first && sitting->first - older < SITTING_GAP_SECONDS)
            sitting->first = older;
        if (newer > sitting->last && newer - sitting->last < SITTING_GAP_SECONDS)
            sitting->last = newer;
    }
    free(hands.items);
}

int64_t recall_sitting_start(struct recall *recall, enum room_id room, const char *name,
                             int64_t played_at) {
    struct room_key key = key_in((int)room, span_of(name));
    struct sitting_span *sitting = map_find(&recall->sittings, span_of(key.text));
    if (!sitting || played_at < sitting->first ||
        played_at >= sitting->last + SITTING_GAP_SECONDS) {
        sitting = sitting ? sitting : map_add(&recall->sittings, span_of(key.text));
        *sitting = (struct sitting_span){played_at, played_at};
        read_sitting(recall, room, name, sitting);
    }
    sitting->last = MAX(sitting->last, played_at);
    return sitting->first;
}
