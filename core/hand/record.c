#include "core/hand/record.h"

#include <assert.h>

enum { NIBBLE = 0xF };
enum { HAND_FAST_FOLD = 0x10, HAND_IN_DOUBT = 0x20, HAND_HAS_EXTRAS = 0x40, HAND_BOMB_POT = 0x80 };
enum { CARD_COUNT = 7, PLAYER_WON = 0x08, PLAYER_SHOWDOWN = 0x10, PLAYER_RAKED = 0x20 };

// An action's byte has its player, its kind less POST_DEAD, and this.
enum { KIND_SHIFT = 4, KIND_BITS = 7, COULD_RAISE = 0x80, NEXT_STREET = KIND_BITS << KIND_SHIFT };

static_assert((int)MAX_SEATS <= NIBBLE && (int)MAX_CARDS <= CARD_COUNT, "they share bytes");

static void write_cards(struct buffer *out, const struct cards *cards, unsigned flags) {
    buffer_add_byte(out, flags | (unsigned)cards->count);
    buffer_add(out, (struct span){(const char *)cards->cards, (size_t)cards->count});
}

// Each takes a share of the rake that the others left, so that the shares add up.
static void write_players(struct buffer *out, const struct hand *hand) {
    const struct player *end = hand->players + hand->player_count;
    money rake = hand->rake, pots = 0;
    for (const struct player *player = hand->players; player < end; player++)
        pots += player->collected + player->forfeited;
    for (const struct player *player = hand->players; player < end; player++) {
        money won = player->collected + player->forfeited;
        money share = won && rake ? (money)((double)rake * ((double)won / (double)pots)) : 0;
        rake -= share;
        pots -= won;
        buffer_add_byte(out, (unsigned)player->position << 4 | (unsigned)player->order);
        write_cards(out, &player->hole,
                    (player->won ? PLAYER_WON : 0U) | (player->showdown ? PLAYER_SHOWDOWN : 0U) |
                        (share ? PLAYER_RAKED : 0U));
        buffer_add_varint(out, (uint64_t)player->stack);
        buffer_add_signed_varint(out, player->net);
        if (share)
            buffer_add_signed_varint(out, share);
    }
}

static bool moves_chips(enum action_kind kind) {
    return kind != ACTION_FOLD && kind != ACTION_CHECK;
}

static void write_actions(struct buffer *out, const struct hand *hand) {
    enum street street = PREFLOP;
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        for (; street < action->street; street++)
            buffer_add_byte(out, NEXT_STREET);
        unsigned kind = is_post(action->kind) ? 0 : action->kind - POST_DEAD;
        buffer_add_byte(out, (unsigned)action->player | kind << KIND_SHIFT |
                                 (action->could_raise ? COULD_RAISE : 0U));
        if (moves_chips(action->kind))
            buffer_add_varint(out, (uint64_t)action->paid << 1 | action->all_in);
        if (action->kind == ACTION_RAISE)
            buffer_add_signed_varint(out, action->amount - action->paid);
    }
}

void record_write(struct buffer *out, const struct hand *hand) {
    const struct hand_header *header = &hand->header;
    bool has_extras = hand->cap || hand->added;
    buffer_add_byte(out, (unsigned)hand->player_count | (header->fast_fold ? HAND_FAST_FOLD : 0U) |
                             (hand_is_in_doubt(hand) ? HAND_IN_DOUBT : 0U) |
                             (has_extras ? HAND_HAS_EXTRAS : 0U) |
                             (hand->bomb_pot ? HAND_BOMB_POT : 0U));
    buffer_add_byte(out, header->currency);
    buffer_add_varint(out, (uint64_t)header->big_blind);
    if (has_extras) {
        buffer_add_varint(out, (uint64_t)hand->cap);
        buffer_add_varint(out, (uint64_t)hand->added);
    }
    write_cards(out, &hand->boards[0], 0);
    write_players(out, hand);
    write_actions(out, hand);
}

// Past the end it gives zeros, so that only the whole need be checked.
struct reader {
    struct span bytes;
    bool damaged;
};

static inline unsigned take_byte(struct reader *reader) {
    reader->damaged |= reader->bytes.size == 0;
    if (reader->bytes.size == 0)
        return 0;
    reader->bytes.size--;
    return (uint8_t)*reader->bytes.data++;
}

// Cut far above any pot, so that no sum of a hand's amounts can overflow.
static inline money take_amount(struct reader *reader) {
    uint64_t amount = 0;
    reader->damaged |= !span_take_varint(&reader->bytes, &amount);
    return (money)MIN(amount, UINT64_C(1) << 54);
}

static inline int64_t take_signed(struct reader *reader) {
    int64_t number = 0;
    reader->damaged |= !span_take_signed_varint(&reader->bytes, &number);
    return number;
}

// Returns the flags that came with their count.
static inline unsigned take_cards(struct reader *reader, struct cards *cards) {
    unsigned flags = take_byte(reader);
    *cards = (struct cards){.count = (int)(flags & CARD_COUNT)};
    for (int i = 0; i < cards->count; i++)
        cards->cards[i] = (card)(take_byte(reader) % DECK_SIZE);
    return flags;
}

static inline void take_player(struct reader *reader, struct recorded_player *player) {
    unsigned place = take_byte(reader), flags = take_cards(reader, &player->hole);
    player->position = (uint8_t)(place >> 4);
    player->order = place & NIBBLE;
    player->won = flags & PLAYER_WON;
    player->showdown = flags & PLAYER_SHOWDOWN;
    player->stack = take_amount(reader);
    player->net = take_signed(reader);
    player->rake = flags & PLAYER_RAKED ? take_signed(reader) : 0;
    reader->damaged |= player->position > POSITION_BB;
}

bool record_read(struct span bytes, struct scope scope, int64_t played_at,
                 struct hand_record *record) {
    struct reader reader = {.bytes = bytes};
    unsigned flags = take_byte(&reader);
    record->player_count = (int)(flags & NIBBLE);
    record->fast_fold = flags & HAND_FAST_FOLD;
    record->bomb_pot = flags & HAND_BOMB_POT;
    record->in_doubt = flags & HAND_IN_DOUBT;
    if (record->player_count > MAX_SEATS)
        return false;
    record->scope = scope;
    record->currency = take_byte(&reader);
    record->played_at = played_at;
    record->big_blind = take_amount(&reader);
    record->cap = flags & HAND_HAS_EXTRAS ? take_amount(&reader) : 0;
    record->added = flags & HAND_HAS_EXTRAS ? take_amount(&reader) : 0;
    take_cards(&reader, &record->board);
    for (int i = 0; i < record->player_count; i++)
        take_player(&reader, &record->players[i]);
    record->actions = reader.bytes;
    return !reader.damaged && record->currency < CURRENCIES;
}

bool record_take_action(struct span *actions, struct recorded_action *action) {
    struct reader reader = {.bytes = *actions};
    unsigned byte = take_byte(&reader);
    for (action->streets_opened = 0; byte == NEXT_STREET; action->streets_opened++)
        byte = take_byte(&reader);
    unsigned kind = byte >> KIND_SHIFT & KIND_BITS;
    action->kind = kind ? kind + POST_DEAD : POST_LIVE;
    action->player = (int)(byte & NIBBLE);
    action->could_raise = byte & COULD_RAISE;
    money paid = moves_chips(action->kind) ? take_amount(&reader) : 0;
    action->paid = paid >> 1;
    action->all_in = paid & 1;
    action->total = action->paid + (action->kind == ACTION_RAISE ? take_signed(&reader) : 0);
    *actions = reader.bytes;
    return !reader.damaged && action->kind <= ACTION_RAISE;
}

money record_effective_stack(const struct hand_record *record, int player) {
    money deepest_opponent = 0;
    for (int i = 0; i < record->player_count; i++)
        if (i != player)
            deepest_opponent = MAX(deepest_opponent, record->players[i].stack);
    money effective = MIN(record->players[player].stack, deepest_opponent);
    return record->cap ? MIN(effective, record->cap) : effective;
}
