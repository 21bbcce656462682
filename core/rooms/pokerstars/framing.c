// Where a hand begins, in PokerStars' format and in the copies of it that other sites write.
#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/pokerstars/pokerstars.h"

#define SPANISH_HEADER "Mano n."

// Full Tilt's last years were on the PokerStars network, with the same players.
static const struct brand {
    const char *name;
    enum room_id room;
} brands[] = {
    {"PokerStars ", ROOM_POKERSTARS},   {"Full Tilt ", ROOM_POKERSTARS},
    {"Run It Once ", ROOM_RUN_IT_ONCE}, {"PokerMaster ", ROOM_POKERMASTER},
    {"PokerBros ", ROOM_POKERBROS},
};

// The brand nearest before the "#" at `hash`. GGPoker's is a bare "Poker", which ends others' too.
static size_t find_brand(struct span line, size_t hash, enum room_id *room) {
    enum { LONGEST_KIND = 32 }; // "PokerStars Home Game Hand "
    *room = ROOM_POKERSTARS;
    if (hash <= strlen("PokerStars Zoom Hand ") && span_starts(line, "PokerStars "))
        return 0; // the usual case, too short to hold a second brand
    for (size_t back = 1; back <= MIN(hash, LONGEST_KIND); back++)
        for (size_t i = 0; i < COUNT_OF(brands); i++)
            if ((line.data[hash - back] | ' ') == (brands[i].name[0] | ' ') &&
                span_starts_any_case(span_from(line, hash - back), brands[i].name)) {
                *room = brands[i].room;
                return hash - back;
            }
    *room = ROOM_GGPOKER;
    struct span before = span_first(line, hash), id = span_from(line, hash + 1);
    if (!span_ends(before, "Poker Hand "))
        return SPAN_NONE;
    before.size -= strlen("Poker Hand ");
    size_t start = before.size;
    span_take(&before, UTF8_BOM);
    // In mid-line, only the letters of its id tell it from a brand that we do not know.
    bool lettered = id.size > 2 && !is_digit(id.data[0]) && !is_digit(id.data[1]);
    return span_trim(before).size == 0 || lettered ? start : SPAN_NONE;
}

struct span pokerstars_take_id(struct span *text) {
    size_t letters = 0;
    while (letters < MIN(text->size, 3) && text->data[letters] >= 'A' && text->data[letters] <= 'Z')
        letters++;
    struct span start = *text;
    *text = span_from(*text, letters);
    return span_first(start, letters + span_take_digits(text).size);
}

// A header can start in mid-line, after a hand that a crash cut short.
size_t pokerstars_find_header(struct span line, enum room_id *room) {
    bool numbered = line.size && memchr(line.data, '#', line.size); // which few lines are
    for (struct span rest = line; numbered && span_skip_past(&rest, "#");) {
        size_t hash = line.size - rest.size - 1;
        struct span noun = span_from(line, hash - MIN(hash, strlen("Hand ")));
        if (!span_starts_any_case(noun, "Hand #") && !span_starts_any_case(noun, "Game #"))
            continue;
        struct span after = rest;
        pokerstars_take_id(&after);
        bool ends_well = span_starts(after, ":") || span_trim(after).size == 0;
        size_t start = ends_well ? find_brand(line, hash, room) : SPAN_NONE;
        if (start != SPAN_NONE)
            return start;
    }
    *room = ROOM_POKERSTARS;
    return span_has(line, " de PokerStars:") ? span_find(line, SPANISH_HEADER) : SPAN_NONE;
}

bool pokerstars_wrote_in_any_language(struct span text) {
    bool branded = false;
    while (text.size) {
        struct span line = span_trim(span_take_line(&text));
        if (branded && role_of_marker(line) != LINE_PLAIN)
            return true;
        branded = line.size && (branded || span_has(line, "PokerStars"));
    }
    return false;
}

enum line_role pokerstars_role_of(struct span line) {
    if (span_starts(line, "Table '") || span_starts(line, "Table ID '") ||
        span_starts(line, "Mesa \""))
        return span_mentions(line, "-max", "is the button") ? LINE_TABLE : LINE_PLAIN;
    return span_is(line, "*** RESUMEN ***") ? LINE_SUMMARY : role_of_marker(line);
}
