// Finds a room by its id, its name or its hands.
#include "core/rooms/rooms.h"

#define ADDRESS_OF_ROOM(id, name, definition) &(definition),
static const struct room *const rooms[ROOMS] = {EACH_ROOM(ADDRESS_OF_ROOM)};

size_t room_count(void) {
    return ROOMS;
}

const struct room *room_get(enum room_id id) {
    return rooms[id];
}

// Converters name a site or its network as they please.
enum room_id room_of_site(struct span site) {
    for (enum room_id id = 0; id < ROOMS; id++)
        for (const char *const *name = rooms[id]->site_names; name && *name; name++) {
            size_t at = span_find_any_case(site, *name);
            if (at == 0 || (at != SPAN_NONE && site.data[at - 1] == ' '))
                return id;
        }
    return ROOM_OTHER;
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
