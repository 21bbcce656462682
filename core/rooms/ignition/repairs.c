#include "core/rooms/ignition/ignition.h"

struct seat {
    money behind;
    money in_front;
    bool plays; // has put chips in or will act, and has not folded
    bool acted;
};

static bool betting_is_closed(const struct seat *seats, int count) {
    money bet = 0;
    for (int i = 0; i < count; i++)
        bet = MAX(bet, seats[i].in_front);
    for (int i = 0; i < count; i++)
        if (seats[i].plays && seats[i].behind > 0 && (!seats[i].acted || seats[i].in_front < bet))
            return false;
    return true;
}

void ignition_divide_streets(struct hand *hand) {
    struct seat seats[MAX_SEATS] = {0};
    struct action *end = hand->actions + hand->action_count;
    for (const struct action *action = hand->actions; action < end; action++)
        seats[action->player] =
            (struct seat){.behind = hand->players[action->player].stack, .plays = true};

    enum street street = PREFLOP;
    for (struct action *action = hand->actions; action < end; action++) {
        struct seat *seat = &seats[action->player];
        if (street < RIVER && betting_is_closed(seats, hand->player_count)) {
            street++;
            for (int i = 0; i < hand->player_count; i++)
                seats[i] = (struct seat){.behind = seats[i].behind, .plays = seats[i].plays};
        }
        action->street = street;
        money paid = action->amount - (action->kind == ACTION_RAISE ? seat->in_front : 0);
        seat->behind -= paid;
        seat->in_front += action->kind == POST_ANTE || action->kind == POST_DEAD ? 0 : paid;
        seat->acted = !is_post(action->kind);
        seat->plays &= action->kind != ACTION_FOLD;
    }
    hand->last_street = MAX(hand->last_street, street);
}

static bool is_repeat(const struct action *action, const struct action *before) {
    return action->player == before->player && action->kind == before->kind &&
           action->street == before->street && action->amount == before->amount;
}

// Two pots may really be equal, so repeated winnings are put right only by the summary.
void ignition_drop_repeats(struct hand *hand) {
    int kept = MIN(hand->action_count, 1);
    for (int i = 1; i < hand->action_count; i++)
        if (!is_repeat(&hand->actions[i], &hand->actions[kept - 1]))
            hand->actions[kept++] = hand->actions[i];
    for (int i = 0; i < hand->player_count && kept < hand->action_count; i++) {
        struct player *player = &hand->players[i];
        if (player->stated_winnings.given)
            player->collected = player->stated_winnings.amount;
    }
    hand->action_count = kept;
}
