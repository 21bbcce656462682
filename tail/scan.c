#include "tail/scan.h"

static struct span step(struct scan *scan, size_t size) {
    struct span passed = span_first(scan->rest, size);
    scan->rest = span_from(scan->rest, size);
    scan->offset +=
        (int64_t)(scan->context->encoding == ENCODING_BYTES ? size : utf16_size_of(passed));
    scan->lines += (int64_t)span_count_lines(passed);
    return passed;
}

static bool is_plain_ascii(uint32_t byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n';
}

// ASCII taken for UTF-16 has two letters in each character, and the reverse has a NUL after each.
static bool take_garbled(struct span *text, enum encoding encoding) {
    uint32_t character = utf8_take(text);
    if (encoding != ENCODING_BYTES)
        return is_plain_ascii(character >> 8) && is_plain_ascii(character & 0xFF);
    return is_plain_ascii(character) && span_take_span(text, (struct span){"", 1});
}

static bool is_in_other_encoding(struct span text, enum encoding encoding) {
    enum { TELLING_RUN = 32 };
    int run = 0;
    while (text.size && run < TELLING_RUN)
        run = take_garbled(&text, encoding) ? run + 1 : 0;
    return run == TELLING_RUN;
}

// Steps over text that is no hand, but not silently over a file in another encoding joined to ours.
static void pass_over(struct scan *scan, size_t size) {
    struct scan start = *scan;
    struct span text = step(scan, size);
    if (!is_in_other_encoding(text, scan->context->encoding))
        return;
    struct record *record =
        batch_refuse(scan->batch, text, start.lines + 1,
                     "the encoding changes here, as when UTF-16 and other files are joined into "
                     "one; import the separate files");
    record->offset = start.offset;
    record->end = scan->offset;
}

// Text that is no hand is kept in sight only while a header could still grow from it.
static void pass_over_rest(struct scan *scan, enum ending ending) {
    if (ending == ENDING_FINAL && is_in_other_encoding(scan->rest, scan->context->encoding))
        pass_over(scan, scan->rest.size);
    else if (scan->rest.size >= LONGEST_HAND)
        pass_over(scan, scan->rest.size - LONGEST_HAND / 2);
}

// A hand that shares a preamble gets a copy of it, so that its text stands alone.
static struct record *read_hand(const struct scan *scan, struct span text, int64_t line) {
    const struct room *room = scan->context->room;
    scan->batch->room = room;
    if (text.size >= LONGEST_HAND)
        return batch_refuse(scan->batch, text, line, "the hand is longer than 256 kB");
    if (!room->postamble)
        return batch_read_hand(scan->batch, text, line);
    struct buffer whole = {0};
    buffer_add(&whole, buffer_span(&scan->context->preamble));
    buffer_add(&whole, text);
    buffer_add(&whole, span_of(room->postamble));
    return batch_read_own_hand(scan->batch, &whole, line);
}

static struct record *take_hand(struct scan *scan, size_t size) {
    struct scan start = *scan, end = *scan;
    struct span text = step(scan, size);
    struct record *record = read_hand(scan, text, start.lines + 1);
    record->offset = start.offset;
    record->end = start.offset + (int64_t)span_trim(text).size;
    if (scan->context->encoding != ENCODING_BYTES) {
        step(&end, span_trim(text).size);
        record->end = end.offset;
    }
    return record;
}

void scan_offer_summary(const struct scan *scan) {
    const struct room *room = scan->context->room;
    struct span preamble = buffer_span(&scan->context->preamble);
    if (room->postamble && room->wrote_summary(preamble)) {
        scan->batch->room = room;
        batch_set_summary(scan->batch, preamble);
    }
}

// Fails if the batch already has another tournament's summary.
static bool take_preamble(struct scan *scan, size_t size) {
    struct buffer *preamble = &scan->context->preamble;
    struct span text = span_first(scan->rest, MIN(size, LONGEST_HAND));
    if (scan->batch->summary.size && scan->batch->count &&
        !span_equals(text, buffer_span(preamble)))
        return false;
    preamble->size = 0;
    buffer_add(preamble, text);
    step(scan, size);
    scan->passed_preamble = true;
    scan_offer_summary(scan);
    return true;
}

// Returns whether the hand is left unsettled.
static bool take_last_hand(struct scan *scan, const struct frame *frame, enum ending ending) {
    if (frame->preamble || (ending == ENDING_GROWING && !frame->closed))
        return ending != ENDING_FINAL;
    struct scan past = *scan;
    // Amounts that do not add up yet may only mean that the rest is still to be written.
    const struct record *record = take_hand(&past, frame->end - frame->start);
    bool read = record->fate == FATE_READ && (!record->doubt || ending == ENDING_FINAL);
    if (read && frame->closed)
        *scan = past;
    if (read || ending == ENDING_FINAL)
        return false;
    batch_drop_last(scan->batch);
    return true;
}

// The first header ahead decides whose framing applies.
static bool find_frame(struct scan *scan, struct frame *frame, bool *paused) {
    struct scan_context *context = scan->context;
    bool found = context->room->next_hand(scan->rest, frame);
    struct span ahead =
        span_first(scan->rest, found && context->room->postamble ? frame->start : frame->end);
    const struct room *room = room_of_first_hand(ahead, context->room);
    struct frame other;
    if (!room || room == context->room || !room->next_hand(scan->rest, &other))
        return found;
    *paused = scan->batch->summary.size && scan->batch->count;
    if (*paused)
        return false;
    scan->batch->summary.size = 0;
    context->room = room;
    context->preamble.size = 0;
    *frame = other;
    return true;
}

enum scan_end scan_hands(struct scan *scan, enum ending ending) {
    for (;;) {
        struct frame frame;
        bool paused = false, found = find_frame(scan, &frame, &paused);
        if (paused)
            return SCAN_PAUSED;
        pass_over(scan, frame.start);
        size_t size = frame.end - frame.start;
        if (!found) {
            pass_over_rest(scan, ending);
            return SCAN_DONE;
        }
        struct span after = span_from(scan->rest, size);
        bool cut_off = !frame.whole && frame.closed &&
                       (after.size >= LONGEST_HAND || room_of_first_hand(after, NULL) ||
                        is_in_other_encoding(after, scan->context->encoding));
        if (!frame.whole && !cut_off && size < LONGEST_HAND)
            return take_last_hand(scan, &frame, ending) ? SCAN_PENDING : SCAN_DONE;
        if (!frame.preamble)
            take_hand(scan, size);
        else if (!take_preamble(scan, size))
            return SCAN_PAUSED;
    }
}
