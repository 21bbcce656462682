// One tournament that the player entered.
#pragma once

#include "core/rooms/summary.h"
#include "core/study/hand_refs.h"

enum result_source { SOURCE_NONE, SOURCE_HANDS, SOURCE_SUMMARY, SOURCE_TYPED };

struct tournament {
    struct summary result;
    enum result_source source; // hands seldom give more than a place
    bool summarised;
    struct summary *summaries; // every entry and copy that is stored
    size_t summary_count;
    bool won_is_typed;
    bool play_money;
    struct hand_refs hands; // oldest first
    bool wanted;            // by the filter

    // For its phases. Each is a hand's number, or 0.
    int64_t ending_hand;      // in which the player was knocked out, or won
    int64_t final_table_hand; // the first at the final table
    int64_t final_table_at;   // and its time
};

// Only a summary tells PokerStars' spins from its other 3-max tournaments.
static inline bool tournament_is_presumed_spin(const struct tournament *tournament) {
    return tournament->result.room == ROOM_POKERSTARS && tournament->result.spin &&
           !tournament->summarised;
}

static inline money tournament_won(const struct tournament *tournament) {
    return tournament->result.prize + tournament->result.bounties;
}

// Adds whatever is missing from its result, or only presumed. That may be nothing.
void tournament_explain(const struct tournament *tournament, struct buffer *out);

bool tournament_knows_bounties(const struct tournament *tournament);
