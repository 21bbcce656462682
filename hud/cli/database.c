#include "hud/cli/database.h"

#include <stdlib.h>
#include <uv.h>

#include "core/store/database_file.h"
#include "core/store/merge.h"
#include "hud/base/say.h"
#include "tail/files.h"
#include "tail/reread.h"

static void on_stored(void *context, const struct batch *batch, int64_t done, int64_t total) {
    struct recount *recount = context;
    for (size_t i = 0; i < batch->count; i++)
        recount->hands[batch->entries[i].result]++;
    progress_report(&recount->progress, done, total);
}

bool rebuild_database(struct store *store, struct recount *recount) {
    *recount = (struct recount){.progress.what = "hands read again"};
    struct error error;
    bool rebuilt =
        store_rebuild(store, &(struct merge_listener){recount, .stored = on_stored}, &error);
    if (!rebuilt)
        say("%s. The rebuild did not finish, and changed nothing", error.message);
    return rebuilt;
}

static void on_reread(void *context, const struct batch *batch, double share_done) {
    on_stored(context, batch, (int64_t)(100 * share_done), 100);
}

static void on_notes(void *context, size_t changed) {
    (void)context;
    (void)changed;
}

static void on_remark(void *context, const char *path, const char *message) {
    (void)context;
    say("%s: %s", path, message);
}

static void reread_if_due(struct store *store) {
    struct recount recount = {.progress.what = "per cent of the history files read again"};
    struct import_listener listener = {&recount, on_reread, on_notes, on_remark, on_remark, NULL};
    struct error error;
    size_t files;
    if (!reread_files(store, &listener, &files, &error))
        say("%s. The history files will be read again next time", error.message);
    else if (files)
        say("history files read again, for what the last version missed: %zu; new hands: %lld",
            files, recount.hands[RESULT_IMPORTED]);
}

// For a database that other readers derived. After an upgrade, its files are read again too.
static bool rebuild_if_due(struct store *store, const char *path) {
    struct recount recount;
    if (store_needs_rebuild(store)) {
        say("this version reads or counts some hands differently, so %s is being rebuilt, once",
            path);
        if (!rebuild_database(store, &recount))
            return false;
        say("rebuilt; hands counted: %lld", recount.hands[RESULT_IMPORTED]);
    }
    reread_if_due(store);
    return true;
}

typedef struct store *store_opener(const char *path, struct error *error);

static struct store *open_store(store_opener *open, const char *path) {
    struct error error;
    struct store *store = open(path, &error);
    if (!store)
        say("%s", error.message);
    else if (store_notice(store))
        say("%s", store_notice(store));
    return store;
}

struct store *open_existing_database(const char *path) {
    if (file_exists(path, FILE_REGULAR))
        return open_store(store_open, path);
    say("there is no database at %s", path);
    return NULL;
}

struct store *open_database_to_read(const char *path) {
    return database_file_is_backup(path) ? open_store(store_open_to_read, path)
                                         : open_existing_database(path);
}

// One of an older version has to be upgraded to be read, which keeps a copy of it as it was.
struct store *open_database_to_review(const char *path) {
    struct store *backup =
        database_file_is_backup(path) ? store_open_to_read(path, &(struct error){0}) : NULL;
    if (backup && !store_needs_rebuild(backup))
        return backup;
    store_close(backup);
    return open_database(path);
}

struct store *open_database(const char *path) {
    char *folder = path_parent(path);
    int failure = folder_create_all(folder);
    if (failure)
        say("%s cannot be made, for the database: %s", folder, uv_strerror(failure));
    free(folder);

    struct store *store = failure ? NULL : open_store(store_open, path);
    if (!store || rebuild_if_due(store, path))
        return store;
    store_close(store); // its figures would be missing or wrong
    return NULL;
}
