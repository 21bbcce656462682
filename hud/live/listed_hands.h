// The latest hands of a table, of a cell or of a player's showdowns, as the overlay lists them.
#pragma once

#include "core/query/counters.h"
#include "hud/live/request.h"
#include "hud/live/snapshot.h"

enum { MOST_LISTED = 10, LISTED_STATS = 3 };

extern const char *const listed_stats[LISTED_STATS];

struct listed_hands {
    struct table_key table;
    struct request request; // that they answer
    struct error failure;   // or empty
    int count;
    struct listed_hand {
        char id[MAX_ID_SIZE + 1];
        int64_t played_at;
        bool marked;
        bool in_doubt;
        bool taken; // the cell's action was
        char tags[64];
        char actions[200];
        struct cards board;
        int subject; // the player whose list it is, or NOBODY
        int player_count;
        struct listed_player {
            char name[MAX_NAME_SIZE + 1];
            bool alias;
            enum position position;
            struct cards cards;
            bool shown; // rather than known because they are the hero's
            double net; // in big blinds

            // Only in a table's list.
            uint32_t hands;
            struct pair pairs[LISTED_STATS];
        } players[MAX_SEATS];
    } items[MOST_LISTED]; // the latest first
};

// `filter` is of the hands to search, and `name` says whose. It may take long.
void listed_hands_find(struct listed_hands *list, struct store *store, const struct snapshot *table,
                       const char *name, const struct filter *filter);
