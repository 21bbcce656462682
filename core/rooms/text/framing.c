#include "core/rooms/text/framing.h"

#include "core/base/text.h"

enum place {
    BETWEEN_HANDS,
    AFTER_LEAD_IN,
    AFTER_HEADER,
    IN_HAND,
    AFTER_SUMMARY_MARKER,
    IN_SUMMARY, // a blank line now ends the hand
    IN_STRAY,   // a hand with no header that we know
};

enum line_role role_of_marker(struct span line) {
    if (!span_take(&line, "*** ") || !span_has(line, " ***"))
        return LINE_PLAIN;
    return span_is(line, "SUMMARY ***") ? LINE_SUMMARY : LINE_STREET;
}

// A second table line belongs to a hand whose header is damaged.
static bool ends_before(enum place place, struct span line, enum line_role role) {
    if (line.size == 0)
        return place == IN_SUMMARY || place == IN_STRAY;
    if (role == LINE_LEAD_IN)
        return place >= AFTER_HEADER;
    return role == LINE_TABLE && place > AFTER_HEADER && place != IN_STRAY;
}

static enum place place_after(enum place place, struct span line, enum line_role role) {
    if (line.size == 0)
        return place;
    if (role == LINE_LEAD_IN && place < AFTER_HEADER)
        return AFTER_LEAD_IN;
    if (place < AFTER_HEADER)
        return role == LINE_PLAIN || role == LINE_RESULT ? BETWEEN_HANDS : IN_STRAY;
    if (place == IN_STRAY || place == IN_SUMMARY)
        return place;
    if (place == AFTER_SUMMARY_MARKER || role == LINE_RESULT)
        return IN_SUMMARY;
    if (role == LINE_SUMMARY)
        return AFTER_SUMMARY_MARKER;
    return role == LINE_PLAIN ? place : IN_HAND;
}

// Of a line in which a header starts, the part that is the last hand's.
static size_t size_before(struct span line, size_t header) {
    return span_is(span_first(line, header), UTF8_BOM) ? 0 : header;
}

static bool end_at(struct frame *frame, size_t end) {
    frame->end = end;
    frame->whole = true;
    return true;
}

bool framing_next_hand(const struct framing *framing, struct span text, struct frame *frame) {
    *frame = (struct frame){.end = text.size};
    enum place place = BETWEEN_HANDS;
    for (struct span rest = text; rest.size;) {
        size_t line_start = text.size - rest.size;
        struct span raw = span_take_line(&rest);
        size_t header = framing->find_header(raw);
        if (header != SPAN_NONE && place >= AFTER_HEADER)
            return end_at(frame, line_start + size_before(raw, header));
        if (header != SPAN_NONE) {
            frame->start = place == AFTER_LEAD_IN ? frame->start : line_start + header;
            place = AFTER_HEADER;
            rest = span_from(text, line_start + header + 1); // it may itself have been cut short
            continue;
        }

        bool terminated = rest.size > 0 || text.data[text.size - 1] == '\n';
        size_t bom = span_take(&raw, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
        struct span line = span_trim(raw);
        enum line_role role = framing->role_of(line);
        if (terminated && ends_before(place, line, role))
            return end_at(frame, line_start);
        if (terminated && role == LINE_LAST && place >= AFTER_HEADER)
            return end_at(frame, text.size - rest.size);
        place = place_after(place, line, role);
        if (place == AFTER_LEAD_IN && line.size)
            frame->start = line_start + bom;
        else if (place == BETWEEN_HANDS && terminated && !line.size)
            frame->start = text.size - rest.size;
    }
    return place >= AFTER_HEADER;
}

bool frame_by_openings(struct span text, opening_finder *find, struct frame *frame) {
    size_t start = find(text, 0);
    *frame = (struct frame){.end = text.size};
    if (start == SPAN_NONE)
        return false;
    size_t next = find(text, start + 1);
    *frame =
        (struct frame){.start = start, .end = MIN(next, text.size), .whole = next != SPAN_NONE};
    return true;
}
