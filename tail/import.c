#include "tail/import.h"

#include <stdlib.h>
#include <uv.h>

#include "core/base/map.h"
#include "core/store/database_file.h"
#include "core/store/merge.h"
#include "core/store/players.h"
#include "tail/archive.h"
#include "tail/store_threads.h"

enum { BATCH_BYTES = 512 << 10 };

// What is being read: a file, or a member of an archive. Its weight is its bytes on the disk.
struct part {
    double start;
    double weight;
    int64_t size;
};

struct importer {
    struct store *store;
    int notes_room;
    const struct import_listener *listener;
    struct error *error;
    struct names files;
    double total_bytes;
    const char *path; // of the file being read
    struct part file, part;
    struct store_threads *store_threads;
    bool failed; // the database did
};

static double share_done(const struct importer *importer, struct part part, int64_t done) {
    double bytes =
        part.start + part.weight * (double)MIN(done, part.size) / (double)MAX(part.size, 1);
    return bytes / MAX(importer->total_bytes, 1);
}

static void after_merged_batch(void *context, const struct batch *batch, int64_t done,
                               int64_t total) {
    struct importer *importer = context;
    struct part part = {importer->file.start, importer->file.weight, total};
    importer->listener->stored(importer->listener->context, batch,
                               share_done(importer, part, done));
}

static void after_merged_notes(void *context, size_t changed) {
    const struct import_listener *listener = ((struct importer *)context)->listener;
    listener->merged_notes(listener->context, changed);
}

static void on_remark(void *context, const char *message) {
    const struct importer *importer = context;
    importer->listener->remark(importer->listener->context, importer->path, message);
}

// Returns whether the database is well.
static bool finish_storing(struct importer *importer) {
    importer->failed |= !store_threads_wait(importer->store_threads, importer->error);
    return !importer->failed;
}

static bool goes_on(const struct importer *importer) {
    return !importer->failed && !(importer->listener->stop && *importer->listener->stop);
}

static bool store_batch(void *context, struct batch *batch) {
    struct importer *importer = context;
    importer->failed |= !store_threads_add(
        importer->store_threads, batch, share_done(importer, importer->part, batch->cursor.offset),
        importer->error);
    return goes_on(importer);
}

static void not_read(struct importer *importer, const char *path, const char *why) {
    finish_storing(importer); // so that messages come in the order of the files
    importer->listener->not_read(importer->listener->context, path, why);
}

static void report_unreadable(struct importer *importer, const char *path, int failure) {
    char *why = string_format("cannot be read: %s", uv_strerror(failure));
    not_read(importer, path, why);
    free(why);
}

static bool import_member(void *context, const char *path, const struct source *member,
                          double share) {
    struct importer *importer = context;
    importer->part.weight = importer->file.weight * share;
    importer->part.size = member->size;
    struct error why;
    enum content content =
        history_read_source(member, path, BATCH_BYTES, store_batch, importer, &why);
    if (content >= CONTENT_ARCHIVE)
        not_read(importer, path,
                 "not read: an archive, a database or notes must be unpacked first");
    else if (content >= CONTENT_BLANK)
        not_read(importer, path, why.message);
    importer->part.start += importer->part.weight;
    return goes_on(importer);
}

static void import_notes(struct importer *importer, const char *path) {
    struct note_list notes = {0};
    size_t changed = 0;
    notes_file_read(path, importer->notes_room, &notes);
    importer->failed =
        !store_merge_notes(importer->store, notes.items, notes.count, &changed, importer->error);
    if (!importer->failed)
        importer->listener->merged_notes(importer->listener->context, changed);
    if (notes.assumed_western)
        on_remark(importer, "its encoding is not UTF-8, and was taken to be Windows-1252 (Western "
                            "European). If `pokerhud note` shows wrong letters, save it as UTF-8");
    if (notes.why.line)
        error_set(&notes.why, 0, "line %d: %s", notes.why.line, notes.why.message);
    if (notes.refused > 1)
        error_set(&notes.why, 0, "%s (and %zu more notes are refused)", notes.why.message,
                  notes.refused - 1);
    if (notes.refused)
        not_read(importer, path, notes.why.message);
    note_list_destroy(&notes);
}

// Returns whether all of it was read. SQLite opens only what is known not to be PokerTH's log,
// which must never be locked.
static bool import_file(struct importer *importer, const char *path, struct error *why) {
    enum content content = history_read_all(path, BATCH_BYTES, store_batch, importer, why);
    if (content == CONTENT_ARCHIVE)
        return archive_visit(path, importer->file.size, import_member, importer, why);
    if (content > CONTENT_ARCHIVE && !finish_storing(importer))
        return true;
    if (content == CONTENT_DATABASE && database_file_is_ours(path))
        return store_merge(
            importer->store, path,
            &(struct merge_listener){importer, after_merged_batch, after_merged_notes, on_remark},
            why);
    if (content == CONTENT_NOTES) {
        import_notes(importer, path);
        return true;
    }
    if (content == CONTENT_UNKNOWN && span_ends(span_of(path), ".csv"))
        error_set(why, 0,
                  "not understood: notes need a row of headings, with \"player\" and \"note\" "
                  "among them");
    return content < CONTENT_BLANK;
}

// `entered` has the folders already listed, so that links cannot loop.
static void list_folder(struct importer *importer, const char *path, struct map *entered,
                        struct names *to_do) {
    if (map_find(entered, span_of(path)))
        return;
    map_add(entered, span_of(path));
    struct names names = {0};
    int failure = folder_list(path, &names);
    if (failure)
        report_unreadable(importer, path, failure);
    for (size_t i = names.count; i-- > 0;)
        if (!name_is_hidden(names.items[i]))
            names_add(to_do, path_join(path, names.items[i]));
    names_destroy(&names);
}

// All are found before any is read, so that progress has a total.
static void list_files(struct importer *importer, char *const *paths, size_t count) {
    struct names to_do = {0}; // a stack
    struct map entered = MAP_OF(char);
    for (size_t i = count; i-- > 0;)
        names_add(&to_do, string_copy(paths[i]));
    while (to_do.count) {
        char *path = to_do.items[--to_do.count], *real = path_resolve(path);
        struct file_info info;
        int failure = file_inspect(path, &info);
        if (failure || !real) {
            report_unreadable(importer, path, failure ? failure : UV_ENOENT);
        } else if (info.kind == FILE_FOLDER) {
            list_folder(importer, real, &entered, &to_do);
        } else if (!store_owns_file(importer->store, real)) {
            names_add(&importer->files, string_copy(real));
            importer->total_bytes += (double)info.size;
        }
        free(real);
        free(path);
    }
    names_destroy(&to_do);
    map_clear(&entered);
}

bool import_paths(struct store *store, char *const *paths, size_t count, int notes_room,
                  const struct import_listener *listener, struct error *error) {
    struct importer importer = {
        .store = store, .notes_room = notes_room, .listener = listener, .error = error};
    store_expect_bulk(store);
    importer.store_threads =
        store_threads_start(store, (struct store_listener){listener->context, listener->stored});
    list_files(&importer, paths, count);
    for (size_t i = 0; i < importer.files.count && goes_on(&importer); i++) {
        const char *path = importer.path = importer.files.items[i];
        struct file_info info;
        struct error why;
        file_inspect(path, &info);
        importer.part = importer.file =
            (struct part){importer.file.start + importer.file.weight, (double)info.size, info.size};
        if (!import_file(&importer, path, &why))
            not_read(&importer, path, why.message);
    }
    names_destroy(&importer.files);
    finish_storing(&importer);
    store_threads_stop(importer.store_threads);
    return !importer.failed && store_pack_loose_hands(store, error);
}
