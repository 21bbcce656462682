#include "core/hand/betting.h"

// For a player whose stated stack has proved wrong. It is far above any bet, and below overflow.
static const money unknown_stack = INT64_MAX / 4;

struct chair {
    money behind;
    money in_front;    // on this street
    money dead;        // a dead blind
    money bet_at_turn; // the bet as this player's last action left it
    bool acted;
};

struct betting {
    struct hand *hand;
    struct stakes *stakes;
    struct error *error;
    struct chair chairs[MAX_SEATS];
    enum street street;
    money pot;
    money bet;        // the most that anyone has in front of them
    money full_raise; // the size that reopens the betting
    int remaining;    // players who have not folded
    int turn;         // the first who may be due to act; NOBODY where any might be
};

static bool refuse(struct betting *b, const struct action *action, const char *what, money amount) {
    return fail_at(b->error, action->line, "%.*s %s %s",
                   SPAN_ARGS(b->hand->players[action->player].name), what,
                   money_format(amount).text);
}

static void doubt(struct betting *b, const struct action *action, const char *what, money amount) {
    hand_doubt(b->hand, "%.*s %s %s", SPAN_ARGS(b->hand->players[action->player].name), what,
               money_format(amount).text);
}

static bool is_able(const struct betting *b, int player) {
    return !b->hand->players[player].folded && b->chairs[player].behind > 0;
}

static int count_able(const struct betting *b) {
    int able = 0;
    for (int i = 0; i < b->hand->player_count; i++)
        able += is_able(b, i);
    return able;
}

// A big blind who is all-in for less leaves the others to call the whole blind.
static money nominal_bet(const struct betting *b) {
    return b->street == PREFLOP ? MAX(b->bet, b->hand->header.big_blind) : b->bet;
}

static bool could_raise(const struct betting *b, int player) {
    const struct chair *chair = &b->chairs[player];
    if (chair->in_front + chair->behind <= b->bet)
        return false;
    if (chair->acted && b->bet - chair->bet_at_turn < b->full_raise)
        return false;
    for (int i = 0; i < b->hand->player_count; i++)
        if (i != player && !b->hand->players[i].folded &&
            b->chairs[i].in_front + b->chairs[i].behind > b->bet)
            return true;
    return false;
}

// A fold says nothing of the chips behind, as rooms let one who is all-in fold.
static bool plays_on(const struct hand *hand, const struct action *action) {
    for (const struct action *later = action + 1; later < hand->actions + hand->action_count;
         later++)
        if (later->player == action->player && later->kind != ACTION_FOLD)
            return true;
    return false;
}

// Where the amounts cannot tell whether a player has chips left, the rest of the play does.
static money stack_implied_by_play(const struct hand *hand, const struct action *action) {
    bool passed_over = hand->last_street > action->street;
    for (const struct action *later = action + 1; later < hand->actions + hand->action_count;
         later++) {
        if (later->player == action->player)
            return unknown_stack;
        passed_over |= is_aggressive(later->kind);
    }
    return passed_over ? 0 : unknown_stack;
}

static void take_from_stack(struct betting *b, struct action *action, money amount) {
    struct chair *chair = &b->chairs[action->player];
    money left = chair->behind - amount;
    if (left < 0)
        doubt(b, action, "puts in more than the remaining stack of", chair->behind);
    else if (action->all_in && left > 0 && !b->hand->cap)
        doubt(b, action, "is called all-in but still has", left);
    else if (!action->all_in && left == 0 && plays_on(b->hand, action))
        doubt(b, action, "plays on after putting in the whole stack of", chair->behind);
    else
        action->all_in |= left == 0;
    bool known = left > 0 && left < unknown_stack / 2;
    chair->behind = action->all_in ? 0 : known ? left : stack_implied_by_play(b->hand, action);
    b->hand->players[action->player].all_in |= chair->behind == 0;
}

static void pay(struct betting *b, struct action *action, money amount) {
    struct chair *chair = &b->chairs[action->player];
    take_from_stack(b, action, amount);
    action->paid = amount;
    b->pot += amount;
    b->hand->players[action->player].invested += amount;
    if (action->kind == POST_ANTE || action->kind == POST_DEAD) {
        b->stakes->dead[action->player] += amount;
        chair->dead += action->kind == POST_DEAD ? amount : 0;
    } else {
        b->stakes->live[action->player] += amount;
        chair->in_front += amount;
        b->bet = MAX(b->bet, chair->in_front);
    }
}

static bool post(struct betting *b, struct action *action) {
    if (b->street != PREFLOP)
        return refuse(b, action, "posts, after the flop,", action->amount);
    pay(b, action, action->amount);
    b->full_raise = nominal_bet(b);
    return true;
}

// Some converters let a late small blind play, which shows only in the size of the call after it.
static void revive_dead_blind(struct betting *b, int player) {
    struct chair *chair = &b->chairs[player];
    chair->in_front += chair->dead;
    b->stakes->live[player] += chair->dead;
    b->stakes->dead[player] -= chair->dead;
    chair->dead = 0;
}

static bool call(struct betting *b, struct action *action) {
    struct chair *chair = &b->chairs[action->player];
    if (chair->dead && chair->in_front + chair->dead + action->amount == b->bet)
        revive_dead_blind(b, action->player);

    money total = chair->in_front + action->amount;
    bool all_in = action->all_in || action->amount == chair->behind;
    bool matches = total == b->bet || total == nominal_bet(b) || (all_in && total < nominal_bet(b));
    if (matches && action->amount > 0) {
        pay(b, action, action->amount);
        return true;
    }
    money bet = nominal_bet(b);
    if (chair->in_front >= bet)
        return refuse(b, action, "has no bet to call, but calls", action->amount);
    doubt(b, action, "calls an amount other than the", bet - chair->in_front);
    pay(b, action, action->amount);
    chair->in_front = b->bet = bet;
    if (!action->all_in)
        chair->behind = stack_implied_by_play(b->hand, action);
    return true;
}

static void bet_or_raise(struct betting *b, struct action *action) {
    struct chair *chair = &b->chairs[action->player];
    money bet_before = b->bet;
    money total = action->amount + (action->kind == ACTION_BET ? chair->in_front : 0);
    bool adds_chips = total > chair->in_front;
    pay(b, action, adds_chips ? total - chair->in_front : 0);
    if (total <= bet_before && action->all_in && adds_chips) {
        action->kind = ACTION_CALL;
        action->amount = action->paid;
        return;
    }
    if (total <= bet_before) {
        doubt(b, action, "raises to no more than the bet of", bet_before);
        chair->in_front = b->bet = bet_before + 1; // so that the others must answer it
    }
    action->kind = bet_before > 0 || b->street == PREFLOP ? ACTION_RAISE : ACTION_BET;
    action->amount = total;
    action->could_raise = true;
    b->full_raise = MAX(b->full_raise, b->bet - bet_before);
}

static void fold(struct betting *b, int player) {
    b->hand->players[player].folded = true;
    b->remaining--;
}

// Rooms let a player fold at any time, even one who is away and all-in on a blind.
static bool take_turn(struct betting *b, const struct action *action) {
    int count = b->hand->player_count;
    int due = b->turn == NOBODY ? action->player : b->turn;
    for (int passed = 0; passed < count && !is_able(b, due); passed++)
        due = (due + 1) % count;
    const struct chair *chair = &b->chairs[action->player];
    bool has_choice = is_able(b, action->player) && (!chair->acted || chair->in_front < b->bet);
    bool known_order = b->turn != NOBODY || action->kind != ACTION_FOLD;
    if (action->player == due && has_choice && known_order)
        b->turn = (due + 1) % count;
    else if (action->kind != ACTION_FOLD)
        return fail_at(b->error, action->line, "%.*s acts out of turn",
                       SPAN_ARGS(b->hand->players[action->player].name));
    return true;
}

static bool decide(struct betting *b, struct action *action) {
    struct chair *chair = &b->chairs[action->player];
    if (!take_turn(b, action))
        return false;
    action->could_raise = could_raise(b, action->player);
    if (action->kind == ACTION_FOLD) {
        fold(b, action->player);
    } else if (action->kind == ACTION_CHECK) {
        if (chair->in_front < b->bet)
            return refuse(b, action, "checks facing a bet of", b->bet);
    } else if (action->kind != ACTION_CALL) {
        bet_or_raise(b, action);
    } else if (!call(b, action)) {
        return false;
    }
    chair->acted = true;
    chair->bet_at_turn = b->bet;
    return true;
}

// Disconnect protection keeps a player in for what they have already bet.
static void protect_disconnected(struct betting *b, unsigned seats) {
    for (int i = 0; seats && i < b->hand->player_count; i++)
        if (seats >> b->hand->players[i].seat & 1) {
            b->chairs[i].behind = 0;
            b->hand->players[i].all_in = true;
        }
}

static bool play(struct betting *b, struct action *action) {
    const struct player *player = &b->hand->players[action->player];
    if (player->folded)
        return fail_at(b->error, action->line, "%.*s acts after folding", SPAN_ARGS(player->name));
    action->pot_before = b->pot;
    bool legal = is_post(action->kind) ? post(b, action) : decide(b, action);
    protect_disconnected(b, action->disconnected);
    return legal;
}

static bool check_street_is_closed(struct betting *b) {
    static const char *const when[] = {"before the flop", "on the flop", "on the turn",
                                       "on the river"};
    bool contested = count_able(b) >= 2 && !(b->street == PREFLOP && b->hand->bomb_pot);
    for (int i = 0; i < b->hand->player_count && b->remaining >= 2; i++) {
        const struct chair *chair = &b->chairs[i];
        if (is_able(b, i) && (chair->in_front < b->bet || (contested && !chair->acted)))
            return fail_with(b->error, "an action by %.*s is missing %s",
                             SPAN_ARGS(b->hand->players[i].name), when[b->street]);
    }
    return true;
}

static void open_street(struct betting *b, enum street street) {
    b->street = street;
    b->bet = 0;
    b->full_raise = b->hand->header.big_blind;
    b->turn = NOBODY; // before the flop it depends on the room's rules for straddles
    for (int i = 0; i < b->hand->player_count; i++) {
        if (street != PREFLOP && b->hand->players[i].order == 0)
            b->turn = i;
        b->chairs[i] = (struct chair){.behind = b->chairs[i].behind};
        if (street == FLOP)
            b->hand->players[i].saw_flop = !b->hand->players[i].folded;
    }
}

bool betting_validate(struct hand *hand, struct stakes *stakes, struct error *error) {
    *stakes = (struct stakes){0};
    struct betting b = {.hand = hand,
                        .stakes = stakes,
                        .error = error,
                        .pot = hand->added,
                        .remaining = hand->player_count};
    for (int i = 0; i < hand->player_count; i++) {
        money stack = hand->players[i].stack;
        b.chairs[i].behind = hand->cap ? MIN(stack, hand->cap) : stack;
    }

    int next = 0;
    for (enum street street = PREFLOP; street <= hand->last_street && b.remaining >= 2; street++) {
        open_street(&b, street);
        while (next < hand->action_count && hand->actions[next].street == street &&
               b.remaining >= 2)
            if (!play(&b, &hand->actions[next++]))
                return false;
        if (!check_street_is_closed(&b))
            return false;
    }

    if (next < hand->action_count)
        return fail_at(error, hand->actions[next].line, "play goes on after all but one folded");
    if (b.remaining >= 2 && hand->last_street != RIVER)
        return fail_with(error, "the hand stops before the river with %d players in", b.remaining);
    for (int i = 0; i < hand->player_count; i++)
        hand->players[i].showdown = b.remaining >= 2 && !hand->players[i].folded;
    return true;
}
