#include "core/rooms/room.h"

#include "core/base/text.h"

size_t room_find_header(const struct room *room, struct span line) {
    size_t start = room->framing.find_header(line);
    if (start != SPAN_NONE || !span_has(line, NO_BREAK_SPACE))
        return start;
    struct buffer plain = {0};
    add_with_plain_spaces(&plain, line);
    start = room->framing.find_header(buffer_span(&plain));
    buffer_destroy(&plain);
    for (size_t i = 0; start != SPAN_NONE && i < start; i++)
        start += span_starts(span_from(line, i), NO_BREAK_SPACE); // which is one byte longer
    return start;
}

bool table_keys_equal(const struct table_key *a, const struct table_key *b) {
    return a->number == b->number && table_key_fits(a, b);
}

bool table_key_fits(const struct table_key *table, const struct table_key *window) {
    return table->room == window->room && strcmp(table->name, window->name) == 0 &&
           (table->number == window->number || table->number == ANY_TABLE ||
            window->number == ANY_TABLE);
}
