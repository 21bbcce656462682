#include "hud/live/logged_seats.h"

#include <stdlib.h>

// The logged players, in the log's order.
struct seating {
    const struct logged_hand *hand;
    const struct table_shape *shape;
    struct seated_player *players;
    int placed;
    bool settled; // all are placed, and the last is followed by the first
};

static const struct seated_player *find_in_history(const struct snapshot *table, const char *name) {
    for (int i = 0; i < table->player_count; i++)
        if (logged_name_is(name, span_of(table->players[i].name)))
            return &table->players[i];
    return NULL;
}

static int index_of_seat(const struct table_shape *shape, int seat) {
    for (int i = 0; i < shape->seats; i++)
        if (shape->numbers[i] == seat)
            return i;
    return NOBODY;
}

static int seats_between(const struct seating *seating, int from, int to) {
    int seats = seating->shape->seats;
    return (index_of_seat(seating->shape, seating->players[to].seat) -
            index_of_seat(seating->shape, seating->players[from].seat) + seats - 1) %
           seats;
}

// The next after `from` who has a seat, going round if the order is whole; or NOBODY.
static int next_seated(const struct seating *seating, int from) {
    for (int step = 1; step <= seating->placed; step++) {
        int index = (from + step) % seating->placed;
        if (index <= from && !seating->settled)
            break;
        if (seating->players[index].seat != UNSEATED)
            return index;
    }
    return NOBODY;
}

// Those who kept their seats must come in the order of those seats, or someone has moved.
static bool seats_agree_with_order(const struct seating *seating) {
    int distance = 0;
    for (int i = 0; i < seating->placed; i++) {
        int next = seating->players[i].seat == UNSEATED ? NOBODY : next_seated(seating, i);
        if (next == NOBODY)
            continue;
        int newcomers = (next - i + seating->placed - 1) % seating->placed;
        if (newcomers > seats_between(seating, i, next))
            return false;
        distance += seats_between(seating, i, next) + 1;
    }
    return distance <= seating->shape->seats;
}

// Newcomers between two who are seated have their seats if there are just as many.
static void fill_gaps(const struct seating *seating) {
    const struct table_shape *shape = seating->shape;
    for (int i = 0; i < seating->placed; i++) {
        int next = seating->players[i].seat == UNSEATED ? NOBODY : next_seated(seating, i);
        int newcomers = next == NOBODY ? 0 : (next - i + seating->placed - 1) % seating->placed;
        int start = index_of_seat(shape, seating->players[i].seat);
        for (int step = 1; step <= newcomers && newcomers == seats_between(seating, i, next);
             step++)
            seating->players[(i + step) % seating->placed].seat =
                shape->numbers[(start + step) % shape->seats];
    }
}

static void name_positions(const struct seating *seating) {
    const struct logged_hand *hand = seating->hand;
    for (int i = 0; i < seating->placed; i++) {
        struct seated_player *player = &seating->players[i];
        int after_blinds = i - hand->blinds;
        if (player->seat != UNSEATED)
            continue;
        if (after_blinds < 0 || (seating->settled && i + 1 == hand->count))
            span_copy(span_of(after_blinds >= 0    ? "BTN"
                              : after_blinds == -1 ? "BB"
                                                   : "SB"),
                      player->position, sizeof player->position);
        else
            snprintf(player->position, sizeof player->position, after_blinds ? "UTG+%d" : "UTG",
                     after_blinds % MAX_SEATS);
    }
}

// With every seat taken, the one who has yet to act can only be the last.
static void settle_order(struct seating *seating, int seats) {
    const struct logged_hand *hand = seating->hand;
    bool full = hand->count == seats && hand->placed + 1 >= seats && hand->blinds;
    seating->settled = full || logged_order_is_settled(hand);
    seating->placed = seating->settled ? hand->count : hand->placed;
}

// Until the log has named everyone, those of the last hand are taken to be there still.
static int add_unnamed(const struct snapshot *table, const struct seating *seating) {
    int count = seating->hand->count;
    for (int i = 0; i < table->player_count && count < MAX_SEATS && !seating->hand->complete; i++) {
        const struct seated_player *old = &table->players[i];
        bool gone = seating->settled || !still_at_table(table, old);
        for (int named = 0; named < seating->hand->count; named++)
            gone |= seating->players[named].seat == old->seat ||
                    strcmp(seating->players[named].name, old->name) == 0;
        if (!gone)
            seating->players[count++] = *old;
    }
    return count;
}

void seat_logged_players(struct snapshot *table, const struct logged_hand *hand) {
    const struct room *room = room_get(table->key.room);
    struct seating seating = {hand, &table->setup.shape,
                              .players = allocate(MAX_SEATS, sizeof *seating.players)};
    struct seated_player *hero = NULL;
    for (int i = 0; i < hand->count; i++) {
        const struct seated_player *known = find_in_history(table, hand->names[i]);
        struct seated_player *player = &seating.players[i];
        *player = known ? *known : (struct seated_player){UNSEATED, .logged = true};
        player->logged |= player->broke; // and has bought in again
        player->broke = false;
        if (!known)
            memcpy(player->name, hand->names[i], sizeof player->name);
        player->alias |= room->is_made_up && room->is_made_up(span_of(player->name));
        hero = strcmp(hand->names[i], hand->hero) == 0 ? player : hero;
    }
    // With no history, seats are known only from the hero's, and only a turned table shows where
    // that is.
    if (hero && table->player_count == 0 && table->setup.arrangement.hero_at_bottom)
        table->hero_seat = hero->seat = seating.shape->numbers[0];

    settle_order(&seating, table->stated_seats);
    if (table->stated_seats && seats_agree_with_order(&seating))
        fill_gaps(&seating);
    else if (table->stated_seats)
        for (int i = 0; i < hand->count; i++)
            seating.players[i].seat = &seating.players[i] == hero ? hero->seat : UNSEATED;
    if (hero && hero->seat != UNSEATED)
        table->hero_seat = hero->seat;
    name_positions(&seating);
    table->player_count = add_unnamed(table, &seating);
    memcpy(table->players, seating.players, sizeof table->players);
    table->log_window = hand->window;
    memcpy(table->logged_hand, hand->id, sizeof table->logged_hand);
    free(seating.players);
}
