// Whose hands a command is about. These say what is wrong themselves.
#pragma once

#include "core/study/player_stats.h"
#include "hud/cli/command.h"

extern const struct option all_option;

// The player named by the command's argument, in each room that the filter wants and that has one;
// with no argument, every hero in those rooms, most hands first. Fails if that is nobody.
bool choose_accounts(const struct invocation *call, struct store *store,
                     const struct filter *filter, struct accounts *accounts);

// The player named by the argument, or else the first hero with hands that the filter wants. Heeds
// --all. Destroy the subject even on failure.
bool choose_player(const struct invocation *call, struct store *store, const struct filter *filter,
                   struct player_stats *subject);
bool choose_player_in_full(const struct invocation *call, struct store *store,
                           const struct filter *filter, struct player_stats *subject);

// The one room of the player named by the argument. With --room, they need not have played yet.
bool choose_room(const struct invocation *call, struct store *store, const struct filter *filter,
                 enum room_id *room);
