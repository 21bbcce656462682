#include "core/store/check.h"
#include "hud/base/json.h"
#include "hud/base/progress.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/database.h"

enum { MOST_FAULTS_NAMED = 20 };

struct findings {
    struct progress progress;
    json_int_t hands;
    json_int_t faults;
};

static void on_fault(void *context, const char *message) {
    struct findings *findings = context;
    if (++findings->faults <= MOST_FAULTS_NAMED)
        say("%s", message);
}

static void on_progress(void *context, int64_t done, int64_t total) {
    struct findings *findings = context;
    findings->hands = done;
    progress_report(&findings->progress, done, total);
}

static enum exit_status run(const struct invocation *call) {
    struct store *store = open_database_to_read(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct findings findings = {.progress.what = "hands checked"};
    struct error error;
    bool finished =
        store_check(store, &(struct check_listener){&findings, on_fault, on_progress}, &error);
    store_close(store);
    if (!finished)
        say("%s", error.message);
    else if (findings.faults)
        say("faults found: %lld. The hands' text is whole, so `pokerhud rebuild` mends them",
            findings.faults);

    bool sound = finished && !findings.faults;
    if (option_value(call, &json_option))
        json_write_line(stdout, json_pack("{sb sI sI}", "sound", sound, "hands", findings.hands,
                                          "faults", findings.faults + !finished));
    else if (sound)
        printf("Sound: the file is whole, and every count equals what its %lld hands give.\n",
               findings.hands);
    return sound ? STATUS_DONE : STATUS_FAILED;
}

const struct command check_command = {
    "check", "", 0, 0, OPTIONS(&json_option), "Verify the file, and every count against its hands",
    run};
