#include <signal.h>
#include <stdlib.h>
#include <uv.h>

#include "hud/app/browser.h"
#include "hud/app/server.h"
#include "hud/base/console.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/database.h"

static const struct option port_option = {"port", "N",
                                          "On 127.0.0.1; a free one if 0 or not given"};
static const struct option no_open_option = {"no-open", NULL, "Only print the address"};
static const struct option attached_option = {
    "attached", NULL,
    "Open it again at each line of a pipe on standard input, and end with the pipe"};

static void open_browser(struct server *server) {
    struct error error;
    char *address = server_one_time_address(server);
    if (!browser_open_address(address, &error))
        say("%s", error.message);
    free(address);
}

static void on_signal(uv_signal_t *handle, int signal) {
    (void)signal;
    uv_stop(handle->loop);
}

static void make_room(uv_handle_t *input, size_t size, uv_buf_t *room) {
    static char ignored[64];
    (void)input;
    *room = uv_buf_init(ignored, (unsigned)MIN(size, sizeof ignored));
}

static void on_input(uv_stream_t *input, ssize_t size, const uv_buf_t *room) {
    (void)room;
    if (size < 0)
        uv_stop(input->loop);
    else if (size > 0)
        open_browser(input->data);
}

static void close_handle(uv_handle_t *handle, void *context) {
    (void)context;
    uv_close(handle, NULL);
}

static void serve(const struct invocation *call, struct server *server) {
    static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(stop_signals)];
    uv_pipe_t input;
    uv_loop_init(&loop);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(&loop, &signals[i]);
        uv_signal_start(&signals[i], on_signal, stop_signals[i]);
    }
    uv_pipe_init(&loop, &input, 0);
    input.data = server;
    if (option_value(call, &attached_option) && uv_guess_handle(0) == UV_NAMED_PIPE &&
        uv_pipe_open(&input, 0) == 0)
        uv_read_start((uv_stream_t *)&input, make_room, on_input);

    puts(server_address(server));
    fflush(stdout);
    if (!option_value(call, &no_open_option))
        open_browser(server);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_walk(&loop, close_handle, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}

static enum exit_status run(const struct invocation *call) {
    int port = 0;
    if (!option_int(call, &port_option, 0, UINT16_MAX, &port))
        return STATUS_USAGE;
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;
    console_outlive_readers();
    struct error error;
    struct server *server = server_start(
        (struct api){store, database_path(call), .settings = &call->settings}, port, &error);
    if (!server) {
        say("%s", error.message);
        return STATUS_FAILED;
    }
    serve(call, server);
    server_stop(server);
    return STATUS_DONE;
}

const struct command app_command = {"app",
                                    "",
                                    0,
                                    0,
                                    OPTIONS(&port_option, &no_open_option, &attached_option),
                                    "Open the whole tracker in your browser",
                                    run};
