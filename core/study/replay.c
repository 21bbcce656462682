#include "core/study/replay.h"

#include "core/equity/equity.h"

struct replayer {
    const struct hand *hand;
    struct replay replay;
    struct replay_step now;
    money live[MAX_SEATS]; // what each has put in so far: bets, and antes
    money dead[MAX_SEATS];
};

static void add_step(struct replayer *replayer, enum replay_event event, int player, money amount) {
    struct replay *replay = &replayer->replay;
    replay->steps =
        array_grow(replay->steps, &replay->capacity, replay->count + 1, sizeof *replay->steps);
    struct replay_step *step = &replay->steps[replay->count++];
    *step = replayer->now;
    step->event = event;
    step->player = player;
    step->amount = amount;
}

// The size of all the pots that a player with those bets and antes is in. Antes belong to the main
// pot whoever paid them, unless the player could not cover their own.
static money reach_of(const struct replayer *replayer, money live, money dead) {
    money reach = replayer->hand->added;
    for (int i = 0; i < replayer->hand->player_count; i++)
        reach += live > 0 ? replayer->dead[i] + MIN(replayer->live[i], live)
                          : MIN(replayer->dead[i], dead);
    return reach;
}

static void collect_bets(struct replayer *replayer) {
    struct replay_step *now = &replayer->now;
    now->pot_count = 0;
    for (money bottom = 0, top; bottom < now->pot && now->pot_count < MAX_SEATS; bottom = top) {
        top = 0;
        for (int i = 0; i < replayer->hand->player_count; i++) {
            money reach = now->seats[i].state == SEAT_ALL_IN
                              ? reach_of(replayer, replayer->live[i], replayer->dead[i])
                              : now->pot;
            if (now->seats[i].state != SEAT_FOLDED && reach > bottom && (!top || reach < top))
                top = reach;
        }
        top = top ? top : now->pot;
        now->pots[now->pot_count++] = top - bottom;
    }
    for (int i = 0; i < MAX_SEATS; i++)
        now->seats[i].bet = 0;
}

static struct cards board_so_far(const struct replayer *replayer) {
    struct cards board = replayer->hand->boards[0];
    board.count = replayer->now.board_cards;
    return board;
}

static bool runs_have_parted(const struct hand *hand, int dealt) {
    const struct cards *second = &hand->boards[1];
    return second->count && memcmp(hand->boards[0].cards, second->cards, (size_t)dealt) != 0;
}

// Only of games whose hands rank as the evaluator has them, with one board and all the cards known.
static void find_equities(struct replayer *replayer) {
    const struct hand *hand = replayer->hand;
    struct matchup matchup = {.board = board_so_far(replayer)};
    for (int i = 0; i < hand->player_count; i++)
        if (!hand->players[i].folded)
            matchup.hands[matchup.count++] = hand->players[i].hole;
    enum game game = hand->header.scope.part[SCOPE_GAME];
    replayer->now.has_equities = matchup.board.count < BOARD_SIZE &&
                                 !runs_have_parted(hand, matchup.board.count) && !hand->hi_lo &&
                                 game != GAME_SHORT_DECK && matchup.count >= 2 &&
                                 (game == GAME_OMAHA) == (matchup.hands[0].count > HOLDEM_CARDS) &&
                                 matchup_check(&matchup, &(struct error){0});
    if (!replayer->now.has_equities)
        return;
    struct odds odds;
    matchup_odds(&matchup, &odds);
    for (int i = 0, next = 0; i < hand->player_count; i++)
        replayer->now.seats[i].equity = hand->players[i].folded ? 0 : odds.hands[next++].equity;
}

static void deal_until(struct replayer *replayer, enum street street) {
    struct replay_step *now = &replayer->now;
    while (now->street < street) {
        collect_bets(replayer);
        now->street++;
        now->board_cards = MIN((int)now->street + 2, replayer->hand->boards[0].count);
        if (now->has_equities)
            find_equities(replayer);
        add_step(replayer, EVENT_DEAL, NOBODY, 0);
    }
}

static void state_price(struct replayer *replayer, const struct action *action) {
    const struct replay_step *now = &replayer->now;
    int player = action->player;
    money highest = 0;
    for (int i = 0; i < replayer->hand->player_count; i++)
        highest = MAX(highest, now->seats[i].bet);
    money call = action->kind == ACTION_CALL
                     ? action->paid
                     : MIN(highest - now->seats[player].bet, now->seats[player].stack);
    if (call <= 0 || action->kind == ACTION_CHECK || replayer->replay.count == 0)
        return;
    struct replay_step *before = &replayer->replay.steps[replayer->replay.count - 1];
    before->facing = player;
    before->to_call = call;
    before->odds =
        (double)call / (double)(reach_of(replayer, replayer->live[player] + call, 0) + call);
}

static void act(struct replayer *replayer, const struct action *action) {
    struct replay *replay = &replayer->replay;
    struct replay_seat *seat = &replayer->now.seats[action->player];
    deal_until(replayer, action->street);
    if (!is_post(action->kind))
        state_price(replayer, action);
    else if (replay->dealt + 1 >= replay->count)
        replay->dealt = replay->count;
    bool dead = action->kind == POST_ANTE || action->kind == POST_DEAD;
    (dead ? replayer->dead : replayer->live)[action->player] += action->paid;
    seat->bet += dead ? 0 : action->paid;
    seat->stack -= action->paid;
    seat->state = action->kind == ACTION_FOLD          ? SEAT_FOLDED
                  : action->all_in || seat->stack <= 0 ? SEAT_ALL_IN
                                                       : SEAT_IN;
    replayer->now.pot += action->paid;
    add_step(replayer, EVENT_ACTION, action->player,
             action->kind == ACTION_RAISE ? action->amount : action->paid);
    replay->steps[replay->count - 1].action = action;
}

static void return_uncalled_bets(struct replayer *replayer) {
    for (int i = 0; i < replayer->hand->player_count; i++) {
        struct replay_seat *seat = &replayer->now.seats[i];
        money returned = replayer->hand->players[i].returned;
        if (!returned)
            continue;
        replayer->live[i] -= returned;
        replayer->now.pot -= returned;
        seat->bet = MAX(seat->bet - returned, 0);
        seat->stack += returned;
        seat->state = seat->state == SEAT_ALL_IN ? SEAT_IN : seat->state;
        add_step(replayer, EVENT_RETURN, i, returned);
    }
}

// Cards are shown once the betting is over, which after an all-in is before the rest of the board.
static void show_cards(struct replayer *replayer) {
    bool any = false;
    for (int i = 0; i < replayer->hand->player_count; i++) {
        struct replay_seat *seat = &replayer->now.seats[i];
        any |= !seat->face_up && replayer->hand->players[i].hole.count;
        seat->face_up = replayer->hand->players[i].hole.count;
    }
    collect_bets(replayer);
    find_equities(replayer);
    if (any)
        add_step(replayer, EVENT_SHOW, NOBODY, 0);
}

static void pay(struct replayer *replayer, enum replay_event event, int player, money amount) {
    if (amount <= 0)
        return;
    replayer->now.seats[player].stack += event == EVENT_FEE ? -amount : amount;
    replayer->now.pot = MAX(replayer->now.pot - (event == EVENT_WIN ? amount : 0), 0);
    add_step(replayer, event, player, amount);
}

static void settle(struct replayer *replayer) {
    const struct hand *hand = replayer->hand;
    struct replay_step *now = &replayer->now;
    now->has_equities = false;
    now->pot -= hand_is_in_doubt(hand) ? 0 : hand->rake;
    for (int i = 0; i < hand->player_count; i++) {
        now->pot -= hand->players[i].forfeited;
        now->seats[i].state = hand->players[i].folded ? SEAT_FOLDED : SEAT_IN;
    }
    for (int i = 0; i < hand->player_count; i++)
        pay(replayer, EVENT_WIN, i, hand->players[i].collected);
    for (int i = 0; i < hand->player_count; i++) {
        pay(replayer, EVENT_CASH_OUT, i, hand->players[i].cash_out);
        pay(replayer, EVENT_FEE, i, -hand->players[i].cash_out);
    }
}

struct replay replay_of(const struct hand *hand) {
    struct replayer replayer = {hand, .now = {.pot = hand->added, .facing = NOBODY}};
    for (int i = 0; i < hand->player_count; i++)
        replayer.now.seats[i] =
            (struct replay_seat){hand->players[i].stack, .face_up = i == hand->hero};
    for (int i = 0; i < hand->action_count; i++)
        act(&replayer, &hand->actions[i]);
    return_uncalled_bets(&replayer);
    show_cards(&replayer);
    deal_until(&replayer, hand->last_street);
    settle(&replayer);
    return replayer.replay;
}
