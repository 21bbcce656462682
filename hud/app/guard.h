// Which requests are served at all. Any page that the player visits can send one to this computer,
// so each must name our host, come from our page or from none, and carry the token.
#pragma once

#include <civetweb.h>
#include <uv.h>

#include "hud/app/page.h"

enum { REQUESTS_PER_SECOND = 100, REQUESTS_AT_A_BURST = 300 };

struct guard {
    struct secret token;
    uv_mutex_t lock;
    struct secret codes[4]; // the latest few, for a button that is pressed twice; "" once used
    size_t codes_made;
    double allowance; // of requests
    int64_t allowed_at_ms;
};

struct refusal_to_serve {
    int status; // of HTTP; 0 if the request is to be served
    const char *why;
};

void guard_init(struct guard *guard);
void guard_destroy(struct guard *guard);

// Other users of the computer can read a browser's command line, so a browser is started with a
// code that it can exchange for the token only once.
struct secret guard_new_code(struct guard *guard);
bool guard_use_code(struct guard *guard, const struct mg_connection *connection);

struct refusal_to_serve guard_check(struct guard *guard, const struct mg_connection *connection,
                                    int64_t largest_body);
