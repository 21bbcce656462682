// The tables in play: who sat at each in its last hand, with their counts kept current.
#pragma once

#include "hud/live/ledger.h"
#include "hud/live/mailbox.h"

struct open_tables {
    struct ledger *ledger;
    struct mailbox *view;
    struct snapshot *tables;
    size_t count;
    size_t capacity;
};

void open_tables_destroy(struct open_tables *open);

// Makes a hand its table's last, and sends the table to the view.
void open_tables_show(struct open_tables *open, enum message_kind kind, const struct batch *batch,
                      const struct record *record);

// Counts every table again, and sends those that changed.
void open_tables_refresh(struct open_tables *open, enum message_kind kind);

// Sends a message about one table, or about none.
void open_tables_send(struct open_tables *open, enum message_kind kind,
                      const struct snapshot *table);
