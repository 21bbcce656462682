#include "core/rooms/amounts.h"
#include "core/rooms/builder.h"

// What follows the last seated player's stack: ", $2.50 bounty)".
static void read_bounty(struct hand *hand, struct span rest) {
    hand->knockout = true;
    while (rest.size && !money_take(&rest, &hand->players[hand->player_count - 1].bounty, NULL))
        rest = span_from(rest, 1);
}

bool seat_player(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    struct player player = {.seat = match->number, .name = match->texts[0], .stack = match->amount};
    if (span_trim(player.name).size == 0) {
        player.name = hand_keep_format(hand, "Seat %d", player.seat);
        player.alias = true;
    }
    if (!hand_add_player(hand, &player, builder->error))
        return false;
    if (match->rest.size > strlen(").")) {
        builder->sits_out[hand->player_count - 1] = span_has(match->rest, ") ");
        if (span_mentions(match->rest, "bounty", "recompensa"))
            read_bounty(hand, match->rest);
    }
    return true;
}

bool place_button(struct builder *builder, const struct match *match) {
    builder->hand->button_seat = match->number;
    return true;
}

static bool says_all_in(struct span rest) {
    return rest.size >= strlen("all-in") &&
           (span_has(rest, "all-in") || span_starts(rest, " and has reached"));
}

static void check_rest(struct builder *builder, struct span rest) {
    if (has_signed_amount(rest, builder->hand))
        builder_note_unread(builder, rest);
}

static bool add_action(struct builder *builder, const struct match *match, enum action_kind kind,
                       money amount) {
    int player = match->player;
    money paid = kind == ACTION_RAISE ? amount - builder->in_front[player] : amount;
    builder->put_in[player] += paid;
    if (kind != POST_ANTE && kind != POST_DEAD)
        builder->in_front[player] += paid;
    if (!span_starts(match->rest, " and has reached")) // the cap
        check_rest(builder, match->rest);
    struct action action = {
        .kind = kind,
        .street = builder->hand->last_street,
        .player = player,
        .amount = amount,
        .all_in = says_all_in(match->rest),
        .line = builder->line,
    };
    return hand_add_action(builder->hand, &action, builder->error);
}

bool post_ante(struct builder *builder, const struct match *match) {
    return add_action(builder, match, POST_ANTE, match->amount);
}

bool post_dead(struct builder *builder, const struct match *match) {
    return add_action(builder, match, POST_DEAD, match->amount);
}

bool post_live(struct builder *builder, const struct match *match) {
    return add_action(builder, match, POST_LIVE, match->amount);
}

bool post_small_blind(struct builder *builder, const struct match *match) {
    bool regular = !builder->small_blind_posted && !builder->big_blind_posted;
    builder->small_blind_posted = true;
    return add_action(builder, match, regular ? POST_SMALL_BLIND : POST_DEAD, match->amount);
}

bool post_big_blind(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    if (builder->big_blind_posted)
        return post_both_blinds(builder, match);
    builder->big_blind_posted = true;
    // Some limit games' headers state the blinds, not the bets, and only this shows it.
    if (hand->fixed_limit && match->amount / 2 == hand->header.big_blind)
        hand->header.big_blind = match->amount;
    return add_action(builder, match, POST_BIG_BLIND, match->amount);
}

static money big_blind_so_far(const struct hand *hand) {
    for (int i = 0; i < hand->action_count && !hand->header.big_blind; i++)
        if (hand->actions[i].kind == POST_BIG_BLIND)
            return hand->actions[i].amount;
    return hand->header.big_blind;
}

// Two big blinds or more are no pair of blinds, but a straddle.
bool post_both_blinds(struct builder *builder, const struct match *match) {
    money big_blind = big_blind_so_far(builder->hand);
    struct match parts = *match;
    parts.amount = match->amount < 2 * big_blind ? MIN(match->amount, big_blind) : match->amount;
    parts.previous_amount = match->amount - parts.amount;
    return post_dead_and_live(builder, &parts);
}

bool post_dead_and_live(struct builder *builder, const struct match *match) {
    struct match dead = {.player = match->player, .amount = match->previous_amount};
    return (!dead.amount || post_dead(builder, &dead)) &&
           (!match->amount || post_live(builder, match));
}

bool straddle_to(struct builder *builder, const struct match *match) {
    return add_action(builder, match, POST_LIVE,
                      MAX(match->amount - builder->in_front[match->player], 0));
}

bool act_fold(struct builder *builder, const struct match *match) {
    builder->folded[match->player] = true;
    return (!match->rest.size || show_cards(builder, match)) &&
           add_action(builder, match, ACTION_FOLD, 0);
}

bool act_check(struct builder *builder, const struct match *match) {
    return add_action(builder, match, ACTION_CHECK, 0);
}

bool act_call(struct builder *builder, const struct match *match) {
    return add_action(builder, match, ACTION_CALL, match->amount);
}

// Validation tells a bet from a raise, and an all-in call from either.
bool act_add(struct builder *builder, const struct match *match) {
    return add_action(builder, match, ACTION_BET, match->amount);
}

bool act_raise_to(struct builder *builder, const struct match *match) {
    return add_action(builder, match, ACTION_RAISE, match->amount);
}

bool act_all_in(struct builder *builder, const struct match *match) {
    struct match all_in = *match;
    all_in.rest = span_of("all-in");
    return act_add(builder, &all_in);
}

bool act_cap(struct builder *builder, const struct match *match) {
    builder->hand->cap = builder->put_in[match->player] + match->amount;
    return act_all_in(builder, match);
}

// A player who shows one card keeps any that were already known.
bool show_cards(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    struct span text = match->rest;
    struct cards cards;
    struct span listed = span_take_until(&text, ']');
    bool bracketed = listed.size < match->rest.size;
    if ((bracketed ? builder_read_cards(builder, listed, &cards) : cards_read(listed, &cards)) &&
        cards.count > player->hole.count)
        player->hole = cards;
    return true;
}

// Where everyone's cards are given, the history is nobody's own.
bool deal_cards(struct builder *builder, const struct match *match) {
    if (!builder->hero_named)
        builder->hand->hero = builder->hands_dealt_face_up++ == 0 ? match->player : NOBODY;
    return show_cards(builder, match);
}

// A second board repeats streets that the first has already reached.
void builder_deal_board(struct builder *builder, enum street street, int board, struct span text) {
    struct hand *hand = builder->hand;
    if (street > hand->last_street) {
        hand->last_street = street;
        memset(builder->in_front, 0, sizeof builder->in_front);
    }
    struct cards *dealt = &hand->boards[board], cards;
    int full_count = (int)street + 2;
    size_t end = span_find_last(text, "]");
    if (!builder_read_cards(builder, span_first(text, end), &cards) || cards.count == 0)
        return;
    if (cards.count == full_count)
        *dealt = cards;
    else if (dealt->count + cards.count == full_count)
        for (int i = 0; i < cards.count; i++)
            dealt->cards[dealt->count++] = cards.cards[i];
}

void builder_deal_whole_board(struct builder *builder, struct cards board) {
    struct hand *hand = builder->hand;
    board.count = MIN(board.count, 5);
    hand->boards[0] = board;
    if (board.count >= 3)
        hand->last_street = MAX(hand->last_street, (enum street)(board.count - 2));
}

bool deal_flop(struct builder *builder, const struct match *match) {
    builder_deal_board(builder, FLOP, 0, match->rest);
    return true;
}

bool deal_turn(struct builder *builder, const struct match *match) {
    builder_deal_board(builder, TURN, 0, match->rest);
    return true;
}

bool deal_river(struct builder *builder, const struct match *match) {
    builder_deal_board(builder, RIVER, 0, match->rest);
    return true;
}

bool return_bet(struct builder *builder, const struct match *match) {
    money *returned = &builder->hand->players[match->player].returned;
    *returned = money_add(*returned, match->amount);
    return true;
}

bool collect(struct builder *builder, const struct match *match) {
    money *collected = &builder->hand->players[match->player].collected;
    *collected = money_add(*collected, match->amount);
    check_rest(builder, match->rest);
    return true;
}

bool add_to_pot(struct builder *builder, const struct match *match) {
    builder->hand->added = money_add(builder->hand->added, match->amount);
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
bool state_pot_and_fees(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    hand->stated_pot = match->amount;
    hand->rake = 0;
    struct span rest = match->rest;
    for (span_take_until(&rest, '|'); rest.size;) {
        struct span part = span_trim(span_take_until(&rest, '|'));
        if (!span_starts(part, "Main pot") && !span_starts(part, "Side pot") &&
            !span_starts(part, "STP"))
            hand->rake = money_add(hand->rake, amount_after_label(part));
    }
    return note_ending(builder, match);
}

bool cash_out(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = money_add(player->cash_out, match->amount);
    return true;
}

bool pay_for_cash_out(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = -money_add(-player->cash_out, match->amount);
    return true;
}

bool finish_in_place(struct builder *builder, const struct match *match) {
    builder->hand->players[match->player].finished = match->number;
    return true;
}

bool win_tournament(struct builder *builder, const struct match *match) {
    builder->hand->players[match->player].finished = 1;
    return true;
}

bool note_bounty(struct builder *builder, const struct match *match) {
    (void)match;
    builder->hand->knockout = true;
    return true;
}

bool open_summary(struct builder *builder, const struct match *match) {
    (void)match;
    builder->in_summary = true;
    return true;
}

bool note_ending(struct builder *builder, const struct match *match) {
    (void)match;
    builder->ended = true;
    return true;
}

bool cancel_hand(struct builder *builder, const struct match *match) {
    (void)match;
    builder->cancelled = true;
    return true;
}

bool pass_over(struct builder *builder, const struct match *match) {
    (void)builder;
    (void)match;
    return true;
}
