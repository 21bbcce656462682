// Where one hand ends and the next begins.
#include "core/base/text.h"
#include "core/rooms/pokerstars/pokerstars.h"

// Full Tilt's last years were on the PokerStars network, with the same players.
static const char *const brands[] = {"PokerStars ", "Full Tilt "};

// The brand nearest before the "#" at `hash`.
static size_t find_brand(struct span line, size_t hash) {
    enum { LONGEST_KIND = 32 }; // "PokerStars Home Game Hand "
    for (size_t back = 1; back <= MIN(hash, LONGEST_KIND); back++)
        for (size_t i = 0; i < COUNT_OF(brands); i++)
            if (span_starts_any_case(span_from(line, hash - back), brands[i]))
                return hash - back;
    return SPAN_NONE;
}

// A header can start in mid-line, after a hand that a crash cut short. It cannot start in chat.
size_t pokerstars_find_header(struct span line) {
    for (struct span rest = line; span_skip_past(&rest, "#");) {
        size_t hash = line.size - rest.size - 1;
        struct span noun = span_from(line, hash - MIN(hash, strlen("Hand ")));
        bool numbered =
            span_starts_any_case(noun, "Hand #") || span_starts_any_case(noun, "Game #");
        struct span after = rest;
        span_take_digits(&after);
        bool ends_well = span_starts(after, ":") || span_trim(after).size == 0;
        size_t start = numbered && ends_well ? find_brand(line, hash) : SPAN_NONE;
        if (start != SPAN_NONE)
            return span_has(span_first(line, start), " said, \"") ? SPAN_NONE : start;
    }
    return SPAN_NONE;
}

// "*** FLOP ***", in any language.
static bool is_section_marker(struct span line) {
    return span_take(&line, "*** ") && span_has(line, " ***");
}

bool pokerstars_wrote_hands(struct span text) {
    bool branded = false;
    while (text.size) {
        struct span line = span_trim(span_take_line(&text));
        if (pokerstars_find_header(line) != SPAN_NONE || (branded && is_section_marker(line)))
            return true;
        branded = line.size && (branded || span_has(line, "PokerStars"));
    }
    return false;
}

static bool is_table_line(struct span line) {
    return span_starts(line, "Table '") &&
           (span_has(line, "-max") || span_has(line, "is the button"));
}

enum place {
    BETWEEN_HANDS,
    AFTER_HEADER,
    IN_HAND,
    AFTER_SUMMARY_MARKER,
    IN_SUMMARY, // a blank line now ends the hand
    IN_STRAY,   // a hand with no header that we know, framed so that it is refused and not lost
};

// A second table line belongs to a hand whose header is damaged.
static bool ends_hand(enum place place, struct span line) {
    if (line.size == 0)
        return place == IN_SUMMARY || place == IN_STRAY;
    return place > AFTER_HEADER && is_table_line(line);
}

static enum place place_after(enum place place, struct span line) {
    if (place == BETWEEN_HANDS)
        return is_table_line(line) || is_section_marker(line) ? IN_STRAY : place;
    if (place == AFTER_HEADER && (is_table_line(line) || is_section_marker(line)))
        return IN_HAND;
    if (place == IN_HAND && span_is(line, "*** SUMMARY ***"))
        return AFTER_SUMMARY_MARKER;
    return place == AFTER_SUMMARY_MARKER && line.size ? IN_SUMMARY : place;
}

bool pokerstars_next_hand(struct span text, struct frame *frame) {
    *frame = (struct frame){.end = text.size};
    enum place place = BETWEEN_HANDS;
    for (struct span rest = text; rest.size;) {
        size_t line_start = text.size - rest.size;
        struct span raw = span_take_line(&rest);
        struct span line = span_trim(raw);
        bool terminated = rest.size > 0 || text.data[text.size - 1] == '\n';
        size_t header = pokerstars_find_header(raw);

        if (header != SPAN_NONE && place == BETWEEN_HANDS) {
            frame->start = line_start + header;
            place = AFTER_HEADER;
            rest = span_from(text, frame->start + 1); // the header itself may have been cut short
        } else if (header != SPAN_NONE) {
            bool after_bom = span_is(span_first(raw, header), UTF8_BOM);
            frame->end = line_start + (after_bom ? 0 : header);
            frame->whole = true;
            return true;
        } else if (terminated && ends_hand(place, line)) {
            frame->end = line_start;
            frame->whole = true;
            return true;
        } else if (terminated && line.size == 0 && place == BETWEEN_HANDS) {
            frame->start = text.size - rest.size;
        } else {
            place = place_after(place, line);
        }
    }
    return place != BETWEEN_HANDS;
}
