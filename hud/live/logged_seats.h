// Who sits where, from a table's last finished hand and what a log has said since. No seat is
// guessed.
#pragma once

#include "core/rooms/client_log.h"
#include "hud/live/snapshot.h"

// The table must be set up. Its players become those of the logged hand.
void seat_logged_players(struct snapshot *table, const struct logged_hand *hand);
