#include "core/store/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "core/rooms/summary.h"

struct batch *batch_new(const char *path) {
    struct batch *batch = allocate(1, sizeof *batch);
    batch->path = string_copy(path);
    return batch;
}

void batch_drop_last(struct batch *batch) {
    assert(batch->count > 0);
    struct batch_entry *entry = &batch->entries[--batch->count];
    free(entry->reason);
    free(entry->doubt);
    free(entry->utf8);
    free(entry->kept);
    free(entry->own_text);
    facts_destroy(&entry->facts);
}

void batch_free(struct batch *batch) {
    if (!batch)
        return;
    while (batch->count)
        batch_drop_last(batch);
    free(batch->entries);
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

static struct batch_entry *add_record(struct batch *batch, struct span text, int64_t line) {
    enum { SHORT_HAND = 900 }; // in bytes. Records are large, and slow to move as the array grows
    size_t expected = MAX(batch->count + 1, batch->bytes.size / SHORT_HAND);
    batch->entries =
        array_grow(batch->entries, &batch->capacity, expected, sizeof(struct batch_entry));
    struct batch_entry *entry = &batch->entries[batch->count++];
    memset(entry, 0, offsetof(struct batch_entry, facts.players));
    entry->facts.header.scope.part[SCOPE_ROOM] = (uint8_t)batch->room->id;
    entry->reader = batch->room;
    entry->text = text;
    entry->line = line;
    return entry;
}

// Old clients wrote Windows-1252. It is judged hand by hand, as one file can hold both.
static struct span as_utf8(struct batch_entry *entry) {
    struct buffer converted = {0};
    struct span text = utf8_or_windows_1252(entry->text, &converted);
    entry->utf8 = converted.data;
    return text;
}

// `numbered` says that the text's lines are the file's, so that a reason can name one.
static struct batch_entry *read_hand(struct batch *batch, struct span text, int64_t line,
                                     bool numbered) {
    struct batch_entry *entry = add_record(batch, text, line);
    struct hand hand;
    struct error why;
    struct span utf8 = as_utf8(entry), file_name = span_of(path_name(batch->path));
    enum reading reading = room_read(batch->room, utf8, file_name, &hand, &why);
    entry->kept = hand_detach(&hand);
    if (reading == READ_OK) {
        facts_observe(&entry->facts, &hand);
        entry->doubt = hand_is_in_doubt(&hand) ? string_copy(hand.doubt) : NULL;
        return entry;
    }
    entry->result = reading == READ_SKIPPED ? RESULT_SKIPPED : RESULT_REFUSED;
    entry->facts.header.id = hand.header.id;
    entry->facts.header.scope.part[SCOPE_ROOM] = hand.header.scope.part[SCOPE_ROOM];
    entry->reason = numbered && why.line > 1
                        ? string_format("%s (line %" PRId64 ")", why.message, line + why.line - 1)
                        : string_copy(why.message);
    return entry;
}

struct batch_entry *batch_read_hand(struct batch *batch, struct span text, int64_t line) {
    return read_hand(batch, text, line, true);
}

struct batch_entry *batch_read_own_hand(struct batch *batch, struct buffer *text, int64_t line) {
    struct batch_entry *entry = read_hand(batch, buffer_span(text), line, false);
    entry->own_text = text->data;
    *text = (struct buffer){0};
    return entry;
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
    batch->summaries = array_grow(batch->summaries, &batch->summary_capacity,
                                  batch->summary_count + 1, sizeof *batch->summaries);
    struct summary_record *entry = &batch->summaries[batch->summary_count++];
    *entry = (struct summary_record){.room = room->id};
    add_tidy_lines(&entry->text, text, whole);
    struct summary summary;
    if (summary_read(&summary, room->id, buffer_span(&entry->text), span_of(batch->path), NULL)) {
        memcpy(entry->tournament, summary.id, sizeof summary.id);
        entry->zone = summary.zone;
        entry->of_one_entry = summary.of_one_entry;
        entry->denies_spin = summary_denies_spin(&summary);
    }
    return entry;
}

struct batch_entry *batch_refuse(struct batch *batch, struct span text, int64_t line,
                                 const char *reason) {
    struct batch_entry *entry = add_record(batch, text, line);
    entry->result = RESULT_REFUSED;
    entry->reason = string_copy(reason);
    return entry;
}
