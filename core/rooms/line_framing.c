#include "core/rooms/line_framing.h"

#include "core/base/text.h"
#include "core/rooms/pattern.h"

enum place {
    AFTER_HEADER,
    IN_PLAY,
    AFTER_SUMMARY_MARKER,
    IN_RESULTS,  // a break may now end the hand
    IN_HEADLESS, // a break ends it
};

// Steps through the lines that are not blank.
struct lines {
    struct span text;
    char line_end;    // of its first line. Looking for both kinds takes twice as long
    struct span line; // trimmed
    size_t start;
    size_t end;    // past its line end
    size_t blanks; // before it, or at last before the end of the text
};

static struct lines lines_of(struct span text) {
    struct span rest = text;
    span_take_line(&rest);
    bool single_return = rest.size && rest.data[-1] == '\r';
    return (struct lines){.text = text, .line_end = single_return ? '\r' : '\n'};
}

static inline bool next_line(struct lines *lines) {
    struct span text = lines->text;
    lines->blanks = 0;
    for (size_t start = lines->end, end; start < text.size; start = end) {
        const char *line_end = memchr(text.data + start, lines->line_end, text.size - start);
        end = line_end ? (size_t)(line_end - text.data) + 1 : text.size;
        struct span line = utf8_trim((struct span){text.data + start, end - start});
        if (line.size) {
            lines->line = line;
            lines->start = start;
            lines->end = end;
            return true;
        }
        lines->blanks += line_end != NULL;
    }
    return false;
}

enum line_role role_of_marker(struct span line) {
    if (!span_take(&line, "*** ") || !span_has(line, " ***"))
        return LINE_PLAIN;
    return span_is(line, "SUMMARY ***") ? LINE_SUMMARY : LINE_STREET;
}

// Whether the line can only be part of a hand, whether the room's own or not.
static bool is_of_a_hand(const struct framing *framing, struct span line) {
    enum line_role role = framing->role_of(line);
    return role == LINE_PLAIN ? role_of_marker(line) != LINE_PLAIN
                              : role != LINE_RESULT && role != LINE_LEAD_IN;
}

static bool is_result(const struct framing *framing, struct span line) {
    struct match match;
    for (const char *const *pattern = framing->results; *pattern; pattern++)
        if (pattern_match(*pattern, line, NULL, &match))
            return true;
    return false;
}

static enum place place_after(enum place place, enum line_role role) {
    if (place == IN_HEADLESS || (place == IN_RESULTS && role != LINE_SUMMARY))
        return place;
    if (role == LINE_SUMMARY)
        return AFTER_SUMMARY_MARKER;
    if (place == AFTER_SUMMARY_MARKER || role == LINE_RESULT)
        return IN_RESULTS;
    return role == LINE_PLAIN ? place : IN_PLAY;
}

static void end_at(struct frame *frame, struct span text, size_t end, enum frame_state state) {
    frame->text = span_first(text, end);
    frame->state = state;
}

// A break is more blank lines than follow the header, so that a double-spaced hand has none within
// it. Even after a break the hand goes on to its last result, unless that is another hand's.
static void find_end(const struct framing *framing, struct lines lines, enum place place,
                     struct frame *frame) {
    size_t end = lines.end, first_break = 0, spacing = SIZE_MAX;
    bool after_break = false, summarised = false;
    while (next_line(&lines)) {
        spacing = spacing == SIZE_MAX ? lines.blanks : spacing;
        after_break |= place >= IN_RESULTS && lines.blanks > spacing;
        first_break = after_break && !first_break ? end : first_break;
        enum line_role role = framing->role_of(lines.line);
        bool first_summary = role == LINE_SUMMARY && !summarised;
        if (first_break && (place == IN_HEADLESS || (is_of_a_hand(framing, lines.line) &&
                                                     !first_summary && role != LINE_LAST))) {
            end_at(frame, lines.text, first_break, FRAME_WHOLE);
            return;
        }
        // A second table line belongs to a hand whose header is damaged.
        if (role == LINE_LEAD_IN ||
            (role == LINE_TABLE && place != AFTER_HEADER && place != IN_HEADLESS)) {
            end_at(frame, lines.text, end, FRAME_WHOLE);
            return;
        }
        if (role == LINE_LAST && lines.text.data[lines.end - 1] == lines.line_end) {
            end_at(frame, lines.text, lines.end, FRAME_ENDED);
            return;
        }
        if (after_break && role == LINE_PLAIN && !is_result(framing, lines.line))
            continue;
        after_break = false;
        summarised |= role == LINE_SUMMARY;
        end = lines.end;
        place = place_after(place, role);
    }
    bool ended = place >= IN_RESULTS && (after_break || lines.blanks > spacing);
    end_at(frame, lines.text, end, ended ? FRAME_ENDED : FRAME_OPEN);
}

void frame_hand(const struct framing *framing, struct span text, struct frame *frame) {
    struct lines lines = lines_of(text);
    if (next_line(&lines) && framing->lead_in && span_starts(lines.line, framing->lead_in) &&
        framing->find_header(lines.line) == SPAN_NONE)
        next_line(&lines);
    frame->kind = FRAME_HAND;
    find_end(framing, lines, AFTER_HEADER, frame);
}

static bool states_a_buy_in(struct span line) {
    return span_starts_any_case(line, "Buy-in:") || span_starts_any_case(line, "Buy-in :");
}

// Stops at the first line of a hand, or at a buy-in past the first `own_buy_ins`. Gives where its
// paragraph starts.
static bool find_stray_line(const struct framing *framing, struct lines *lines, int own_buy_ins,
                            size_t *paragraph) {
    while (next_line(lines)) {
        if (lines->blanks)
            *paragraph = lines->start;
        if (is_of_a_hand(framing, lines->line) || (states_a_buy_in(lines->line) && !own_buy_ins--))
            return true;
    }
    return false;
}

bool frame_headless(const struct framing *framing, struct span text, size_t limit,
                    struct frame *frame) {
    struct lines lines = lines_of(text);
    size_t paragraph = 0;
    if (!find_stray_line(framing, &lines, 0, &paragraph))
        return false;
    frame->kind = states_a_buy_in(lines.line) ? FRAME_UNKNOWN_SUMMARY : FRAME_HAND;
    if (lines.end - paragraph > limit)
        paragraph = lines.start;
    lines = lines_of(span_first(span_from(text, paragraph), limit));
    next_line(&lines);
    find_end(framing, lines, IN_HEADLESS, frame);
    return true;
}

void frame_summary(const struct framing *framing, struct span text, struct frame *frame) {
    struct lines lines = lines_of(text);
    size_t paragraph = 0;
    next_line(&lines);
    frame->kind = FRAME_SUMMARY;
    int own_buy_ins = !span_starts(text, "{"); // JSON has no such line
    if (find_stray_line(framing, &lines, own_buy_ins, &paragraph))
        end_at(frame, text, paragraph ? paragraph : lines.start, FRAME_WHOLE);
    else
        end_at(frame, text, lines.end, FRAME_OPEN);
}

bool frame_by_header_search(struct span text, opening_finder *find, struct frame *frame) {
    size_t start = find(text, 0);
    if (start == SPAN_NONE)
        return false;
    size_t next = find(text, start + 1);
    frame->kind = FRAME_HAND;
    frame->text = span_from(span_first(text, next), start);
    frame->state = next == SPAN_NONE ? FRAME_OPEN : FRAME_WHOLE;
    return true;
}
