// Dealing and betting.
#include "core/sim/round.h"

#include <inttypes.h>
#include <time.h>

struct money_text dollars(money amount) {
    struct money_text out = {"$"};
    span_copy(span_of(money_format(amount).text), out.text + 1, sizeof out.text - 1);
    return out;
}

money round_pot(const struct round *round) {
    money pot = 0;
    for (int i = 0; i < round->count; i++)
        pot += round->players[i].invested;
    return pot;
}

static void seat_players(struct round *round) {
    struct sim_table *table = round->table;
    do
        table->button = (table->button + 1) % table->seat_count;
    while (!table->seats[table->button].name[0]);

    for (int step = 1; step <= table->seat_count; step++) {
        int index = (table->button + step) % table->seat_count;
        struct sim_seat *seat = &table->seats[index];
        seat->net = 0;
        if (!seat->name[0])
            continue;
        if (seat->stack <= table->big_blind + table->ante || seat->stack > 400 * table->big_blind)
            seat->stack = 100 * table->big_blind;
        round->players[round->count++] = (struct contender){.seat = seat, .number = index + 1};
    }
    round->remaining = round->count;
    round->small_blind = round->count == 2 ? 1 : 0;
}

static void deal(struct round *round) {
    card deck[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = (card)i;
    for (int i = 0; i < 5 + 2 * round->count; i++) {
        int pick = i + random_below(&round->table->random, DECK_SIZE - i);
        card *place = i < 5 ? &round->board[i] : &round->players[(i - 5) / 2].hole[(i - 5) % 2];
        *place = deck[pick];
        deck[pick] = deck[i];
    }
}

static void write_heading(struct round *round) {
    struct sim_table *table = round->table;
    char when[32];
    time_t clock = (time_t)table->clock;
    struct tm parts;
    strftime(when, sizeof when, "%Y/%m/%d %H:%M:%S", gmtime_r(&clock, &parts));
    buffer_printf(round->text,
                  "PokerStars Hand #%" PRIu64 ":  Hold'em No Limit (%s/%s USD) - %s UTC\n"
                  "Table '%s' %d-max Seat #%d is the button\n",
                  table->next_hand_id++, dollars(table->big_blind / 2).text,
                  dollars(table->big_blind).text, when, table->name, table->seat_count,
                  table->button + 1);
    for (int i = 0; i < table->seat_count; i++)
        if (table->seats[i].name[0])
            buffer_printf(round->text, "Seat %d: %s (%s in chips) \n", i + 1, table->seats[i].name,
                          dollars(table->seats[i].stack).text);
    table->clock += 20 + random_below(&table->random, 40);
}

// Moves the chips, and ends the line that says so.
static void put_in(struct round *round, struct contender *player, money amount) {
    player->seat->stack -= amount;
    player->invested += amount;
    player->in_front += amount;
    buffer_printf(round->text, "%s\n", player->seat->stack == 0 ? " and is all-in" : "");
}

static void post(struct round *round, int index, const char *what, money amount) {
    struct contender *player = &round->players[index % round->count];
    buffer_printf(round->text, "%s: posts %s %s", player->seat->name, what, dollars(amount).text);
    put_in(round, player, amount);
}

static void post_blinds(struct round *round) {
    const struct sim_table *table = round->table;
    for (int i = 0; i < round->count && table->ante; i++) {
        post(round, i, "the ante", table->ante);
        round->players[i].in_front = 0;
    }
    post(round, round->small_blind, "small blind", table->big_blind / 2);
    post(round, round->small_blind + 1, "big blind", table->big_blind);

    buffer_printf(round->text, "*** HOLE CARDS ***\n");
    for (int i = 0; i < round->count; i++)
        if (round->players[i].number == table->hero + 1) {
            buffer_printf(round->text, "Dealt to %s [", round->players[i].seat->name);
            cards_write(round->text, round->players[i].hole, 2);
            buffer_printf(round->text, "]\n");
        }
}

struct betting_round {
    money bet;
    money last_raise;
    int bets;
    bool owes_turn[MAX_SEATS];
    bool may_raise[MAX_SEATS];
};

static bool can_act(const struct contender *player) {
    return !player->folded && player->seat->stack > 0;
}

static bool anyone_else_can_act(const struct round *round, int index) {
    for (int i = 0; i < round->count; i++)
        if (i != index && can_act(&round->players[i]))
            return true;
    return false;
}

static void raise_bet(struct round *round, struct betting_round *betting, int index) {
    struct contender *player = &round->players[index];
    money pot_after_call = round_pot(round) + betting->bet - player->in_front;
    int percent = 40 + random_below(&round->table->random, 50);
    percent *= random_percent(&round->table->random, 4) ? 3 : 1;
    money size = MAX(pot_after_call * percent / 100, betting->last_raise);
    money total = MIN(betting->bet + size, player->in_front + player->seat->stack);
    size = total - betting->bet;

    if (betting->bet == 0)
        buffer_printf(round->text, "%s: bets %s", player->seat->name, dollars(total).text);
    else
        buffer_printf(round->text, "%s: raises %s to %s", player->seat->name, dollars(size).text,
                      dollars(total).text);
    put_in(round, player, total - player->in_front);

    // An all-in for less than a full raise must be answered, but does not reopen the betting.
    for (int i = 0; i < round->count; i++) {
        betting->owes_turn[i] = i != index;
        betting->may_raise[i] |= size >= betting->last_raise && i != index;
    }
    betting->last_raise = MAX(betting->last_raise, size);
    betting->bet = total;
    betting->bets++;
    round->aggressor = index;
}

static void take_turn(struct round *round, struct betting_round *betting, int index) {
    struct contender *player = &round->players[index];
    money to_call = MIN(betting->bet - player->in_front, player->seat->stack);
    bool contested = anyone_else_can_act(round, index);
    if (to_call == 0 && !contested)
        return;
    struct situation situation = {round->street,
                                  player->hole,
                                  round->board,
                                  round->board_count,
                                  betting->bets,
                                  index >= round->count - 2,
                                  index == round->aggressor,
                                  to_call,
                                  round_pot(round)};
    enum action_kind wish = style_decide(player->seat->style, &situation, &round->table->random);
    if (wish == ACTION_FOLD && player->seat->loose_calls && round->street == PREFLOP &&
        betting->bets == 1 && index == round->count - 1 &&
        random_percent(&round->table->random, player->seat->loose_calls))
        wish = ACTION_CALL;
    bool may_raise = betting->may_raise[index] && contested && player->seat->stack > to_call;
    betting->may_raise[index] = false;

    if (wish == ACTION_RAISE && may_raise) {
        raise_bet(round, betting, index);
    } else if (to_call == 0) {
        buffer_printf(round->text, "%s: checks \n", player->seat->name);
    } else if (wish == ACTION_FOLD) {
        buffer_printf(round->text, "%s: folds \n", player->seat->name);
        player->folded = true;
        player->folded_on = round->street;
        round->remaining--;
    } else {
        buffer_printf(round->text, "%s: calls %s", player->seat->name, dollars(to_call).text);
        put_in(round, player, to_call);
    }
}

static void return_uncalled_bet(struct round *round) {
    for (int i = 0; i < round->count; i++) {
        struct contender *player = &round->players[i];
        money excess = player->in_front;
        for (int j = 0; j < round->count; j++)
            if (j != i)
                excess = MIN(excess, player->in_front - round->players[j].in_front);
        if (excess > 0) {
            buffer_printf(round->text, "Uncalled bet (%s) returned to %s\n", dollars(excess).text,
                          player->seat->name);
            player->seat->stack += excess;
            player->invested -= excess;
        }
    }
    for (int i = 0; i < round->count; i++)
        round->players[i].in_front = 0;
}

static void bet_street(struct round *round) {
    bool preflop = round->street == PREFLOP;
    money big_blind = round->table->big_blind;
    struct betting_round betting = {.bet = preflop ? big_blind : 0, .last_raise = big_blind};
    for (int i = 0; i < round->count; i++)
        betting.owes_turn[i] = betting.may_raise[i] = true;

    for (int turn = preflop ? round->small_blind + 2 : 0; round->remaining > 1; turn++) {
        int index = turn % round->count;
        if (!betting.owes_turn[index])
            break;
        betting.owes_turn[index] = false;
        if (can_act(&round->players[index]))
            take_turn(round, &betting, index);
    }
    return_uncalled_bet(round);
}

static void turn_board(struct round *round) {
    static const char *const names[] = {[FLOP] = "FLOP", [TURN] = "TURN", [RIVER] = "RIVER"};
    buffer_printf(round->text, "*** %s *** [", names[round->street]);
    cards_write(round->text, round->board, MAX(round->board_count, 3));
    if (round->street != FLOP) {
        buffer_printf(round->text, "] [");
        cards_write(round->text, round->board + round->board_count, 1);
    }
    buffer_printf(round->text, "]\n");
    round->board_count = (int)round->street + 2;
}

void sim_play_hand(struct sim_table *table, struct buffer *text) {
    struct round round = {.table = table, .text = text, .aggressor = NOBODY};
    seat_players(&round);
    deal(&round);
    write_heading(&round);
    post_blinds(&round);
    bet_street(&round);
    while (round.remaining > 1 && round.street != RIVER) {
        round.street++;
        turn_board(&round);
        bet_street(&round);
    }
    round_settle(&round);
}
