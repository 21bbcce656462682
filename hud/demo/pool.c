#include "hud/demo/pool.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "core/base/clock.h"
#include "core/rooms/room.h"

enum { SEATS = 6, REGULARS_PER_SEAT = 4, FIRST_REGULAR = 500, PAST_HANDS = 900 };

#define POOL_ID "30000001"

bool pool_play(struct sim_table *table, struct buffer *text, struct hand *hand,
               struct error *error) {
    // A player's number fixes their seat, so that nobody is seated twice. Some come more often.
    for (int seat = 1; seat < SEATS; seat++) {
        int which =
            random_below(&table->random, 1 + random_below(&table->random, REGULARS_PER_SEAT));
        sim_seat_player(table, seat, (uint32_t)(FIRST_REGULAR + which * SEATS + seat));
    }
    text->size = 0;
    sim_play_hand(table, text);
    return room_read(room_get(ROOM_POKERSTARS), buffer_span(text), span_of(""), hand, error) ==
           READ_OK;
}

void pool_start(struct sim_table *table, struct buffer *past) {
    struct hand *hand = allocate(1, sizeof *hand);
    struct buffer text = {0};
    sim_table_init(table, POOL_NAME, SEATS, FIRST_REGULAR);
    table->clock = wall_clock_ms() / 1000 - (int64_t)3 * 24 * 60 * 60;
    for (int i = 0; i < PAST_HANDS && pool_play(table, &text, hand, &(struct error){0}); i++)
        pool_write_history(past, hand);
    table->clock = wall_clock_ms() / 1000;
    buffer_destroy(&text);
    free(hand);
}

static void write_id(struct buffer *out, const struct hand *hand) {
    buffer_printf(out, POOL_ID "-%.*s-%" PRId64, SPAN_ARGS(hand->header.id),
                  hand->header.played_at);
}

static void write_cards(struct buffer *out, const struct cards *cards, int count) {
    buffer_add_byte(out, '[');
    cards_write(out, cards->cards, count);
    buffer_add(out, span_of("]\n"));
}

static void write_heading(struct buffer *out, const struct hand *hand) {
    time_t time = (time_t)hand->header.played_at;
    struct tm parts;
    char date[32];
    strftime(date, sizeof date, "%Y/%m/%d %H:%M:%S", gmtime_r(&time, &parts));
    buffer_add(out, span_of("Winamax Poker - Go Fast \"" POOL_NAME "\" - HandId: #"));
    write_id(out, hand);
    buffer_printf(out,
                  " - Holdem no limit (0.05€/0.10€) - %s UTC\nTable: '" POOL_NAME
                  "' 6-max (real money) Seat #%d is the button\n",
                  date, hand->button_seat);
    for (const struct player *player = hand->players; player < hand->players + hand->player_count;
         player++)
        buffer_printf(out, "Seat %d: %.*s (%s€)\n", player->seat, SPAN_ARGS(player->name),
                      money_format(player->stack).text);
    buffer_add(out, span_of("*** ANTE/BLINDS ***\n"));
}

static void write_streets(struct buffer *out, const struct hand *hand, enum street *street,
                          enum street until) {
    static const char *const names[] = {"PRE-FLOP", "FLOP", "TURN", "RIVER"};
    while (*street < until) {
        ++*street;
        assert(*street < STREETS);
        buffer_printf(out, "*** %s *** ", names[*street]);
        write_cards(out, &hand->boards[0], (int)*street + 2);
    }
}

static void write_action(struct buffer *out, const struct hand *hand, const struct action *action,
                         money *bet) {
    static const char *const verbs[] = {[POST_SMALL_BLIND] = "posts small blind",
                                        [POST_BIG_BLIND] = "posts big blind",
                                        [ACTION_FOLD] = "folds",
                                        [ACTION_CHECK] = "checks",
                                        [ACTION_CALL] = "calls",
                                        [ACTION_BET] = "bets",
                                        [ACTION_RAISE] = "raises"};
    buffer_printf(out, "%.*s %s", SPAN_ARGS(hand->players[action->player].name),
                  verbs[action->kind]);
    if (action->kind == ACTION_RAISE)
        buffer_printf(out, " %s€ to", money_format(action->amount - *bet).text);
    if (action->paid)
        buffer_printf(out, " %s€", money_format(action->amount).text);
    buffer_add(out, span_of(action->all_in ? " and is all-in\n" : "\n"));
    *bet = action->kind == ACTION_CALL || !action->paid ? *bet : action->amount;
    if (action->kind != POST_BIG_BLIND)
        return;
    buffer_printf(out, "Dealt to %.*s ", SPAN_ARGS(hand->players[hand->hero].name));
    write_cards(out, &hand->players[hand->hero].hole, 2);
    buffer_add(out, span_of("*** PRE-FLOP ***\n"));
}

void pool_write_history(struct buffer *out, const struct hand *hand) {
    enum street street = PREFLOP;
    money bet = 0, pot = 0;
    write_heading(out, hand);
    for (int i = 0; i < hand->action_count; i++) {
        write_streets(out, hand, &street, hand->actions[i].street);
        write_action(out, hand, &hand->actions[i], &bet);
    }
    write_streets(out, hand, &street, hand->last_street);
    for (const struct player *player = hand->players; player < hand->players + hand->player_count;
         player++) {
        money won = player->collected + player->returned;
        if (player->showdown && player->hole.count) {
            buffer_printf(out, "%.*s shows ", SPAN_ARGS(player->name));
            write_cards(out, &player->hole, player->hole.count);
        }
        if (won)
            buffer_printf(out, "%.*s collected %s€ from pot\n", SPAN_ARGS(player->name),
                          money_format(won).text);
        pot += won;
    }
    buffer_printf(out, "*** SUMMARY ***\nTotal pot %s€ | Rake %s€\n\n\n", money_format(pot).text,
                  money_format(hand->rake).text);
}

static void start_line(struct buffer *out, const char *words) {
    buffer_printf(out, "%" PRId64 " inf [table] 1 gf.cgmatchmaker.gf_1.t" POOL_ID ".0 %s",
                  wall_clock_ms(), words);
}

void pool_write_log(struct buffer *out, const struct hand *hand, int action) {
    static const char *const verbs[] = {
        [POST_SMALL_BLIND] = "SB", [POST_BIG_BLIND] = "BB", [ACTION_FOLD] = "fold",
        [ACTION_CHECK] = "check",  [ACTION_CALL] = "call",  [ACTION_BET] = "bet",
        [ACTION_RAISE] = "raise"};
    const struct action *taken = &hand->actions[action];
    if (action == 0) {
        start_line(out, "hand ");
        write_id(out, hand);
        buffer_add_byte(out, '\n');
    } else if (taken->street == FLOP && taken[-1].street == PREFLOP) {
        start_line(out, "round flop\n");
    }
    start_line(out, "action ");
    buffer_printf(out, "%s login=\"%.*s\"\n", verbs[taken->kind],
                  SPAN_ARGS(hand->players[taken->player].name));
    if (taken->kind != POST_BIG_BLIND)
        return;
    start_line(out, "cards ");
    buffer_printf(out, "login=\"%.*s\" As,Ks\n", SPAN_ARGS(hand->players[hand->hero].name));
    start_line(out, "round pre-flop\n");
}
