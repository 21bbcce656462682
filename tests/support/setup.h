// Tables set up from the real files, without a running HUD. All last until the test ends.
#pragma once

#include "hud/live/snapshot.h"
#include "hud/paint/fonts.h"
#include "tests/support/test.h"

struct fonts *test_fonts(void);

// `layout` is NULL for the one that would be chosen.
struct setup_files *open_setup_files(const char *layout);

// The shipped ones, and the test's own over them.
const struct title_rules *title_rules(void);

// A full PokerStars cash table, with the hero in seat 1.
struct snapshot *table_with(const char *layout, int seats);
