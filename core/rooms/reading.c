// From one hand's text to a validated hand, whatever its room.
#include "core/hand/settlement.h"
#include "core/hand/validation.h"
#include "core/rooms/aliases.h"
#include "core/rooms/builder.h"
#include "core/rooms/zone.h"

static struct span id_at_site(struct hand *hand, struct span site, struct span id) {
    return id.size ? hand_keep_format(hand, "%.*s:%.*s", SPAN_ARGS(site), SPAN_ARGS(id)) : id;
}

bool room_assign(struct hand *hand, struct span site, struct error *error) {
    enum room_id room = room_of_site(site);
    hand->header.scope.part[SCOPE_ROOM] = (uint8_t)room;
    if (!site.size)
        builder_alias_opponents(hand);
    if (room != ROOM_OTHER)
        return true;
    hand->header.id = id_at_site(hand, site, hand->header.id);
    hand->header.tournament =
        span_first(id_at_site(hand, site, hand->header.tournament), MAX_ID_SIZE);
    for (int i = 0; i < hand->player_count; i++) {
        struct span *name = &hand->players[i].name;
        *name = hand_keep_format(hand, "%.*s@%.*s", SPAN_ARGS(*name), SPAN_ARGS(site));
        if (name->size == 0 || name->size > MAX_NAME_SIZE)
            return fail_with(error, "seat %d has no usable name", hand->players[i].seat);
    }
    return true;
}

static void doubt_unread_amount(struct hand *hand) {
    hand_doubt(hand, "an amount is not understood: %s", hand->unread_amount);
    settlement_void(hand);
}

enum reading room_read(const struct room *room, struct span text, struct span file_name,
                       struct hand *hand, struct error *reason) {
    hand_init(hand);
    hand->header.scope.part[SCOPE_ROOM] = (uint8_t)room->id;
    int odd_line = 0;
    enum reading reading = room->transcribe(text, file_name, hand, &odd_line, reason);
    if (hand->header.id.size > MAX_ID_SIZE)
        hand->header.id.size = 0;
    if (reading != READ_OK)
        return reading;
    if (hand->header.id.size == 0) {
        error_set(reason, 1, "the hand has no id, or one longer than %d bytes", MAX_ID_SIZE);
        return READ_REFUSED;
    }
    zone_assume_for_room(hand->header.scope.part[SCOPE_ROOM], &hand->header.played_at,
                         &hand->header.zone);
    aliases_mark(hand);
    bool legal = hand_validate(hand, reason);
    if (legal && !(odd_line && hand_is_in_doubt(hand))) {
        hand->header.likeness = hand_likeness(hand);
        if (hand->unread_amount[0])
            doubt_unread_amount(hand);
        return READ_OK;
    }
    if (legal) // the line may be play that we have missed
        error_set(reason, 0, "%s", hand->doubt);
    if (odd_line && (!reason->line || odd_line < reason->line))
        error_set(reason, odd_line, "%s, after a line that was not understood", reason->message);
    return READ_REFUSED;
}
