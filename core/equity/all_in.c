#include "core/equity/all_in.h"

#include <math.h>

#include "core/equity/equity.h"

// The players who went to showdown, and what each stood to win.
struct contest {
    struct matchup matchup;
    int players[MAX_SEATS];
    money reach[MAX_SEATS]; // the size of all the pots that the player is in
};

static money dead_money(const struct hand *hand, int player) {
    money dead = 0;
    for (int i = 0; i < hand->action_count; i++) {
        const struct action *action = &hand->actions[i];
        if (action->player == player && (action->kind == POST_ANTE || action->kind == POST_DEAD))
            dead += action->paid;
    }
    return dead;
}

static money staked(const struct player *player) {
    return player->invested - player->returned;
}

// Antes belong to the main pot whoever paid them, unless the player could not cover their own.
static money reach_of(const struct hand *hand, int player) {
    money mine = staked(&hand->players[player]), my_bets = mine - dead_money(hand, player);
    money reach = 0;
    for (int i = 0; i < hand->player_count; i++) {
        money theirs = staked(&hand->players[i]), dead = MIN(dead_money(hand, i), theirs);
        reach += my_bets > 0 ? dead + MIN(theirs - dead, my_bets) : MIN(theirs, mine);
    }
    return reach;
}

// Running it twice changes no expectation. Two boards that already differed would.
static bool find_board(const struct hand *hand, enum street street, struct cards *board) {
    int known = street == PREFLOP ? 0 : (int)street + 2;
    const struct cards *first = &hand->boards[0], *second = &hand->boards[1];
    *board = *first;
    board->count = known;
    return first->count >= known &&
           (second->count < BOARD_SIZE || memcmp(first->cards, second->cards, (size_t)known) == 0);
}

static bool find_contest(const struct hand *hand, enum street street, struct contest *contest) {
    struct matchup *matchup = &contest->matchup;
    *contest = (struct contest){0};
    for (int i = 0; i < hand->player_count; i++)
        if (!hand->players[i].folded) {
            contest->players[matchup->count] = i;
            contest->reach[matchup->count] = reach_of(hand, i);
            matchup->hands[matchup->count++] = hand->players[i].hole;
        }
    bool omaha = hand->header.scope.part[SCOPE_GAME] == GAME_OMAHA;
    struct error ignored;
    return matchup->count >= 2 && omaha == (matchup->hands[0].count > HOLDEM_CARDS) &&
           find_board(hand, street, &matchup->board) && matchup_check(matchup, &ignored);
}

// Two players, one pot, and no third who played on after the all-in.
static bool is_heads_up(const struct hand *hand, const struct contest *contest,
                        enum street street) {
    for (int i = 0; i < hand->action_count; i++)
        if (hand->actions[i].all_in && hand->actions[i].street < street)
            return false;
    return contest->matchup.count == 2 && contest->reach[0] == contest->reach[1];
}

// Each contender's share of the pot that ends at `top`. Those who are not in it still hold cards.
static void share_pot(const struct contest *contest, money top, double *shares) {
    struct matchup matchup = {.board = contest->matchup.board};
    for (int i = 0; i < contest->matchup.count; i++)
        if (contest->reach[i] >= top)
            matchup.hands[matchup.count++] = contest->matchup.hands[i];
        else
            matchup.dead |= card_set_of(&contest->matchup.hands[i]);
    struct odds odds = {.hands[0].equity = 1};
    if (matchup.count > 1)
        matchup_odds(&matchup, &odds);
    for (int i = 0, in_pot = 0; i < contest->matchup.count; i++)
        shares[i] = contest->reach[i] >= top ? odds.hands[in_pot++].equity : 0;
}

// Where the pot above `bottom` ends, or 0 if there is none.
static money next_top(const struct contest *contest, money bottom) {
    money top = 0;
    for (int i = 0; i < contest->matchup.count; i++)
        if (contest->reach[i] > bottom && (top == 0 || contest->reach[i] < top))
            top = contest->reach[i];
    return top;
}

static void share_pots(const struct hand *hand, const struct contest *contest, struct all_in *out) {
    double takes[MAX_SEATS] = {0};
    money bottom = 0;
    for (money top; (top = next_top(contest, bottom)) != 0; bottom = top) {
        double shares[MAX_SEATS];
        share_pot(contest, top, shares);
        for (int i = 0; i < contest->matchup.count; i++) {
            takes[i] += shares[i] * (double)(top - bottom);
            if (bottom == 0)
                out->players[contest->players[i]].equity = shares[i];
        }
    }

    // What the cards won in all is the pot less the rake, which each pot bears in proportion.
    money awarded = 0;
    for (int i = 0; i < contest->matchup.count; i++) {
        const struct player *player = &hand->players[contest->players[i]];
        awarded += player->collected + player->forfeited;
    }
    for (int i = 0; i < contest->matchup.count && bottom > 0; i++)
        out->players[contest->players[i]].expected =
            llround(takes[i] / (double)bottom * (double)awarded) -
            staked(&hand->players[contest->players[i]]);
}

bool all_in_expectation(const struct hand *hand, bool multiway, struct all_in *out) {
    if (hand->hi_lo || hand->header.scope.part[SCOPE_GAME] == GAME_SHORT_DECK ||
        hand->action_count == 0 || hand_is_in_doubt(hand))
        return false;
    // With two players left, only an all-in or a cap ends the betting before the river.
    enum street street = hand->actions[hand->action_count - 1].street;
    struct contest contest;
    if (street == RIVER || !find_contest(hand, street, &contest) ||
        !(multiway || is_heads_up(hand, &contest, street)))
        return false;

    *out = (struct all_in){.street = street};
    for (int i = 0; i < hand->player_count; i++)
        out->players[i].expected = hand->players[i].net;
    share_pots(hand, &contest, out);
    return true;
}
