// PokerTH's log is an SQLite file, and a reader that locks it stops the logging for good. So SQLite
// only ever sees a copy in memory, whose rows become text for core/rooms/pokerth/pokerth.c.
#pragma once

#include "tail/content.h"

bool is_pokerth_log(struct span start_of_file);

// Fills `result` from the copy, and moves the cursor. That counts rows, not bytes.
void pokerth_log_read(struct span copy, const char *path, enum ending ending, struct cursor *cursor,
                      struct history_read *result);
