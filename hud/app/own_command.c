#include "hud/app/own_command.h"

#include <stdlib.h>
#include <uv.h>

#include "hud/base/paths.h"

struct child {
    uv_process_t process;
    uv_pipe_t outputs[2];
    struct buffer said;
    bool succeeded;
};

static void on_exit_of(uv_process_t *process, int64_t status, int signal) {
    struct child *child = process->data;
    child->succeeded = status == 0 && signal == 0;
    uv_close((uv_handle_t *)process, NULL);
}

static void make_room(uv_handle_t *pipe, size_t size, uv_buf_t *room) {
    struct child *child = pipe->data;
    *room = uv_buf_init(buffer_reserve(&child->said, size), (unsigned)size);
}

static void on_output(uv_stream_t *pipe, ssize_t size, const uv_buf_t *room) {
    (void)room;
    struct child *child = pipe->data;
    if (size < 0)
        uv_close((uv_handle_t *)pipe, NULL);
    else
        child->said.size += (size_t)size;
}

static void run_to_end(struct child *child, char **arguments) {
    uv_loop_t loop;
    uv_loop_init(&loop);
    uv_stdio_container_t streams[3] = {{.flags = UV_IGNORE}};
    for (int i = 0; i < 2; i++) {
        uv_pipe_init(&loop, &child->outputs[i], 0);
        child->outputs[i].data = child;
        streams[i + 1] = (uv_stdio_container_t){UV_CREATE_PIPE | UV_WRITABLE_PIPE,
                                                {(uv_stream_t *)&child->outputs[i]}};
    }
    int failure = uv_spawn(&loop, &child->process,
                           &(uv_process_options_t){on_exit_of, arguments[0], arguments,
                                                   .flags = UV_PROCESS_WINDOWS_HIDE,
                                                   .stdio_count = 3, .stdio = streams});
    child->process.data = child;
    if (failure) {
        buffer_printf(&child->said, "%s could not be started: %s", arguments[0],
                      uv_strerror(failure));
        uv_close((uv_handle_t *)&child->process, NULL);
    }
    for (int i = 0; i < 2; i++)
        if (failure || uv_read_start((uv_stream_t *)&child->outputs[i], make_room, on_output) != 0)
            uv_close((uv_handle_t *)&child->outputs[i], NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}

json_t *own_command_run(struct request *request, const char *const *arguments) {
    const struct api *api = request->api;
    struct names words = {0};
    names_add(&words, program_path());
    names_add(&words, string_format("--db=%s", api->database));
    if (file_exists(api->settings->path, FILE_REGULAR))
        names_add(&words, string_format("--config=%s", api->settings->path));
    while (*arguments)
        names_add(&words, string_copy(*arguments++));
    names_add(&words, NULL);
    struct child child = {0};
    run_to_end(&child, words.items);
    names_destroy(&words);

    struct buffer said = {0};
    for (struct span rest = span_trim(buffer_span(&child.said)); rest.size;) {
        struct span line = span_take_line(&rest);
        span_take(&line, "pokerhud: ");
        buffer_printf(&said, "%.*s%s", SPAN_ARGS(line), rest.size ? "\n" : "");
    }
    json_t *answer = json_pack("{so}", "said", json_text(buffer_span(&said)));
    error_set(&request->error, 0, "%s", said.size ? buffer_string(&said) : "the command failed");
    buffer_destroy(&said);
    buffer_destroy(&child.said);
    return json_keep_if(child.succeeded, answer);
}
