// What the open tables' two files share.
#pragma once

#include "hud/live/open_tables.h"

// Opens it if need be, which may drop the table that has been idle longest.
struct open_table *open_table_for(struct open_tables *open, const struct table_key *key);

// Only if it is new, or who sits where has changed since it was last sent.
void open_table_send_seats(struct open_tables *open, struct open_table *table, bool new_table);
