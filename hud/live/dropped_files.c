#include "hud/live/dropped_files.h"

#include "hud/base/say.h"
#include "hud/live/wording.h"
#include "tail/import.h"

// The tracker takes the write lock for every live hand.
enum { BUSY_TIMEOUT_MS = 30 * 1000 };

static void on_stored(void *summary, const struct batch *batch, double share_done) {
    (void)share_done;
    import_summary_add_batch(summary, batch);
}

static void on_merged_notes(void *summary, size_t changed) {
    ((struct import_summary *)summary)->notes += changed;
}

static void on_not_read(void *summary, const char *path, const char *why) {
    import_summary_add_unread(summary, path, why);
}

static void on_remark(void *summary, const char *path, const char *message) {
    ((struct import_summary *)summary)->remarks++;
    say("%s: %s", path, message);
}

static void import(struct background_job *job, struct store *store) {
    struct dropped_files *dropped = job->context;
    struct import_listener listener = {&dropped->summary, on_stored, on_merged_notes,
                                       on_not_read,       on_remark, &dropped->stop};
    store_set_busy_timeout(store, BUSY_TIMEOUT_MS);
    import_paths(store, dropped->importing.items, dropped->importing.count, NO_ROOM, &listener,
                 &job->notice);
}

static void start(struct dropped_files *dropped, uv_loop_t *loop) {
    names_destroy(&dropped->importing);
    dropped->importing = dropped->waiting;
    dropped->waiting = (struct names){0};
    dropped->count += dropped->importing.count;
    dropped->job.last_notice = (struct error){0};
    background_job_start(&dropped->job, loop);
}

// The files of one drop come one by one, and share a summary.
static void after_import(void *context) {
    struct dropped_files *dropped = context;
    struct background_job *job = &dropped->job;
    if (dropped->waiting.count && !dropped->stop) {
        start(dropped, job->work.loop);
        return;
    }
    struct phrase source = dropped->count == 1
                               ? phrase_of("%s", path_name(dropped->importing.items[0]))
                               : phrase_of("%zu dropped files", dropped->count);
    struct error text;
    import_summary_tell(&dropped->summary, source.text, &text);
    bool cut_short = dropped->stop || job->notice.message[0];
    status_post(job->status, TOPIC_IMPORT, "%s%s", text.message,
                cut_short ? ". The import was cut short; drop it again for the rest" : "");
    dropped->summary = (struct import_summary){0};
    dropped->count = 0;
}

void dropped_files_init(struct dropped_files *dropped, const char *database,
                        struct status *status) {
    dropped->job = (struct background_job){import,        database,     status,
                                           TOPIC_REQUEST, after_import, .context = dropped};
}

void dropped_files_destroy(struct dropped_files *dropped) {
    names_destroy(&dropped->waiting);
    names_destroy(&dropped->importing);
}

void dropped_files_add(struct dropped_files *dropped, uv_loop_t *loop, const char *path) {
    names_add(&dropped->waiting, string_copy(path));
    if (dropped->job.running)
        return;
    error_set(&dropped->job.status->notices[TOPIC_IMPORT], 0, "Importing %s…", path_name(path));
    start(dropped, loop);
}

void dropped_files_stop(struct dropped_files *dropped) {
    dropped->stop = true;
}
