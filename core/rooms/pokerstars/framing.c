// Where a hand begins, in PokerStars' format and in the copies of it that other sites write.
#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/pokerstars/pokerstars.h"

struct span pokerstars_take_id(struct span *text) {
    struct span start = *text;
    if (!span_take(text, "ring_") && !span_take(text, "tour_")) // ClubGG's
        for (int i = 0; i < 3 && text->size && text->data[0] >= 'A' && text->data[0] <= 'Z'; i++)
            *text = span_from(*text, 1);
    while (span_take_digits(text).size && text->size > 1 && text->data[0] == '-' &&
           is_digit(text->data[1]))
        *text = span_from(*text, 1); // PPPoker's may have parts
    return span_first(start, start.size - text->size);
}

// GGPoker's and ClubGG's brand is a bare "Poker", which ends others' too. In mid-line, only the
// letters of the id tell it from those.
static bool is_bare_poker(struct span before, struct brand brand, struct span id) {
    bool lettered = id.size > 2 && !is_digit(id.data[0]) && !is_digit(id.data[1]);
    return span_ends(before, "Poker ") && (brand.unknown || brand.start == SPAN_NONE) &&
           (lettered || span_is(utf8_trim(before), "Poker"));
}

// `before` runs up to "Hand #" or "Game #", and `after` from the end of the id.
static struct brand brand_of_header(struct span before, struct span id, struct span after) {
    enum { SKIN_ID_SIZE = 12 }; // PokerStars' ids have been so long since before it had skins
    static const char *const kinds[] = {"Zoom ", "Home Game ", "Home ", "Rush "};
    if (span_is(before, "PokerStars ") || span_is(before, "PokerStars Zoom ")) // the usual cases
        return (struct brand){.room = ROOM_POKERSTARS};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        before.size -= span_ends(before, kinds[i]) ? strlen(kinds[i]) : 0;
    struct brand brand = pokerstars_find_brand(before);
    if (is_bare_poker(before, brand, id))
        return (struct brand){.start = before.size - strlen("Poker "),
                              .room = span_has(id, "_") ? ROOM_CLUBGG : ROOM_GGPOKER};
    if (brand.unknown && id.size == SKIN_ID_SIZE && span_is_number(id))
        brand.room = ROOM_POKERSTARS;
    else if (brand.unknown && utf8_trim(span_first(before, brand.start)).size)
        brand.start = SPAN_NONE; // the site's name may be cut, and would become its players'
    // Ignition's and Unibet's own formats start much as this one does.
    if (span_has(after, " TBL#") || span_starts(after, ": Table ") ||
        (brand.unknown && !span_has(after, "(")))
        brand.start = SPAN_NONE;
    return brand;
}

// A header can start in mid-line, after a hand that a crash cut short.
struct pokerstars_header pokerstars_find_header(struct span line) {
    struct pokerstars_header found = {0};
    for (struct span rest = line; span_skip_past(&rest, "#");) {
        size_t hash = line.size - rest.size - 1, noun = hash - MIN(hash, strlen("Hand "));
        if (!span_starts_any_case(span_from(line, noun), "Hand #") &&
            !span_starts_any_case(span_from(line, noun), "Game #"))
            continue;
        struct span after = rest, id = pokerstars_take_id(&after);
        if (!span_starts(after, ":") && span_trim(after).size)
            continue;
        found.brand = brand_of_header(span_first(line, noun), id, after);
        if (found.brand.start != SPAN_NONE)
            return found;
    }
    found.brand = (struct brand){.start = language_find_header(line, &found.language),
                                 .room = ROOM_POKERSTARS};
    return found;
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
    if (span_starts(line, "*** "))
        return is_foreign_summary_marker(line) ? LINE_SUMMARY : role_of_marker(line);
    bool of_table = span_starts(line, "Table ID '") || span_starts(line, "Table '") ||
                    is_foreign_table_line(line);
    return of_table && span_mentions(line, "-max", "is the button") ? LINE_TABLE : LINE_PLAIN;
}
