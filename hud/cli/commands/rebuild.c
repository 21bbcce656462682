#include "hud/base/json.h"
#include "hud/cli/command.h"
#include "hud/cli/database.h"

static enum exit_status run(const struct invocation *call) {
    struct store *store = open_existing_database(database_path(call));
    struct recount recount;
    bool rebuilt = store && rebuild_database(store, &recount);
    store_close(store);
    if (!rebuilt)
        return STATUS_FAILED;
    const json_int_t *hands = recount.hands;
    if (option_value(call, &json_option))
        json_write_line(stdout,
                        json_pack("{sI sI sI}", "counted", hands[RESULT_IMPORTED], "skipped",
                                  hands[RESULT_SKIPPED], "refused", hands[RESULT_REFUSED]));
    else
        printf("%lld hands counted, %lld skipped, %lld refused\n", hands[RESULT_IMPORTED],
               hands[RESULT_SKIPPED], hands[RESULT_REFUSED]);
    return STATUS_DONE;
}

const struct command rebuild_command = {
    "rebuild", "", 0, 0, OPTIONS(&json_option), "Derive everything again from the stored text",
    run};
