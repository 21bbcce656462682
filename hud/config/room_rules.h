// What a room lets a HUD show, from layouts/rooms/rules.ini.
#pragma once

#include "core/base/error.h"

struct room_rules {
    bool panels;
    bool fast_fold_panels;
    bool numbers_only;
    bool three_colours;
    bool past_cards;
    bool player_labels;
    bool client_log;
    char notice[200];
};

#define NO_ROOM_RULES                                                                              \
    ((struct room_rules){.panels = true,                                                           \
                         .fast_fold_panels = true,                                                 \
                         .past_cards = true,                                                       \
                         .player_labels = true,                                                    \
                         .client_log = true})

bool room_rules_load(struct room_rules *rules, const char *room, struct error *error);
