#include "hud/app/import_job.h"

#include <stdlib.h>

#include "core/store/store.h"
#include "tail/import.h"

enum { MOST_TROUBLES_LISTED = 500 };

void import_job_init(struct import_job *job, const char *database) {
    *job = (struct import_job){database, .troubles = json_array()};
    uv_mutex_init(&job->lock);
}

void import_job_destroy(struct import_job *job) {
    job->stop = true;
    if (job->started)
        uv_thread_join(&job->thread);
    json_decref(job->troubles);
    uv_mutex_destroy(&job->lock);
}

void uploads_remove(struct names *paths, char *upload_folder) {
    for (size_t i = 0; upload_folder && i < paths->count; i++) {
        char *folder = path_parent(paths->items[i]);
        folder_remove_flat(folder);
        free(folder);
    }
    if (upload_folder)
        folder_remove_flat(upload_folder);
    free(upload_folder);
    names_destroy(paths);
}

// With the lock. An upload goes by the name that the player knows.
static void add_trouble(struct import_job *job, const char *path, int64_t line, const char *why) {
    struct span name = span_of(path);
    if (job->upload_folder && span_skip_past(&name, path_name(job->upload_folder)) &&
        span_take(&name, "/"))
        span_take_until(&name, '/');
    if (job->trouble_count++ < MOST_TROUBLES_LISTED)
        json_array_append_new(job->troubles,
                              json_pack("{so sI so}", "file", json_text(name), "line",
                                        (json_int_t)line, "why", json_text(span_of(why))));
}

static void on_stored(void *context, const struct batch *batch, double share_done) {
    struct import_job *job = context;
    uv_mutex_lock(&job->lock);
    job->share_done = share_done;
    job->summaries += (json_int_t)batch->summary_count;
    for (const struct batch_entry *entry = batch->entries; entry < batch->entries + batch->count;
         entry++) {
        job->hands[entry->result]++;
        if (entry->result == RESULT_REFUSED)
            add_trouble(job, batch->path, entry->line, entry->reason);
    }
    uv_mutex_unlock(&job->lock);
}

static void on_notes(void *context, size_t changed) {
    struct import_job *job = context;
    uv_mutex_lock(&job->lock);
    job->notes += (json_int_t)changed;
    uv_mutex_unlock(&job->lock);
}

static void on_remark(void *context, const char *path, const char *message) {
    struct import_job *job = context;
    uv_mutex_lock(&job->lock);
    add_trouble(job, path, 0, message);
    uv_mutex_unlock(&job->lock);
}

static void run_import(void *context) {
    struct import_job *job = context;
    struct import_listener listener = {job, on_stored, on_notes, on_remark, on_remark, &job->stop};
    struct error error;
    struct store *store = store_open(job->database, &error);
    bool finished = store && import_paths(store, job->paths.items, job->paths.count, NO_ROOM,
                                          &listener, &error);
    store_close(store);
    uploads_remove(&job->paths, job->upload_folder);
    uv_mutex_lock(&job->lock);
    if (!finished)
        job->failure = error;
    job->running = false;
    uv_mutex_unlock(&job->lock);
}

bool import_job_start(struct import_job *job, struct names paths, char *upload_folder,
                      struct error *error) {
    uv_mutex_lock(&job->lock);
    bool is_free = !job->running;
    if (is_free) {
        if (job->started)
            uv_thread_join(&job->thread);
        job->paths = paths;
        job->upload_folder = upload_folder;
        job->stop = false;
        job->share_done = 0;
        job->summaries = job->notes = job->trouble_count = 0;
        job->failure = (struct error){0};
        memset(job->hands, 0, sizeof job->hands);
        json_array_clear(job->troubles);
        if (uv_thread_create(&job->thread, run_import, job) != 0)
            out_of_memory();
        job->started = job->running = true;
    }
    uv_mutex_unlock(&job->lock);
    if (!is_free)
        uploads_remove(&paths, upload_folder);
    return is_free || fail_with(error, "another import is running; wait for it, or stop it");
}

json_t *import_job_json(struct import_job *job) {
    uv_mutex_lock(&job->lock);
    const json_int_t *hands = job->hands;
    json_t *json = json_pack(
        "{sb sb sb so sI sI sI sI sI sI sI so so}", "started", job->started, "running",
        job->running, "stopped", (bool)job->stop, "share_done", json_figure(job->share_done, 3),
        "imported", hands[RESULT_IMPORTED], "duplicates", hands[RESULT_DUPLICATE], "skipped",
        hands[RESULT_SKIPPED], "refused", hands[RESULT_REFUSED], "summaries", job->summaries,
        "notes", job->notes, "trouble_count", job->trouble_count, "troubles",
        json_deep_copy(job->troubles), "failure", json_text(span_of(job->failure.message)));
    uv_mutex_unlock(&job->lock);
    return json;
}
