#include "core/rooms/header_search.h"

#include <assert.h>

#include "core/base/text.h"

// Wherever a mark lies, one in every STRIDE samples of the text falls wholly within it.
enum { MARK_SIZE = 6, SAMPLE_SIZE = 4, STRIDE = MARK_SIZE - SAMPLE_SIZE + 1 };

// How far to either side of its mark a header may reach. XML and JSON can be one endless line.
enum { REACH = 512 };

enum { PART_OF_A_MARK = 1, WHOLE_MARK = 2 };

static uint64_t letters_at(const char *text) {
    uint32_t first;
    uint16_t last;
    memcpy(&first, text, sizeof first);
    memcpy(&last, text + sizeof first, sizeof last);
    return (uint64_t)first << 16 | last | 0x202020202020;
}

static size_t sample_at(const char *text) {
    uint32_t letters;
    memcpy(&letters, text, SAMPLE_SIZE);
    return (letters | 0x20202020) * 0x9E3779B1U >> (32 - MARK_FILTER_BITS);
}

static size_t hash_of(uint64_t letters) {
    return (size_t)(letters * 0x9E3779B97F4A7C15 >> (64 - MARK_FILTER_BITS));
}

static void add_mark(struct header_search *header_search, struct mark mark) {
    if (!mark.text)
        return;
    assert(strlen(mark.text) >= MARK_SIZE && header_search->mark_count < MOST_MARKS);
    const char *last_letters = mark.text + strlen(mark.text) - MARK_SIZE;
    mark.letters = letters_at(last_letters);
    header_search->marks[header_search->mark_count++] = mark;
    header_search->filter[hash_of(mark.letters)] |= WHOLE_MARK;
    for (int i = 0; i < STRIDE; i++)
        header_search->filter[sample_at(last_letters + i)] |= PART_OF_A_MARK;
}

void header_search_start(struct header_search *header_search, struct span text) {
    *header_search = (struct header_search){.text = text};
    for (enum room_id id = 0; id < ROOMS; id++) {
        const struct room *room = room_get(id);
        for (const char *const *mark = room->framing.marks; *mark; mark++)
            add_mark(header_search, (struct mark){.text = *mark, .room = room});
        const struct heading *heading = &room->framing.other_header;
        add_mark(header_search, (struct mark){0, heading->mark, room, heading, false});
        if (!room->summaries)
            continue;
        heading = &room->summaries->heading;
        add_mark(header_search, (struct mark){0, heading->mark, room, heading, true});
    }
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

// No further back than the last opening's mark.
static size_t start_of_line(const struct header_search *header_search, size_t at) {
    size_t limit = MAX(header_search->searched, at - MIN(at, REACH));
    while (at > limit && !is_line_end(header_search->text.data[at - 1]))
        at--;
    return at;
}

static struct span text_between(const struct header_search *header_search, size_t start,
                                size_t end) {
    return span_from(span_first(header_search->text, end), start);
}

static size_t find_header(const struct header_search *header_search, const struct mark *mark,
                          size_t end) {
    size_t start = start_of_line(header_search, end - MARK_SIZE);
    struct span rest = text_between(header_search, start, end + REACH);
    size_t header = room_find_header(mark->room, span_take_line(&rest));
    return header < end - start ? start + header : SPAN_NONE;
}

static size_t find_heading(const struct header_search *header_search, const struct mark *mark,
                           size_t end) {
    size_t size = strlen(mark->text);
    if (!span_ends(text_between(header_search, header_search->searched, end), mark->text))
        return SPAN_NONE;
    size_t at = end - size, start = MAX(header_search->searched, at - MIN(at, REACH));
    size_t heading = mark->heading->find_start(text_between(header_search, start, at),
                                               text_between(header_search, end, end + REACH));
    return heading == SPAN_NONE ? heading : start + heading;
}

// A header can start in mid-line, where a file was cut short or lacks its last line end. It cannot
// start in chat, or in a quoted name.
static bool is_quoted(const struct header_search *header_search, size_t at) {
    struct span before = text_between(header_search, start_of_line(header_search, at), at);
    return span_ends(before, "\"") ||
           (before.size && span_mentions(before, " said, \"", " dijo, \"", " says: "));
}

// A lead-in is on the header's line, or on the last before it that is not blank.
static size_t include_lead_in(const struct header_search *header_search, const char *lead_in,
                              size_t header) {
    struct span before = utf8_trim(text_between(header_search, header_search->searched, header));
    size_t end = (size_t)(before.data - header_search->text.data) + before.size;
    size_t start = start_of_line(header_search, end);
    size_t found = span_find_last(text_between(header_search, start, end), lead_in);
    return found == SPAN_NONE ? header : start + found;
}

static bool opens_at(struct header_search *header_search, size_t at, struct found_header *opening) {
    uint64_t letters = letters_at(header_search->text.data + at);
    if (!(header_search->filter[hash_of(letters)] & WHOLE_MARK))
        return false;
    for (const struct mark *mark = header_search->marks;
         mark < header_search->marks + header_search->mark_count; mark++) {
        if (mark->letters != letters)
            continue;
        size_t start =
            (mark->heading ? find_heading : find_header)(header_search, mark, at + MARK_SIZE);
        if (start == SPAN_NONE || is_quoted(header_search, start))
            continue;
        if (!mark->summary && mark->room->framing.lead_in)
            start = include_lead_in(header_search, mark->room->framing.lead_in, start);
        *opening = (struct found_header){mark->room, mark->summary, start};
        header_search->searched = at + MARK_SIZE;
        return true;
    }
    return false;
}

// The first sample from `at` on that may be part of a mark, or one too near the end to be.
static size_t next_sample(const struct header_search *header_search, size_t at) {
    const char *text = header_search->text.data;
    const uint8_t *filter = header_search->filter;
    enum { AT_ONCE = 4 * STRIDE };
    while (at + AT_ONCE + SAMPLE_SIZE <= header_search->text.size &&
           !((filter[sample_at(text + at)] | filter[sample_at(text + at + STRIDE)] |
              filter[sample_at(text + at + STRIDE + STRIDE)] |
              filter[sample_at(text + at + AT_ONCE - STRIDE)]) &
             PART_OF_A_MARK))
        at += AT_ONCE;
    while (at + SAMPLE_SIZE <= header_search->text.size &&
           !(filter[sample_at(text + at)] & PART_OF_A_MARK))
        at += STRIDE;
    return at;
}

struct found_header header_search_next(struct header_search *header_search) {
    size_t size = header_search->text.size;
    struct found_header opening = {.start = size};
    for (size_t at = header_search->searched; at + MARK_SIZE <= size;) {
        size_t sample = next_sample(header_search, at + STRIDE - 1);
        for (at = sample + 1 - STRIDE; at <= sample && at + MARK_SIZE <= size; at++)
            if (opens_at(header_search, at, &opening))
                return opening;
    }
    return opening;
}
