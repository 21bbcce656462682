// The app's HTTP server, on the loopback address alone. It serves the page at /, and each resource
// at /api/NAME: to GET with its parameters in the query, or to POST with them as a JSON object.
// Only a POST changes anything; one to /ask/NAME is a GET whose parameters are too long for an
// address.
#pragma once

#include "hud/api/resources/request.h"

struct server;

// Takes over the API's store, even on failure. Port 0 picks a free one.
struct server *server_start(struct api api, int port, struct error *error);
void server_stop(struct server *server);

// With its token.
const char *server_address(const struct server *server);
// Leads there, but only once. The caller frees it.
char *server_one_time_address(struct server *server);
