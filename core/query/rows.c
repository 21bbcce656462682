// Plays a record through, and notes how things stood at each of one player's decisions.
#include "core/query/rows.h"

#include <assert.h>
#include <math.h>

#include "core/equity/starting_hand.h"

// On a street, nobody decides twice in a row.
static_assert(MAX_ACTIONS / 2 + STREETS - 1 <= MAX_ROWS_AT_ONCE, "a hand must fit");

struct play {
    const struct hand_record *record;
    struct rows *rows;
    struct played_hand *hand;
    int me;
    int row_count;

    unsigned in;     // BIT() of those who have not folded
    unsigned all_in; // likewise
    money behind[MAX_SEATS];
    money pot;
    int last_bettor; // on any street
    int preflop_raiser;

    // Of this street. `now` has what the player's next decision on it would find.
    struct decision now;
    bool decided; // anyone has
    int aggressor;
    enum aggressor aggressor_state;
    money pot_at_start;
    money effective_at_start;
    enum bet_size bet_size;
};

// Whether they are among those players, and the last of them to act after the flop.
static bool is_last_of(const struct play *play, unsigned players) {
    const struct recorded_player *seated = play->record->players;
    for (unsigned rest = players; rest; rest &= rest - 1)
        if (seated[__builtin_ctz(rest)].order > seated[play->me].order)
            return false;
    return players & BIT(play->me);
}

static money stack_in_play(const struct hand_record *record, int player) {
    money stack = record->players[player].stack;
    return record->cap ? MIN(stack, record->cap) : stack;
}

static money paid_by(const struct play *play, int player) {
    return stack_in_play(play->record, player) - play->behind[player];
}

static void note_stacks(struct play *play) {
    money deepest = 0;
    for (unsigned rest = play->in & ~BIT(play->me); rest; rest &= rest - 1)
        deepest = MAX(deepest, play->behind[__builtin_ctz(rest)]);
    play->effective_at_start = MAX(MIN(deepest, play->behind[play->me]), 0);
    play->pot_at_start = play->pot;
}

// With everyone all-in, the flop still has a last player, so that a result has a side.
static void note_flop(struct play *play) {
    unsigned able = play->in & ~play->all_in;
    play->preflop_raiser = play->last_bettor;
    play->hand->raised_last = play->last_bettor == play->me;
    play->hand->flop_players = (uint8_t)__builtin_popcount(play->in);
    play->hand->whole_keys[FLOP] =
        split_key_of(SPLIT_SIDE, is_last_of(play, able ? able : play->in));
}

static void open_street(struct play *play, enum street street) {
    if (street == FLOP)
        note_flop(play);
    if (play->in & BIT(play->me))
        play->hand->reached = (uint8_t)street;
    play->now = (struct decision){.hand = (uint8_t)play->rows->hand_count,
                                  .street = (uint8_t)street,
                                  .versus = NO_POSITION,
                                  .caller = NO_POSITION,
                                  .barrels = play->now.barrels,
                                  .ip = is_last_of(play, play->in & ~play->all_in),
                                  .facing = NAN};
    play->decided = false;
    play->aggressor = play->last_bettor;
    play->aggressor_state = AGGRESSOR_WAITING;
}

static enum aggressor aggressor_state(const struct play *play) {
    if (play->aggressor == NOBODY || play->aggressor == play->me)
        return play->aggressor == NOBODY ? AGGRESSOR_NONE : AGGRESSOR_ME;
    return play->in & ~play->all_in & BIT(play->aggressor) ? play->aggressor_state : AGGRESSOR_OUT;
}

static double ratio(money part, money whole) {
    return whole > 0 ? (double)part / (double)whole : NAN;
}

static double percent(money part, money whole) {
    return whole > 0 ? (double)part * 100 / (double)whole : NAN;
}

static split_key key_of(const struct play *play, const struct decision *row) {
    const struct recorded_player *seated = play->record->players;
    bool after_raiser = row->raises && seated[play->me].order > seated[play->last_bettor].order;
    return split_key_of(SPLIT_STREET, row->street) | split_key_of(SPLIT_SIDE, row->ip) |
           split_key_of(SPLIT_SIDE_TO_RAISER, after_raiser) |
           split_key_of(SPLIT_SIZE, play->bet_size);
}

static void add_row(struct play *play, const struct recorded_action *action) {
    struct decision *row = &play->rows->items[play->rows->count + play->row_count++];
    *row = play->now;
    row->action = (uint8_t)action->kind;
    row->all_in = action->all_in;
    row->paid_before = paid_by(play, play->me);
    row->can_raise = action->could_raise;
    row->opponents = (uint8_t)(__builtin_popcount(play->in) - 1);
    row->aggressor = (uint8_t)aggressor_state(play);
    row->size = action->kind == ACTION_BET ? percent(action->paid, play->pot) : NAN;
    row->to = action->kind == ACTION_RAISE ? ratio(action->total, play->record->big_blind) : NAN;
    row->spr = ratio(play->effective_at_start, play->pot_at_start);
    if (row->street == PREFLOP)
        row->ip = is_last_of(play, play->in);
    if (play->row_count == 1)
        play->hand->whole_keys[PREFLOP] = split_key_of(SPLIT_SIDE, row->ip);
    row->key = key_of(play, row);
    play->now.previous = row->action;
    play->now.decisions++;
}

static void note_bet(struct play *play, const struct recorded_action *action) {
    struct decision *now = &play->now;
    now->versus = play->record->players[action->player].position;
    if (now->street == PREFLOP) {
        play->hand->opener = now->raises ? play->hand->opener : now->versus;
        play->hand->pot_type = now->raises ? POT_THREE_BET : POT_SINGLE_RAISED;
    } else if (now->raises == 0) {
        now->facing = percent(action->paid, play->pot);
        now->aggressor_bet = action->player == play->aggressor;
        if (action->player == play->preflop_raiser && now->barrels + FLOP == now->street)
            now->barrels++;
        play->bet_size = bet_size_of(action->paid, play->pot);
    }
    now->raises++;
    if (action->kind == ACTION_RAISE && action->all_in)
        now->shoves++;
    now->callers = 0;
    now->caller = NO_POSITION;
    play->last_bettor = action->player;
}

static void note_decision(struct play *play, const struct recorded_action *action) {
    struct decision *now = &play->now;
    if (action->kind == ACTION_FOLD) {
        play->in &= ~BIT(action->player);
    } else if (action->kind == ACTION_CALL) {
        now->callers++;
        now->caller = play->record->players[action->player].position;
        if (now->street == PREFLOP && now->raises < 2)
            *(now->raises ? &play->hand->open_callers : &play->hand->limpers) = now->callers;
    } else if (action->kind != ACTION_CHECK) {
        note_bet(play, action);
    }
    if (action->player == play->aggressor)
        play->aggressor_state = action->kind == ACTION_CHECK ? AGGRESSOR_CHECKED : AGGRESSOR_ACTED;
    play->hand->checked_through[now->street] = now->raises == 0;
    play->decided = true;
}

// Fails once the rows are full.
static bool play_through(struct play *play) {
    struct span actions = play->record->actions;
    struct recorded_action action;
    while (record_take_action(&actions, &action) && action.player < play->record->player_count) {
        while (action.streets_opened-- && play->now.street < RIVER)
            open_street(play, play->now.street + 1U);
        bool decides = !is_post(action.kind);
        if (decides && !play->decided)
            note_stacks(play);
        if (decides && action.player == play->me) {
            if (play->rows->count + play->row_count == MAX_ROWS_AT_ONCE)
                return false;
            add_row(play, &action);
        }
        if (decides)
            note_decision(play, &action);
        play->pot += action.paid;
        play->behind[action.player] -= action.paid;
        play->all_in |= action.all_in ? BIT(action.player) : 0;
        play->hand->all_in_showdown |= action.all_in && play->now.street < RIVER;
    }
    // The board runs out for two or more who are left.
    while ((play->in & (play->in - 1)) && play->now.street < RIVER)
        open_street(play, play->now.street + 1U);
    return true;
}

static money contested_pot(const struct play *play) {
    const struct hand_record *record = play->record;
    money most = 0, second_most = 0;
    for (int i = 0; i < record->player_count; i++) {
        money paid = paid_by(play, i);
        second_most = MAX(second_most, MIN(most, paid));
        most = MAX(most, paid);
    }
    return play->pot - (most - second_most);
}

static void describe_hand(struct played_hand *hand, const struct hand_record *record, int player) {
    const struct recorded_player *me = &record->players[player];
    *hand = (struct played_hand){.played_at = record->played_at,
                                 .big_blind = record->big_blind,
                                 .effective_stack = record_effective_stack(record, player),
                                 .net = me->net,
                                 .rake = me->rake,
                                 .hole = me->hole,
                                 .board = record->board,
                                 .scope = record->scope,
                                 .currency = (uint8_t)record->currency,
                                 .position = me->position,
                                 .players = (uint8_t)record->player_count,
                                 .opener = NO_POSITION,
                                 .won = me->won,
                                 .showdown = me->showdown,
                                 .in_doubt = record->in_doubt,
                                 .bomb_pot = record->bomb_pot,
                                 .fast_fold = record->fast_fold};
}

static void keep_rows(const struct play *play) {
    struct rows *rows = play->rows;
    struct played_hand *hand = play->hand;
    split_key shared =
        split_key_of(SPLIT_POSITION, hand->position) |
        split_key_of(SPLIT_POT_TYPE, hand->pot_type) | split_key_of(SPLIT_OPENER, hand->opener) |
        split_key_of(SPLIT_BRACKET, bracket_of(hand->effective_stack, hand->big_blind)) |
        split_key_of(SPLIT_MULTIWAY, hand->flop_players > 2);
    hand->whole_keys[PREFLOP] |= shared;
    hand->whole_keys[FLOP] |= shared | split_key_of(SPLIT_STREET, FLOP);
    hand->first_row = (uint8_t)rows->count;
    hand->row_count = (uint8_t)MAX(play->row_count, 1);
    rows->hand_starts |= row_bit(rows->count);
    rows->hand_count++;
    rows->in_doubt |= hand->in_doubt ? rows_of_hand(hand) : 0;
    if (play->row_count) {
        rows->decisions |= rows_of_hand(hand);
    } else {
        rows->items[rows->count] = play->now;
        rows->items[rows->count].paid_before = paid_by(play, play->me);
    }
    for (int end = rows->count + hand->row_count; rows->count < end; rows->count++) {
        rows->items[rows->count].key |= shared;
        if (rows->items[rows->count].decisions == 0)
            rows->street_starts |= row_bit(rows->count);
    }
}

void rows_clear(struct rows *rows) {
    memset(rows, 0, offsetof(struct rows, items));
}

struct played_hand *rows_add(struct rows *rows, const struct hand_record *record, int player) {
    assert(player >= 0 && player < record->player_count);
    if (rows->count == MAX_ROWS_AT_ONCE)
        return NULL;
    struct played_hand *hand = &rows->hands[rows->hand_count];
    struct play play = {.record = record,
                        .rows = rows,
                        .hand = hand,
                        .me = player,
                        .in = BIT(record->player_count) - 1,
                        .pot = record->added,
                        .last_bettor = NOBODY};
    for (int i = 0; i < record->player_count; i++)
        play.behind[i] = stack_in_play(record, i);
    describe_hand(hand, record, player);
    open_street(&play, PREFLOP);
    hand->whole_keys[PREFLOP] = split_key_of(SPLIT_SIDE, play.now.ip);
    if (!play_through(&play))
        return NULL;
    hand->all_in_showdown &= hand->showdown && !hand->in_doubt;
    hand->pot = contested_pot(&play);
    keep_rows(&play);
    return hand;
}

uint8_t played_starting_hand(const struct played_hand *hand) {
    bool known = hand->hole.count == 2 && hand->scope.part[SCOPE_GAME] != GAME_OMAHA;
    return known ? (uint8_t)starting_hand_of(&hand->hole) : UNKNOWN;
}
