#include "hud/live/refit.h"

#include "core/store/players.h"

enum { PATIENCE_MS = 500 };

// A failure leaves the last priors in use until the next try. Its cause, a locked or a full database,
// is one that the ledger reports.
static void fit(uv_work_t *work) {
    const struct refit *refit = work->data;
    struct error error;
    struct store *store = store_open(refit->database, &error);
    if (!store)
        return;
    store_set_patience(store, PATIENCE_MS);
    store_refit_priors(store, &error);
    store_close(store);
}

static void on_fitted(uv_work_t *work, int status) {
    (void)status;
    struct refit *refit = work->data;
    refit->running = false;
}

void refit_start(struct refit *refit, uv_loop_t *loop) {
    if (refit->running)
        return;
    refit->work.data = refit;
    refit->running = uv_queue_work(loop, &refit->work, fit, on_fitted) == 0;
}
