#include "tests/support/process.h"

#include <windows.h>

struct child {
    struct process process;
    HANDLE handle;
};

static void stop_leftover(void *argument) {
    struct child *child = argument;
    TerminateProcess(child->handle, 1);
    WaitForSingleObject(child->handle, INFINITE);
    CloseHandle(child->handle);
}

// Backslashes are doubled only where a quote follows.
static void add_quoted(struct buffer *line, const char *word) {
    buffer_add_byte(line, '"');
    for (size_t slashes = 0;; word++) {
        for (size_t i = 0; i < slashes && (*word == '"' || !*word); i++)
            buffer_add_byte(line, '\\');
        if (!*word)
            break;
        slashes = *word == '\\' ? slashes + 1 : 0;
        buffer_printf(line, "%s%c", *word == '"' ? "\\" : "", *word);
    }
    buffer_printf(line, "\" ");
}

static HANDLE create_inheritable(const char *path) {
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited,
                       CREATE_ALWAYS, 0, NULL);
}

struct process *process_start(const char *const *arguments) {
    static int started;
    struct child *child = keep(allocate(1, sizeof *child));
    child->process.out_path = text(".out-%d", ++started);
    child->process.err_path = text(".err-%d", started);
    struct buffer line = {0};
    for (; *arguments; arguments++)
        add_quoted(&line, *arguments);
    buffer_string(&line);
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = create_inheritable(child->process.out_path),
                            .hStdError = create_inheritable(child->process.err_path)};
    PROCESS_INFORMATION created;
    require(CreateProcessA(NULL, keep(line.data), NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL,
                           &streams, &created));
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
    CloseHandle(created.hThread);
    child->handle = created.hProcess;
    child->process.id = created.dwProcessId;
    defer(stop_leftover, child);
    return &child->process;
}

// Windows has no signals, so any one kills.
struct outcome process_end(struct process *process, int signal) {
    HANDLE handle = ((struct child *)process)->handle;
    if (signal)
        TerminateProcess(handle, 128 + (UINT)signal);
    DWORD status;
    require(WaitForSingleObject(handle, INFINITE) == WAIT_OBJECT_0);
    require(GetExitCodeProcess(handle, &status));
    process->id = 0;
    return (struct outcome){(int)status, read_file(process->out_path),
                            read_file(process->err_path)};
}
