// All that a hint or a popup tells of one player, in the scope of their table. It is the view's own
// copy, from which any cell can be worked out.
#pragma once

#include "core/query/estimate.h"
#include "hud/config/popup_layout.h"
#include "hud/live/request.h"
#include "hud/live/snapshot.h"

struct live_counts;

struct player_data {
    struct table_key table;
    struct seated_player player; // who need not be at the table any more
    struct counters counters;    // for a popup, of all time; for a hint, those of the panel

    // These are only for a popup.
    struct counters sitting;
    struct priors priors;
    struct popup_layout popup;
    struct error fault; // of the popup that was asked for; a plain one is then in its place
};

struct player_data *player_data_new(struct live_counts *live_counts, const struct snapshot *table,
                                    const struct request *request);
void player_data_free(void *data); // which may be NULL
