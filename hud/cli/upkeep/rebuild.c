#include "hud/cli/upkeep/rebuild.h"

#include "core/store/merge.h"
#include "hud/cli/command.h"
#include "hud/json.h"
#include "hud/progress.h"
#include "hud/say.h"
#include "tail/reread.h"

struct recount {
    struct progress progress;
    json_int_t hands[FATE_REFUSED + 1];
};

static void on_stored(void *context, const struct batch *batch, int64_t done, int64_t total) {
    struct recount *recount = context;
    for (size_t i = 0; i < batch->count; i++)
        recount->hands[batch->records[i].fate]++;
    progress_report(&recount->progress, done, total);
}

static bool rebuild(struct store *store, struct recount *recount) {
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
            files, recount.hands[FATE_IMPORTED]);
}

bool rebuild_if_due(struct store *store, const char *path) {
    struct recount recount;
    if (store_needs_rebuild(store)) {
        say("this version reads or counts some hands differently, so %s is being rebuilt, once",
            path);
        if (!rebuild(store, &recount))
            return false;
        say("rebuilt; hands counted: %lld", recount.hands[FATE_IMPORTED]);
    }
    reread_if_due(store);
    return true;
}

static enum status run(const struct invocation *call) {
    struct store *store = open_existing_database(database_path(call));
    struct recount recount;
    bool rebuilt = store && rebuild(store, &recount);
    store_close(store);
    if (!rebuilt)
        return STATUS_FAILED;
    const json_int_t *hands = recount.hands;
    if (option_value(call, &json_option))
        json_write_line(stdout, json_pack("{sI sI sI}", "counted", hands[FATE_IMPORTED], "skipped",
                                          hands[FATE_SKIPPED], "refused", hands[FATE_REFUSED]));
    else
        printf("%lld hands counted, %lld skipped, %lld refused\n", hands[FATE_IMPORTED],
               hands[FATE_SKIPPED], hands[FATE_REFUSED]);
    return STATUS_DONE;
}

const struct command rebuild_command = {
    "rebuild", "", 0, 0, OPTIONS(&json_option), "Derive everything again from the stored text",
    run};
