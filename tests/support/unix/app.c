#include "tests/support/app.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

struct app app_start(void) {
    return app_await(process_start(ARGUMENTS(POKERHUD, "app", "--no-open", "--port=0")));
}

struct app app_await(struct process *started) {
    struct app app = {.process = started};
    await(strchr(read_file(app.process->out_path), '\n'));
    struct span line = span_trim(span_of(read_file(app.process->out_path)));
    app.address = text("%.*s", SPAN_ARGS(line));
    require(span_take(&line, "http://127.0.0.1:") && span_take_int(&line, &app.port) &&
            span_take(&line, "/?token="));
    app.token = text("%.*s", SPAN_ARGS(line));
    return app;
}

static void restore_path(void *usual_path) {
    setenv("PATH", usual_path, true);
    free(usual_path);
}

void use_stand_in_browser(void) {
    write_file("bin/xdg-open", "#!/bin/sh\necho \"$1\" >>opened\n");
    require(chmod("bin/xdg-open", 0755) == 0);
    char *usual_path = string_format("%s", getenv("PATH"));
    defer(restore_path, usual_path);
    setenv("PATH", text("bin:%s", usual_path), true);
}

struct reply app_send(const struct app *app, const char *request) {
    enum { CHUNK = 1 << 16 };
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)app->port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(connection, (struct sockaddr *)&address, sizeof address) == 0);
    require(send(connection, request, strlen(request), MSG_NOSIGNAL) == (ssize_t)strlen(request));
    struct buffer received = {0};
    for (ssize_t count; (count = read(connection, buffer_reserve(&received, CHUNK), CHUNK)) > 0;)
        received.size += (size_t)count;
    close(connection);

    buffer_string(&received);
    struct span rest = {keep(received.data), received.size};
    struct reply reply;
    require(span_skip_past(&rest, " ") && span_take_int(&rest, &reply.status) &&
            span_skip_past(&rest, "\r\n\r\n"));
    reply.head = text("%.*s", (int)(received.size - rest.size), received.data);
    reply.body = rest.data;
    return reply;
}

static const char *headers_for(const struct app *app) {
    return text("HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nAuthorization: Bearer %s\r\n", app->port,
                app->token);
}

struct reply app_get(const struct app *app, const char *resource_and_query) {
    struct buffer escaped = {0};
    for (const char *c = resource_and_query; *c; c++)
        buffer_printf(&escaped, *c <= ' ' || strchr("\"<>", *c) ? "%%%02X" : "%c", (uint8_t)*c);
    const char *request = text("GET /api/%s %s\r\n", buffer_string(&escaped), headers_for(app));
    buffer_destroy(&escaped);
    return app_send(app, request);
}

struct reply app_post(const struct app *app, const char *path, const char *body) {
    return app_send(app, text("POST %s %sContent-Length: %zu\r\n\r\n%s", path, headers_for(app),
                              strlen(body), body));
}

json_t *app_ask(const struct app *app, const char *resource_and_query) {
    struct reply reply = app_get(app, resource_and_query);
    if (reply.status != 200)
        give_up(text("%s: %s", resource_and_query, reply.body), __FILE__, __LINE__);
    return parse_json(reply.body);
}
