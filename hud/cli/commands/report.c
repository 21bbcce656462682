#include "hud/app/report.h"

#include <stdlib.h>

#include "hud/app/browser.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"

static const struct option out_option = {"out", "FILE", "Write the page there, and do not open it"};
static const struct option open_option = {"open", NULL, "Open it even with --out"};
static const struct option sitting_option = {"last-sitting", NULL,
                                             "Only your last sitting, with every hand of it"};
static const struct option marked_option = {"marked", NULL,
                                            "Embed every marked hand, and begin at the replayer"};
static const struct option hand_option = {"hand", "ID...",
                                          "Likewise for this hand; may be repeated"};

static bool write_page(const struct invocation *call, struct report_plan plan, const char *path) {
    struct store *store = open_database_to_review(database_path(call));
    if (!store)
        return false;
    struct names ids = {0};
    option_values(call, &hand_option, &ids);
    json_t *options = filter_options_json(call);
    plan.options = options;
    plan.hand_ids = &ids;

    struct api api = {store, database_path(call), .settings = &call->settings};
    struct error error;
    bool written = report_write(&api, &plan, path, &error);
    if (!written)
        say("%s", error.message);
    api_destroy(&api);
    json_decref(options);
    names_destroy(&ids);
    store_close(store);
    return written;
}

static enum exit_status run(const struct invocation *call) {
    struct report_plan plan = {.last_sitting = option_value(call, &sitting_option),
                               .marked = option_value(call, &marked_option)};
    if (!filter_from_options(call, &(struct filter){0}))
        return STATUS_USAGE;
    const char *named = option_value(call, &out_option);
    char *folder = path_parent(database_path(call));
    char *path = named ? string_copy(named) : path_join(folder, "review.html");
    bool written = write_page(call, plan, path);
    if (written) {
        print_text(span_of(path));
        putchar('\n');
        fflush(stdout);
    }
    struct error error;
    if (written && (!named || option_value(call, &open_option)) && !browser_open_file(path, &error))
        say("%s", error.message);
    free(path);
    free(folder);
    return written ? STATUS_DONE : STATUS_FAILED;
}

const struct command report_command = {"report",
                                       "",
                                       0,
                                       0,
                                       OPTIONS(FILTER_OPTIONS, &sitting_option, &marked_option,
                                               &hand_option, &out_option, &open_option),
                                       "Write the app's views as one file, to keep or share",
                                       run};
