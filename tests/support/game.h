// The HUD over one six-handed table on a stage, and a player's ways of working it.
#pragma once

#include "hud/overlay/menu.h"
#include "tests/support/hands.h"
#include "tests/support/stage.h"

enum { HERO = 2 };

#define USER_LAYOUTS ".config/pokerhud/layouts/"

extern const struct rect usual_area;

struct play {
    struct sim_table *table;
    struct process *hud;
    Window window;
    int hands;
    json_t *event; // the last
};

// Returns with panels on the table, and the home window out of the way. Shown cards are turned off.
struct play game_begin(enum stage_kind kind, int past_hands);
void game_end(struct play *game);
void game_restart(struct play *game);
void play_hand(struct play *game);

// Takes the mouse off the table, and waits for what it had open to close.
void move_away(void);

// Right-clicks a panel's first statistic, and follows the menu's items by their words.
#define choose(game, index, ...) choose_items(game, index, ARGUMENTS(__VA_ARGS__))
void choose_items(const struct play *game, int index, const char *const *items);
