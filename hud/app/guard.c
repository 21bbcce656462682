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
static bool is_our_host(struct span host, int port) {
    enum { USUAL_PORT = 80 };
    struct span name = span_take_until(&host, ':');
    return (span_is(name, "127.0.0.1") || span_is(name, "localhost")) &&
           (host.size ? span_to_int(host, port, port, &(int){0}) : port == USUAL_PORT);
}

// In the same time wherever they differ.
static bool is_token(const struct guard *guard, struct span given) {
    unsigned difference = given.size != strlen(guard->token.text);
    for (size_t i = 0; i < MIN(given.size, sizeof guard->token.text); i++)
        difference |= (uint8_t)(given.data[i] ^ guard->token.text[i]);
    return !difference;
}

static bool has_token(const struct guard *guard, const struct mg_connection *connection) {
    struct span bearer = header_of(connection, "Authorization");
    if (span_take(&bearer, "Bearer "))
        return is_token(guard, bearer);
    const char *query = mg_get_request_info(connection)->query_string;
    char given[2 * sizeof(struct secret)];
    return query && mg_get_var(query, strlen(query), "token", given, sizeof given) > 0 &&
           is_token(guard, span_of(given));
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
    if (!is_our_host(host, info->server_port))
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
