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

// Converters name a site or its network as they please.
enum room_id room_of_site(struct span site) {
    static const char *const names[ROOM_OTHER][7] = {
        [ROOM_POKERSTARS] = {"PokerStars", "Poker Stars"},
        [ROOM_WINAMAX] = {"Winamax"},
        [ROOM_WPN] = {"WPN", "Winning Poker", "Americas Cardroom", "America's Cardroom",
                      "ACR Poker", "Black Chip"},
        [ROOM_888] = {"888", "Pacific Poker"},
        [ROOM_IPOKER] = {"iPoker"},
        [ROOM_GGPOKER] = {"GGPoker", "GG Poker", "GG Network", "GGNetwork", "Natural8"},
        [ROOM_PARTYPOKER] = {"partypoker", "Party Poker"},
        [ROOM_POKERTH] = {"PokerTH"},
        [ROOM_RUN_IT_ONCE] = {"Run It Once", "RunItOnce"},
        [ROOM_POKERMASTER] = {"PokerMaster"},
        [ROOM_POKERBROS] = {"PokerBros"},
    };
    for (enum room_id id = 0; id < ROOM_OTHER; id++)
        for (const char *const *name = names[id]; *name; name++) {
            size_t at = span_find_any_case(site, *name);
            if (at == 0 || (at != SPAN_NONE && site.data[at - 1] == ' '))
                return id;
        }
    return ROOM_OTHER;
}

bool table_keys_equal(const struct table_key *a, const struct table_key *b) {
    return a->number == b->number && table_key_fits(a, b);
}

bool table_key_fits(const struct table_key *table, const struct table_key *window) {
    return table->room == window->room && strcmp(table->name, window->name) == 0 &&
           (table->number == window->number || table->number == ANY_TABLE ||
            window->number == ANY_TABLE);
}
