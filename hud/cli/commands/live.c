#include "hud/cli/commands/live.h"

#include "core/store/store.h"
#include "hud/base/console.h"
#include "hud/base/log.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/live/instance.h"
#include "hud/screen/screen_view.h"

const struct option watch_option = {"watch", "DIR...",
                                    "Watch this folder instead of the usual ones; may be repeated"};
const struct option layout_option = {"layout", "NAME|FILE", "One layout for every table"};
const struct option detached_option = {"detached", NULL,
                                       "Show the panels in a window of their own"};
const struct option headless_option = {"headless", NULL, "Print the panels in the terminal"};
const struct option events_option = {"events", "FILE", "Append a JSON line for each hand"};

static struct view *open_view(const struct invocation *call, const struct setup_files *setup_files,
                              bool *on_display) {
    *on_display = false;
    if (option_value(call, &headless_option))
        return terminal_view_new();

    struct error error;
    bool no_display;
    struct view *view = screen_view_new(option_value(call, &detached_option), call->settings.scale,
                                        setup_files->titles, &no_display, &error);
    *on_display = view != NULL;
    if (!view)
        say("%s%s", error.message, no_display ? ", so panels will be printed here" : "");
    return no_display ? terminal_view_new() : view;
}

static bool run_tracker(const struct invocation *call, struct tracker_plan plan, bool *on_display) {
    const char *events_path = option_value(call, &events_option);
    struct events events = {0};
    struct error error;
    log_start_keeping();
    log_debug("pokerhud " POKERHUD_VERSION " starts");
    struct instance *instance = instance_claim(plan.database, &error);
    if (instance && (!events_path || events_open(&events, events_path, &error)))
        plan.view = open_view(call, plan.setup_files, on_display);
    else
        say("%s", error.message);

    // A reader of the events or the panels may leave, and hands must still be stored.
    console_outlive_readers();
    plan.events = &events;
    bool done = plan.view && tracker_run(&plan);
    if (plan.view)
        plan.view->destroy(plan.view);
    log_save(plan.database);
    events_close(&events);
    instance_release(instance);
    return done;
}

enum exit_status run_hud(const struct invocation *call, const char *database,
                         struct tracker_plan plan, bool *on_display) {
    if (option_value(call, &detached_option) && option_value(call, &headless_option)) {
        say("--detached needs a display, and --headless uses none; choose one");
        return STATUS_USAGE;
    }
    struct setup_files setup_files;
    struct error error;
    if (setup_files_open(&setup_files, &call->settings, option_value(call, &layout_option), &error))
        plan.store = open_database(database);
    else
        say("%s", error.message);
    plan.database = database;
    plan.setup_files = &setup_files;
    bool done = plan.store && run_tracker(call, plan, on_display);
    store_close(plan.store);
    setup_files_destroy(&setup_files);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static enum exit_status watch(const struct invocation *call, const struct names *folders) {
    bool named = folders->count > 0, on_display;
    struct tracker_plan plan = {
        .folders = named ? folders : &call->settings.folders,
        .follows_settings = !named,
        .discover = !named && call->settings.discover,
        .discover_logs = call->settings.discover,
    };
    for (size_t i = 0; i < plan.folders->count; i++)
        if (file_exists(plan.folders->items[i], FILE_REGULAR)) {
            say("%s is a file; watch the folder that holds it", plan.folders->items[i]);
            return STATUS_FAILED;
        }
    return run_hud(call, database_path(call), plan, &on_display);
}

static enum exit_status run(const struct invocation *call) {
    struct names folders = {0};
    option_values(call, &watch_option, &folders);
    enum exit_status status = watch(call, &folders);
    names_destroy(&folders);
    return status;
}

const struct command live_command = {
    "live", "", 0, 0, OPTIONS(HUD_OPTIONS), "Run the HUD beside the poker client (the default)",
    run};
