// Hands to test with. All are invented.
#pragma once

#include <sqlite3.h>

#include "core/sim/sim.h"
#include "tests/support/counts.h"
#include "tests/support/test.h"

#define TABLE_TITLE(name) name " - $0.05/$0.10 USD - No Limit Hold'em - Logged In as Hero"

// Hand 7001 at table Mizar: Ada opens on the button, Bo folds, and the hero Cy calls and then folds
// to a c-bet.
extern const char plain_hand[];

// Hand 7002, which is the same but that Ada bets out of turn.
const char *illegal_hand(void);

// The text of tests/hands/NAME.txt.
const char *sample_file(const char *name);

// What comes before the first `end`.
const char *up_to(const char *contents, const char *end);

// A table that lasts until the test ends.
struct sim_table *new_table(const char *name, int seats, uint64_t seed);

// The same, with its next hand played now rather than on a fixed day.
struct sim_table *new_live_table(const char *name, int seats, uint64_t seed);

// A PokerStars hand of 2026/03/14, moved to so many seconds from now.
const char *played_in(const char *hand, int64_t seconds);
#define played_now(hand) played_in(hand, 0)

// The text of a table's next hands.
const char *next_hands(struct sim_table *table, int count);

// Writes `contents` to a file and reads it back as one batch.
struct batch *batch_of(const char *contents);

struct store *open_store(const char *path);

// Another program's connection to the file.
sqlite3 *connect_to(const char *path);

// As the first release stored 126 hands, a note, a mark and a typed result.
void write_format_1_database(const char *path);
