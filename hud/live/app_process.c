#include "hud/live/app_process.h"

#include <stdlib.h>
#include <uv.h>

#include "hud/base/paths.h"
#include "tail/files.h"

// Our end of its standard input, which the system closes however we end.
static uv_file lifeline = -1;

static void close_file(uv_file file) {
    uv_fs_t request;
    uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
}

static bool ask_again(void) {
    uv_fs_t request;
    uv_buf_t line = uv_buf_init("\n", 1);
    bool asked = uv_fs_write(NULL, &request, lifeline, &line, 1, -1, NULL) == 1;
    uv_fs_req_cleanup(&request);
    return asked;
}

static int spawn(char **arguments, uv_file input) {
    uv_loop_t loop;
    uv_process_t process;
    uv_stdio_container_t streams[] = {
        {UV_INHERIT_FD, {.fd = input}}, {.flags = UV_IGNORE}, {UV_INHERIT_FD, {.fd = 2}}};
    uv_loop_init(&loop);
    int failure = uv_spawn(&loop, &process,
                           &(uv_process_options_t){.file = arguments[0],
                                                   .args = arguments,
                                                   .flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE,
                                                   .stdio_count = COUNT_OF(streams),
                                                   .stdio = streams});
    uv_close((uv_handle_t *)&process, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return failure;
}

bool app_process_open(const char *database, const char *config, struct error *error) {
    if (lifeline >= 0 && ask_again())
        return true;
    if (lifeline >= 0)
        close_file(lifeline);
    lifeline = -1;

    char *program = program_path();
    char *arguments[] = {program,          "app",
                         "--attached",     "--db",
                         (char *)database, file_exists(config, FILE_REGULAR) ? "--config" : NULL,
                         (char *)config,   NULL};
    uv_file ends[2];
    int failure = uv_pipe(ends, 0, 0);
    if (!failure) {
        failure = spawn(arguments, ends[0]);
        close_file(ends[0]);
        lifeline = ends[1];
    }
    free(program);
    return !failure || fail_with(error, "The app could not be started: %s", uv_strerror(failure));
}
