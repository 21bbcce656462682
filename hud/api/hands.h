// Stored hands as JSON, for the commands and the app.
#pragma once

#include "core/store/stored_hand.h"
#include "hud/base/json.h"

// "As Kd", or null for none.
json_t *cards_json(const struct cards *cards);

// "raises to", "posts ante".
const char *action_verb(enum action_kind kind);

json_t *hand_player_json(const struct hand *hand, int index);

// A line of a list: the hand, and one player's part in it unless that is NOBODY.
json_t *hand_row_json(const struct stored_hand *stored, int player);

// Each player's decisions, with the opportunities that each was, and whether it was taken.
json_t *hand_explained_json(struct stored_hand *stored);
