#include "core/store/scan.h"

static int64_t size_in_file(const struct scan *scan, struct span text) {
    return (int64_t)(scan->context->encoding == ENCODING_BYTES ? text.size : utf16_size_of(text));
}

static void step(struct scan *scan, size_t size) {
    if (size == 0)
        return;
    struct span passed = span_first(scan->rest, size);
    scan->rest = span_from(scan->rest, size);
    scan->offset += size_in_file(scan, passed);
    scan->lines += (int64_t)span_count_lines(passed);
    scan->context->taken = 0;
}

void scan_set_preamble(struct scan_context *context, struct span text) {
    if (span_equals(text, buffer_span(&context->preamble)))
        return;
    context->preamble.size = 0;
    buffer_add(&context->preamble, text);
    context->preamble_is_new = true;
}

static void add_preamble_if_summary(const struct scan *scan) {
    struct scan_context *context = scan->context;
    const struct framing *framing = &context->room->framing;
    struct span preamble = buffer_span(&context->preamble);
    if (context->preamble_is_new && framing->postamble && framing->is_summary(preamble))
        batch_add_summary(scan->batch, context->room, preamble, true);
    context->preamble_is_new = false;
}

// A file that was split in mid-hand and joined again may have a mark there.
static void add_without_boms(struct buffer *out, struct span text) {
    do
        buffer_add(out, span_first(text, span_find(text, UTF8_BOM)));
    while (span_skip_past(&text, UTF8_BOM));
}

// Half a character, or the first bytes of UTF-16 that is being joined on, would make the whole hand
// and its names pass for Windows-1252.
static struct span without_broken_end(const struct frame *frame) {
    struct span text = frame->text;
    if (frame->state != FRAME_WHOLE)
        text = span_first(text, MIN(span_find(text, "\xFF\xFE"), span_find(text, "\xFE\xFF")));
    for (size_t cut = 1; cut < MIN(text.size, 4) && text.data[text.size - cut] & 0x80; cut++)
        if ((text.data[text.size - cut] & 0xC0) == 0xC0 && !utf8_is_valid(text))
            return span_first(text, text.size - cut);
    return text;
}

// A hand that shares a preamble gets a copy of it, so that its text stands alone.
static struct batch_entry *read_hand(const struct scan *scan, const struct frame *frame) {
    const char *postamble = frame->room->framing.postamble;
    int64_t line = scan->lines + 1;
    scan->batch->room = frame->room;
    if (frame->kind == FRAME_UNKNOWN_SUMMARY)
        return batch_refuse(scan->batch, frame->text, line,
                            "this looks like a tournament summary, but its heading is damaged, in "
                            "another language, or of a room that is not read");
    if (frame->text.size >= LONGEST_HAND)
        return batch_refuse(scan->batch, frame->text, line, "the hand is longer than 256 kB");
    struct span text = without_broken_end(frame);
    if (!postamble && !span_has(text, UTF8_BOM))
        return batch_read_hand(scan->batch, text, line);
    struct buffer whole = {0};
    if (postamble)
        add_without_boms(&whole, buffer_span(&scan->context->preamble));
    add_without_boms(&whole, text);
    if (postamble)
        buffer_add(&whole, span_of(postamble));
    return batch_read_own_hand(scan->batch, &whole, line);
}

static struct batch_entry *place(const struct scan *scan, const struct frame *frame,
                                 struct batch_entry *entry) {
    entry->offset = scan->offset;
    entry->end = scan->offset + size_in_file(scan, span_trim(frame->text));
    return entry;
}

static bool was_taken(const struct scan *scan, const struct frame *frame) {
    return scan->context->taken &&
           scan->context->taken == size_in_file(scan, span_trim(frame->text));
}

static void take_summary(const struct scan *scan, const struct frame *frame) {
    scan->batch->room = frame->room;
    if (frame->text.size < LONGEST_SUMMARY)
        batch_add_summary(scan->batch, frame->room, frame->text, frame->state == FRAME_WHOLE);
    else
        place(scan, frame,
              batch_refuse(scan->batch, span_first(frame->text, LONGEST_HAND), scan->lines + 1,
                           "the tournament summary is longer than 16 MB"));
}

static void take(struct scan *scan, const struct frame *frame) {
    if (frame->kind == FRAME_PREAMBLE) {
        scan_set_preamble(scan->context, frame->text);
        scan->passed_preamble = true;
        add_preamble_if_summary(scan);
    } else if (frame->kind == FRAME_SUMMARY) {
        take_summary(scan, frame);
    } else if (!was_taken(scan, frame)) {
        place(scan, frame, read_hand(scan, frame));
    }
}

// These two return whether it is left unsettled.
static bool take_last_hand(const struct scan *scan, const struct frame *frame, enum ending ending) {
    if (was_taken(scan, frame))
        return false;
    if (ending == ENDING_GROWING && frame->state == FRAME_OPEN)
        return true;
    // Amounts that do not add up yet may only mean that the rest is still to be written.
    const struct batch_entry *entry = place(scan, frame, read_hand(scan, frame));
    bool balances = entry->result == RESULT_READ && !entry->doubt;
    if (!balances && frame->state != FRAME_ENDED && ending != ENDING_FINAL) {
        batch_drop_last(scan->batch);
        return true;
    }
    scan->context->taken = entry->end - entry->offset;
    return false;
}

static bool take_last(struct scan *scan, const struct frame *frame, enum ending ending) {
    if (ending == ENDING_UNREAD)
        return true;
    if (frame->kind == FRAME_HAND || frame->kind == FRAME_UNKNOWN_SUMMARY)
        return take_last_hand(scan, frame, ending);
    if (ending == ENDING_GROWING)
        return true;
    take(scan, frame);
    return false;
}

bool scan_text(struct scan *scan, enum ending ending) {
    add_preamble_if_summary(scan);
    struct framer framer;
    framer_start(&framer, scan->rest, scan->context->room);
    for (struct frame frame; framer_next(&framer, &frame);) {
        step(scan, (size_t)(frame.text.data - scan->rest.data));
        scan->context->room = framer.room;
        if (ending == ENDING_CLOSED)
            frame.state = FRAME_WHOLE;
        if (frame.state != FRAME_WHOLE)
            return take_last(scan, &frame, ending);
        take(scan, &frame);
        step(scan, frame.text.size);
    }
    // Other text is kept in sight only while a header could still grow from it.
    if (ending == ENDING_CLOSED)
        step(scan, scan->rest.size);
    else if (scan->rest.size >= LONGEST_HAND)
        step(scan, scan->rest.size - LONGEST_HAND / 2);
    return false;
}

// A hand alone is kept as it is, with any preamble and whatever a framer would leave out.
static bool needs_framing(enum frame_kind kind, struct span text) {
    struct header_search header_search;
    header_search_start(&header_search, text);
    struct found_header first = header_search_next(&header_search);
    return first.room &&
           (kind == FRAME_SUMMARY || first.summary || header_search_next(&header_search).room);
}

void scan_stored_text(struct batch *batch, enum frame_kind kind, const struct room *room,
                      struct span text, int64_t line, struct assumed_zone zone) {
    size_t hands = batch->count, summaries = batch->summary_count;
    batch->room = room;
    if (needs_framing(kind, text)) {
        struct scan_context context = {.room = room};
        scan_text(
            &(struct scan){.context = &context, .batch = batch, .rest = text, .lines = line - 1},
            ENDING_FINAL);
        buffer_destroy(&context.preamble);
    } else if (kind == FRAME_SUMMARY) {
        batch_add_summary(batch, room, text, false);
    } else {
        batch_read_hand(batch, text, line);
    }
    for (; hands < batch->count; hands++) {
        struct hand_header *header = &batch->entries[hands].facts.header;
        change_assumed_zone(&header->played_at, &header->zone, zone);
    }
    for (; zone.used && summaries < batch->summary_count; summaries++)
        batch->summaries[summaries].zone = zone;
}
