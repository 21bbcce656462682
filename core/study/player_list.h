// Many players side by side: each with the scopes that `stats` would show for them.
#pragma once

#include "core/store/players.h"

// Small, since there may be half a million. player_list_count() gives the rest.
struct listed_player {
    char *name;
    double rank; // lowest first
    uint32_t hands;
    struct pair pair;   // of the query's statistic: the times taken, of all the opportunities
    struct scope scope; // their largest
    uint8_t mixed;      // BIT() of each part in which the scopes summed differ
    bool hero;
};

struct player_list {
    struct listed_player *items;
    size_t count;
    size_t capacity;
    size_t matched; // before the limit
};

struct player_query {
    const char *search; // part of a name, in any case; may be empty
    bool in_notes;      // or of a note
    struct filter filter;
    bool all_scopes;
    uint32_t fewest_hands;
    const struct statistic *stat; // to count for everyone, or NULL

    // By name, by that statistic, or else by hands. Names rise and numbers fall, unless reversed.
    bool by_name;
    bool by_stat;
    bool reversed;
    size_t limit; // 0 for none
};

// Destroy it even on failure.
bool player_list_load(struct player_list *player_list, struct store *store,
                      const struct player_query *query, struct error *error);
void player_list_destroy(struct player_list *player_list);

// Replaces `counters` with every statistic's, for one of the query's entries.
bool player_list_count(struct store *store, const struct player_query *query,
                       const struct listed_player *entry, struct counters *counters,
                       struct error *error);
