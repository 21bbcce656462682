#include "core/rooms/amounts.h"
#include "core/rooms/scribe.h"

bool seat_player(struct scribe *scribe, const struct match *match) {
    struct hand *hand = scribe->hand;
    struct player player = {.seat = match->number, .name = match->texts[0], .stack = match->amount};
    if (span_trim(player.name).size == 0) {
        player.name = hand_keep_format(hand, "Seat %d", player.seat);
        player.alias = true;
    }
    if (!hand_add_player(hand, &player, scribe->error))
        return false;
    if (match->rest.size > strlen(").")) {
        scribe->sits_out[hand->player_count - 1] = span_has(match->rest, ") ");
        hand->knockout |= span_mentions(match->rest, "bounty", "recompensa");
    }
    return true;
}

bool place_button(struct scribe *scribe, const struct match *match) {
    scribe->hand->button_seat = match->number;
    return true;
}

static bool says_all_in(struct span rest) {
    return rest.size >= strlen("all-in") &&
           (span_has(rest, "all-in") || span_starts(rest, " and has reached"));
}

static void check_rest(struct scribe *scribe, struct span rest) {
    if (has_signed_amount(rest, scribe->hand))
        scribe_note_unread(scribe, rest);
}

static bool add_action(struct scribe *scribe, const struct match *match, enum action_kind kind,
                       money amount) {
    int player = match->player;
    money paid = kind == ACTION_RAISE ? amount - scribe->in_front[player] : amount;
    scribe->put_in[player] += paid;
    if (kind != POST_ANTE && kind != POST_DEAD)
        scribe->in_front[player] += paid;
    if (!span_starts(match->rest, " and has reached")) // the cap
        check_rest(scribe, match->rest);
    struct action action = {
        .kind = kind,
        .street = scribe->hand->last_street,
        .player = player,
        .amount = amount,
        .all_in = says_all_in(match->rest),
        .line = scribe->line,
    };
    return hand_add_action(scribe->hand, &action, scribe->error);
}

bool post_ante(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, POST_ANTE, match->amount);
}

bool post_dead(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, POST_DEAD, match->amount);
}

bool post_live(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, POST_LIVE, match->amount);
}

bool post_small_blind(struct scribe *scribe, const struct match *match) {
    bool regular = !scribe->small_blind_posted && !scribe->big_blind_posted;
    scribe->small_blind_posted = true;
    return add_action(scribe, match, regular ? POST_SMALL_BLIND : POST_DEAD, match->amount);
}

bool post_big_blind(struct scribe *scribe, const struct match *match) {
    struct hand *hand = scribe->hand;
    if (scribe->big_blind_posted)
        return post_both_blinds(scribe, match);
    scribe->big_blind_posted = true;
    // Some limit games' headers state the blinds, not the bets, and only this shows it.
    if (hand->fixed_limit && match->amount / 2 == hand->header.big_blind)
        hand->header.big_blind = match->amount;
    return add_action(scribe, match, POST_BIG_BLIND, match->amount);
}

static money big_blind_so_far(const struct hand *hand) {
    for (int i = 0; i < hand->action_count && !hand->header.big_blind; i++)
        if (hand->actions[i].kind == POST_BIG_BLIND)
            return hand->actions[i].amount;
    return hand->header.big_blind;
}

// Two big blinds or more are no pair of blinds, but a straddle.
bool post_both_blinds(struct scribe *scribe, const struct match *match) {
    money big_blind = big_blind_so_far(scribe->hand);
    struct match parts = *match;
    parts.amount = match->amount < 2 * big_blind ? MIN(match->amount, big_blind) : match->amount;
    parts.previous_amount = match->amount - parts.amount;
    return post_dead_and_live(scribe, &parts);
}

bool post_dead_and_live(struct scribe *scribe, const struct match *match) {
    struct match dead = {.player = match->player, .amount = match->previous_amount};
    return (!dead.amount || post_dead(scribe, &dead)) &&
           (!match->amount || post_live(scribe, match));
}

bool straddle_to(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, POST_LIVE,
                      MAX(match->amount - scribe->in_front[match->player], 0));
}

bool act_fold(struct scribe *scribe, const struct match *match) {
    scribe->folded[match->player] = true;
    return (!match->rest.size || show_cards(scribe, match)) &&
           add_action(scribe, match, ACTION_FOLD, 0);
}

bool act_check(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, ACTION_CHECK, 0);
}

bool act_call(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, ACTION_CALL, match->amount);
}

// The replay tells a bet from a raise, and an all-in call from either.
bool act_add(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, ACTION_BET, match->amount);
}

bool act_raise_to(struct scribe *scribe, const struct match *match) {
    return add_action(scribe, match, ACTION_RAISE, match->amount);
}

bool act_all_in(struct scribe *scribe, const struct match *match) {
    struct match all_in = *match;
    all_in.rest = span_of("all-in");
    return act_add(scribe, &all_in);
}

bool act_cap(struct scribe *scribe, const struct match *match) {
    scribe->hand->cap = scribe->put_in[match->player] + match->amount;
    return act_all_in(scribe, match);
}

// A player who shows one card keeps any that were already known.
bool show_cards(struct scribe *scribe, const struct match *match) {
    struct player *player = &scribe->hand->players[match->player];
    struct span text = match->rest;
    struct cards cards;
    struct span listed = span_take_until(&text, ']');
    bool bracketed = listed.size < match->rest.size;
    if ((bracketed ? scribe_read_cards(scribe, listed, &cards) : cards_read(listed, &cards)) &&
        cards.count > player->hole.count)
        player->hole = cards;
    return true;
}

// Where everyone's cards are given, the history is nobody's own.
bool deal_cards(struct scribe *scribe, const struct match *match) {
    if (!scribe->hero_named)
        scribe->hand->hero = scribe->hands_dealt_face_up++ == 0 ? match->player : NOBODY;
    return show_cards(scribe, match);
}

// A second board repeats streets that the first has already reached.
void scribe_deal_board(struct scribe *scribe, enum street street, int board, struct span text) {
    struct hand *hand = scribe->hand;
    if (street > hand->last_street) {
        hand->last_street = street;
        memset(scribe->in_front, 0, sizeof scribe->in_front);
    }
    struct cards *dealt = &hand->boards[board], cards;
    int full_count = (int)street + 2;
    size_t end = span_find_last(text, "]");
    if (!scribe_read_cards(scribe, span_first(text, end), &cards) || cards.count == 0)
        return;
    if (cards.count == full_count)
        *dealt = cards;
    else if (dealt->count + cards.count == full_count)
        for (int i = 0; i < cards.count; i++)
            dealt->cards[dealt->count++] = cards.cards[i];
}

void scribe_deal_whole_board(struct scribe *scribe, struct cards board) {
    struct hand *hand = scribe->hand;
    board.count = MIN(board.count, 5);
    hand->boards[0] = board;
    if (board.count >= 3)
        hand->last_street = MAX(hand->last_street, (enum street)(board.count - 2));
}

bool deal_flop(struct scribe *scribe, const struct match *match) {
    scribe_deal_board(scribe, FLOP, 0, match->rest);
    return true;
}

bool deal_turn(struct scribe *scribe, const struct match *match) {
    scribe_deal_board(scribe, TURN, 0, match->rest);
    return true;
}

bool deal_river(struct scribe *scribe, const struct match *match) {
    scribe_deal_board(scribe, RIVER, 0, match->rest);
    return true;
}

bool return_bet(struct scribe *scribe, const struct match *match) {
    money *returned = &scribe->hand->players[match->player].returned;
    *returned = money_add(*returned, match->amount);
    return true;
}

bool collect(struct scribe *scribe, const struct match *match) {
    money *collected = &scribe->hand->players[match->player].collected;
    *collected = money_add(*collected, match->amount);
    check_rest(scribe, match->rest);
    return true;
}

bool add_to_pot(struct scribe *scribe, const struct match *match) {
    scribe->hand->added = money_add(scribe->hand->added, match->amount);
    return true;
}

static money amount_after_label(struct span text) {
    money amount;
    while (span_take_until(&text, ' '), text.size)
        if (money_take(&text, &amount, NULL))
            return amount;
    return 0;
}

// Whatever is listed and is no part of the pot is a fee. If it was not, the pot will not balance.
bool state_pot_and_fees(struct scribe *scribe, const struct match *match) {
    struct hand *hand = scribe->hand;
    hand->stated_pot = match->amount;
    hand->rake = 0;
    struct span rest = match->rest;
    for (span_take_until(&rest, '|'); rest.size;) {
        struct span part = span_trim(span_take_until(&rest, '|'));
        if (!span_starts(part, "Main pot") && !span_starts(part, "Side pot") &&
            !span_starts(part, "STP"))
            hand->rake = money_add(hand->rake, amount_after_label(part));
    }
    return note_ending(scribe, match);
}

bool cash_out(struct scribe *scribe, const struct match *match) {
    struct player *player = &scribe->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = money_add(player->cash_out, match->amount);
    return true;
}

bool pay_for_cash_out(struct scribe *scribe, const struct match *match) {
    struct player *player = &scribe->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = -money_add(-player->cash_out, match->amount);
    return true;
}

bool finish_in_place(struct scribe *scribe, const struct match *match) {
    scribe->hand->players[match->player].finished = match->number;
    return true;
}

bool win_tournament(struct scribe *scribe, const struct match *match) {
    scribe->hand->players[match->player].finished = 1;
    return true;
}

bool note_bounty(struct scribe *scribe, const struct match *match) {
    (void)match;
    scribe->hand->knockout = true;
    return true;
}

bool open_summary(struct scribe *scribe, const struct match *match) {
    (void)match;
    scribe->in_summary = true;
    return true;
}

bool note_ending(struct scribe *scribe, const struct match *match) {
    (void)match;
    scribe->ended = true;
    return true;
}

bool cancel_hand(struct scribe *scribe, const struct match *match) {
    (void)match;
    scribe->cancelled = true;
    return true;
}

bool pass_over(struct scribe *scribe, const struct match *match) {
    (void)scribe;
    (void)match;
    return true;
}
