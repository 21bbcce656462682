// The wording of a hand's body, in English, by site.
#include "core/rooms/pokerstars/pokerstars.h"

static bool refuse_stack(struct builder *builder, const struct match *match) {
    return fail_with(builder->error, "the stack in seat %d is not a number", match->number);
}

static bool refuse_return(struct builder *builder, const struct match *match) {
    (void)match;
    return fail_with(builder->error, "a bet is returned to someone with no seat");
}

static bool seat_hero(struct builder *builder, const struct match *match) {
    builder->hand->hero = builder->hand->player_count;
    builder->hero_named = true;
    return seat_player(builder, match);
}

static bool pay_premium(struct builder *builder, const struct match *match) {
    money *paid = &builder->hand->players[match->player].cash_out;
    *paid = -money_add(-*paid, match->amount);
    return true;
}

static bool claim_insurance(struct builder *builder, const struct match *match) {
    money *paid = &builder->hand->players[match->player].cash_out;
    *paid = money_add(*paid, match->amount);
    return true;
}

// A bluff that is mucked when called has gone to showdown. When raised, it folds.
static bool muck_bluff(struct builder *builder, const struct match *match) {
    return !builder_faces_bet(builder, match->player) || act_fold(builder, match);
}

static const struct phrase english_seating[] = {
    {"Seat %d: %l (%m in chips", seat_player},
    {"Seat %d: %l in chips", refuse_stack},
    {0},
};

static const struct phrase english_players[] = {
    {": folds%e", act_fold},
    {": checks%e", act_check},
    {": calls %m", act_call},
    {": bets %m", act_add},
    {": raises %sto %m", act_raise_to},
    {": posts the ante %m", post_ante},
    {": posts small blind %m", post_small_blind},
    {": posts big blind %m", post_big_blind},
    {": posts small & big blinds %m", post_both_blinds},
    {": posts dead %sblind %m", post_dead},
    {": posts %sstraddle %m", post_live},
    {": posts %sblind %m", post_live},
    {": posts %m", post_live},
    {": folds [", act_fold},
    {": folds (", act_fold},
    {": shows [", show_cards},
    {": doesn't show hand", pass_over},
    {": mucks hand", pass_over},
    {" collected %m from ", collect},
    {" cashed out the hand for %m", cash_out},
    {" finished the tournament in %d", finish_in_place},
    {" wins the tournament", win_tournament},
    {" wins %sbounty", note_bounty},
    {" wins %sfor eliminating", note_bounty},
    {": Table deposit ", pass_over}, // for the next hand
    {0},
};

// Chat, and the many notices of comings and goings, change nothing.
static const struct phrase english_dealer[] = {
    {"*** SUMMARY ***", open_summary},
    {"*** %s ***", pokerstars_marker},
    {"Dealt to %p [", deal_cards},
    {"Uncalled bet (%m) returned to %p%e", return_bet},
    {"Uncalled bet (%m) returned to ", refuse_return},
    {"Hand cancelled%e", cancel_hand},
    {"Hand canceled%e", cancel_hand},
    {"%s said, \"", pass_over},
    {"%s joins the table", pass_over},
    {"%s leaves the table", pass_over},
    {"%s removed from the table", pass_over},
    {"%ssitting out%e", pass_over},
    {"%ssits out%e", pass_over},
    {"%sconnected%e", pass_over},
    {"%stimed out", pass_over},
    {"%s has returned%e", pass_over},
    {"%stournament", pass_over},
    {"%s after the button", pass_over},
    {"%s re-buys ", pass_over},
    {"%s takes the add-on", pass_over},
    {"%s bounty for eliminating ", note_bounty},
    {"%s ticket", pass_over},
    {"%s is capped", pass_over},
    {"%srun twice", pass_over},
    {"No low hand", pass_over},
    {"# {", pass_over}, // a converter's comment
    {"%s: folds", refuse_action},
    {"%s: checks", refuse_action},
    {"%s: calls ", refuse_action},
    {"%s: bets ", refuse_action},
    {"%s: raises ", refuse_action},
    {"%s: posts ", refuse_action},
    {0},
};

static const struct phrase english_summary[] = {
    {"Seat %d: %p", pokerstars_result},
    {"Total pot %m", state_pot_and_fees},
    {"Board [", pass_over},
    {"Total pot: %m", state_pot_and_fees},
    {0},
};

const struct dialect pokerstars_english = {
    .seating = english_seating,
    .players = english_players,
    .dealer = english_dealer,
    .summary = english_summary,
};

static const struct phrase ggpoker_players[] = {
    {": straddle %m", straddle_to},
    {": posts missed blind %m", post_dead},
    {": collected %m from ", collect},
    {": Chooses to EV Cashout", pass_over},
    {": Receives Cashout (%m)", cash_out},
    {": Pays Cashout Risk (%m)", pay_for_cash_out},
    {": get an all-in insurance", pass_over}, // its terms; what comes of them follows
    {": pay %spremium %s(%m)%e", pay_premium},
    {": get %scompensation %s(%m)%e", claim_insurance},
    {": Bet & Muck %m", act_add},
    {": Bet & Muck folds", muck_bluff},
    {0},
};

static const struct phrase ggpoker_dealer[] = {
    {"Dealt to %p%e", pass_over},
    {"Cash Drop to Pot%s: total %m", add_to_pot},
    {0},
};

const struct dialect ggpoker_dialect = {
    .players = ggpoker_players,
    .dealer = ggpoker_dealer,
    .more = &pokerstars_english,
};

static const struct phrase run_it_once_seating[] = {
    {"Seat %d: %l (%m in chips) [hero]", seat_hero},
    {0},
};

static const struct phrase run_it_once_players[] = {
    {" shows [", show_cards},
    {0},
};

// Its uncalled bets are sometimes misstated, so validation derives them.
static const struct phrase run_it_once_dealer[] = {
    {"STP added: %m", add_to_pot},
    {"Uncalled bet (", pass_over},
    {0},
};

const struct dialect run_it_once_dialect = {
    .seating = run_it_once_seating,
    .players = run_it_once_players,
    .dealer = run_it_once_dealer,
    .more = &pokerstars_english,
};
