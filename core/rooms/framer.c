#include "core/rooms/framer.h"

#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"

void framer_start(struct framer *framer, struct span text, const struct room *room) {
    framer->room = room ? room : &pokerstars_room;
    framer->at = 0;
    framer->at_opening = framer->in_summary = false;
    header_search_start(&framer->header_search, text);
    framer->next = header_search_next(&framer->header_search);
}

static struct span up_to_next_opening(const struct framer *framer, size_t start) {
    return span_from(span_first(framer->header_search.text, framer->next.start), start);
}

static bool find_frame(const struct framer *framer, struct frame *frame) {
    struct span text = up_to_next_opening(framer, framer->at);
    const struct framing *framing = &framer->room->framing;
    *frame = (struct frame){.room = framer->room};
    if (framer->at_opening && framer->in_summary) {
        frame_summary(framing, span_first(text, LONGEST_SUMMARY), frame);
        return true;
    }
    if (framer->at_opening && framing->role_of) {
        frame_hand(framing, span_first(text, LONGEST_HAND), frame);
        return true;
    }
    if ((framer->at_opening || framing->postamble) && framing->next_hand(text, frame))
        return true;
    // Most formats that we do not know are copies of PokerStars'.
    frame->room = framing->role_of ? framer->room : &pokerstars_room;
    return frame_headless(&frame->room->framing, text, LONGEST_HAND, frame);
}

// `rest` runs from the frame's start to the next opening.
static void limit_size(struct frame *frame, struct span rest) {
    size_t limit = frame->kind == FRAME_SUMMARY ? LONGEST_SUMMARY : LONGEST_HAND;
    if (rest.size < limit)
        return;
    if (frame->state == FRAME_OPEN || frame->text.size > limit)
        frame->text = span_first(rest, limit);
    frame->state = FRAME_WHOLE;
}

bool framer_next(struct framer *framer, struct frame *frame) {
    while (!find_frame(framer, frame)) {
        if (!framer->next.room)
            return false;
        framer->room = framer->next.room;
        framer->at = framer->next.start;
        framer->at_opening = true;
        framer->in_summary = framer->next.summary;
        framer->next = header_search_next(&framer->header_search);
    }
    size_t start = (size_t)(frame->text.data - framer->header_search.text.data);
    if (frame->state != FRAME_WHOLE || frame->text.size > LONGEST_HAND)
        limit_size(frame, up_to_next_opening(framer, start));
    framer->at = start + frame->text.size;
    framer->at_opening = false;
    if (framer->next.room ||
        (frame->state != FRAME_WHOLE && find_frame(framer, &(struct frame){0})))
        frame->state = FRAME_WHOLE;
    return true;
}
