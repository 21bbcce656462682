#include "hud/cli/play/live.h"

#include <signal.h>

#include "core/store/store.h"
#include "hud/overlay/overlay_view.h"
#include "hud/say.h"

const struct option watch_option = {"watch", "DIR",
                                    "Watch this folder instead of the usual ones; may be repeated"};
const struct option layout_option = {"layout", "NAME|FILE", "The panel's layout"};
const struct option headless_option = {"headless", NULL, "Print the panels in the terminal"};
const struct option events_option = {"events", "FILE", "Append a JSON line for each hand"};

static struct view *open_view(const struct invocation *call, const struct layout *layout,
                              bool *on_display) {
    *on_display = false;
    if (option_value(call, &headless_option))
        return terminal_view_new(layout);

    struct error error;
    bool no_display;
    struct view *view =
        overlay_view_new(layout, call->settings.hero_at_bottom, &no_display, &error);
    *on_display = view != NULL;
    if (!view)
        say("%s%s", error.message, no_display ? ", so panels will be printed here" : "");
    return no_display ? terminal_view_new(layout) : view;
}

enum status run_hud(const struct invocation *call, const char *database, struct session_plan *plan,
                    bool *on_display) {
    const char *layout_name = option_value(call, &layout_option);
    const char *events_path = option_value(call, &events_option);
    struct layout layout;
    struct events events = {0};
    struct error error;
    if (!layout_load(&layout, layout_name ? layout_name : call->settings.layout, &error) ||
        (events_path && !events_open(&events, events_path, &layout, &error))) {
        say("%s", error.message);
        return STATUS_FAILED;
    }

    // A reader of the events or the panels may leave, and hands must still be stored.
    signal(SIGPIPE, SIG_IGN);
    plan->events = &events;
    plan->store = open_database(database);
    plan->view = plan->store ? open_view(call, &layout, on_display) : NULL;
    bool done = plan->view && session_run(plan);
    if (plan->view)
        plan->view->destroy(plan->view);
    store_close(plan->store);
    events_close(&events);
    plan->events = NULL;
    return done ? STATUS_DONE : STATUS_FAILED;
}

static enum status watch(const struct invocation *call, const struct names *folders) {
    bool named = folders->count > 0, on_display;
    struct session_plan plan = {
        .folders = named ? folders : &call->settings.folders,
        .discover = !named && call->settings.discover,
    };
    for (size_t i = 0; i < plan.folders->count; i++)
        if (file_exists(plan.folders->items[i], FILE_REGULAR)) {
            say("%s is a file; watch the folder that holds it", plan.folders->items[i]);
            return STATUS_FAILED;
        }
    return run_hud(call, database_path(call), &plan, &on_display);
}

static enum status run(const struct invocation *call) {
    struct names folders = {0};
    option_values(call, &watch_option, &folders);
    enum status status = watch(call, &folders);
    names_destroy(&folders);
    return status;
}

const struct command live_command = {
    "live", "", 0, 0, OPTIONS(HUD_OPTIONS), "Run the HUD beside the poker client (the default)",
    run};
