// The leak detectors as JSON, for the commands and the app.
#pragma once

#include "core/study/tournaments/accuracy.h"
#include "hud/base/json.h"

// Which detectors are wanted, and how many of their latest hands.
struct leak_request {
    struct store *store;
    size_t limit;     // SIZE_MAX for all
    const char *only; // the id of the one detector wanted, or NULL
    struct error error;
};

static inline bool leak_request_wants(const struct leak_request *request, const char *id) {
    return !request->only || strcmp(request->only, id) == 0;
}

// These add one object for each detector to `list`, and fail if a hand cannot be read.
bool add_leaks_json(json_t *list, const struct leaks *leaks, struct leak_request *request);
bool add_accuracy_json(json_t *list, const struct accuracy *accuracy, struct leak_request *request);

// These add only the hands that those objects hold.
bool add_leak_hands_json(json_t *hands, const struct leak *leak, struct leak_request *request);
bool add_mistakes_json(json_t *hands, const struct accuracy *accuracy,
                       struct leak_request *request);
