#include "hud/app/guard.h"

#include "core/base/clock.h"

void guard_init(struct guard *guard) {
    *guard = (struct guard){.token = secret_new()};
    uv_mutex_init(&guard->lock);
}

void guard_destroy(struct guard *guard) {
    uv_mutex_destroy(&guard->lock);
}

static struct span header_of(const struct mg_connection *connection, const char *name) {
    const char *value = mg_get_header(connection, name);
    return span_of(value ? value : "");
}

// Another's name that resolves to this computer would make their page one origin with ours.
static bool is_for_our_host(const struct mg_connection *connection) {
    enum { USUAL_PORT = 80 };
    int port = mg_get_request_info(connection)->server_port;
    struct span host = header_of(connection, "Host");
    struct span name = span_take_until(&host, ':');
    return (span_is(name, "127.0.0.1") || span_is(name, "localhost")) &&
           (host.size ? span_to_int(host, port, port, &(int){0}) : port == USUAL_PORT);
}

// In the same time wherever they differ. An empty one, as a used code is, matches nothing.
static bool is_secret(const struct secret *secret, struct span given) {
    unsigned difference = given.size == 0 || given.size != strlen(secret->text);
    for (size_t i = 0; i < MIN(given.size, sizeof secret->text); i++)
        difference |= (uint8_t)(given.data[i] ^ secret->text[i]);
    return !difference;
}

static bool query_has(const struct mg_connection *connection, const char *name,
                      const struct secret *secret) {
    const char *query = mg_get_request_info(connection)->query_string;
    char given[2 * sizeof(struct secret)];
    return query && mg_get_var(query, strlen(query), name, given, sizeof given) > 0 &&
           is_secret(secret, span_of(given));
}

static bool has_token(const struct guard *guard, const struct mg_connection *connection) {
    struct span bearer = header_of(connection, "Authorization");
    return span_take(&bearer, "Bearer ") ? is_secret(&guard->token, bearer)
                                         : query_has(connection, "token", &guard->token);
}

struct secret guard_new_code(struct guard *guard) {
    struct secret code = secret_new();
    uv_mutex_lock(&guard->lock);
    guard->codes[guard->codes_made++ % COUNT_OF(guard->codes)] = code;
    uv_mutex_unlock(&guard->lock);
    return code;
}

bool guard_use_code(struct guard *guard, const struct mg_connection *connection) {
    if (!is_for_our_host(connection))
        return false;
    bool used = false;
    uv_mutex_lock(&guard->lock);
    for (size_t i = 0; i < COUNT_OF(guard->codes); i++)
        if (query_has(connection, "code", &guard->codes[i])) {
            guard->codes[i] = (struct secret){0};
            used = true;
        }
    uv_mutex_unlock(&guard->lock);
    return used;
}

static bool is_within_rate(struct guard *guard) {
    uv_mutex_lock(&guard->lock);
    int64_t now = steady_clock_ms();
    guard->allowance += (double)(now - guard->allowed_at_ms) * REQUESTS_PER_SECOND / 1000;
    guard->allowance = MIN(guard->allowance, REQUESTS_AT_A_BURST);
    guard->allowed_at_ms = now;
    bool within = guard->allowance >= 1;
    guard->allowance -= within;
    uv_mutex_unlock(&guard->lock);
    return within;
}

// The rate is checked last, so that a stranger cannot use up the player's.
struct refusal_to_serve guard_check(struct guard *guard, const struct mg_connection *connection,
                                    int64_t largest_body) {
    const struct mg_request_info *info = mg_get_request_info(connection);
    struct span host = header_of(connection, "Host"), origin = header_of(connection, "Origin");
    bool posts = strcmp(info->request_method, "POST") == 0;
    if (!is_for_our_host(connection))
        return (struct refusal_to_serve){403, "this app answers only at 127.0.0.1"};
    if (origin.size && !(span_take(&origin, "http://") && span_equals(origin, host)))
        return (struct refusal_to_serve){403, "this app answers only its own page"};
    if (!has_token(guard, connection))
        return (struct refusal_to_serve){
            403, "this address is not the app's present one; open the app again from the HUD's "
                 "window, or with `pokerhud app`"};
    if (!posts && strcmp(info->request_method, "GET") != 0)
        return (struct refusal_to_serve){405, "only GET and POST are served"};
    if (posts && info->content_length < 0)
        return (struct refusal_to_serve){411, "a POST must state its length"};
    if (info->content_length > largest_body)
        return (struct refusal_to_serve){413, "that is more than the app takes at once"};
    if (!is_within_rate(guard))
        return (struct refusal_to_serve){429, "too many requests came at once; try again"};
    return (struct refusal_to_serve){0};
}
