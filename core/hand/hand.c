#include "core/hand/hand.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void hand_init(struct hand *hand) {
    // The actions are most of the struct, and each is written before it is read.
    memset(hand, 0, offsetof(struct hand, actions));
    hand->hero = NOBODY;
}

struct span hand_keep_format(struct hand *hand, const char *format, ...) {
    char *copy = hand->kept + hand->kept_size;
    size_t room = sizeof hand->kept - hand->kept_size;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(copy, room, format, arguments);
    va_end(arguments);
    if (size <= 0 || (size_t)size >= room)
        return span_of("");
    hand->kept_size += (size_t)size;
    return (struct span){copy, (size_t)size};
}

struct span hand_keep(struct hand *hand, struct span text) {
    return hand_keep_format(hand, "%.*s", SPAN_ARGS(text));
}

static void follow_move(const struct hand *hand, struct span *text, const char *moved) {
    uintptr_t offset = (uintptr_t)text->data - (uintptr_t)hand->kept;
    if (offset < hand->kept_size)
        text->data = moved + offset;
}

char *hand_detach(struct hand *hand) {
    if (hand->kept_size == 0)
        return NULL;
    char *moved = memcpy(allocate(hand->kept_size, 1), hand->kept, hand->kept_size);
    follow_move(hand, &hand->header.id, moved);
    follow_move(hand, &hand->header.table, moved);
    follow_move(hand, &hand->header.tournament, moved);
    follow_move(hand, &hand->tournament_name, moved);
    for (int i = 0; i < hand->player_count; i++)
        follow_move(hand, &hand->players[i].name, moved);
    return moved;
}

bool hand_add_player(struct hand *hand, const struct player *player, struct error *error) {
    if (player->seat < 1 || player->seat > MAX_SEATS)
        return fail_with(error, "there is no seat %d; a table has at most %d", player->seat,
                         MAX_SEATS);
    if (player->name.size == 0 || player->name.size > MAX_NAME_SIZE ||
        span_count(player->name, '\0') > 0)
        return fail_with(error, "seat %d has no usable name", player->seat);
    for (int i = 0; i < hand->player_count; i++) {
        if (hand->players[i].seat == player->seat)
            return fail_with(error, "seat %d has two players", player->seat);
        if (span_equals(hand->players[i].name, player->name))
            return fail_with(error, "%.*s has two seats", SPAN_ARGS(player->name));
    }
    hand->players[hand->player_count++] = *player;
    return true;
}

bool hand_add_action(struct hand *hand, const struct action *action, struct error *error) {
    if (hand->action_count == MAX_ACTIONS)
        return fail_with(error, "the hand has more than %d actions", MAX_ACTIONS);
    hand->actions[hand->action_count++] = *action;
    return true;
}

void hand_doubt(struct hand *hand, const char *format, ...) {
    if (hand_is_in_doubt(hand))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hand->doubt, sizeof hand->doubt, format, arguments);
    va_end(arguments);
}

static int next_decision(const struct hand *hand, int index) {
    while (index < hand->action_count && is_post(hand->actions[index].kind))
        index++;
    return index;
}

bool hands_agree_on_play(const struct hand *a, const struct hand *b) {
    if (a->player_count != b->player_count ||
        scope_pack(a->header.scope) != scope_pack(b->header.scope))
        return false;
    for (int i = 0; i < a->player_count; i++)
        if (a->players[i].alias != b->players[i].alias ||
            (!a->players[i].alias && !span_equals(a->players[i].name, b->players[i].name)))
            return false;
    int i = next_decision(a, 0), j = next_decision(b, 0);
    while (i < a->action_count && j < b->action_count &&
           a->actions[i].player == b->actions[j].player &&
           a->actions[i].kind == b->actions[j].kind) {
        i = next_decision(a, i + 1);
        j = next_decision(b, j + 1);
    }
    return i == a->action_count && j == b->action_count;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

// Copies may list cards in another order.
static uint64_t set_of(const struct cards *cards) {
    uint64_t set = 0;
    for (int i = 0; i < cards->count; i++)
        set |= UINT64_C(1) << cards->cards[i];
    return set;
}

uint64_t hand_likeness(const struct hand *hand) {
    enum { HALF_AN_HOUR = 1800 };
    uint64_t hash = mix(set_of(&hand->boards[0]), (uint64_t)hand->header.played_at % HALF_AN_HOUR);
    if (hand->hero != NOBODY)
        hash = mix(hash, set_of(&hand->players[hand->hero].hole));
    for (int i = 0; i < hand->player_count; i++)
        hash = mix(hash, (uint64_t)hand->players[i].stack);
    for (int i = next_decision(hand, 0); i < hand->action_count; i = next_decision(hand, i + 1))
        hash = mix(hash, (uint64_t)hand->actions[i].player << 8 | hand->actions[i].kind);
    return hash;
}

bool hands_are_of_one_day(const struct hand_header *a, const struct hand_header *b) {
    enum { BETWEEN_FURTHEST_ZONES = 26 * 3600 };
    return llabs(a->played_at - b->played_at) <= BETWEEN_FURTHEST_ZONES;
}

const char *position_name(enum position position) {
    static const char *const names[] = {"utg", "mp", "co", "btn", "sb", "bb"};
    return names[position];
}
