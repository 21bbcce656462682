#include "core/rooms/summary_headings.h"

#include "core/base/text.h"

// A mail program or a word processor may have changed the spaces and dashes in these words.
static bool take_words(struct span *text, const char *words) {
    struct span rest = *text;
    for (; *words; words++)
        if (!span_take_span(&rest, (struct span){words, 1}) &&
            !(*words == ' ' && span_take(&rest, NO_BREAK_SPACE)) &&
            !(*words == '-' && (span_take(&rest, "–") || span_take(&rest, "—"))))
            return false;
    *text = rest;
    return true;
}

static size_t start_of_last_words(struct span text, const char *words) {
    enum { MOST_ADDED = 6 };
    for (size_t size = strlen(words); size <= MIN(text.size, strlen(words) + MOST_ADDED); size++) {
        struct span end = span_from(text, text.size - size);
        if (take_words(&end, words) && end.size == 0)
            return text.size - size;
    }
    return SPAN_NONE;
}

static struct span last_line(struct span text) {
    size_t start = text.size;
    while (start > 0 && text.data[start - 1] != '\n' && text.data[start - 1] != '\r')
        start--;
    return span_from(text, start);
}

static bool take_id(struct span *text) {
    return take_words(text, " #") && span_take_digits(text).size && span_take(text, ",");
}

// "PokerStars Tournament #3900000123, No Limit Hold'em"
static size_t find_pokerstars(struct span before, struct span after) {
    if (!take_id(&after))
        return SPAN_NONE;
    size_t start = start_of_last_words(before, "PokerStars ");
    return start == SPAN_NONE ? start_of_last_words(before, "Full Tilt ") : start;
}

// "Tournament #221000123, Night Owl, Hold'em No Limit" names no room, so its next line decides.
static size_t find_ggpoker(struct span before, struct span after) {
    if (!take_id(&after))
        return SPAN_NONE;
    span_take_line(&after);
    struct span next = utf8_trim(after);
    return span_starts(next, "Buy-in") ? before.size : SPAN_NONE;
}

// "Winamax Poker - Tournament summary : Night Owl(912345678)"
static size_t find_winamax(struct span before, struct span after) {
    return take_words(&after, " summary") ? start_of_last_words(before, "Winamax Poker - ")
                                          : SPAN_NONE;
}

// "***** Cassava Tournament Summary *****"
static size_t find_888(struct span before, struct span after) {
    if (!take_words(&after, " Summary *****"))
        return SPAN_NONE;
    struct span line = last_line(before);
    size_t stars = span_find_last(line, "*****");
    return stars == SPAN_NONE ? stars : before.size - line.size + stars;
}

// The JSON of Open Tournament Summary. A converter's hand has the same key, in an inner object.
static size_t find_wpn(struct span before, struct span after) {
    static const char *const names[] = {"WinningPoker", "Winning Poker", "Cardroom",
                                        "ACR Poker",    "\"WPN\"",       NULL};
    size_t brace = span_find_last(before, "{");
    if (brace == SPAN_NONE)
        return SPAN_NONE;
    struct span key = span_trim(span_first(before, brace));
    bool outermost = !span_ends(key, ":") || span_ends(key, "\"ots\":");
    bool named = span_has_one_of(span_from(before, brace), names) || span_has_one_of(after, names);
    return outermost && named ? brace : SPAN_NONE;
}

const struct summary_heading summary_headings[] = {
    {ROOM_POKERSTARS, "Tournament", find_pokerstars}, {ROOM_GGPOKER, "Tournament", find_ggpoker},
    {ROOM_WINAMAX, "Tournament", find_winamax},       {ROOM_888, "Tournament", find_888},
    {ROOM_WPN, "\"tournament_number\"", find_wpn},    {0},
};
