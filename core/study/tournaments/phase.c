#include "core/study/tournaments/phase.h"

const char *phase_name(enum phase phase) {
    return (const char *[]){NULL, "early", "middle", "bubble", "money", "final_table"}[phase];
}

bool is_single_table(const struct tournament *tournament, const struct hand *hand) {
    int entrants = tournament->summarised ? tournament->result.entrants : 0;
    return entrants > 0 && entrants <= MAX(hand->header.seats, hand->player_count);
}

bool is_at_final_table(const struct tournament *tournament, const struct hand *hand,
                       int64_t number) {
    int64_t since = hand->header.played_at - tournament->final_table_at;
    return tournament->final_table_hand &&
           (since > 0 || (since == 0 && number >= tournament->final_table_hand));
}

enum phase phase_of(const struct tournament *tournament, const struct hand *hand, int64_t number) {
    const struct summary *result = &tournament->result;
    bool final_table = tournament->summarised && is_at_final_table(tournament, hand, number);
    bool ending =
        tournament->summarised && tournament->ending_hand && number == tournament->ending_hand;
    int left = final_table || is_single_table(tournament, hand) ? hand->player_count
               : ending                                         ? result->place
                                                                : 0;
    // Where the summary lists no prizes but the player's, that place at least was paid.
    bool cashed = !result->gap && result->prize > 0 && result->bounty_account != BOUNTIES_IN_PRIZE;
    int paid = result->places_paid ? result->places_paid : cashed ? result->place : 0;

    if (left && result->places_paid && left == paid + 1)
        return PHASE_BUBBLE;
    if (final_table)
        return PHASE_FINAL_TABLE;
    if (left && left <= paid)
        return PHASE_MONEY;
    if (hand->header.level == 0)
        return PHASE_UNKNOWN;
    return hand->header.level <= LAST_EARLY_LEVEL ? PHASE_EARLY : PHASE_MIDDLE;
}
