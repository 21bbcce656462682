// All that a popup tells of one player, in the scope of their table. It shares only the catalogue.
#pragma once

#include "core/query/tables.h"
#include "hud/live/snapshot.h"

enum { MAX_SHOWDOWNS = 8, MAX_TABS = 12, SHOWDOWNS_TAB = 2 };

struct live_counts;

struct popup_data {
    struct table_key table;
    char name[MAX_NAME_SIZE + 1];
    char note[NOTE_START_SIZE];
    uint32_t hands; // of all time
    uint32_t sitting_hands;

    int tab_count;
    const char *tabs[MAX_TABS];

    int showdown_count;
    struct past_showdown {
        struct cards hole;
        struct cards board;
        enum position position;
        double net; // in big blinds
        bool in_doubt;
        char actions[96];
    } showdowns[MAX_SHOWDOWNS]; // the latest first

    int row_count;
    struct popup_data_row {
        int tab;
        const struct stat_table *table;
        const struct stat_row *row;
        struct figure figures[MOST_TABLE_COLUMNS];
        struct figure sitting; // the total
    } rows[];
};

// The caller frees it.
struct popup_data *popup_data_new(struct live_counts *live_counts, const struct snapshot *table,
                                  const struct seated_player *player);
