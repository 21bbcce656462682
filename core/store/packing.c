// The facts blob: pot type, rake, and for each player their id, position, effective stack, net, and
// each street's observations after their number.
#include "core/store/internal.h"

void facts_pack(const struct facts *facts, const int64_t *player_ids, struct buffer *out) {
    buffer_add_varint(out, facts->pot_type);
    buffer_add_signed_varint(out, facts->rake);
    for (int i = 0; i < facts->player_count; i++) {
        const struct player_facts *player = &facts->players[i];
        buffer_add_signed_varint(out, player_ids[i]);
        buffer_add_varint(out, player->position);
        buffer_add_signed_varint(out, player->effective_stack);
        buffer_add_signed_varint(out, player->net);
        size_t start = 0;
        for (enum street street = PREFLOP; street < STREETS; street++) {
            size_t count = player->street_end[street] - start;
            buffer_add_varint(out, count);
            buffer_add(out, (struct span){(const char *)player->observations + start, count});
            start += count;
        }
    }
}

static bool unpack_player(struct span *bytes, struct player_facts *player, int64_t *id) {
    uint64_t position;
    memset(player, 0, offsetof(struct player_facts, observations));
    if (!span_take_signed_varint(bytes, id) || !span_take_varint(bytes, &position) ||
        position > POSITION_BB || !span_take_signed_varint(bytes, &player->effective_stack) ||
        !span_take_signed_varint(bytes, &player->net))
        return false;
    player->position = (enum position)position;

    size_t end = 0;
    for (enum street street = PREFLOP; street < STREETS; street++) {
        uint64_t count;
        if (!span_take_varint(bytes, &count) || count > MIN(bytes->size, MAX_OBSERVATIONS - end))
            return false;
        memcpy(player->observations + end, bytes->data, (size_t)count);
        *bytes = span_from(*bytes, (size_t)count);
        end += (size_t)count;
        player->street_end[street] = (uint16_t)end;
    }
    return true;
}

bool facts_unpack(struct span bytes, struct facts *facts, int64_t *player_ids) {
    uint64_t pot_type;
    if (!span_take_varint(&bytes, &pot_type) || pot_type > POT_THREE_BET ||
        !span_take_signed_varint(&bytes, &facts->rake))
        return false;
    facts->pot_type = (enum pot_type)pot_type;
    int count = 0;
    for (; bytes.size; count++)
        if (count == MAX_SEATS ||
            !unpack_player(&bytes, &facts->players[count], &player_ids[count]))
            return false;
    facts->player_count = count;
    return true;
}
