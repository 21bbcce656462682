// The program is a console program, so that shells wait for it and can redirect it. A double click
// therefore makes it a console of its own, which it gives up.
#include "hud/base/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "hud/base/paths.h"
#include "hud/base/say.h"
#include "tail/files.h"

enum { LARGEST_LOG = 1 << 20, LONGEST_ALERT = 1500 };

static const DWORD outputs[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

struct console {
    char *log;         // NULL if messages have a reader
    int64_t log_start; // of this run's messages
    UINT code_page;    // with the modes, as the shell had them
    DWORD modes[COUNT_OF(outputs)];
};

static bool is_unattended(bool has_arguments) {
    HANDLE messages = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode, sharers[2];
    if (!GetConsoleMode(messages, &mode))
        return GetFileType(messages) == FILE_TYPE_UNKNOWN; // there is no console, file or pipe
    return !has_arguments && GetConsoleProcessList(sharers, COUNT_OF(sharers)) == 1;
}

static void leave_for_log(struct console *console) {
    char *folder = data_folder();
    folder_create_all(folder);
    console->log = path_join(folder, "messages.txt");
    free(folder);
    struct file_info log;
    file_inspect(console->log, &log);
    console->log_start = log.size < LARGEST_LOG ? log.size : 0;

    // The console closes its handles too, so nothing is opened until both it and the library have.
    for (int descriptor = 0; descriptor < 3; descriptor++)
        _close(descriptor);
    FreeConsole();
    freopen("NUL", "rb", stdin);
    freopen("NUL", "wb", stdout);
    freopen(console->log, console->log_start ? "ab" : "wb", stderr);
}

static void borrow_terminal(struct console *console) {
    console->code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        GetConsoleMode(GetStdHandle(outputs[i]), &console->modes[i]);
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        SetConsoleMode(GetStdHandle(outputs[i]),
                       console->modes[i] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Unbuffered, as it is on a console, it would be written a byte at a time.
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
}

struct console *console_open(bool has_arguments) {
    struct console *console = allocate(1, sizeof *console);
    if (is_unattended(has_arguments))
        leave_for_log(console);
    else
        borrow_terminal(console);
    // The manifest asks for UTF-8 in arguments, the environment and every narrow call.
    if (GetACP() != CP_UTF8)
        say("this Windows is older than version 1903, so names beyond ASCII may not work");
    return console;
}

static void show_last_messages(const struct console *console) {
    struct buffer messages = {0};
    struct open_file log;
    if (file_open(&log, console->log) == 0) {
        file_read(&log, MAX(console->log_start, log.info.size - LONGEST_ALERT), LONGEST_ALERT,
                  &messages);
        file_close(&log);
    }
    buffer_printf(&messages, "\nAll messages are in %s", console->log);
    MessageBoxA(NULL, buffer_string(&messages), "pokerhud has stopped", MB_ICONERROR);
    buffer_destroy(&messages);
}

void console_close(struct console *console, bool failed) {
    if (console->log && failed)
        show_last_messages(console);
    if (console->code_page) {
        SetConsoleOutputCP(console->code_page);
        for (size_t i = 0; i < COUNT_OF(outputs); i++)
            SetConsoleMode(GetStdHandle(outputs[i]), console->modes[i]);
    }
    free(console->log);
    free(console);
}

// Windows has no SIGPIPE.
void console_outlive_readers(void) {
}

// Nor has it a way to ask a pipe for its room.
bool console_has_room(int busy_timeout_ms) {
    (void)busy_timeout_ms;
    return true;
}
