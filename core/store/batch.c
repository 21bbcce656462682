#include "core/store/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/text.h"

struct batch *batch_new(const char *path) {
    struct batch *batch = allocate(1, sizeof *batch);
    batch->path = string_copy(path);
    return batch;
}

void batch_drop_last(struct batch *batch) {
    struct record *record = &batch->records[--batch->count];
    free(record->reason);
    free(record->doubt);
    free(record->utf8);
    free(record->kept);
    free(record->own_text);
}

void batch_free(struct batch *batch) {
    if (!batch)
        return;
    while (batch->count)
        batch_drop_last(batch);
    free(batch->records);
    buffer_destroy(&batch->bytes);
    buffer_destroy(&batch->own_summary);
    free(batch->path);
    free(batch);
}

static struct record *add_record(struct batch *batch, struct span text, int64_t line) {
    enum { SHORT_HAND = 900 }; // in bytes. Records are large, and slow to move as the array grows
    size_t expected = MAX(batch->count + 1, batch->bytes.size / SHORT_HAND);
    batch->records = grow(batch->records, &batch->capacity, expected, sizeof(struct record));
    struct record *record = &batch->records[batch->count++];
    memset(record, 0, offsetof(struct record, facts.players));
    record->facts.header.scope.part[SCOPE_ROOM] = (uint8_t)batch->room->id;
    record->text = text;
    record->line = line;
    return record;
}

// Old clients wrote Windows-1252. It is judged hand by hand, as one file can hold both.
static struct span as_utf8(struct record *record) {
    struct buffer converted = {0};
    struct span text = utf8_or_windows_1252(record->text, &converted);
    record->utf8 = converted.data;
    return text;
}

// `numbered` says that the text's lines are the file's, so that a reason can name one.
static struct record *read_hand(struct batch *batch, struct span text, int64_t line,
                                bool numbered) {
    struct record *record = add_record(batch, text, line);
    struct hand hand;
    struct error why;
    struct span utf8 = as_utf8(record), file_name = span_of(path_name(batch->path));
    enum reading reading = room_read(batch->room, utf8, file_name, &hand, &why);
    // Stored text comes back by file, and one file may have held several rooms' hands.
    const struct room *writer =
        reading == READ_REFUSED ? room_of_first_hand(utf8, batch->room) : NULL;
    if (writer && writer != batch->room)
        reading = room_read(writer, utf8, file_name, &hand, &why);
    record->kept = hand_detach(&hand);
    if (reading == READ_OK) {
        facts_observe(&record->facts, &hand);
        record->doubt = hand_is_in_doubt(&hand) ? string_copy(hand.doubt) : NULL;
        return record;
    }
    record->fate = reading == READ_SKIPPED ? FATE_SKIPPED : FATE_REFUSED;
    record->facts.header.id = hand.header.id;
    record->facts.header.scope.part[SCOPE_ROOM] = hand.header.scope.part[SCOPE_ROOM];
    record->reason = numbered && why.line > 1
                         ? string_format("%s (line %" PRId64 ")", why.message, line + why.line - 1)
                         : string_copy(why.message);
    return record;
}

struct record *batch_read_hand(struct batch *batch, struct span text, int64_t line) {
    return read_hand(batch, text, line, true);
}

struct record *batch_read_own_hand(struct batch *batch, struct buffer *text, int64_t line) {
    struct record *record = read_hand(batch, buffer_span(text), line, false);
    record->own_text = text->data;
    *text = (struct buffer){0};
    return record;
}

void batch_set_summary(struct batch *batch, struct span text) {
    span_take(&text, UTF8_BOM);
    batch->own_summary.size = 0;
    if (utf8_or_windows_1252(text, &batch->own_summary).data == text.data)
        buffer_add(&batch->own_summary, text);
    batch->summary = buffer_span(&batch->own_summary);
}

struct record *batch_refuse(struct batch *batch, struct span text, int64_t line,
                            const char *reason) {
    struct record *record = add_record(batch, text, line);
    record->fate = FATE_REFUSED;
    record->reason = string_copy(reason);
    return record;
}
