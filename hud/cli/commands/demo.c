// The real HUD, on a throw-away database, over tables that another process plays and draws.
#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/base/say.h"
#include "hud/cli/commands/live.h"
#include "hud/demo/client.h"
#include "hud/demo/tables.h"

static const struct option tables_option = {"tables", "N", "How many regular tables, from 1 to 24"};
static const struct option fast_fold_option = {
    "fast-fold", NULL, "Add a fast-fold table, as there is without --tables"};
static const struct option seconds_option = {"seconds", "N", "Stop after this long"};

struct demo {
    int tables;
    bool fast_fold;
    int seconds;
    char *hands_folder;
    bool on_display;
    bool client_failed;
    struct tracker *tracker;
    uv_process_t client;
    uv_pipe_t lifeline; // the client's input: when it closes, however we end, the client leaves
    uv_timer_t deadline;
};

static void on_client_exit(uv_process_t *client, int64_t status, int signal) {
    struct demo *demo = client->data;
    demo->client_failed = status != 0 && signal == 0;
    tracker_stop(demo->tracker);
}

static void on_deadline(uv_timer_t *timer) {
    struct demo *demo = timer->data;
    tracker_stop(demo->tracker);
}

static int spawn_client(struct demo *demo, uv_loop_t *loop) {
    char *program = program_path();
    char *tables = string_format("--tables=%d", demo->tables);
    char *arguments[7] = {program, "demo-tables", tables, demo->hands_folder},
         **more = &arguments[4];
    if (demo->fast_fold)
        *more++ = "--fast-fold";
    if (!demo->on_display)
        *more = "--headless";
    uv_pipe_init(loop, &demo->lifeline, 0);
    uv_stdio_container_t streams[] = {
        {.flags = UV_CREATE_PIPE | UV_READABLE_PIPE, .data.stream = (uv_stream_t *)&demo->lifeline},
        {.flags = UV_IGNORE},
        {.flags = UV_INHERIT_FD, .data.fd = 2},
    };
    demo->client.data = demo;
    int failure = uv_spawn(loop, &demo->client,
                           &(uv_process_options_t){.exit_cb = on_client_exit,
                                                   .file = program,
                                                   .args = arguments,
                                                   .stdio_count = COUNT_OF(streams),
                                                   .stdio = streams});
    free(tables);
    free(program);
    return failure;
}

static void start(struct tracker *tracker, uv_loop_t *loop, void *context) {
    struct demo *demo = context;
    demo->tracker = tracker;
    int failure = spawn_client(demo, loop);
    if (failure) {
        say("the demo's tables cannot be started: %s", uv_strerror(failure));
        demo->client_failed = true;
        tracker_stop(tracker);
    }
    uv_timer_init(loop, &demo->deadline);
    demo->deadline.data = demo;
    if (demo->seconds)
        uv_timer_start(&demo->deadline, on_deadline, (uint64_t)demo->seconds * 1000, 0);
    else
        say("these players are simulated; stop with Ctrl-C%s",
            demo->on_display ? ", or close a table" : "");
}

static enum exit_status run_in(const struct invocation *call, struct demo *demo,
                               const char *scratch) {
    struct names folders = {0};
    demo->hands_folder = path_join(scratch, DEMO_HANDS);
    names_add(&folders, demo->hands_folder);
    option_values(call, &watch_option, &folders);

    enum exit_status status = STATUS_FAILED;
    struct error error;
    if (demo_write_past(demo->hands_folder, demo->tables, demo->fast_fold, &error)) {
        char *database = path_join(scratch, "demo.db");
        struct tracker_plan plan = {.folders = &folders, .on_start = start, .context = demo};
        status = run_hud(call, database, plan, &demo->on_display);
        free(database);
    } else {
        say("%s", error.message);
    }
    char *logs = path_join(demo->hands_folder, DEMO_LOGS),
         *parent = path_parent(demo->hands_folder);
    char *real_logs = path_resolve(logs);
    folder_remove_flat(demo->hands_folder);
    if (real_logs)
        folder_remove_flat(real_logs);
    folder_remove_flat(parent);
    free(real_logs);
    free(logs);
    free(parent);
    names_destroy(&folders);
    return demo->client_failed ? STATUS_FAILED : status;
}

static enum exit_status run(const struct invocation *call) {
    struct demo demo = {1, .fast_fold = !option_value(call, &tables_option) ||
                                        option_value(call, &fast_fold_option)};
    if (!option_int(call, &tables_option, 1, MAX_DEMO_TABLES, &demo.tables) ||
        !option_int(call, &seconds_option, 1, 1000000, &demo.seconds))
        return STATUS_USAGE;
    if (option_value(call, &db_option))
        say("the demo keeps its made-up players out of %s, and uses a throw-away database",
            option_value(call, &db_option));

    char *scratch = folder_create_temporary("pokerhud-demo");
    if (!scratch) {
        say("no temporary folder can be made; set TMPDIR to one that can be written to");
        return STATUS_FAILED;
    }
    enum exit_status status = run_in(call, &demo, scratch);
    folder_remove_flat(scratch);
    free(scratch);
    return status;
}

const struct command demo_command = {
    "demo",
    "",
    0,
    0,
    OPTIONS(HUD_OPTIONS, &tables_option, &fast_fold_option, &seconds_option),
    "Run the HUD over simulated tables",
    run};

static enum exit_status run_tables(const struct invocation *call) {
    int tables = 1;
    struct error error;
    if (!option_int(call, &tables_option, 1, MAX_DEMO_TABLES, &tables))
        return STATUS_USAGE;
    if (client_run(call->arguments.items[0], tables, option_value(call, &fast_fold_option),
                   !option_value(call, &headless_option), &error))
        return STATUS_DONE;
    say("%s", error.message);
    return STATUS_FAILED;
}

const struct command demo_tables_command = {
    "demo-tables", "DIR",     1, 1, OPTIONS(&tables_option, &fast_fold_option, &headless_option),
    NULL,          run_tables};
