// Suits matter only to flushes. So the 1,712,304 boards before a flop are taken as at most 6,175
// draws of ranks, and each draw is valued once. Only those of its boards on which someone has a
// flush are told apart, and only by which of their ranks are in the suit.
#include "core/equity/equity.h"

#include <stdlib.h>

#include "core/equity/evaluator.h"

enum { FLUSH_SIZE = 5, OMAHA_FROM_HAND = 2, OMAHA_FROM_BOARD = 3 };

struct suited {
    rank_set ranks;
    int count;
};

struct holding {
    const struct cards *hole;
    struct suited suits[SUITS];
    int needs[SUITS]; // cards of the suit on the board, for a flush
    // Omaha: the best that two hole cards make with three ranks, or 0 until it is first asked.
    hand_value (*with_three)[RANKS][RANKS];
};

// The best hand so far, and the set of players who have it.
struct lead {
    hand_value value;
    unsigned players;
};

struct count {
    int players;
    struct holding holdings[MAX_SEATS];
    int least_needed[SUITS];

    card_set deck;
    int left[RANKS];
    int known;
    struct suited known_suits[SUITS];

    // The draw in hand.
    int ranks[BOARD_SIZE]; // the known ones, then the drawn in rising order
    struct run {
        int rank;
        int length;
    } runs[BOARD_SIZE];
    int run_count;

    struct lead (*flush_leads)[1 << RANKS];
    int64_t boards_won_by[1 << MAX_SEATS]; // each set of players
};

card_set card_set_of(const struct cards *cards) {
    card_set set = 0;
    for (int i = 0; i < cards->count; i++)
        set |= (card_set)1 << cards->cards[i];
    return set;
}

static int choose(int from, int count) {
    static const uint8_t table[SUITS + 1][BOARD_SIZE + 1] = {
        {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    return table[from][count];
}

static struct lead better(struct lead a, struct lead b) {
    return (struct lead){MAX(a.value, b.value), (a.value >= b.value ? a.players : 0) |
                                                    (b.value >= a.value ? b.players : 0)};
}

static void sort_into_suits(const struct cards *cards, struct suited *suits) {
    for (int i = 0; i < cards->count; i++) {
        suits[card_suit(cards->cards[i])].ranks |= 1U << card_rank(cards->cards[i]);
        suits[card_suit(cards->cards[i])].count++;
    }
}

static hand_value omaha_with_three(const struct holding *holding, int a, int b, int c) {
    hand_value *best = &holding->with_three[a][b][c];
    if (*best)
        return *best;
    const struct cards *hole = holding->hole;
    rank_tally three = tally_add(tally_add(tally_add(0, a), b), c);
    for (int i = 0; i < hole->count; i++)
        for (int j = 0; j < i; j++) {
            rank_tally four = tally_add(three, card_rank(hole->cards[i]));
            hand_value value = evaluate_ranks(tally_add(four, card_rank(hole->cards[j])));
            *best = MAX(*best, value);
        }
    return *best;
}

static hand_value unsuited_value(const struct holding *holding, const int *ranks,
                                 rank_tally tally) {
    const card *hole = holding->hole->cards;
    if (!holding->with_three)
        return evaluate_ranks(tally_add(tally_add(tally, card_rank(hole[0])), card_rank(hole[1])));
    hand_value best = 0;
    for (int a = 0; a < BOARD_SIZE; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++) {
                hand_value value = omaha_with_three(holding, ranks[a], ranks[b], ranks[c]);
                best = MAX(best, value);
            }
    return best;
}

static hand_value omaha_flush(rank_set hole, rank_set board) {
    hand_value best = 0;
    for (rank_set two = hole; two; two = (two - 1) & hole) {
        if (__builtin_popcount(two) != OMAHA_FROM_HAND)
            continue;
        for (rank_set three = board; three; three = (three - 1) & board)
            if (__builtin_popcount(three) == OMAHA_FROM_BOARD) {
                hand_value value = evaluate_flush(two | three);
                best = MAX(best, value);
            }
    }
    return best;
}

// Who has the best flush with these ranks of a suit on the board. It is asked for many draws.
static struct lead flush_lead(struct count *count, int suit, rank_set board) {
    struct lead *lead = &count->flush_leads[suit][board];
    if (lead->players)
        return *lead;
    for (int i = 0; i < count->players; i++) {
        const struct holding *holding = &count->holdings[i];
        rank_set hole = holding->suits[suit].ranks;
        if (__builtin_popcount(board) >= holding->needs[suit])
            *lead = better(*lead, (struct lead){holding->with_three ? omaha_flush(hole, board)
                                                                    : evaluate_flush(hole | board),
                                                1U << i});
    }
    return *lead;
}

// Counts the draw's boards that give someone a flush in `suit`, and returns how many there are. No
// board is counted for two suits, since a flush takes three of its five cards.
static int count_flushes(struct count *count, int suit, struct lead unsuited) {
    int spare = count->known_suits[suit].count + count->run_count - count->least_needed[suit];
    if (spare < 0)
        return 0;

    // Each drawn rank either has a card in the suit, or is one of the `spare` that may do without.
    struct branch {
        rank_set ranks;
        int spare;
        int ways;
    } branches[1 << BOARD_SIZE];
    branches[0] = (struct branch){count->known_suits[suit].ranks, spare, 1};
    int size = 1;
    for (int r = 0; r < count->run_count; r++) {
        struct run run = count->runs[r];
        int in_deck = (int)(count->deck >> (run.rank * SUITS + suit) & 1);
        int others = count->left[run.rank] - in_deck;
        int with = in_deck * choose(others, run.length - 1), without = choose(others, run.length);
        for (int b = 0, before = size; b < before; b++) {
            struct branch *branch = &branches[b];
            if (branch->spare > 0)
                branches[size++] =
                    (struct branch){branch->ranks, branch->spare - 1, branch->ways * without};
            branch->ranks |= 1U << run.rank;
            branch->ways *= with;
        }
    }

    int boards = 0;
    for (const struct branch *branch = branches; branch < branches + size; branch++)
        if (branch->ways) {
            struct lead lead = better(unsuited, flush_lead(count, suit, branch->ranks));
            count->boards_won_by[lead.players] += branch->ways;
            boards += branch->ways;
        }
    return boards;
}

static void count_draw(struct count *count) {
    count->run_count = 0;
    for (int i = count->known; i < BOARD_SIZE; i++)
        if (i > count->known && count->ranks[i] == count->ranks[i - 1])
            count->runs[count->run_count - 1].length++;
        else
            count->runs[count->run_count++] = (struct run){count->ranks[i], 1};
    int boards = 1;
    for (int r = 0; r < count->run_count; r++)
        boards *= choose(count->left[count->runs[r].rank], count->runs[r].length);
    if (boards == 0)
        return;

    rank_tally tally = 0;
    for (int i = 0; i < BOARD_SIZE; i++)
        tally = tally_add(tally, count->ranks[i]);
    struct lead unsuited = {0};
    for (int i = 0; i < count->players; i++) {
        hand_value value = unsuited_value(&count->holdings[i], count->ranks, tally);
        unsuited = better(unsuited, (struct lead){value, 1U << i});
    }
    for (int suit = 0; suit < SUITS; suit++)
        boards -= count_flushes(count, suit, unsuited);
    count->boards_won_by[unsuited.players] += boards;
}

static bool next_draw(struct count *count) {
    int at = BOARD_SIZE - 1;
    while (at >= count->known && count->ranks[at] == RANKS - 1)
        at--;
    if (at < count->known)
        return false;
    for (int rank = count->ranks[at] + 1; at < BOARD_SIZE; at++)
        count->ranks[at] = rank;
    return true;
}

static void holding_init(struct holding *holding, const struct cards *hole) {
    bool omaha = hole->count > HOLDEM_CARDS;
    holding->hole = hole;
    holding->with_three = omaha ? allocate(RANKS, sizeof *holding->with_three) : NULL;
    sort_into_suits(hole, holding->suits);
    for (int suit = 0; suit < SUITS; suit++) {
        int held = holding->suits[suit].count;
        holding->needs[suit] = !omaha                    ? FLUSH_SIZE - held
                               : held >= OMAHA_FROM_HAND ? OMAHA_FROM_BOARD
                                                         : BOARD_SIZE + 1;
    }
}

static void count_init(struct count *count, const struct matchup *matchup) {
    *count = (struct count){.players = matchup->count, .known = matchup->board.count};
    count->flush_leads = allocate(SUITS, sizeof *count->flush_leads);
    count->deck = ~(matchup->dead | card_set_of(&matchup->board));
    sort_into_suits(&matchup->board, count->known_suits);
    for (int i = 0; i < count->known; i++)
        count->ranks[i] = card_rank(matchup->board.cards[i]);
    for (int i = 0; i < count->players; i++) {
        holding_init(&count->holdings[i], &matchup->hands[i]);
        count->deck &= ~card_set_of(&matchup->hands[i]);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        count->least_needed[suit] = BOARD_SIZE + 1;
        for (int i = 0; i < count->players; i++)
            count->least_needed[suit] =
                MIN(count->least_needed[suit], count->holdings[i].needs[suit]);
    }
    for (int c = 0; c < DECK_SIZE; c++)
        count->left[card_rank((card)c)] += (int)(count->deck >> c & 1);
}

void matchup_odds(const struct matchup *matchup, struct odds *odds) {
    struct count count;
    count_init(&count, matchup);
    do
        count_draw(&count);
    while (next_draw(&count));
    free(count.flush_leads);

    *odds = (struct odds){0};
    unsigned sets = 1U << count.players;
    for (unsigned set = 1; set < sets; set++)
        odds->boards += count.boards_won_by[set];
    for (int i = 0; i < count.players; i++) {
        struct chances *chances = &odds->hands[i];
        for (unsigned set = 1; set < sets; set++) {
            double chance =
                (set >> i & 1) * (double)count.boards_won_by[set] / (double)odds->boards;
            chances->equity += chance / __builtin_popcount(set);
            *(set == 1U << i ? &chances->win : &chances->tie) += chance;
        }
        free(count.holdings[i].with_three);
    }
}

static bool deal(const struct cards *cards, card_set *dealt, struct error *error) {
    for (int i = 0; i < cards->count; i++) {
        card_set bit = (card_set)1 << cards->cards[i];
        if (*dealt & bit) {
            struct buffer name = {0};
            cards_write(&name, &cards->cards[i], 1);
            error_set(error, 0, "%s is there twice", buffer_string(&name));
            buffer_destroy(&name);
            return false;
        }
        *dealt |= bit;
    }
    return true;
}

bool matchup_check(const struct matchup *matchup, struct error *error) {
    if (matchup->count < 2 || matchup->count > MAX_SEATS)
        return fail_with(error, "it takes from 2 to %d hands", MAX_SEATS);
    int size = matchup->hands[0].count, known = matchup->board.count;
    if (size != HOLDEM_CARDS && (size < FEWEST_OMAHA_CARDS || size > MOST_OMAHA_CARDS))
        return fail_with(error, "a hand has 2 cards in Hold'em, and 4 to 6 in Omaha");
    if (known != 0 && (known < 3 || known > BOARD_SIZE))
        return fail_with(error, "a board has 3, 4 or 5 cards");

    card_set dealt = matchup->dead;
    for (int i = 0; i < matchup->count; i++) {
        if (matchup->hands[i].count != size)
            return fail_with(error, "every hand needs the same number of cards");
        if (!deal(&matchup->hands[i], &dealt, error))
            return false;
    }
    if (DECK_SIZE - __builtin_popcountll(dealt) < BOARD_SIZE)
        return fail_with(error, "too few cards are left for a board");
    return deal(&matchup->board, &dealt, error);
}
