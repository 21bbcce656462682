#include "hud/live/live_counts.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/study/sitting.h"

enum { MOST_PLAYERS = 768 };

enum wanted { WANT_HANDS, WANT_COUNTERS, WANT_WINNINGS };

struct counted_player {
    struct counts_key key;
    enum wanted wanted;
    struct counters counters;
    struct winnings winnings;
    uint64_t last_use;
};

struct room_key {
    char text[MAX_NAME_SIZE + 16];
};

static struct room_key key_in(int room, struct span word) {
    struct room_key key;
    snprintf(key.text, sizeof key.text, "%d %.*s", room, SPAN_ARGS(word));
    return key;
}

static struct room_key key_of(const struct batch_entry *entry) {
    return key_in(entry->facts.header.scope.part[SCOPE_ROOM], entry->facts.header.id);
}

void live_counts_init(struct live_counts *live_counts, struct store *store) {
    *live_counts =
        (struct live_counts){.store = store,
                             .catalogue = catalogue_current(),
                             .single = allocate(1, sizeof *live_counts->single),
                             .players = allocate(MOST_PLAYERS, sizeof *live_counts->players),
                             .pending = MAP_OF(const struct batch_entry *),
                             .priors = MAP_OF(struct priors),
                             .sittings = MAP_OF(struct sitting)};
}

static void forget_priors(struct live_counts *live_counts) {
    for (struct priors *priors = NULL; (priors = map_next(&live_counts->priors, priors));)
        priors_destroy(priors);
    map_clear(&live_counts->priors);
    live_counts->losses++;
}

static void forget(struct live_counts *live_counts) {
    while (live_counts->count)
        counters_destroy(&live_counts->players[--live_counts->count].counters);
    forget_priors(live_counts);
    map_clear(&live_counts->sittings);
    live_counts->catalogue = catalogue_current();
}

void live_counts_destroy(struct live_counts *live_counts) {
    forget(live_counts);
    map_clear(&live_counts->pending);
    free(live_counts->players);
    single_hand_destroy(live_counts->single);
    free(live_counts->single);
}

// An all-in's expectation needs all that the text says, which an entry does not keep.
static void add_winnings(struct winnings *winnings, const struct batch_entry *entry,
                         const struct played_hand *hand, int player) {
    struct hand *whole = hand->all_in_showdown ? allocate(1, sizeof *whole) : NULL;
    struct span text = entry->utf8 ? span_of(entry->utf8) : entry->text;
    bool read =
        whole && room_read(entry->reader, text, span_of(""), whole, &(struct error){0}) == READ_OK;
    sitting_add_hand(winnings, hand, read ? whole : NULL, player);
    free(whole);
}

static void add_hand(struct live_counts *live_counts, struct counted_player *player,
                     const struct batch_entry *entry) {
    const struct facts *facts = &entry->facts;
    int seated = facts_find_player(facts, span_of(player->key.name));
    if (seated == NOBODY || facts->players[seated].alias)
        return;
    const struct played_hand *hand = single_hand_part(live_counts->single, facts, seated);
    if (!filter_wants_hand(&player->key.filter, hand))
        return;
    if (player->wanted == WANT_HANDS)
        player->counters.hands++;
    else if (player->wanted == WANT_COUNTERS)
        counters_add_hand(&player->counters, hand);
    else
        add_winnings(&player->winnings, entry, hand, seated);
}

static bool is_stored(struct live_counts *live_counts, const struct batch_entry *entry) {
    bool stored = false;
    live_counts->failed |=
        !store_has_hand(live_counts->store, &entry->facts.header, &stored, &live_counts->error);
    return stored;
}

static void add_to_all(struct live_counts *live_counts, const struct batch_entry *entry) {
    for (size_t i = 0; i < live_counts->count; i++)
        add_hand(live_counts, &live_counts->players[i], entry);
}

void live_counts_add(struct live_counts *live_counts, const struct batch_entry *entry) {
    struct room_key key = key_of(entry);
    if (entry->result != RESULT_READ || map_find(&live_counts->pending, span_of(key.text)) ||
        is_stored(live_counts, entry))
        return;
    *(const struct batch_entry **)map_add(&live_counts->pending, span_of(key.text)) = entry;
    add_to_all(live_counts, entry);
}

// Returns whether it was pending.
static bool remove_pending(struct live_counts *live_counts, const struct batch_entry *entry) {
    const struct batch_entry **pending =
        live_counts->pending.count ? map_find(&live_counts->pending, span_of(key_of(entry).text))
                                   : NULL;
    if (!pending || *pending != entry)
        return false;
    map_remove(&live_counts->pending, pending);
    return true;
}

static bool adjoins_a_sitting(const struct live_counts *live_counts, int64_t played_at) {
    for (struct sitting *sitting = NULL; (sitting = map_next(&live_counts->sittings, sitting));)
        if (sitting_adjoins(*sitting, played_at))
            return true;
    return false;
}

// Fails for a spin's hand, which a summary may have had stored under another scope.
static bool add_earlier_hand(struct live_counts *live_counts, const struct batch_entry *entry) {
    const struct facts *facts = &entry->facts;
    add_to_all(live_counts, entry);
    if (adjoins_a_sitting(live_counts, facts->header.played_at))
        map_clear(&live_counts->sittings);
    return facts->header.scope.part[SCOPE_FORMAT] != FORMAT_SPIN;
}

void live_counts_note_stored(struct live_counts *live_counts, const struct batch *batch) {
    bool right = !batch->recounted;
    for (const struct batch_entry *entry = batch->entries; entry < batch->entries + batch->count;
         entry++) {
        if (remove_pending(live_counts, entry))
            right &= entry->result == RESULT_IMPORTED;
        else if (entry->result == RESULT_IMPORTED)
            right &= add_earlier_hand(live_counts, entry);
    }
    if (!right)
        forget(live_counts);
}

void live_counts_check(struct live_counts *live_counts) {
    bool written = store_changed_elsewhere(live_counts->store);
    if (live_counts->catalogue != catalogue_current() ||
        (written && (store_hands_changed_elsewhere(live_counts->store) ||
                     live_counts->catalogue->reads_marks)))
        forget(live_counts);
    else if (written)
        forget_priors(live_counts);
}

void live_counts_note_marking(struct live_counts *live_counts) {
    if (live_counts->catalogue->reads_marks)
        forget(live_counts);
}

void live_counts_drop(struct live_counts *live_counts, const char *name) {
    for (size_t i = live_counts->count; i-- > 0;)
        if (strcmp(live_counts->players[i].key.name, name) == 0) {
            counters_destroy(&live_counts->players[i].counters);
            live_counts->players[i] = live_counts->players[--live_counts->count];
            live_counts->players[live_counts->count].counters = (struct counters){0};
        }
}

static struct counted_player *make_room(struct live_counts *live_counts) {
    assert(live_counts->count <= MOST_PLAYERS);
    if (live_counts->count < MOST_PLAYERS)
        return &live_counts->players[live_counts->count++];
    struct counted_player *idlest = live_counts->players;
    for (size_t i = 1; i < live_counts->count; i++)
        if (live_counts->players[i].last_use < idlest->last_use)
            idlest = &live_counts->players[i];
    return idlest;
}

// Returns whether they are there. Otherwise they have been asked for, or the reading failed.
static bool read_counters(struct live_counts *live_counts, const struct counts_key *key,
                          struct counters *counters) {
    struct slow_count *slow = live_counts->slow ? slow_counts_find(live_counts->slow, key) : NULL;
    struct running_counts own = {0},
                          *counts = slow && slow->state == COUNT_DONE ? &slow->counts : &own;
    bool done = false, quick = live_counts->slow && !(slow && slow->state == COUNT_FAILED);
    if (!slow || slow->state >= COUNT_DONE) {
        if (!store_catch_up(live_counts->store, key->room, span_of(key->name), &key->filter, quick,
                            counts, &done, &live_counts->error)) {
            live_counts->failed = true;
            return false;
        }
    }
    if (done)
        counters_add(counters, &counts->counters);
    else
        slow_counts_ask(live_counts->slow, key);
    live_counts->incomplete |= !done;
    counters_destroy(&own.counters);
    return done;
}

static bool read_player(struct live_counts *live_counts, struct counted_player *player) {
    const struct counts_key *key = &player->key;
    if (player->wanted == WANT_COUNTERS)
        return read_counters(live_counts, key, &player->counters);
    struct account account = {key->room, .hero = true};
    memcpy(account.name, key->name, sizeof account.name);
    bool read = player->wanted == WANT_HANDS
                    ? store_count_hands(live_counts->store, key->room, span_of(key->name),
                                        &key->filter, &player->counters.hands, &live_counts->error)
                    : sitting_winnings(live_counts->store, &account, &key->filter,
                                       &player->winnings, &live_counts->error);
    live_counts->failed |= !read;
    return read;
}

static const struct counted_player *find_or_read(struct live_counts *live_counts, enum room_id room,
                                                 const char *name, const struct filter *filter,
                                                 enum wanted wanted) {
    static const struct counted_player nobody;
    struct counted_player sought = {
        {room, .filter = *filter}, wanted, .last_use = ++live_counts->uses};
    span_copy(span_of(name), sought.key.name, sizeof sought.key.name);
    for (struct counted_player *known = live_counts->players;
         known < live_counts->players + live_counts->count; known++)
        if ((known->wanted == wanted || (wanted == WANT_HANDS && known->wanted == WANT_COUNTERS)) &&
            counts_keys_equal(&known->key, &sought.key)) {
            known->last_use = sought.last_use;
            return known;
        }
    if (!read_player(live_counts, &sought))
        return &nobody;

    struct counted_player *player = make_room(live_counts);
    counters_destroy(&player->counters);
    *player = sought;
    // Another process may have stored one of them meanwhile.
    for (const struct batch_entry **entry = NULL; (entry = map_next(&live_counts->pending, entry));)
        if (!is_stored(live_counts, *entry))
            add_hand(live_counts, player, *entry);
    return player;
}

const struct counters *live_counts_counters(struct live_counts *live_counts, enum room_id room,
                                            const char *name, const struct filter *filter) {
    return &find_or_read(live_counts, room, name, filter, WANT_COUNTERS)->counters;
}

uint32_t live_counts_hands(struct live_counts *live_counts, enum room_id room, const char *name,
                           const struct filter *filter) {
    return find_or_read(live_counts, room, name, filter, WANT_HANDS)->counters.hands;
}

const struct winnings *live_counts_winnings(struct live_counts *live_counts, enum room_id room,
                                            const char *name, const struct filter *filter) {
    return &find_or_read(live_counts, room, name, filter, WANT_WINNINGS)->winnings;
}

const struct priors *live_counts_priors(struct live_counts *live_counts, struct scope scope) {
    struct span key = {(const char *)scope.part, sizeof scope.part};
    struct priors *priors = map_find(&live_counts->priors, key);
    if (!priors) {
        priors = map_add(&live_counts->priors, key);
        live_counts->failed |=
            !store_priors(live_counts->store, scope, priors, &live_counts->error);
    }
    return priors;
}

int64_t live_counts_sitting_start(struct live_counts *live_counts, enum room_id room,
                                  const char *name, int64_t played_at) {
    struct room_key key = key_in((int)room, span_of(name));
    struct sitting *sitting = map_find(&live_counts->sittings, span_of(key.text));
    if (!sitting || played_at < sitting->first || !sitting_adjoins(*sitting, played_at)) {
        struct account account = {room, .hero = true};
        span_copy(span_of(name), account.name, sizeof account.name);
        sitting = sitting ? sitting : map_add(&live_counts->sittings, span_of(key.text));
        live_counts->failed |=
            !sitting_around(live_counts->store, &account, played_at, sitting, &live_counts->error);
    }
    sitting->last = MAX(sitting->last, played_at);
    return sitting->first;
}
