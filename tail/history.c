#include "tail/history.h"

#include <uv.h>
#include <xxhash.h>

#include "core/base/text.h"

enum {
    LONGEST_HAND = 256 << 10, // a real one is under 10 kB
    SAMPLE_SIZE = 64 << 10,
    ANCHOR_SIZE = 1 << 10,
};

struct reading_pass {
    struct history *history;
    struct open_file file;
    enum ending ending;
    struct history_read result;
    int failure; // from libuv
};

void history_destroy(struct history *history) {
    XXH64_freeState(history->hasher);
    history->hasher = NULL;
}

static struct span read_bytes(struct reading_pass *pass, int64_t offset, size_t size,
                              struct buffer *out) {
    int64_t available = MAX(pass->file.info.size - offset, 0);
    out->size = 0;
    if (!pass->failure)
        pass->failure = file_read(&pass->file, offset, (size_t)MIN((int64_t)size, available), out);
    return buffer_span(out);
}

static uint64_t read_anchor(struct reading_pass *pass) {
    int64_t end = pass->history->cursor.offset;
    size_t size = (size_t)MIN(end, ANCHOR_SIZE);
    struct buffer scratch = {0};
    struct span bytes = read_bytes(pass, end - (int64_t)size, size, &scratch);
    uint64_t anchor = XXH3_64bits(bytes.data, bytes.size);
    buffer_destroy(&scratch);
    return anchor;
}

// The usual case, which costs the same however long the file is.
static bool only_grew(struct reading_pass *pass) {
    const struct history *history = pass->history;
    const struct file_info *now = &pass->file.info, *before = &history->checked;
    bool untouched = now->size == before->size && now->modified_ns == before->modified_ns;
    return history->hasher && now->inode == before->inode &&
           (untouched || now->size > before->size) && read_anchor(pass) == history->anchor;
}

static bool hash_matches(struct reading_pass *pass) {
    struct history *history = pass->history;
    struct buffer scratch = {0};
    for (int64_t at = 0; at < history->cursor.offset; at += SAMPLE_SIZE) {
        size_t size = (size_t)MIN(history->cursor.offset - at, SAMPLE_SIZE);
        struct span bytes = read_bytes(pass, at, size, &scratch);
        XXH64_update(history->hasher, bytes.data, bytes.size);
    }
    buffer_destroy(&scratch);
    return history->cursor.offset == 0 || XXH64_digest(history->hasher) == history->cursor.hash;
}

static void check_cursor(struct reading_pass *pass) {
    struct history *history = pass->history;
    if (only_grew(pass))
        return;
    if (!history->hasher)
        history->hasher = XXH64_createState();
    if (!history->hasher)
        out_of_memory();

    // With the cursor still at the top, a file that did more than grow has no hash to fail.
    bool replaced_at_top = history->cursor.offset == 0 && history->checked.size > 0;
    XXH64_reset(history->hasher, 0);
    if ((hash_matches(pass) && !replaced_at_top) || pass->failure)
        return;
    XXH64_reset(history->hasher, 0);
    history->cursor = (struct cursor){0};
    history->room = NULL;
    pass->result.restarted = true;
}

static enum content explain_other_content(struct span sample, struct error *why) {
    if (room_of_summary(sample)) {
        error_set(why, 0, "a tournament summary, which holds no hands, was passed over");
        return CONTENT_SUMMARY;
    }
    if (span_starts(sample, "\xFF\xFE") || span_starts(sample, "\xFE\xFF"))
        error_set(why, 0, "not understood: the text is UTF-16; save it as UTF-8");
    else
        error_set(why, 0,
                  "not understood: it holds no PokerStars hands, the only kind that is read");
    return CONTENT_UNKNOWN;
}

static void recognise(struct reading_pass *pass) {
    struct buffer scratch = {0};
    struct span sample = read_bytes(pass, 0, SAMPLE_SIZE, &scratch);
    pass->history->room = room_recognise(sample);
    span_take(&sample, UTF8_BOM);
    if (pass->history->room) {
        pass->result.content = CONTENT_HANDS;
    } else if (span_trim(sample).size == 0 && scratch.size < SAMPLE_SIZE) {
        pass->result.content = CONTENT_BLANK;
    } else {
        // The start of a header may be all that the client has written yet.
        bool one_line = !span_has(span_trim(sample), "\n") && scratch.size < ANCHOR_SIZE;
        pass->result.pending =
            pass->ending == ENDING_GROWING || (pass->ending == ENDING_QUIET && one_line);
        pass->result.content =
            pass->result.pending ? CONTENT_BLANK : explain_other_content(sample, &pass->result.why);
    }
    buffer_destroy(&scratch);
}

// Where a pass has got to in the batch's bytes.
struct place {
    struct span rest;
    int64_t offset;
    int64_t lines;
};

static struct span step(struct place *place, size_t size) {
    struct span passed = span_first(place->rest, size);
    place->rest = span_from(place->rest, size);
    place->offset += (int64_t)size;
    place->lines += (int64_t)span_count_lines(passed);
    return passed;
}

static struct record *take_hand(struct batch *batch, struct place *place, size_t size) {
    struct place start = *place;
    struct span text = step(place, size);
    struct record *record = size < LONGEST_HAND ? batch_read_hand(batch, text, start.lines + 1)
                                                : batch_refuse(batch, text, start.lines + 1,
                                                               "the hand is longer than 256 kB");
    record->offset = start.offset;
    return record;
}

// Reads every hand that can be settled. Returns whether an unsettled one is left.
static bool take_hands(struct batch *batch, struct place *place, enum ending ending) {
    for (;;) {
        struct frame frame;
        bool found = batch->room->next_hand(place->rest, &frame);
        step(place, frame.start);
        size_t size = frame.end - frame.start;
        if (!found) {
            // Text that is no hand is kept in sight only while a header could still grow from it.
            if (place->rest.size >= LONGEST_HAND)
                step(place, place->rest.size - LONGEST_HAND / 2);
            return false;
        }
        if (frame.whole || size >= LONGEST_HAND) {
            take_hand(batch, place, size);
            continue;
        }
        if (ending == ENDING_GROWING)
            return true;
        struct place unmoved = *place;
        if (take_hand(batch, &unmoved, size)->fate == FATE_READ || ending == ENDING_FINAL)
            return false;
        batch_drop_last(batch);
        return true;
    }
}

static void read_batch(struct reading_pass *pass, size_t budget) {
    struct history *history = pass->history;
    struct cursor *cursor = &history->cursor;
    struct history_read *result = &pass->result;
    struct batch *batch = result->batch = batch_new(history->path);
    batch->room = history->room;

    struct place place;
    do {
        struct span bytes = read_bytes(pass, cursor->offset, budget, &batch->bytes);
        if (pass->failure)
            return;
        result->more =
            bytes.size == budget && cursor->offset + (int64_t)budget < pass->file.info.size;
        place = (struct place){bytes, cursor->offset, cursor->lines};
        result->pending = take_hands(batch, &place, result->more ? ENDING_GROWING : pass->ending);
        budget *= 2;
    } while (result->more && place.offset == cursor->offset);

    bool settled = !result->more && !result->pending;
    XXH64_update(history->hasher, batch->bytes.data, (size_t)(place.offset - cursor->offset));
    batch->cursor = (struct cursor){
        .offset = place.offset,
        .lines = place.lines,
        .hash = XXH64_digest(history->hasher),
        .size = settled ? pass->file.info.size : 0,
        .modified_ns = settled ? pass->file.info.modified_ns : 0,
    };
    *cursor = batch->cursor;
}

static void read_open_file(struct reading_pass *pass, size_t budget) {
    struct history *history = pass->history;
    check_cursor(pass);
    struct cursor before = history->cursor;
    if (!history->room)
        recognise(pass);
    if (history->room)
        read_batch(pass, budget);
    history->anchor = read_anchor(pass);
    history->checked = pass->file.info;
    if (pass->failure) {
        history->cursor = before;
        history_destroy(history);
    }
}

struct history_read history_read(struct history *history, enum ending ending, size_t budget) {
    struct reading_pass pass = {.history = history, .ending = ending};
    pass.failure = file_open(&pass.file, history->path);
    if (!pass.failure) {
        if (pass.file.info.kind == FILE_REGULAR)
            read_open_file(&pass, budget);
        else
            pass.failure = UV_ESPIPE;
        file_close(&pass.file);
    }
    if (pass.failure) {
        batch_free(pass.result.batch);
        pass.result = (struct history_read){.content = CONTENT_UNREADABLE};
        error_set(&pass.result.why, 0, "cannot be read: %s",
                  pass.failure == UV_ESPIPE ? "it is a folder, pipe or device, not a file"
                                            : uv_strerror(pass.failure));
    }
    return pass.result;
}

enum content history_read_all(const char *path, size_t budget, batch_taker *take, void *context,
                              struct error *why) {
    struct history history = {.path = path};
    struct history_read read;
    bool taken;
    do {
        read = history_read(&history, ENDING_FINAL, budget);
        taken = !read.batch || take(context, read.batch);
        batch_free(read.batch);
    } while (taken && read.more);
    history_destroy(&history);
    *why = read.why;
    return read.content;
}

struct batch *history_peek_end(const struct history *history) {
    struct reading_pass pass = {0};
    if (!history->room || file_open(&pass.file, history->path) != 0)
        return NULL;
    struct batch *batch = batch_new(history->path);
    batch->room = history->room;
    int64_t offset = MAX(pass.file.info.size - SAMPLE_SIZE, 0);
    struct place place = {read_bytes(&pass, offset, SAMPLE_SIZE, &batch->bytes), offset, 0};
    take_hands(batch, &place, ENDING_QUIET);
    file_close(&pass.file);
    return batch;
}
