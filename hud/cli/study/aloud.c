#include "hud/cli/study/aloud.h"

#include "hud/progress.h"

static void on_progress(void *progress, int64_t done, int64_t total) {
    progress_report(progress, done, total);
}

bool study_load_aloud(struct study *study, struct store *store, const struct accounts *accounts,
                      const struct filter *filter, struct error *error) {
    struct study_listener listener = {on_progress, &(struct progress){.what = "hands graded"}};
    return study_load(study, store, accounts, filter, &listener, error);
}
