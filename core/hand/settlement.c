#include "core/hand/settlement.h"

struct sums {
    money put_in; // by the players and the room
    money returned;
    money awarded; // collected, or forfeited by a cash-out
};

static struct sums add_up(const struct hand *hand) {
    struct sums sums = {.put_in = hand->added};
    for (int i = 0; i < hand->player_count; i++) {
        const struct player *player = &hand->players[i];
        sums.put_in += player->invested;
        sums.returned += player->returned;
        sums.awarded += player->collected + player->forfeited;
    }
    return sums;
}

// The part of a player's bets that nobody matched.
static money uncalled_part(const struct hand *hand, const struct stakes *stakes, int player) {
    money matched = 0;
    for (int i = 0; i < hand->player_count; i++)
        if (i != player)
            matched = MAX(matched, stakes->live[i]);
    return MAX(stakes->live[player] - matched, 0);
}

// Where the text states no rake, the rake is whatever nobody won. The balance would then prove
// nothing, were it not that no room takes more than this.
static bool is_plausible_rake(const struct hand *hand, money rake, money pot) {
    if (hand->header.scope.part[SCOPE_FORMAT] != FORMAT_CASH)
        return rake == 0;
    return rake >= 0 && rake <= pot / 10 + 1 + hand->jackpot_allowance;
}

// `unwon` is all that went in, less the stated winnings.
static bool is_among_winnings(const struct hand *hand, money unwon, money uncalled, money pot) {
    if (hand->rake != UNSTATED)
        return unwon == hand->rake;
    bool left_out = is_plausible_rake(hand, unwon - uncalled, pot);
    return is_plausible_rake(hand, unwon, pot) &&
           (!left_out || hand->uncalled_bets == UNCALLED_MOSTLY_IN_WINNINGS);
}

// Histories with no line for the uncalled bet either count it among the winnings or leave it out
// altogether.
static void return_unstated_bet(struct hand *hand, const struct stakes *stakes) {
    struct sums sums = add_up(hand);
    for (int i = 0; i < hand->player_count && sums.returned == 0; i++) {
        struct player *player = &hand->players[i];
        player->returned = uncalled_part(hand, stakes, i);
        if (player->returned && is_among_winnings(hand, sums.put_in - sums.awarded,
                                                  player->returned, sums.put_in - player->returned))
            player->collected -= player->returned;
    }
}

// From each opponent a player can win no more than they put in themselves. One who folded can win
// only what is above the reach of everyone still in.
static money most_winnable(const struct hand *hand, const struct stakes *stakes, int player) {
    money mine = stakes->live[player] + stakes->dead[player];
    money most = hand->players[player].folded ? 0 : hand->added, reach = 0;
    for (int i = 0; i < hand->player_count; i++)
        if (!hand->players[i].folded)
            reach = MAX(reach, stakes->live[i] + stakes->dead[i]);
    for (int i = 0; i < hand->player_count; i++) {
        money shared = MIN(stakes->live[i] + stakes->dead[i], mine);
        if (hand->players[player].folded)
            most += MAX(shared - reach, 0);
        else if (stakes->live[player] == 0) // all-in on the ante
            most += shared;
        else
            most += MIN(stakes->live[i], stakes->live[player]) + stakes->dead[i];
    }
    return most;
}

static void assign_forfeits(struct hand *hand, const struct stakes *stakes) {
    struct sums sums = add_up(hand);
    money left = sums.put_in - sums.returned - sums.awarded - hand->rake;
    for (int i = 0; i < hand->player_count && left > 0; i++) {
        struct player *player = &hand->players[i];
        money room = most_winnable(hand, stakes, i) - player->collected - player->forfeited;
        money share = player->cashed_out ? MIN(left, MAX(room, 0)) : 0;
        player->forfeited += share;
        left -= share;
    }
}

static money net_of(const struct player *player) {
    return player->collected + player->returned + player->cash_out - player->invested;
}

// Rooms differ on whether bets and winnings are stated with the uncalled bet, so `leeway` is that.
static void check_statement(struct hand *hand, const struct player *player, const char *what,
                            struct statement stated, money found, money leeway) {
    if (stated.given && stated.amount != found && stated.amount != found + leeway)
        hand_doubt(hand, "the text gives %.*s %s of %s, but the play makes it %s",
                   SPAN_ARGS(player->name), what, money_format(stated.amount).text,
                   money_format(found).text);
}

static void check_statements(struct hand *hand, const struct player *player) {
    check_statement(hand, player, "bets", player->stated_bets, player->invested, -player->returned);
    check_statement(hand, player, "winnings", player->stated_winnings,
                    player->collected + player->forfeited, player->returned);
    check_statement(hand, player, "a cash-out", player->stated_cash_out, player->cash_out, 0);
    check_statement(hand, player, "a net", player->stated_net, net_of(player), 0);
}

static void check_player(struct hand *hand, const struct stakes *stakes, int index) {
    const struct player *player = &hand->players[index];
    money uncalled = uncalled_part(hand, stakes, index);
    money awarded = player->collected + player->forfeited;
    // A blind that nobody played against may come back whole, and unmatched antes with it.
    bool only_posted = stakes->live[index] <= hand->header.big_blind;
    money most_returned = only_posted ? player->invested : uncalled;

    if (player->returned < uncalled || player->returned > most_returned)
        hand_doubt(hand, "%.*s gets back %s of an uncalled bet of %s", SPAN_ARGS(player->name),
                   money_format(player->returned).text, money_format(uncalled).text);
    if (!awarded && !player->cash_out && !player->cashed_out)
        return;
    money most = most_winnable(hand, stakes, index);
    if (player->cashed_out && (!player->showdown || player->cash_out > most))
        hand_doubt(hand, "%.*s cashes out %s but could win at most %s", SPAN_ARGS(player->name),
                   money_format(player->cash_out).text, money_format(most).text);
    if (player->cash_out && player->folded)
        hand_doubt(hand, "%.*s folds, and yet settles with the room", SPAN_ARGS(player->name));
    if (awarded < 0 || awarded > most)
        hand_doubt(hand, "%.*s collects %s but could win at most %s", SPAN_ARGS(player->name),
                   money_format(awarded).text, money_format(most).text);
}

static void check_pot(struct hand *hand, money stated_awards) {
    struct sums sums = add_up(hand);
    money pot = sums.put_in - sums.returned;
    if (hand->rake == UNSTATED) {
        hand->rake = pot - sums.awarded;
        if (!is_plausible_rake(hand, hand->rake, pot))
            hand_doubt(hand,
                       "the money does not add up: the pot holds %s, but %s is won, and no rake "
                       "explains that",
                       money_format(pot).text, money_format(sums.awarded).text);
    }
    if (sums.awarded + hand->rake != pot)
        hand_doubt(hand, "the money does not add up: the pot holds %s, but %s is won and %s raked",
                   money_format(pot).text, money_format(sums.awarded).text,
                   money_format(hand->rake).text);
    // Rooms differ on whether the pot is stated before the rake, and with the uncalled bet.
    money stated = hand->stated_pot;
    if (stated != UNSTATED && stated != stated_awards + hand->rake && stated != stated_awards &&
        stated != pot && stated != sums.awarded)
        hand_doubt(hand, "the summary states a pot of %s, but the betting makes it %s",
                   money_format(hand->stated_pot).text, money_format(pot).text);
}

// In doubt, a loser's uncalled bet may still be among the winnings, and the last player in has won
// whatever the text pays them.
static bool won_in_doubt(const struct player *player, bool returns_stated) {
    money awarded = player->collected + player->forfeited;
    return !player->folded &&
           (!player->showdown || (awarded > 0 && (returns_stated || awarded != player->returned)));
}

bool settlement_check(struct hand *hand, const struct stakes *stakes, struct error *error) {
    struct sums stated = add_up(hand);
    return_unstated_bet(hand, stakes);
    if (hand->forfeits_unstated && hand->rake != UNSTATED)
        assign_forfeits(hand, stakes);
    check_pot(hand, stated.awarded);
    for (int i = 0; i < hand->player_count; i++)
        check_player(hand, stakes, i);
    for (int i = 0; i < hand->player_count; i++)
        check_statements(hand, &hand->players[i]);

    bool in_doubt = hand_is_in_doubt(hand);
    if (in_doubt && stated.awarded == 0 && hand->stated_pot == UNSTATED)
        return fail_with(error, "the hand is unfinished: nobody wins its pot");
    for (struct player *player = hand->players; player < hand->players + hand->player_count;
         player++) {
        player->net = net_of(player);
        player->won = in_doubt ? won_in_doubt(player, stated.returned > 0)
                               : player->collected + player->forfeited > 0;
    }
    if (in_doubt)
        settlement_void(hand);
    return true;
}

void settlement_void(struct hand *hand) {
    hand->rake = 0;
    for (int i = 0; i < hand->player_count; i++)
        hand->players[i].net = 0;
}
