#include "core/store/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "core/tournaments/summary.h"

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
    facts_destroy(&record->facts);
}

void batch_free(struct batch *batch) {
    if (!batch)
        return;
    while (batch->count)
        batch_drop_last(batch);
    free(batch->records);
    buffer_destroy(&batch->bytes);
    for (size_t i = 0; i < batch->summary_count; i++)
        buffer_destroy(&batch->summaries[i].text);
    free(batch->summaries);
    for (size_t i = 0; i < batch->block_count; i++)
        buffer_destroy(&batch->blocks[i].zstd);
    free(batch->blocks);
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
    record->reader = batch->room;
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

static void add_tidy_lines(struct buffer *out, struct span text, bool whole) {
    whole |= span_ends(text, "\n") || span_ends(text, "\r");
    while (text.size) {
        struct span line = utf8_trim(span_take_line(&text));
        struct buffer converted = {0};
        add_with_plain_spaces(out, utf8_or_windows_1252(line, &converted));
        buffer_destroy(&converted);
        if (line.size && (text.size || whole))
            buffer_add_byte(out, '\n');
    }
}

struct summary_record *batch_add_summary(struct batch *batch, const struct room *room,
                                         struct span text, bool whole) {
    batch->summaries = grow(batch->summaries, &batch->summary_capacity, batch->summary_count + 1,
                            sizeof *batch->summaries);
    struct summary_record *record = &batch->summaries[batch->summary_count++];
    *record = (struct summary_record){.room = room->id};
    add_tidy_lines(&record->text, text, whole);
    struct summary summary;
    if (summary_read(&summary, room->id, buffer_span(&record->text), NULL)) {
        memcpy(record->tournament, summary.id, sizeof summary.id);
        record->zone = summary.zone;
        record->of_one_entry = summary.of_one_entry;
        record->denies_spin = summary_denies_spin(&summary);
    }
    return record;
}

struct record *batch_refuse(struct batch *batch, struct span text, int64_t line,
                            const char *reason) {
    struct record *record = add_record(batch, text, line);
    record->fate = FATE_REFUSED;
    record->reason = string_copy(reason);
    return record;
}
