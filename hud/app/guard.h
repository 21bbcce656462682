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
    double allowance; // of requests
    int64_t allowed_at_ms;
};

struct refusal_to_serve {
    int status; // of HTTP; 0 if the request is to be served
    const char *why;
};

void guard_init(struct guard *guard);
void guard_destroy(struct guard *guard);

struct refusal_to_serve guard_check(struct guard *guard, const struct mg_connection *connection,
                                    int64_t largest_body);
