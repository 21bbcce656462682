// What answers each resource, with the parameters that it takes beyond the common ones.
#pragma once

#include "hud/api/resources/request.h"

// The statistics' definitions and tables, and the words of filters.
json_t *catalogue_answer(struct request *request);

// Every kind of money, and the curve of the scope's, or of the largest.
json_t *results_answer(struct request *request);
json_t *sittings_answer(struct request *request);  // sort, reverse, offset, limit
json_t *breakdown_answer(struct request *request); // by, sort, reverse, offset, limit

// Of one player, or the first hero. With no more than a room for its scope, of their largest.
json_t *tables_answer(struct request *request); // in_full: with the field, and profits
json_t *shown_answer(struct request *request);
json_t *seat_answer(struct request *request);    // what a replayer shows of them
json_t *players_answer(struct request *request); // search, sort, reverse, offset, limit
json_t *note_change(struct request *request);    // text

// sort, reverse, offset, limit. It is narrowed by any of: `also`, an expression; `against`, a name;
// `tournament`, an id; `since` and `until`, in Unix seconds; `during`, a date; `leak`, a detector's
// id, with its `bracket`. With `only`, it is the marked hands or those with the `ids`, whoever
// played them and whatever the filter.
json_t *hands_answer(struct request *request);

// These take an id.
json_t *hand_answer(struct request *request);
json_t *hand_change(struct request *request); // any of marked, tag, untag, note
json_t *tournament_answer(struct request *request);

json_t *tournaments_answer(struct request *request);
json_t *leaks_answer(struct request *request);
json_t *findings_answer(struct request *request);
json_t *range_answer(struct request *request); // cell, passed, whose
json_t *drill_answer(struct request *request);

// Tries the statistic `id` of the `text` of a stats.ini, which is not saved.
json_t *trial_answer(struct request *request);
