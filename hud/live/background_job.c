#include "hud/live/background_job.h"

#include <stdlib.h>

#include "core/base/clock.h"
#include "core/store/players.h"
#include "core/study/tournaments/missing.h"
#include "hud/live/app_process.h"
#include "tail/files.h"

enum { TIMEOUT_MS = 500 };

static void run_task(uv_work_t *work) {
    struct background_job *job = work->data;
    job->notice = (struct error){0};
    // Opening would make a new one, where the tracker is about to put the old one back.
    if (!file_exists(job->database, FILE_REGULAR)) {
        error_set(&job->notice, 0, "there is no database at %s", job->database);
        return;
    }
    struct store *store = store_open(job->database, &job->notice);
    if (!store)
        return;
    store_set_busy_timeout(store, TIMEOUT_MS);
    job->task(job, store);
    store_close(store);
    return_freed_memory();
}

static void post_notice(struct background_job *job) {
    if (strcmp(job->notice.message, job->last_notice.message) == 0)
        return;
    job->last_notice = job->notice;
    if (job->notice.message[0])
        status_post(job->status, job->topic, "%s", job->notice.message);
    else
        status_withdraw(job->status, job->topic);
}

static void on_done(uv_work_t *work, int status) {
    (void)status;
    struct background_job *job = work->data;
    job->running = false;
    post_notice(job);
    if (job->afterwards)
        job->afterwards(job->context);
}

void background_job_start(struct background_job *job, uv_loop_t *loop) {
    if (job->running)
        return;
    job->work.data = job;
    job->running = uv_queue_work(loop, &job->work, run_task, on_done) == 0;
}

// A failure leaves things as they were until the next try. Its cause, a locked or a full database,
// is one that the write queue reports.
void maintain_database(struct background_job *job, struct store *store) {
    struct error ignored, *notice = &job->notice;
    struct buffer advice = {0};
    store_refit_priors(store, &ignored);
    if (advise_on_missing_summaries(store, wall_clock_ms() / 1000, &advice, &ignored))
        error_set(notice, 0, "%.*s", SPAN_ARGS(span_trim(buffer_span(&advice))));
    for (char *line_end; (line_end = strchr(notice->message, '\n'));)
        *line_end = ' ';
    buffer_destroy(&advice);
}

void checkpoint_database(struct background_job *job, struct store *store) {
    (void)job;
    store_checkpoint(store);
}

void open_app(struct background_job *job, struct store *store) {
    (void)store;
    if (app_process_open(job->database, job->context, &job->notice))
        error_set(&job->notice, 0,
                  "The app opens in your browser. If none shows it, run `pokerhud app`");
}
