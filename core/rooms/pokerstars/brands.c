#include "core/rooms/pokerstars/brands.h"

#include "core/base/text.h"

enum { LONGEST_BRAND = 24 };

// Skins share PokerStars' players, and so did Full Tilt in its last years. The other sites are
// those that converters are known to write in its format.
static const struct {
    const char *name;
    enum room_id room;
} brands[] = {
    {"PokerStars", ROOM_POKERSTARS},
    {"Full Tilt", ROOM_POKERSTARS},
    {"Betfair", ROOM_POKERSTARS},
    {"Betfair Poker", ROOM_POKERSTARS},
    {"Paddy Power", ROOM_POKERSTARS},
    {"Paddy Power Poker", ROOM_POKERSTARS},
    {"Sky Poker", ROOM_POKERSTARS},
    {"Sisal", ROOM_POKERSTARS},
    {"SNAI", ROOM_POKERSTARS},
    {"FanDuel", ROOM_POKERSTARS},
    {"Run It Once", ROOM_RUN_IT_ONCE},
    {"Run It Once Poker", ROOM_RUN_IT_ONCE},
    {"PokerMaster", ROOM_POKERMASTER},
    {"PokerBros", ROOM_POKERBROS},
    {"PPPoker", ROOM_PPPOKER},
    {"ClubGG", ROOM_CLUBGG},
    {"CoinPoker", ROOM_COINPOKER},
    {"Unibet", ROOM_UNIBET},
    {"Upoker", ROOM_OTHER},
    {"X-Poker", ROOM_OTHER},
    {"XPoker", ROOM_OTHER},
    {"KKPoker", ROOM_OTHER},
    {"WePoker", ROOM_OTHER},
    {"HHPoker", ROOM_OTHER},
    {"Suprema", ROOM_OTHER},
    {"PokerNow", ROOM_OTHER},
    {"WPT Global", ROOM_OTHER},
    {"Global Poker", ROOM_OTHER},
    {"BetOnline", ROOM_OTHER},
};

static bool is_letter(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

// A name that we do not know starts its line, unless that line was cut short.
static size_t start_of_name(struct span text) {
    size_t start = text.size, last_word = SPAN_NONE;
    for (; start > 0 && text.size - start <= LONGEST_BRAND; start--) {
        char c = text.data[start - 1];
        if (!is_letter(c) && !is_digit(c) && c != '.' && last_word == SPAN_NONE)
            last_word = start;
        if (!is_letter(c) && !is_digit(c) && (!c || !strchr(" .'&-", c)))
            break;
    }
    struct span before = span_first(text, start);
    bool starts_line =
        !start || span_ends(before, "\n") || span_ends(before, "\r") || span_ends(before, UTF8_BOM);
    return starts_line && text.size - start <= LONGEST_BRAND ? start : MIN(last_word, text.size);
}

struct brand pokerstars_find_brand(struct span text) {
    struct brand none = {.start = SPAN_NONE, .room = ROOM_OTHER};
    if (!span_ends(text, " ") && !span_ends(text, NO_BREAK_SPACE))
        return none;
    text.size -= span_ends(text, " ") ? 1 : strlen(NO_BREAK_SPACE);
    for (size_t i = 0; i < COUNT_OF(brands); i++) {
        size_t start = text.size - MIN(text.size, strlen(brands[i].name));
        if (span_is_any_case(span_from(text, start), brands[i].name))
            return (struct brand){start, span_from(text, start), brands[i].room, false};
    }
    struct span name = span_trim(span_from(text, start_of_name(text)));
    if (!name.size || !is_letter(name.data[name.size - 1]))
        return none;
    enum room_id room = room_of_site(name);
    return (struct brand){(size_t)(name.data - text.data), name, room, room == ROOM_OTHER};
}
