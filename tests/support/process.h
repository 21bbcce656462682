// Other programs, pokerhud above all. Any still running when its test ends is stopped.
#pragma once

#include <jansson.h>
#include <sys/types.h>

#include "tests/support/test.h"

struct process {
    pid_t id; // 0 once it has ended
    const char *out_path;
    const char *err_path;
};

struct outcome {
    int status;
    const char *out;
    const char *err;
};

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct process *process_start(const char *const *arguments);

// Sends `signal` unless it is 0, and waits. A death by signal gives 128 plus the signal.
struct outcome process_end(struct process *process, int signal);

// Runs a command to its end, on the test's own database.
#define pokerhud(...) process_end(process_start(ARGUMENTS(POKERHUD, __VA_ARGS__)), 0)

// Starts the HUD, and waits until it is ready.
#define start_hud(...)                                                                             \
    await_ready(process_start(ARGUMENTS(POKERHUD, "--events=events", __VA_ARGS__)))
struct process *await_ready(struct process *hud);

// Waits for the HUD's `number`th hand event, from 1.
json_t *await_hand(int number);

// These last until the test ends. `path` is keys and indexes, as in "seats.0.name".
json_t *parse_json(const char *line);
json_t *json_at(json_t *value, const char *path);
int int_at(json_t *value, const char *path);
const char *string_at(json_t *value, const char *path);

// Through `pokerhud stats`.
int hands_of(const char *name);
