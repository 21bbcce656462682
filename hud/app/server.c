#include "hud/app/server.h"

#include <stdlib.h>

#include "hud/api/resources/resources.h"
#include "hud/app/guard.h"
#include "hud/app/queries.h"
#include "hud/app/setup.h"
#include "hud/app/upload.h"
#include "hud/base/paths.h"

enum { LARGEST_BODY = 1 << 20 };

struct server {
    struct mg_context *http;
    int port;
    char *address;
    struct guard guard;
    struct queries queries;
    struct import_job import;
};

static int respond(struct mg_connection *connection, int status, const char *type,
                   struct span body) {
    mg_printf(connection,
              "HTTP/1.1 %d %s\r\n"
              "Content-Type: %s; charset=utf-8\r\n"
              "Content-Length: %lu\r\n"
              "Cache-Control: no-store\r\n"
              "Connection: close\r\n"
              "Cross-Origin-Resource-Policy: same-origin\r\n"
              "Referrer-Policy: same-origin\r\n"
              "X-Content-Type-Options: nosniff\r\n"
              "X-Frame-Options: DENY\r\n\r\n",
              status, mg_get_response_code_text(connection, status), type,
              (unsigned long)body.size);
    mg_write(connection, body.data, body.size);
    return status;
}

// Takes over the answer.
static int respond_json(struct mg_connection *connection, int status, json_t *answer) {
    char *text = json_dumps(answer, JSON_LINE_FLAGS);
    respond(connection, status, "application/json", span_of(text));
    free(text);
    json_decref(answer);
    return status;
}

static int respond_error(struct mg_connection *connection, int status, const char *why) {
    return respond_json(connection, status, json_pack("{so}", "error", json_text(span_of(why))));
}

static json_t *query_parameters(const char *query) {
    json_t *parameters = json_object();
    for (struct span rest = span_of(query ? query : ""); rest.size;) {
        struct span value = span_take_until(&rest, '&'), key = span_take_until(&value, '=');
        char *name = string_format("%.*s", SPAN_ARGS(key)), *text = allocate(value.size + 1, 1);
        mg_url_decode(value.data, (int)value.size, text, (int)value.size + 1, true);
        json_object_set_new(parameters, name, json_text(span_of(text)));
        free(name);
        free(text);
    }
    return parameters;
}

// NULL unless it is an object whose values are all text.
static json_t *body_parameters(struct mg_connection *connection) {
    size_t size = (size_t)mg_get_request_info(connection)->content_length;
    char *body = allocate(size + 1, 1);
    json_t *parameters =
        mg_read(connection, body, size) == (int)size ? json_loadb(body, size, 0, NULL) : NULL;
    free(body);
    bool sound = json_is_object(parameters);
    const char *key;
    json_t *value;
    json_object_foreach(parameters, key, value) sound &= json_is_string(value);
    return json_keep_if(sound, parameters);
}

static json_t *import_by_path(struct server *server, const char *typed, struct error *error) {
    struct names paths = {0};
    names_add(&paths, expand_home(typed));
    return import_job_start(&server->import, paths, NULL, error) ? import_job_json(&server->import)
                                                                 : NULL;
}

// These never wait for a turn at the database. False if `name` is none of them.
static bool answer_at_once(struct server *server, const char *name, bool changes,
                           const json_t *parameters, json_t **answer, struct error *error) {
    const char *path = json_string_value(json_object_get(parameters, "path"));
    const char *ticket = json_string_value(json_object_get(parameters, "ticket"));
    if (!changes && strcmp(name, "changes") == 0) {
        *answer = queries_changes_json(&server->queries);
    } else if (changes && ticket && strcmp(name, "cancel") == 0) {
        queries_cancel(&server->queries, strtoll(ticket, NULL, 10));
        *answer = json_object();
    } else if (changes && path && strcmp(name, "import") == 0) {
        *answer = import_by_path(server, path, error);
    } else if (strcmp(name, changes ? "stop_import" : "import") == 0) {
        if (changes)
            server->import.stop = true;
        *answer = import_job_json(&server->import);
    } else {
        return false;
    }
    return true;
}

static int serve_resource(struct server *server, struct mg_connection *connection, const char *name,
                          bool changes, const json_t *parameters) {
    struct error error;
    json_t *answer;
    if (!answer_at_once(server, name, changes, parameters, &answer, &error)) {
        const struct resource *resource = resource_find(resources, name, changes);
        if (!resource && !(resource = resource_find(setup_resources, name, changes)))
            return respond_error(connection, 404, "there is no such resource");
        const char *ticket = mg_get_header(connection, "Ticket");
        answer = queries_answer(&server->queries, resource, parameters,
                                ticket ? strtoll(ticket, NULL, 10) : 0, &error);
    }
    return answer ? respond_json(connection, 200, answer)
                  : respond_error(connection, 400, error.message);
}

static int serve_page(struct mg_connection *connection) {
    struct buffer page = {0};
    page_build(&page, NULL);
    int status = respond(connection, 200, "text/html", buffer_span(&page));
    buffer_destroy(&page);
    return status;
}

static int redirect_to_page(const struct server *server, struct mg_connection *connection) {
    enum { SEE_OTHER = 303 };
    mg_send_http_redirect(connection, server->address, SEE_OTHER);
    return SEE_OTHER;
}

static int serve(struct mg_connection *connection) {
    const struct mg_request_info *info = mg_get_request_info(connection);
    struct server *server = info->user_data;
    struct span path = span_of(info->local_uri ? info->local_uri : "");
    if (span_is(path, "/") && guard_use_code(&server->guard, connection))
        return redirect_to_page(server, connection);
    bool posts = strcmp(info->request_method, "POST") == 0;
    bool uploads = posts && span_is(path, "/api/upload");
    struct refusal_to_serve refusal =
        guard_check(&server->guard, connection, uploads ? LARGEST_UPLOAD : LARGEST_BODY);
    if (refusal.status)
        return span_is(path, "/")
                   ? respond(connection, refusal.status, "text/plain", span_of(refusal.why))
                   : respond_error(connection, refusal.status, refusal.why);
    struct error error;
    if (uploads)
        return upload_import(connection, &server->import, &error)
                   ? respond_json(connection, 200, import_job_json(&server->import))
                   : respond_error(connection, 400, error.message);
    if (!posts && span_is(path, "/"))
        return serve_page(connection);

    bool asks = posts && span_take(&path, "/ask/");
    if (!asks && !span_take(&path, "/api/"))
        return respond_error(connection, 404, "there is no such page");
    json_t *parameters = posts ? body_parameters(connection) : query_parameters(info->query_string);
    int status = parameters
                     ? serve_resource(server, connection, path.data, posts && !asks, parameters)
                     : respond_error(connection, 400, "the body is not a JSON object of texts");
    json_decref(parameters);
    return status;
}

static void serve_on_thread(void *connection) {
    serve(connection);
}

// Every request ends here, so the library serves no file of its own accord. Its threads have stacks
// of 100 kB, which is too little for reading hands, so each request gets a thread of ours.
static int on_request(struct mg_connection *connection) {
    enum { HANDLED = 200 }; // only the library's log would have the true status
    uv_thread_t thread;
    if (uv_thread_create(&thread, serve_on_thread, connection) != 0)
        return respond_error(connection, 503, "the computer is out of threads; try again");
    uv_thread_join(&thread);
    return HANDLED;
}

struct server *server_start(struct api api, int port, struct error *error) {
    struct server *server = allocate(1, sizeof *server);
    guard_init(&server->guard);
    queries_init(&server->queries, api);
    import_job_init(&server->import, api.database);
    json_object_seed(0); // which is not safe once there are threads
    mg_init_library(0);

    char *listening = string_format("127.0.0.1:%d", port);
    // A browser opens six connections at most.
    const char *options[] = {"listening_ports",
                             listening,
                             "num_threads",
                             "12",
                             "request_timeout_ms",
                             "10000",
                             "max_request_size",
                             "16384",
                             "tcp_nodelay",
                             "1",
                             NULL};
    server->http = mg_start(&(struct mg_callbacks){.begin_request = on_request}, server, options);
    free(listening);
    struct mg_server_port bound;
    if (!server->http || mg_get_server_ports(server->http, 1, &bound) != 1) {
        error_set(error, 0, "port %d cannot be listened on; choose another, or leave out --port",
                  port);
        server_stop(server);
        return NULL;
    }
    server->port = bound.port;
    server->address =
        string_format("http://127.0.0.1:%d/?token=%s", bound.port, server->guard.token.text);
    return server;
}

void server_stop(struct server *server) {
    queries_cancel_all(&server->queries);
    if (server->http)
        mg_stop(server->http);
    mg_exit_library();
    import_job_destroy(&server->import);
    queries_destroy(&server->queries);
    guard_destroy(&server->guard);
    free(server->address);
    free(server);
}

const char *server_address(const struct server *server) {
    return server->address;
}

char *server_one_time_address(struct server *server) {
    return string_format("http://127.0.0.1:%d/?code=%s", server->port,
                         guard_new_code(&server->guard).text);
}
