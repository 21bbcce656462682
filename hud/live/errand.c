#include "hud/live/errand.h"

#include <stdlib.h>

#include "core/base/clock.h"
#include "core/store/players.h"
#include "core/tournaments/missing.h"
#include "hud/report/report.h"
#include "tail/files.h"

enum { PATIENCE_MS = 500 };

static void run_task(uv_work_t *work) {
    struct errand *errand = work->data;
    errand->notice = (struct error){0};
    // Opening would make a new one, where the session is about to put the old one back.
    if (!file_exists(errand->database, FILE_REGULAR)) {
        error_set(&errand->notice, 0, "there is no database at %s", errand->database);
        return;
    }
    struct store *store = store_open(errand->database, &errand->notice);
    if (!store)
        return;
    store_set_patience(store, PATIENCE_MS);
    errand->task(errand, store);
    store_close(store);
}

static void post_notice(struct errand *errand) {
    if (strcmp(errand->notice.message, errand->last_notice.message) == 0)
        return;
    errand->last_notice = errand->notice;
    if (errand->notice.message[0])
        bulletin_post(errand->bulletin, errand->topic, "%s", errand->notice.message);
    else
        bulletin_withdraw(errand->bulletin, errand->topic);
}

static void on_done(uv_work_t *work, int status) {
    (void)status;
    struct errand *errand = work->data;
    errand->running = false;
    post_notice(errand);
    if (errand->afterwards)
        errand->afterwards(errand->context);
}

void errand_start(struct errand *errand, uv_loop_t *loop) {
    if (errand->running)
        return;
    errand->work.data = errand;
    errand->running = uv_queue_work(loop, &errand->work, run_task, on_done) == 0;
}

// A failure leaves things as they were until the next try. Its cause, a locked or a full database,
// is one that the ledger reports.
void look_over_database(struct errand *errand, struct store *store) {
    struct error ignored, *notice = &errand->notice;
    struct buffer advice = {0};
    store_refit_priors(store, &ignored);
    if (advise_on_missing_summaries(store, wall_clock_ms() / 1000, &advice, &ignored))
        error_set(notice, 0, "%.*s", SPAN_ARGS(span_trim(buffer_span(&advice))));
    for (char *line_end; (line_end = strchr(notice->message, '\n'));)
        *line_end = ' ';
    buffer_destroy(&advice);
}

void checkpoint_database(struct errand *errand, struct store *store) {
    (void)errand;
    store_checkpoint(store);
}

void open_review(struct errand *errand, struct store *store) {
    struct error *notice = &errand->notice;
    char *path = report_usual_path(errand->database);
    if (report_write(store, &(struct report_plan){.last_sitting = true}, path, notice) &&
        report_open(path, notice))
        error_set(notice, 0, "The review page is %s. If no browser shows it, open it yourself",
                  path);
    free(path);
}
