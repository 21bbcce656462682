// The leaks that a search found, as JSON.
#pragma once

#include "core/study/search/search.h"
#include "hud/base/json.h"

// With its first `hand_count` hands. This and the next are NULL if a hand cannot be read.
json_t *finding_json(const struct finding *finding, size_t hand_count, struct store *store,
                     struct error *error);

// An object with `ranked`, `suspects` and `searched`.
json_t *findings_json(const struct findings *findings, struct store *store, struct error *error);

// A finding's costliest hands, as rows of a list.
json_t *finding_hands_json(const struct finding *finding, size_t hand_count, struct store *store,
                           struct error *error);
