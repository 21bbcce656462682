#include "core/rooms/room.h"

#include "core/rooms/pokerstars/pokerstars.h"

static const struct room *const rooms[] = {
    [ROOM_POKERSTARS] = &pokerstars_room,
};

size_t room_count(void) {
    return COUNT_OF(rooms);
}

const struct room *room_get(enum room_id id) {
    return rooms[id];
}

const struct room *room_recognise(struct span text) {
    for (size_t i = 0; i < room_count(); i++)
        if (rooms[i]->wrote_hands(text))
            return rooms[i];
    return NULL;
}

enum reading room_read(const struct room *room, struct span text, struct span file_name,
                       struct hand *hand, struct error *reason) {
    hand_init(hand);
    hand->header.scope.part[SCOPE_ROOM] = (uint8_t)room->id;
    int odd_line = 0;
    enum reading reading = room->transcribe(text, file_name, hand, &odd_line, reason);
    if (reading != READ_OK || hand_replay(hand, reason))
        return reading;
    if (odd_line && (!reason->line || odd_line < reason->line))
        error_set(reason, odd_line, "%s, after a line that was not understood", reason->message);
    return READ_REFUSED;
}

bool table_of_title(struct span title, struct table_key *key) {
    for (size_t i = 0; i < room_count(); i++) {
        *key = (struct table_key){.room = rooms[i]->id};
        if (rooms[i]->table_of_title(title, key))
            return true;
    }
    return false;
}

bool table_keys_equal(const struct table_key *a, const struct table_key *b) {
    return a->number == b->number && table_key_fits(a, b);
}

bool table_key_fits(const struct table_key *table, const struct table_key *window) {
    return table->room == window->room && strcmp(table->name, window->name) == 0 &&
           (table->number == 0 || table->number == window->number);
}
