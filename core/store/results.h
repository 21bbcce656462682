// What is stored of tournaments' results: summaries' text, and what the player typed in.
#pragma once

#include "core/store/store.h"

typedef void summary_visitor(void *context, enum room_id room, struct span path, struct span text,
                             struct assumed_zone zone);
bool store_visit_summaries(struct store *store, summary_visitor *visitor, void *context,
                           struct error *error);

// Whether any of a room's summaries holds the id. None is read for this, so it is quick.
bool store_summary_mentions(struct store *store, enum room_id room, struct span id, bool *found,
                            struct error *error);

// What was not typed is UNSTATED.
struct typed_result {
    enum room_id room;
    struct span id;
    int currency; // CURRENCY_CHIPS is play money
    money cost;
    money won;
    int place;
    int entrants;
};

// Adds what is stated, as the options of `pokerhud result`, each after a space.
void typed_result_add_options(struct buffer *out, const struct typed_result *result);

// Keeps whatever was typed before that this leaves unstated.
bool store_set_typed_result(struct store *store, const struct typed_result *result,
                            struct error *error);
bool store_clear_typed_result(struct store *store, enum room_id room, struct span id,
                              struct error *error);

typedef void typed_result_visitor(void *context, const struct typed_result *result);
bool store_visit_typed_results(struct store *store, typed_result_visitor *visitor, void *context,
                               struct error *error);
