#include "hud/live/recall.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/review/results.h"

enum { MOST_RECALLED = 512, LONGEST_SITTING = 24 * 60 * 60 };

struct recalled {
    struct counts_key key;
    bool only_hands; // of the counters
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
                              .catalogue = catalogue_current(),
                              .lone = allocate(1, sizeof *recall->lone),
                              .players = allocate(MOST_RECALLED, sizeof *recall->players),
                              .admitted = MAP_OF(const struct record *),
                              .priors = MAP_OF(struct priors),
                              .sittings = MAP_OF(struct sitting_span)};
}

static void forget_priors(struct recall *recall) {
    for (struct priors *priors = NULL; (priors = map_next(&recall->priors, priors));)
        priors_destroy(priors);
    map_clear(&recall->priors);
    recall->losses++;
}

static void forget(struct recall *recall) {
    while (recall->count)
        counters_destroy(&recall->players[--recall->count].counters);
    forget_priors(recall);
    map_clear(&recall->sittings);
    recall->catalogue = catalogue_current();
}

void recall_destroy(struct recall *recall) {
    forget(recall);
    map_clear(&recall->admitted);
    free(recall->players);
    lone_hand_destroy(recall->lone);
    free(recall->lone);
}

static void add_hand(struct recall *recall, struct recalled *player, const struct facts *facts) {
    int seated = facts_find_player(facts, span_of(player->key.name));
    if (seated == NOBODY || facts->players[seated].alias)
        return;
    const struct played_hand *hand = lone_hand_part(recall->lone, facts, seated);
    if (!filter_wants_hand(&player->key.filter, hand))
        return;
    if (player->only_hands)
        player->counters.hands++;
    else
        counters_add_hand(&player->counters, hand);
}

static bool is_stored(struct recall *recall, const struct record *record) {
    bool stored = false;
    recall->failed |=
        !store_has_hand(recall->store, &record->facts.header, &stored, &recall->error);
    return stored;
}

static void add_to_all(struct recall *recall, const struct facts *facts) {
    for (size_t i = 0; i < recall->count; i++)
        add_hand(recall, &recall->players[i], facts);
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

void recall_settle(struct recall *recall, const struct batch *batch) {
    bool right = !batch->recounted;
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
    bool written = store_changed_elsewhere(recall->store);
    if (recall->catalogue != catalogue_current() ||
        (written &&
         (store_hands_changed_elsewhere(recall->store) || recall->catalogue->reads_marks)))
        forget(recall);
    else if (written)
        forget_priors(recall);
}

void recall_note_marking(struct recall *recall) {
    if (recall->catalogue->reads_marks)
        forget(recall);
}

void recall_drop(struct recall *recall, const char *name) {
    for (size_t i = recall->count; i-- > 0;)
        if (strcmp(recall->players[i].key.name, name) == 0) {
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

// Returns whether they are there. Otherwise they have been asked for, or the reading failed.
static bool read_counters(struct recall *recall, const struct counts_key *key,
                          struct counters *counters) {
    struct slow_count *slow = recall->slow ? slow_counts_find(recall->slow, key) : NULL;
    struct running_counts own = {0},
                          *counts = slow && slow->state == COUNT_DONE ? &slow->counts : &own;
    bool done = false, quick = recall->slow && !(slow && slow->state == COUNT_FAILED);
    if (!slow || slow->state >= COUNT_DONE) {
        if (!store_catch_up(recall->store, key->room, span_of(key->name), &key->filter, quick,
                            counts, &done, &recall->error)) {
            recall->failed = true;
            return false;
        }
    }
    if (done)
        counters_add(counters, &counts->counters);
    else
        slow_counts_ask(recall->slow, key);
    recall->incomplete |= !done;
    counters_destroy(&own.counters);
    return done;
}

static bool read_hands(struct recall *recall, const struct counts_key *key, uint32_t *hands) {
    bool read = store_count_hands(recall->store, key->room, span_of(key->name), &key->filter, hands,
                                  &recall->error);
    recall->failed |= !read;
    return read;
}

static const struct counters *find_or_read(struct recall *recall, enum room_id room,
                                           const char *name, const struct filter *filter,
                                           bool only_hands) {
    static const struct counters none;
    struct recalled wanted = {{room, .filter = *filter}, only_hands, .last_use = ++recall->uses};
    span_copy(span_of(name), wanted.key.name, sizeof wanted.key.name);
    for (struct recalled *known = recall->players; known < recall->players + recall->count; known++)
        if ((only_hands || !known->only_hands) && counts_keys_equal(&known->key, &wanted.key)) {
            known->last_use = wanted.last_use;
            return &known->counters;
        }
    if (!(only_hands ? read_hands(recall, &wanted.key, &wanted.counters.hands)
                     : read_counters(recall, &wanted.key, &wanted.counters)))
        return &none;

    struct recalled *player = make_room(recall);
    counters_destroy(&player->counters);
    *player = wanted;
    // Another process may have stored one of them meanwhile.
    for (const struct record **record = NULL; (record = map_next(&recall->admitted, record));)
        if (!is_stored(recall, *record))
            add_hand(recall, player, &(*record)->facts);
    return &player->counters;
}

const struct counters *recall_counters(struct recall *recall, enum room_id room, const char *name,
                                       const struct filter *filter) {
    return find_or_read(recall, room, name, filter, false);
}

uint32_t recall_hands(struct recall *recall, enum room_id room, const char *name,
                      const struct filter *filter) {
    return find_or_read(recall, room, name, filter, true)->hands;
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
    recall->failed |= !store_search_hands(recall->store, room, span_of(name), &search, &hands, NULL,
                                          &recall->error);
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
