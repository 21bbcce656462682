// A running `pokerhud app`, and requests to it. It is stopped when the test ends.
#pragma once

#include "tests/support/process.h"

struct app {
    struct process *process;
    const char *address;
    const char *token;
    int port;
};

struct app app_start(void);
struct app app_await(struct process *started);

// Until the test ends, a program that starts a browser adds a line to the file "opened" instead.
void use_stand_in_browser(void);

struct reply {
    int status;
    const char *head, *body;
};

// Sends `request` as it stands.
struct reply app_send(const struct app *app, const char *request);

// As the page does. A query needs no escapes but for `%`, `&` and `+`.
struct reply app_get(const struct app *app, const char *resource_and_query);
struct reply app_post(const struct app *app, const char *path, const char *body);

// The answer to a GET that must succeed.
json_t *app_ask(const struct app *app, const char *resource_and_query);
