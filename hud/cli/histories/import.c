#include "tail/import.h"
#include "hud/cli/command.h"
#include "hud/json.h"
#include "hud/say.h"

enum { PROGRESS_EVERY_MS = 3000 };

struct tally {
    json_int_t hands[FATE_REFUSED + 1];
    json_int_t unread_files;
    json_int_t summaries;
    int64_t progress_due_ms;
};

static void on_stored(void *context, const struct batch *batch) {
    struct tally *tally = context;
    for (size_t i = 0; i < batch->count; i++)
        tally->hands[batch->records[i].fate]++;
    say_refusals(batch);
    if (wall_clock_ms() >= tally->progress_due_ms) {
        say("%lld hands so far", tally->hands[FATE_IMPORTED] + tally->hands[FATE_DUPLICATE]);
        tally->progress_due_ms = wall_clock_ms() + PROGRESS_EVERY_MS;
    }
}

static void on_passed_over(void *context, const char *path, enum content content, const char *why) {
    struct tally *tally = context;
    if (content == CONTENT_SUMMARY) {
        tally->summaries++;
    } else {
        tally->unread_files++;
        say("%s: %s", path, why);
    }
}

static void report(const struct tally *tally, bool as_json) {
    const json_int_t *hands = tally->hands;
    if (tally->summaries)
        say("tournament summaries are not read yet; %lld passed over", tally->summaries);
    else if (hands[FATE_IMPORTED] + hands[FATE_DUPLICATE] + hands[FATE_SKIPPED] +
                 hands[FATE_REFUSED] + tally->unread_files ==
             0)
        say("no hands were found there");

    if (as_json)
        json_write_line(stdout, json_pack("{sI sI sI sI sI}", "imported", hands[FATE_IMPORTED],
                                          "duplicates", hands[FATE_DUPLICATE], "skipped",
                                          hands[FATE_SKIPPED], "refused", hands[FATE_REFUSED],
                                          "unread_files", tally->unread_files));
    else
        printf("%lld imported, %lld duplicates, %lld skipped (cancelled, or not Hold'em or Omaha), "
               "%lld refused\n",
               hands[FATE_IMPORTED], hands[FATE_DUPLICATE], hands[FATE_SKIPPED],
               hands[FATE_REFUSED]);
}

static enum status run(const struct invocation *call) {
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct tally tally = {.progress_due_ms = wall_clock_ms() + PROGRESS_EVERY_MS};
    struct error error;
    bool finished =
        import_paths(store, call->arguments.items, call->arguments.count,
                     &(struct import_listener){&tally, on_stored, on_passed_over}, &error);
    store_close(store);
    if (!finished)
        say("%s. The hands counted below are stored; import again for the rest", error.message);
    report(&tally, option_value(call, &json_option));
    return finished && !tally.hands[FATE_REFUSED] && !tally.unread_files ? STATUS_DONE
                                                                         : STATUS_FAILED;
}

const struct command import_command = {
    "import", "PATH...", 1, SIZE_MAX, OPTIONS(&json_option), "Store the hands in files and folders",
    run};
