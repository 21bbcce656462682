#include "tail/history.h"

#include <xxhash.h>

#include "tail/encodings.h"
#include "tail/pokerth_log.h"

enum {
    SAMPLE_SIZE = 64 << 10,
    ANCHOR_SIZE = 1 << 10,
    LARGEST_LOG = 128 << 20, // 100,000 of PokerTH's hands
};

struct reading_pass {
    struct history *history;
    const struct source *source;
    enum ending ending;
    struct history_read result;
    bool failed; // to read
};

void history_destroy(struct history *history) {
    XXH64_freeState(history->hasher);
    history->hasher = NULL;
    buffer_destroy(&history->context.preamble);
}

static struct span read_bytes(struct reading_pass *pass, int64_t offset, size_t size,
                              struct buffer *out) {
    const struct source *source = pass->source;
    size = (size_t)MIN((int64_t)size, MAX(source->size - offset, 0));
    out->size = 0;
    if (!pass->failed)
        pass->failed = !source->read(source->context, offset, size, out, &pass->result.why);
    return buffer_span(out);
}

// From the top, as far as it is in one encoding, and never UTF-16.
static struct span read_start(struct reading_pass *pass, enum encoding *encoding,
                              struct buffer *out) {
    struct span bytes = read_bytes(pass, 0, SAMPLE_SIZE, out);
    *encoding = encoding_of(bytes);
    if (*encoding != ENCODING_BYTES)
        out->size = encoding_run(bytes, *encoding, &(enum encoding){0});
    utf16_convert(out, *encoding);
    return buffer_span(out);
}

static uint64_t read_anchor(struct reading_pass *pass) {
    const struct history *history = pass->history;
    int64_t before = MIN(history->cursor.offset, ANCHOR_SIZE);
    struct buffer scratch = {0};
    struct span bytes = read_bytes(pass, history->base + history->cursor.offset - before,
                                   (size_t)(before + history->context.taken), &scratch);
    uint64_t anchor = XXH3_64bits(bytes.data, bytes.size);
    buffer_destroy(&scratch);
    return anchor;
}

// The usual case, which costs the same however long the file is.
static bool only_grew(struct reading_pass *pass, const struct file_info *now) {
    const struct history *history = pass->history;
    const struct file_info *before = &history->checked;
    bool untouched = now->size == before->size && now->modified_ns == before->modified_ns;
    return history->hasher && now->inode == before->inode &&
           (untouched || now->size > before->size) && read_anchor(pass) == history->anchor;
}

static bool hash_matches(struct reading_pass *pass) {
    struct history *history = pass->history;
    struct buffer scratch = {0};
    for (int64_t at = 0; at < history->cursor.offset; at += SAMPLE_SIZE) {
        size_t size = (size_t)MIN(history->cursor.offset - at, SAMPLE_SIZE);
        struct span bytes = read_bytes(pass, history->base + at, size, &scratch);
        XXH64_update(history->hasher, bytes.data, bytes.size);
    }
    buffer_destroy(&scratch);
    return history->cursor.offset == 0 || XXH64_digest(history->hasher) == history->cursor.hash;
}

// A stored cursor among iPoker's games does not say which header they share.
static bool resumes_in_xml(struct reading_pass *pass) {
    const struct history *history = pass->history;
    struct buffer scratch = {0};
    struct span next = span_trim(read_bytes(pass, history->cursor.offset, ANCHOR_SIZE, &scratch));
    bool in_xml = history->context.room->framing.postamble || span_starts(next, "<");
    buffer_destroy(&scratch);
    return in_xml;
}

static void check_cursor(struct reading_pass *pass, const struct file_info *now) {
    struct history *history = pass->history;
    if (only_grew(pass, now))
        return;
    if (!history->hasher && history->cursor.offset && resumes_in_xml(pass))
        history->cursor = (struct cursor){0};
    if (!history->hasher)
        history->hasher = XXH64_createState();
    if (!history->hasher)
        out_of_memory();

    // With nothing read from it yet, a file that did more than grow has no hash to fail.
    bool replaced = history->context.taken
                        ? read_anchor(pass) != history->anchor
                        : history->cursor.offset == 0 && history->checked.size > 0;
    XXH64_reset(history->hasher, 0);
    if ((hash_matches(pass) && !replaced) || pass->failed)
        return;
    XXH64_reset(history->hasher, 0);
    history->cursor = (struct cursor){0};
    history->context.room = NULL;
    history->context.taken = 0;
    history->past_first_preamble = false;
    pass->result.restarted = true;
}

// The cursor's size and time say that nothing is left to read.
static void settle(struct reading_pass *pass) {
    struct cursor *cursor = &pass->history->cursor;
    bool settled = !pass->result.more && !pass->result.pending;
    cursor->size = settled ? pass->source->size : 0;
    cursor->modified_ns = settled ? pass->source->modified_ns : 0;
    if (pass->result.batch)
        pass->result.batch->cursor = *cursor;
}

static void read_pokerth_log(struct reading_pass *pass) {
    if (pass->source->size > LARGEST_LOG) {
        pass->result.content = CONTENT_UNKNOWN;
        error_set(&pass->result.why, 0, "not read: a PokerTH log may be at most %d MB",
                  LARGEST_LOG >> 20);
        return;
    }
    struct buffer copy = {0};
    read_bytes(pass, 0, LARGEST_LOG, &copy);
    if (!pass->failed)
        pokerth_log_read(buffer_span(&copy), pass->history->path, pass->ending,
                         &pass->history->cursor, &pass->result);
    buffer_destroy(&copy);
    settle(pass);
}

static void read_other_content(struct reading_pass *pass, struct span sample) {
    struct history_read *result = &pass->result;
    result->content = CONTENT_BLANK;
    error_set(&result->why, 0, "not read: the file is empty");
    span_take(&sample, UTF8_BOM);
    if (span_ends(span_of(pass->history->path), ".pdb-journal")) {
        result->content = CONTENT_JOURNAL;
        error_set(&result->why, 0, "it is the journal of a PokerTH log, which is read instead");
        return;
    }
    bool blank = span_trim(sample).size == 0;
    if (blank && !span_count(sample, '\0') && pass->source->size < SAMPLE_SIZE)
        return;
    // The start of a header may be all that the client has written yet.
    bool one_line = blank || (!span_has(span_trim(sample), "\n") && sample.size < ANCHOR_SIZE);
    result->pending = pass->ending == ENDING_GROWING || (pass->ending == ENDING_QUIET && one_line);
    if (!result->pending)
        result->content = content_of(sample, &result->why);
}

// Returns whether the file has got beyond it.
static bool set_first_preamble(struct history *history, const struct frame *first,
                               struct span sample, enum encoding encoding) {
    history->base = history->base_lines = 0;
    if (first->kind != FRAME_PREAMBLE)
        return true;
    struct span passed =
        span_first(sample, (size_t)(first->text.data - sample.data) + first->text.size);
    history->base = (int64_t)(encoding == ENCODING_BYTES ? passed.size : utf16_size_of(passed));
    history->base_lines = (int64_t)span_count_lines(passed);
    if (!history->past_first_preamble)
        scan_set_preamble(&history->context, first->text);
    return first->state == FRAME_WHOLE;
}

// The room of the first hand or summary, or NULL. `first` may be a hand with no header before it.
static const struct room *room_of_sample(struct span sample, struct frame *first) {
    if (span_starts(sample, "SQLite format 3") || span_starts(sample, "PK\3\4"))
        return NULL;
    struct framer framer;
    framer_start(&framer, sample, NULL);
    const struct room *room = framer.next.room ? framer.next.room : room_recognise(sample);
    return room && framer_next(&framer, first) ? room : NULL;
}

// Returns whether there is text to scan. Any other content is dealt with here.
static bool recognise(struct reading_pass *pass) {
    struct history *history = pass->history;
    if (history->context.room && !history->base)
        return true;
    struct buffer scratch = {0};
    enum encoding encoding;
    struct span sample = read_start(pass, &encoding, &scratch);
    struct frame first;
    const struct room *room = room_of_sample(sample, &first);
    if (is_pokerth_log(sample)) {
        read_pokerth_log(pass);
    } else if (!room) {
        read_other_content(pass, sample);
    } else {
        // A file that is rewritten whole is, for a moment, shorter than what was read of it.
        bool whole =
            set_first_preamble(history, &first, sample, encoding) &&
            history->base + history->cursor.offset + history->context.taken <= pass->source->size;
        if (history->base && !whole && pass->ending == ENDING_GROWING) {
            pass->result = (struct history_read){.content = CONTENT_BLANK, .pending = true};
            room = NULL;
        } else if (!history->context.room) {
            // A header that follows other text is yet to be met.
            history->context.room = room->framing.postamble && !history->base ? first.room : room;
            history->context.encoding = encoding;
            history->only_summaries = first.kind == FRAME_SUMMARY;
        }
    }
    buffer_destroy(&scratch);
    return room;
}

// Reads up to `size` bytes, and stops where their encoding changes.
static struct scan start_scan(struct reading_pass *pass, struct scan_context *context,
                              struct batch *batch, int64_t offset, size_t size, struct buffer *raw,
                              bool *encoding_ends) {
    struct span bytes = read_bytes(pass, offset, size, &batch->bytes);
    enum encoding next;
    size_t run = encoding_run(bytes, context->encoding, &next);
    if (run == 0 && bytes.size) {
        context->encoding = next;
        run = encoding_run(bytes, context->encoding, &next);
        run = run ? run : bytes.size;
    }
    *encoding_ends = run < bytes.size;
    batch->bytes.size = run;
    raw->size = 0;
    if (context->encoding != ENCODING_BYTES)
        buffer_add(raw, buffer_span(&batch->bytes));
    utf16_convert(&batch->bytes, context->encoding);
    batch->room = context->room;
    return (struct scan){
        .context = context, .batch = batch, .rest = buffer_span(&batch->bytes), .offset = offset};
}

static void read_batch(struct reading_pass *pass, size_t budget) {
    struct history *history = pass->history;
    struct cursor *cursor = &history->cursor;
    struct history_read *result = &pass->result;
    struct batch *batch = result->batch = batch_new(history->path);
    int64_t start = history->base + cursor->offset;

    struct buffer raw = {0}; // UTF-16 as the file has it
    struct scan scan;
    bool encoding_ends;
    do {
        scan = start_scan(pass, &history->context, batch, start, budget, &raw, &encoding_ends);
        scan.lines = history->base_lines + cursor->lines;
        result->more =
            !pass->failed && (encoding_ends || start + (int64_t)budget < pass->source->size);
        result->pending = scan_text(&scan, encoding_ends  ? ENDING_CLOSED
                                           : result->more ? ENDING_UNREAD
                                                          : pass->ending);
        budget *= 2;
    } while (result->more && !encoding_ends && scan.offset == start);
    if (encoding_ends) // past even half a character
        scan.offset = start + (int64_t)(raw.size ? raw.size : batch->bytes.size);

    history->only_summaries &= batch->count == 0;
    result->content = history->only_summaries ? CONTENT_SUMMARY : CONTENT_HANDS;
    if (history->only_summaries)
        error_set(&result->why, 0, "it is a tournament summary, which holds no hands");
    history->past_first_preamble |= scan.passed_preamble;
    if (history->hasher) {
        XXH64_update(history->hasher, raw.size ? raw.data : batch->bytes.data,
                     (size_t)(scan.offset - start));
        cursor->hash = XXH64_digest(history->hasher);
    }
    cursor->offset = scan.offset - history->base;
    cursor->lines = scan.lines - history->base_lines;
    settle(pass);
    buffer_destroy(&raw);
}

static struct history_read finish_pass(struct reading_pass *pass) {
    if (!pass->failed)
        return pass->result;
    batch_free(pass->result.batch);
    return (struct history_read){.content = CONTENT_UNREADABLE, .why = pass->result.why};
}

static void follow(struct reading_pass *pass, const struct file_info *now, size_t budget) {
    struct history *history = pass->history;
    if (!recognise(pass))
        return;
    check_cursor(pass, now);
    struct cursor before = history->cursor;
    if (pass->result.restarted && !recognise(pass))
        return;
    read_batch(pass, budget);
    history->anchor = read_anchor(pass);
    history->checked = *now;
    if (pass->failed) {
        history->cursor = before;
        history->context.room = NULL;
        history->context.taken = 0;
        history_destroy(history);
    }
}

struct history_read history_read(struct history *history, enum ending ending, size_t budget) {
    struct open_file file;
    struct source source;
    struct reading_pass pass = {.history = history, .source = &source, .ending = ending};
    pass.failed = !source_open_file(history->path, &file, &source, &pass.result.why);
    if (!pass.failed) {
        follow(&pass, &file.info, budget);
        file_close(&file);
    }
    return finish_pass(&pass);
}

// With a hasher, each batch's cursor lets the tailer go on from where an import stopped.
enum content history_read_source(const struct source *source, const char *path, size_t budget,
                                 batch_taker *take, void *context, struct error *why) {
    struct history history = {.path = path, .hasher = XXH64_createState()};
    if (!history.hasher)
        out_of_memory();
    XXH64_reset(history.hasher, 0);
    struct history_read read;
    bool taken;
    do {
        struct reading_pass pass = {.history = &history, .source = source, .ending = ENDING_FINAL};
        if (history.context.room || recognise(&pass))
            read_batch(&pass, budget);
        read = finish_pass(&pass);
        taken = !read.batch || take(context, read.batch);
        batch_free(read.batch);
    } while (taken && read.more);
    history_destroy(&history);
    *why = read.why;
    return read.content;
}

enum content history_read_all(const char *path, size_t budget, batch_taker *take, void *context,
                              struct error *why) {
    struct open_file file;
    struct source source;
    if (!source_open_file(path, &file, &source, why))
        return CONTENT_UNREADABLE;
    enum content content = history_read_source(&source, path, budget, take, context, why);
    file_close(&file);
    return content;
}

static struct batch *peek_text(struct reading_pass *pass) {
    struct history *history = pass->history;
    struct batch *batch = batch_new(history->path);
    struct buffer raw = {0};
    int64_t offset = MAX(pass->source->size - SAMPLE_SIZE, 0) / 2 * 2; // UTF-16 comes in pairs
    struct scan scan =
        start_scan(pass, &history->context, batch, offset, SAMPLE_SIZE + 1, &raw, &(bool){0});
    scan_text(&scan, ENDING_QUIET);
    buffer_destroy(&raw);
    return batch;
}

struct batch *history_peek_end(const struct history *history) {
    struct open_file file;
    struct source source;
    struct history copy = {.path = history->path, .context = history->context};
    struct reading_pass pass = {.history = &copy, .source = &source, .ending = ENDING_QUIET};
    if (!source_open_file(history->path, &file, &source, &pass.result.why))
        return NULL;
    copy.context.taken = 0;
    copy.context.preamble = (struct buffer){0};
    buffer_add(&copy.context.preamble, buffer_span(&history->context.preamble));
    if (history->context.room) {
        pass.result.batch = peek_text(&pass);
    } else if (history->cursor.offset) { // PokerTH's, at the first row of its last hand
        copy.cursor = history->cursor;
        copy.cursor.offset--;
        read_pokerth_log(&pass);
    }
    history_destroy(&copy);
    file_close(&file);
    return pass.result.batch;
}
