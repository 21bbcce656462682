#include "core/equity/made_hand.h"

#include "core/equity/evaluator.h"

enum { ANY_SUIT = -1, FIVE = 3, SIX = 4, ACE = RANKS - 1, FIVE_IN_A_ROW = 0x1F };

static rank_set ranks_in(const struct cards *cards, int suit) {
    rank_set ranks = 0;
    for (int i = 0; i < cards->count; i++)
        if (suit == ANY_SUIT || card_suit(cards->cards[i]) == suit)
            ranks |= 1U << card_rank(cards->cards[i]);
    return ranks;
}

static int count_of(rank_set ranks) {
    return __builtin_popcount(ranks);
}

static int count_rank(const struct cards *cards, int rank) {
    int count = 0;
    for (int i = 0; i < cards->count; i++)
        count += card_rank(cards->cards[i]) == rank;
    return count;
}

// Moved up by one, with the ace also below the deck's lowest rank.
static rank_set with_low_ace(enum game game, rank_set ranks) {
    return ranks << 1 | (ranks >> ACE) << (game == GAME_SHORT_DECK ? FIVE + 1 : 0);
}

// Whether the hole cards play in a straight that is higher than any on the board.
static bool makes_straight(enum game game, rank_set hole, rank_set board) {
    hole = with_low_ace(game, hole);
    board = with_low_ace(game, board);
    for (rank_set run = FIVE_IN_A_ROW << (RANKS - 4); run >= FIVE_IN_A_ROW; run >>= 1) {
        if (run & ~(hole | board))
            continue;
        if (game != GAME_OMAHA)
            return run & ~board;
        if (count_of(run & hole) >= 2 && count_of(run & board) >= 3)
            return true;
    }
    return false;
}

// How many cards of a suit the player can use.
static int suit_length(enum game game, rank_set hole, rank_set board) {
    if (game == GAME_OMAHA)
        return count_of(hole) < 2 ? 0 : 2 + MIN(count_of(board), 3);
    return hole ? count_of(hole | board) : 0;
}

static enum made_hand made_of_suit(enum game game, rank_set hole, rank_set board) {
    if (suit_length(game, hole, board) < 5)
        return MADE_NOTHING;
    if (makes_straight(game, hole, board))
        return MADE_STRAIGHT_FLUSH;
    bool plays_the_board = game != GAME_OMAHA && count_of(board) == 5 &&
                           evaluate_flush(hole | board) == evaluate_flush(board);
    return plays_the_board ? MADE_NOTHING : MADE_FLUSH;
}

static enum made_hand kind_of_pair(int rank, rank_set board) {
    int above = count_of(board >> (rank + 1));
    if (above == 0)
        return board >> rank ? MADE_TOP_PAIR : MADE_OVERPAIR;
    return above == 1 ? MADE_MIDDLE_PAIR : MADE_WEAK_PAIR;
}

// Of two hole cards, leaving straights and flushes aside.
static enum made_hand made_of_ranks(enum game game, const struct cards *two,
                                    const struct cards *board) {
    struct cards all = *board;
    all.cards[all.count++] = two->cards[0];
    all.cards[all.count++] = two->cards[1];
    bool omaha = game == GAME_OMAHA;
    hand_value value = omaha ? evaluate_omaha(two, board) : evaluate(all.cards, all.count);
    hand_value of_board = omaha ? 0 : evaluate(board->cards, board->count);
    if (value == of_board || class_of(of_board) == FOUR_OF_A_KIND)
        return MADE_NOTHING;
    if (class_of(value) == FOUR_OF_A_KIND || class_of(value) == FULL_HOUSE)
        return class_of(value) == FULL_HOUSE ? MADE_FULL_HOUSE : MADE_QUADS;

    int high = card_rank(MAX(two->cards[0], two->cards[1]));
    int low = card_rank(MIN(two->cards[0], two->cards[1]));
    int highs = count_rank(&all, high), lows = count_rank(&all, low);
    if (MAX(highs, lows) > 2)
        return MADE_TRIPS;
    if (highs == 2 && lows == 2 && high != low)
        return MADE_TWO_PAIR;
    return highs == 2 || lows == 2
               ? kind_of_pair(highs == 2 ? high : low, ranks_in(board, ANY_SUIT))
               : MADE_NOTHING;
}

enum made_hand made_hand_of(enum game game, const struct cards *hole, const struct cards *board) {
    enum made_hand best = makes_straight(game, ranks_in(hole, ANY_SUIT), ranks_in(board, ANY_SUIT))
                              ? MADE_STRAIGHT
                              : MADE_NOTHING;
    for (int suit = 0; suit < SUITS; suit++) {
        enum made_hand made = made_of_suit(game, ranks_in(hole, suit), ranks_in(board, suit));
        best = MAX(best, made);
    }
    for (int a = 0; a < hole->count; a++)
        for (int b = 0; b < a; b++) {
            enum made_hand made =
                made_of_ranks(game, &(struct cards){{hole->cards[a], hole->cards[b]}, 2}, board);
            best = MAX(best, made);
        }
    return best;
}

bool has_flush_draw(enum game game, const struct cards *hole, const struct cards *board) {
    int longest = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        int length = suit_length(game, ranks_in(hole, suit), ranks_in(board, suit));
        longest = MAX(longest, length);
    }
    return longest == 4;
}

bool has_straight_draw(enum game game, const struct cards *hole, const struct cards *board) {
    rank_set held = ranks_in(hole, ANY_SUIT), dealt = ranks_in(board, ANY_SUIT);
    if (makes_straight(game, held, dealt))
        return false;
    for (int rank = game == GAME_SHORT_DECK ? SIX : 0; rank < RANKS; rank++)
        if (makes_straight(game, held, dealt | 1U << rank))
            return true;
    return false;
}

bool flop_is_connected(enum game game, const struct cards *board) {
    struct cards flop = *board;
    flop.count = 3;
    rank_set ranks = with_low_ace(game, ranks_in(&flop, ANY_SUIT));
    for (rank_set run = FIVE_IN_A_ROW; run < 1U << (RANKS + 1); run <<= 1)
        if (count_of(run & ranks) == 3)
            return true;
    return false;
}
