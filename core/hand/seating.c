#include "core/hand/seating.h"

// To be dealt is to post or act: a cash player sitting out does neither. Rooms do not always list
// the seats in order.
static bool seat_dealt_players(struct hand *hand, struct error *error) {
    bool dealt[MAX_SEATS] = {0};
    for (int i = 0; i < hand->action_count; i++)
        dealt[hand->actions[i].player] = true;

    struct player listed[MAX_SEATS];
    memcpy(listed, hand->players, sizeof listed);
    int new_index[MAX_SEATS] = {0};
    int count = 0;
    for (int i = 0; i < hand->player_count; i++) {
        if (!dealt[i] && (listed[i].collected || listed[i].returned || listed[i].cashed_out))
            return fail_with(error, "%.*s is paid without having played",
                             SPAN_ARGS(listed[i].name));
        new_index[i] = dealt[i] ? 0 : NOBODY;
        if (!dealt[i])
            continue;
        for (int other = 0; other < hand->player_count; other++)
            new_index[i] += dealt[other] && listed[other].seat < listed[i].seat;
        hand->players[new_index[i]] = listed[i];
        count++;
    }
    if (count < 2)
        return fail_with(error, "fewer than two players take part");

    hand->player_count = count;
    if (hand->hero != NOBODY)
        hand->hero = new_index[hand->hero];
    for (int i = 0; i < hand->action_count; i++)
        hand->actions[i].player = new_index[hand->actions[i].player];
    return true;
}

static int poster_of(const struct hand *hand, enum action_kind blind) {
    for (int i = 0; i < hand->action_count && is_post(hand->actions[i].kind); i++)
        if (hand->actions[i].kind == blind)
            return hand->actions[i].player;
    return NOBODY;
}

// The button may be on an empty seat.
static int first_after_button(const struct hand *hand) {
    for (int i = 0; i < hand->player_count; i++)
        if (hand->players[i].seat > hand->button_seat)
            return i;
    return 0;
}

// Whether the flop's betting goes round from this player. It may also show nothing against that.
static bool could_open_flop(const struct hand *hand, int first) {
    int count = hand->player_count, last = -1;
    bool acted[MAX_SEATS] = {0};
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        if (action->street != FLOP || action->kind == ACTION_FOLD || acted[action->player])
            continue;
        int order = (action->player + count - first) % count;
        if (order < last)
            return false;
        last = order;
        acted[action->player] = true;
    }
    return true;
}

// Rooms seldom name one. A tournament's hand may also start on the flop because antes put all but
// one player all-in.
static bool is_bomb_pot(const struct hand *hand) {
    int first = 0;
    for (; first < hand->action_count && is_post(hand->actions[first].kind); first++)
        if (hand->actions[first].kind == POST_SMALL_BLIND)
            return false;
    if (first < hand->action_count)
        return hand->actions[first].street > PREFLOP;
    return hand->last_street > PREFLOP && hand->header.scope.part[SCOPE_FORMAT] == FORMAT_CASH;
}

static enum position position_back_from_blinds(int steps, int dealt) {
    int middle_seats = dealt >= 7 ? 2 : 1;
    if (steps <= 1)
        return steps == 0 ? POSITION_BTN : POSITION_CO;
    return steps - 2 < middle_seats ? POSITION_MP : POSITION_UTG;
}

struct order_of_play {
    int small, big; // or NOBODY
    int first_blind;
    int first_to_act; // after the flop
};

static struct order_of_play order_as_stated(const struct hand *hand) {
    int small = poster_of(hand, POST_SMALL_BLIND), big = poster_of(hand, POST_BIG_BLIND);
    int after_button = first_after_button(hand);
    if (hand->player_count == 2) {
        if (small == NOBODY)
            small = 1 - (big != NOBODY ? big : after_button);
        big = 1 - small;
        return (struct order_of_play){small, big, small, hand->button_seat ? after_button : big};
    }
    if (hand->bomb_pot)
        return (struct order_of_play){after_button, (after_button + 1) % hand->player_count,
                                      after_button, after_button};
    int first_blind = small != NOBODY ? small : big != NOBODY ? big : after_button;
    return (struct order_of_play){small, big, first_blind,
                                  hand->button_seat ? after_button : first_blind};
}

// The small blind may not be the first after the stated button. If the big blind comes next, the
// button is likely stale; if not, the poster had missed that blind. The play has the last word.
static void follow_play(const struct hand *hand, struct order_of_play *order) {
    int count = hand->player_count, small = order->small, stated = order->first_to_act;
    if (count == 2 || small == NOBODY || stated == small)
        return;
    bool in_order = order->big == NOBODY || order->big == (small + 1) % count;
    int likely = in_order ? small : stated, other = in_order ? stated : small;
    order->first_to_act =
        could_open_flop(hand, likely) || !could_open_flop(hand, other) ? likely : other;
    if (in_order || order->first_to_act == small)
        return;
    order->small = (stated + 1) % count == order->big ? stated : NOBODY;
    order->first_blind = order->small != NOBODY ? order->small : order->big;
}

bool seating_arrange(struct hand *hand, struct error *error) {
    if (!seat_dealt_players(hand, error))
        return false;
    int count = hand->player_count;
    hand->header.scope.part[SCOPE_TABLE] = (uint8_t)table_size_of(count);
    hand->bomb_pot = is_bomb_pot(hand);

    struct order_of_play order = order_as_stated(hand);
    follow_play(hand, &order);
    int steps = 0;
    for (int back = 1; back <= count; back++) {
        int i = (order.first_blind + count - back) % count;
        struct player *player = &hand->players[i];
        player->order = (i + count - order.first_to_act) % count;
        if (i == order.small || i == order.big)
            player->position = i == order.small ? POSITION_SB : POSITION_BB;
        else
            player->position = position_back_from_blinds(steps++, count);
    }
    return true;
}
