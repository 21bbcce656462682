#include "core/rooms/partypoker/partypoker.h"

// One who has left the table with nothing makes room.
static int spare_index(const struct builder *builder) {
    const struct hand *hand = builder->hand;
    for (int i = 0; i < hand->player_count; i++)
        if (hand->players[i].stack == 0 && !builder->put_in[i])
            return i;
    return hand->player_count;
}

bool partypoker_add_latecomer(struct builder *builder, struct span name) {
    struct hand *hand = builder->hand;
    int index = spare_index(builder);
    if (index == MAX_SEATS || name.size == 0 || name.size > MAX_NAME_SIZE || span_count(name, '\0'))
        return fail_with(builder->error, "a blind is posted by someone with no seat");
    hand->players[index] = (struct player){.name = name, .stack = UNSTATED};
    hand->player_count = MAX(hand->player_count, index + 1);
    return true;
}

// The dealt players clockwise from the first blind, as their blinds and first decisions show.
static int order_of_play(const struct hand *hand, int order[MAX_SEATS], bool dealt[MAX_SEATS]) {
    int count = 0;
    for (int i = 0; i < hand->action_count; i++) {
        const struct action *action = &hand->actions[i];
        bool in_turn = !is_post(action->kind) || action->kind == POST_SMALL_BLIND ||
                       action->kind == POST_BIG_BLIND;
        if (in_turn && !dealt[action->player]) {
            dealt[action->player] = true;
            order[count++] = action->player;
        }
    }
    return count;
}

static bool is_taken(const struct hand *hand, const bool dealt[MAX_SEATS], int seat) {
    for (int i = 0; i < hand->player_count; i++)
        if (dealt[i] && hand->players[i].seat == seat)
            return true;
    return false;
}

// The text does not give the stack either. It is taken to be the table's largest, unless the player
// went all-in.
static money stack_of(const struct builder *builder, int player) {
    const struct hand *hand = builder->hand;
    money stack = builder->put_in[player];
    for (int i = 0; i < hand->action_count; i++)
        if (hand->actions[i].player == player && hand->actions[i].all_in)
            return stack;
    for (int i = 0; i < hand->player_count; i++)
        stack = MAX(stack, hand->players[i].stack);
    return stack;
}

bool partypoker_seat_latecomers(struct builder *builder) {
    struct hand *hand = builder->hand;
    int order[MAX_SEATS], seats = hand->header.seats ? hand->header.seats : MAX_SEATS;
    bool dealt[MAX_SEATS] = {0};
    int count = order_of_play(hand, order, dealt);
    for (int step = 1; step < 2 * count; step++) {
        struct player *player = &hand->players[order[step % count]];
        int before = hand->players[order[(step - 1) % count]].seat;
        if (!player->seat && before && !is_taken(hand, dealt, before % seats + 1)) {
            player->seat = before % seats + 1;
            player->stack = stack_of(builder, order[step % count]);
        }
    }
    for (int i = 0; i < hand->player_count; i++)
        if (!hand->players[i].seat)
            return fail_with(builder->error, "%.*s plays, but no seat is free there",
                             SPAN_ARGS(hand->players[i].name));
    return true;
}

// One just moved to the table may be listed and yet have to wait for the button to pass.
static bool takes_part(const struct hand *hand, int player) {
    for (int i = 0; i < hand->action_count; i++)
        if (hand->actions[i].player == player)
            return true;
    return hand->players[player].collected || hand->players[player].stack <= hand->header.big_blind;
}

static int next_after_seat(const struct hand *hand, int seat) {
    int next = 0, nearest = MAX_SEATS;
    for (int i = 0; i < hand->player_count; i++) {
        int distance = (hand->players[i].seat - seat - 1 + 2 * MAX_SEATS) % MAX_SEATS;
        if (distance < nearest && takes_part(hand, i)) {
            nearest = distance;
            next = i;
        }
    }
    return next;
}

static bool insert_blind(struct builder *builder, int at, struct action blind) {
    struct hand *hand = builder->hand;
    money stack = hand->players[blind.player].stack;
    for (int i = 0; i < at; i++)
        stack -= hand->actions[i].player == blind.player ? hand->actions[i].amount : 0;
    blind.amount = MIN(blind.amount, MAX(stack, 0));
    if (!hand_add_action(hand, &blind, builder->error))
        return false;
    memmove(&hand->actions[at + 1], &hand->actions[at],
            (size_t)(hand->action_count - 1 - at) * sizeof blind);
    hand->actions[at] = blind;
    return true;
}

bool partypoker_post_unstated_blinds(struct builder *builder, money small_blind) {
    const struct hand *hand = builder->hand;
    if (builder->small_blind_posted || builder->big_blind_posted || !hand->header.tournament.size ||
        hand->player_count < 2 || hand->button_seat > MAX_SEATS)
        return true;
    int at = 0;
    while (at < hand->action_count && is_post(hand->actions[at].kind))
        at++;
    int small = next_after_seat(hand, hand->button_seat);
    int big = next_after_seat(hand, hand->players[small].seat);
    bool heads_up = next_after_seat(hand, hand->players[big].seat) == small;
    if (heads_up) {
        big = small;
        small = next_after_seat(hand, hand->players[big].seat);
    }
    // If the one thought to be the big blind acts first, the small blind's seat was empty.
    bool no_small = !heads_up && at < hand->action_count && hand->actions[at].player == big;
    struct action blinds[] = {
        {.kind = POST_BIG_BLIND,
         .player = no_small ? small : big,
         .amount = hand->header.big_blind},
        {.kind = POST_SMALL_BLIND, .player = small, .amount = small_blind},
    };
    return insert_blind(builder, at, blinds[0]) &&
           (no_small || insert_blind(builder, at, blinds[1]));
}

// The few chips go on the ante, where they change no bet.
void partypoker_mend_rounding(struct builder *builder, int player, money total) {
    enum { PARTS = 500000 };
    struct hand *hand = builder->hand;
    money missing = total - builder->put_in[player];
    for (int i = 0; i < hand->action_count && MAX(missing, -missing) <= total / PARTS; i++) {
        struct action *action = &hand->actions[i];
        if (action->kind == POST_ANTE && action->player == player && action->amount > -missing) {
            action->amount += missing;
            builder->put_in[player] = total;
            return;
        }
    }
}
