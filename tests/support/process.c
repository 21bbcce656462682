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

struct process *await_ready(struct process *hud) {
    // An earlier run's event would do for this one's, so the HUD's own words are awaited first.
    await(strstr(read_file(hud->err_path), "ready;") ||
          strstr(read_file(hud->err_path), "to have hands saved"));
    await(strstr(read_file("events"), "{\"event\":\"ready\"}\n"));
    return hud;
}

json_t *await_hand(int number) {
    static const char start[] = "{\"event\":\"hand\"";
    await(occurrences(read_file("events"), "]}\n") >= number);
    struct span events = span_of(read_file("events"));
    for (int i = 0; i < number; i++)
        require(span_skip_past(&events, start));
    return parse_json(events.data - strlen(start));
}

static void release_json(void *value) {
    json_decref(value);
}

json_t *parse_json(const char *line) {
    json_t *value = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
    if (!value)
        give_up(text("JSON in \"%s\"", line), __FILE__, __LINE__);
    defer(release_json, value);
    return value;
}

json_t *json_at(json_t *value, const char *path) {
    for (struct span rest = span_of(path); rest.size;) {
        struct span step = span_take_until(&rest, '.');
        int index;
        value = json_is_array(value) && span_take_int(&step, &index)
                    ? json_array_get(value, (size_t)index)
                    : json_object_get(value, text("%.*s", SPAN_ARGS(step)));
    }
    if (!value)
        give_up(text("the JSON has %s", path), __FILE__, __LINE__);
    return value;
}

int int_at(json_t *value, const char *path) {
    require(json_is_integer(json_at(value, path)));
    return (int)json_integer_value(json_at(value, path));
}

const char *string_at(json_t *value, const char *path) {
    require(json_is_string(json_at(value, path)));
    return json_string_value(json_at(value, path));
}

int hands_of(const char *name) {
    struct outcome stats = pokerhud("stats", name, "--all", "--json");
    return stats.status == 0 ? int_at(parse_json(stats.out), "hands") : 0;
}
