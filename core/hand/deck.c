#include "core/hand/deck.h"

enum { RANK_OF_SIX = 4, MOST_OMAHA_CARDS = 6 };

static bool deal(const struct hand *hand, card dealt, uint64_t *seen, struct error *error) {
    if (*seen >> dealt & 1)
        return fail_with(error, "the card %s is dealt twice", card_format(dealt).text);
    if (hand->header.scope.part[SCOPE_GAME] == GAME_SHORT_DECK && card_rank(dealt) < RANK_OF_SIX)
        return fail_with(error, "a short deck has no %s", card_format(dealt).text);
    *seen |= UINT64_C(1) << dealt;
    return true;
}

static bool deal_hole_cards(const struct hand *hand, const struct player *player, uint64_t *seen,
                            struct error *error) {
    int most = hand->header.scope.part[SCOPE_GAME] == GAME_OMAHA ? MOST_OMAHA_CARDS : 2;
    if (player->hole.count > most)
        return fail_with(error, "the card %s is one too many for %.*s",
                         card_format(player->hole.cards[most]).text, SPAN_ARGS(player->name));
    for (int i = 0; i < player->hole.count; i++)
        if (!deal(hand, player->hole.cards[i], seen, error))
            return false;
    return true;
}

// A later board repeats the cards that it shares with the first.
static bool deal_board(const struct hand *hand, int index, uint64_t *seen, struct error *error) {
    const struct cards *board = &hand->boards[index], *first = &hand->boards[0];
    for (int i = 0; i < board->count; i++) {
        bool shared = index > 0 && i < first->count && board->cards[i] == first->cards[i];
        if (!shared && !deal(hand, board->cards[i], seen, error))
            return false;
    }
    return true;
}

bool deck_check(const struct hand *hand, struct error *error) {
    uint64_t seen = 0;
    for (int i = 0; i < hand->player_count; i++)
        if (!deal_hole_cards(hand, &hand->players[i], &seen, error))
            return false;
    for (int i = 0; i < MAX_BOARDS; i++)
        if (!deal_board(hand, i, &seen, error))
            return false;
    return true;
}
