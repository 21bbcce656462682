#include "hud/api/study_progress.h"

#include "hud/base/progress.h"

static void on_progress(void *progress, int64_t done, int64_t total) {
    progress_report(progress, done, total);
}

bool study_load_with_progress(struct study *study, struct store *store,
                              const struct accounts *accounts, const struct filter *filter,
                              struct error *error) {
    struct study_listener listener = {on_progress, &(struct progress){.what = "hands graded"}};
    return study_load(study, store, accounts, filter, &listener, error);
}
