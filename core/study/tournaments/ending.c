#include "core/study/tournaments/ending.h"

#include "core/study/tournaments/phase.h"

static bool ends_for(const struct hand *hand, int player) {
    int survivors = 0;
    for (int i = 0; i < hand->player_count; i++)
        survivors += !player_is_broke(hand, &hand->players[i]);
    return player_is_broke(hand, &hand->players[player]) || survivors == 1;
}

static void take_result(struct summary *result, const struct hand *hand, int player) {
    span_copy(span_of(currency_code(hand->entry_currency)), result->unit, sizeof result->unit);
    result->entries = 1;
    result->buy_in = result->cost = hand->entry_cost;
    result->cost_known = true;
    result->prize = hand->players[player].prize;
    result->gap = NULL;
}

static void read_last_hand(struct tournament *tournament, const struct hand *hand, int player) {
    struct summary *result = &tournament->result;
    if (!result->name[0])
        span_copy(hand->tournament_name, result->name, sizeof result->name);
    result->knockout |= hand->knockout;
    // A typed total, which no summary divides, may be bounties alone.
    if (result->knockout && tournament->source == SOURCE_TYPED && !tournament->summarised)
        result->bounty_account = BOUNTIES_IN_PRIZE;
    result->satellite |= !result->spin && named_as_satellite(hand->tournament_name);
    if (!result->place && hand->players[player].finished) {
        result->place = hand->players[player].finished;
        if (hand->entry_cost && tournament->source == SOURCE_NONE)
            take_result(result, hand, player);
        tournament->source = MAX(tournament->source, SOURCE_HANDS);
    }
}

static bool seats_everyone_in(const struct hand *hand, const struct map *names) {
    size_t seated = 0;
    for (int i = 0; i < hand->player_count; i++)
        seated += map_find(names, hand->players[i].name) != NULL;
    return seated == names->count;
}

// Whoever finishes no lower than the number dealt in was at the last table. Nobody joins that
// table, so it began after the latest hand that lacks one of its players.
static bool find_final_table(struct tournament *tournament, struct store *store,
                             struct stored_hand *stored, struct error *error) {
    const struct hand *hand = &stored->hand;
    struct map players = MAP_OF(bool);
    bool read = true;
    for (size_t i = tournament->hands.count; i-- > 0;) {
        const struct hand_ref *ref = &tournament->hands.items[i];
        read = store_read_hand(store, ref->number, stored, error);
        if (!read || !seats_everyone_in(hand, &players))
            break;
        tournament->final_table_hand = ref->number;
        tournament->final_table_at = ref->played_at;
        for (int p = 0; p < hand->player_count; p++)
            if (!map_find(&players, hand->players[p].name))
                map_add(&players, hand->players[p].name);
    }
    map_clear(&players);
    return read;
}

static bool knocks_out(const struct hand *hand, int player) {
    for (int i = 0; i < hand->player_count; i++)
        if (i != player && player_is_broke(hand, &hand->players[i]))
            return hand->players[player].collected > 0 && !hand->players[i].collected;
    return false;
}

// Only PokerStars' hands say what a bounty paid, and who shared it.
static bool add_bounties(struct tournament *tournament, struct store *store,
                         struct stored_hand *stored, struct error *error) {
    struct summary *result = &tournament->result;
    bool unpriced = false;
    for (size_t i = 0; i < tournament->hands.count; i++) {
        const struct hand_ref *ref = &tournament->hands.items[i];
        int player;
        if (!ref->showdown)
            continue;
        if (!hand_ref_read(ref, store, stored, &player, error))
            return false;
        struct span text = buffer_span(&stored->text);
        result->bounties += bounties_in_hand(text, span_of(ref->account->name));
        unpriced |= knocks_out(&stored->hand, player) && !span_has(text, " eliminati") &&
                    (stored->hand.knockout || result->bounty_account == BOUNTIES_UNSTATED);
    }
    if (unpriced && !result->gap)
        result->gap = "you won a bounty, and neither the summary nor the hands say how much";
    if (result->bounty_account == BOUNTIES_UNSTATED)
        result->bounty_account = BOUNTIES_FROM_HANDS;
    return true;
}

static bool may_omit_bounties(const struct tournament *tournament) {
    const struct summary *result = &tournament->result;
    bool states_none = tournament->summarised && !tournament->won_is_typed &&
                       result->bounty_account == BOUNTIES_STATED && !result->bounties;
    return result->knockout && (result->bounty_account == BOUNTIES_UNSTATED || states_none);
}

bool read_ending(struct tournament *tournament, struct store *store, struct stored_hand *stored,
                 struct error *error) {
    if (tournament->hands.count == 0)
        return true;
    const struct hand_ref *last = &tournament->hands.items[tournament->hands.count - 1];
    const struct summary *result = &tournament->result;
    const struct hand *hand = &stored->hand;
    int player;
    if (!hand_ref_read(last, store, stored, &player, error))
        return false;

    read_last_hand(tournament, hand, player);
    if (result->place && ends_for(hand, player) &&
        (result->place == 1) != player_is_broke(hand, &hand->players[player]))
        tournament->ending_hand = last->number;
    if (tournament->ending_hand && result->place <= hand->player_count &&
        !is_single_table(tournament, hand) && !find_final_table(tournament, store, stored, error))
        return false;
    return !may_omit_bounties(tournament) || add_bounties(tournament, store, stored, error);
}
