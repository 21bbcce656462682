// The list of rooms.
#include "core/rooms/rooms.h"

static const struct room *const rooms[] = {
    [ROOM_POKERSTARS] = &pokerstars_room,
    [ROOM_WINAMAX] = &winamax_room,
    [ROOM_WPN] = &wpn_room,
    [ROOM_888] = &pacific_room,
    [ROOM_IPOKER] = &ipoker_room,
    [ROOM_GGPOKER] = &ggpoker_room,
    [ROOM_PARTYPOKER] = &partypoker_room,
    [ROOM_POKERTH] = &pokerth_room,
    [ROOM_RUN_IT_ONCE] = &run_it_once_room,
    [ROOM_POKERMASTER] = &pokermaster_room,
    [ROOM_POKERBROS] = &pokerbros_room,
    [ROOM_OTHER] = &other_room,
};

size_t room_count(void) {
    return COUNT_OF(rooms);
}

const struct room *room_get(enum room_id id) {
    return rooms[id];
}

const struct room *room_recognise(struct span text) {
    for (struct span rest = text; rest.size;) {
        struct span line = span_trim(span_take_line(&rest));
        for (size_t i = 0; i < COUNT_OF(rooms) && line.size; i++)
            if (room_find_header(rooms[i], line) != SPAN_NONE)
                return rooms[i];
    }
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        if (rooms[i]->wrote_in_any_language && rooms[i]->wrote_in_any_language(text))
            return rooms[i];
    return NULL;
}
