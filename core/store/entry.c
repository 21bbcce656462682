#include "core/store/entry.h"

// The first byte of a body.
enum {
    POSITION_BITS = 7,
    POT_TYPE_SHIFT = 3,
    SHOWDOWN_BIT = 1 << 5,
    ALL_IN_BIT = 1 << 6,
    LONG_FORM_BIT = 1 << 7, // most players fold before the flop, and need no rake or later streets
};

enum { CURRENCY_BITS = 5 };

enum { RAKE_IN_DOUBT = -1 }; // stands for the rake in a hand that is in doubt

void body_pack(const struct facts *facts, const struct player_facts *player, struct buffer *out) {
    money rake = player->in_doubt ? RAKE_IN_DOUBT : player->rake;
    bool long_form = rake || player->street_end[RIVER] > player->street_end[PREFLOP];
    buffer_add_byte(out, player->position | facts->pot_type << POT_TYPE_SHIFT |
                             (player->showdown ? SHOWDOWN_BIT : 0U) |
                             (player->all_in_showdown ? ALL_IN_BIT : 0U) |
                             (long_form ? LONG_FORM_BIT : 0U));
    buffer_add_varint(out,
                      (uint64_t)facts->header.big_blind << CURRENCY_BITS | facts->header.currency);
    buffer_add_varint(out, (uint64_t)player->effective_stack);
    buffer_add_signed_varint(out, player->net);
    if (long_form)
        buffer_add_signed_varint(out, rake);
    for (enum street street = PREFLOP; street < (long_form ? STREETS : FLOP); street++)
        buffer_add_varint(out, player->street_end[street]);
    buffer_add(out, (struct span){(const char *)player->observations, player->street_end[RIVER]});
}

static bool take_observations(struct span *bytes, bool long_form, struct player_facts *player) {
    uint64_t end = 0;
    for (enum street street = PREFLOP; street < STREETS; street++) {
        uint64_t start = end;
        if ((long_form || street == PREFLOP) && (!span_take_varint(bytes, &end) || end < start))
            return false;
        player->street_end[street] = (uint16_t)end;
    }
    if (end > MAX_OBSERVATIONS || end > bytes->size)
        return false;
    memcpy(player->observations, bytes->data, (size_t)end);
    *bytes = span_from(*bytes, (size_t)end);
    return true;
}

bool entry_take(struct span *bytes, struct stamp stamp, struct entry *entry) {
    struct played_hand *hand = &entry->hand;
    struct player_facts *player = &hand->player;
    struct span start = *bytes;
    if (bytes->size == 0)
        return false;
    unsigned flags = (uint8_t)bytes->data[0];
    *bytes = span_from(*bytes, 1);

    uint64_t stakes, stack;
    player->rake = 0;
    if (!span_take_varint(bytes, &stakes) || !span_take_varint(bytes, &stack) ||
        !span_take_signed_varint(bytes, &player->net) ||
        ((flags & LONG_FORM_BIT) && !span_take_signed_varint(bytes, &player->rake)) ||
        !take_observations(bytes, flags & LONG_FORM_BIT, player))
        return false;
    player->in_doubt = player->rake == RAKE_IN_DOUBT;
    player->rake = player->in_doubt ? 0 : player->rake;
    hand->number = stamp.hand;
    hand->played_at = stamp.played_at;
    hand->currency = (enum currency)(stakes % (1 << CURRENCY_BITS));
    hand->big_blind = (money)(stakes >> CURRENCY_BITS);
    hand->pot_type = (enum pot_type)(flags >> POT_TYPE_SHIFT & 3);
    player->position = (enum position)(flags & POSITION_BITS);
    player->effective_stack = (money)stack;
    player->showdown = flags & SHOWDOWN_BIT;
    player->all_in_showdown = flags & ALL_IN_BIT;
    entry->tournament = stamp.tournament;
    entry->body = span_first(start, start.size - bytes->size);
    return player->position <= POSITION_BB && hand->pot_type <= POT_THREE_BET;
}

void stamp_add(struct buffer *out, bool with_tournament, struct stamp *last, struct stamp stamp) {
    buffer_add_signed_varint(out, stamp.hand - last->hand);
    buffer_add_signed_varint(out, stamp.played_at - last->played_at);
    if (with_tournament)
        buffer_add_signed_varint(out, stamp.tournament - last->tournament);
    *last = stamp;
}

static bool take_step(struct span *bytes, int64_t *value) {
    int64_t step;
    return span_take_signed_varint(bytes, &step) && !__builtin_add_overflow(*value, step, value);
}

bool stamp_take(struct span *bytes, bool with_tournament, struct stamp *last) {
    return take_step(bytes, &last->hand) && take_step(bytes, &last->played_at) &&
           (!with_tournament || take_step(bytes, &last->tournament));
}

void log_add(struct buffer *log, enum format format, struct stamp *last, struct stamp stamp,
             struct span body) {
    stamp_add(log, format != FORMAT_CASH, last, stamp);
    buffer_add(log, body);
}

bool log_take(struct span *log, struct stamp *last, struct entry *entry) {
    return stamp_take(log, entry->hand.scope.part[SCOPE_FORMAT] != FORMAT_CASH, last) &&
           entry_take(log, *last, entry);
}
