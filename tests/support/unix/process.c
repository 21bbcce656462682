#include "tests/support/process.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void stop_leftover(void *argument) {
    struct process *process = argument;
    if (!process->id)
        return;
    kill(process->id, SIGTERM);
    waitpid(process->id, NULL, 0);
}

struct process *process_start(const char *const *arguments) {
    static int started;
    struct process *process = keep(allocate(1, sizeof *process));
    process->out_path = text(".out-%d", ++started);
    process->err_path = text(".err-%d", started);
    fflush(NULL);
    process->id = fork();
    require(process->id >= 0);
    if (process->id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // So that a sanitizer's finding cannot pass for an expected failure.
        setenv("ASAN_OPTIONS", "exitcode=99", false);
        setenv("UBSAN_OPTIONS", "exitcode=99", false);
        setenv("LSAN_OPTIONS",
               "print_suppressions=0:suppressions='" SOURCE_DIR "/tests/support/leaks.txt'", false);
        if (freopen(process->out_path, "w", stdout) && freopen(process->err_path, "w", stderr))
            execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    defer(stop_leftover, process);
    return process;
}

struct outcome process_end(struct process *process, int signal) {
    if (signal)
        kill(process->id, signal);
    int status;
    require(waitpid(process->id, &status, 0) == process->id);
    process->id = 0;
    struct outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                              read_file(process->out_path), read_file(process->err_path)};
    if (outcome.status > 2 && signal != SIGKILL)
        fputs(outcome.err, stderr);
    return outcome;
}
