// The tournaments that the player entered, each pieced together from its hands, its summary and
// anything typed in, whichever of them there are and in whatever order they came.
#pragma once

#include "core/tournaments/mention.h"
#include "core/tournaments/summary.h"

enum result_source { SOURCE_NONE, SOURCE_HANDS, SOURCE_SUMMARY, SOURCE_TYPED };

struct tournament {
    struct summary result;
    enum result_source source; // hands give a place and nothing more
    bool summarised;
    struct summary *summaries; // every entry and copy that is stored
    size_t summary_count;
    bool won_is_typed;
    bool play_money;
    struct hand_mentions hands; // oldest first
    bool wanted;                // by the filter

    // For its phases. Each is a hand's number, or 0.
    int64_t ending_hand;      // in which the player was knocked out, or won
    int64_t final_table_hand; // the first at the final table
    int64_t final_table_at;   // and its time
};

struct tournaments {
    struct map all;
    struct tournament **list; // those wanted, oldest first
    size_t count;

    struct unread_summary {
        char *path;
        const char *reason;
    } * unread;
    size_t unread_count;
    size_t unread_capacity;
};

// Those of the accounts, which must outlive them, and those known only by a summary or a typed
// result. The filter's room, format, money, currency and dates are asked of the tournament; the
// rest must hold of one of its hands. Destroy them even on failure.
bool tournaments_load(struct tournaments *tournaments, struct store *store,
                      const struct accounts *accounts, const struct filter *filter,
                      struct error *error);
void tournaments_destroy(struct tournaments *tournaments);

// NULL unless it is among those wanted.
const struct tournament *tournaments_find(const struct tournaments *tournaments, enum room_id room,
                                          struct span id);

// By an id as the player types it. Gives NULL if there is none, and fails if two rooms have one.
bool tournaments_pick(const struct tournaments *tournaments, struct span id,
                      const struct tournament **picked, struct error *error);

// The part of a filter that tournaments_load() asks of hands.
struct filter filter_within_tournaments(const struct filter *filter);

// Only a summary tells PokerStars' spins from its other 3-max tournaments.
static inline bool tournament_is_presumed_spin(const struct tournament *tournament) {
    return tournament->result.room == ROOM_POKERSTARS && tournament->result.spin &&
           !tournament->summarised;
}

static inline money tournament_won(const struct tournament *tournament) {
    return tournament->result.prize + tournament->result.bounties;
}
