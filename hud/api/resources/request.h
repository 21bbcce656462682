// A question to the database, or a change to it, as the app and the report put one: a resource and
// its parameters in, and JSON out. assets/web/types.d.ts describes the answers.
#pragma once

#include "core/study/results.h"
#include "hud/base/json.h"
#include "hud/config/settings.h"

// What lasts from one request to the next. It serves one at a time.
struct api {
    struct store *store;
    const char *database;
    const struct settings *settings;

    // These start as zeros.
    struct kept_results kept;
    struct hand_results selected;
};

// Readies the store for many questions, and forgets whatever was kept of it.
void api_reset(struct api *api);
void api_destroy(struct api *api); // but for its store

// Any request may have the commands' filter options, and these:
//   scope   ROOM.FORMAT.TABLE.GAME.MONEY.CURRENCY, or its start, with any part left empty
//   player  whose hands are meant, in place of the heroes'
struct request {
    struct api *api;
    struct store *store;
    const json_t *parameters;
    struct where where;
    struct filter unscoped; // as the options alone have it
    struct filter filter;
    struct accounts accounts;
    struct error error;
};

// A list of them ends in a zeroed one.
struct resource {
    const char *name;
    json_t *(*answer)(struct request *request); // NULL on failure, with the request's error
    bool changes;                               // something that the player keeps
};

// NULL on failure.
json_t *api_answer(struct api *api, const struct resource *resource, const json_t *parameters,
                   struct error *error);

// Empty if it was not given.
const char *request_text(const struct request *request, const char *name);
bool request_flag(const struct request *request, const char *name);
int64_t request_number(const struct request *request, const char *name); // 0 unless it is above

// The index of its value among words that end in NULL, or 0 if it was not given.
bool request_choice(struct request *request, const char *name, const char *const *words,
                    int *choice);

// The one room of its scope.
bool request_room(struct request *request, enum room_id *room);

// The rows that `offset` and `limit` ask for, of a list of `count`.
struct list_page {
    size_t first, end;
};

struct list_page request_page(const struct request *request, size_t count);

// The value of a `scope` parameter for the parts in which a filter wants exactly one value.
json_t *scope_parameter_json(const struct filter *filter);

static inline json_t *json_text_if_any(struct span text) {
    return text.size ? json_text(text) : json_null();
}

// The answer to a change that has no more to say.
static inline json_t *json_done_if(bool done) {
    return done ? json_object() : NULL;
}

// Gives the answer, or releases it and gives NULL.
static inline json_t *json_keep_if(bool sound, json_t *answer) {
    if (!sound)
        json_decref(answer);
    return sound ? answer : NULL;
}
