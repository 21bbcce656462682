// The tables in play: who sat at each in its last hand, with their counts kept current.
#pragma once

#include "core/rooms/client_log.h"
#include "hud/live/mailbox.h"
#include "hud/live/write_queue.h"

struct open_table {
    struct snapshot last; // as its last finished hand left it; with no players if it has had none
    struct logged_hand logged; // the hand since, where a client's log tells of one
    int64_t logged_ms;
    uint64_t revision_sent;
    uint64_t layout_sent;
    uint64_t seats_sent; // a hash of who sat where
};

struct open_tables {
    struct write_queue *write_queue;
    struct setup_files *setup_files;
    struct mailbox *view;
    struct open_table *tables;
    size_t count;
    size_t capacity;
    size_t next_refreshed;
    struct message_queue waiting; // for counts that are being made, or behind such a message
};

void open_tables_destroy(struct open_tables *open);

// Makes a hand its table's last, and sends the table to the view.
void open_tables_show(struct open_tables *open, enum message_kind kind, const struct batch *batch,
                      const struct batch_entry *entry);

// Takes in what a client's log now says of a hand, and sends the table if that changes its panels.
void open_tables_show_logged(struct open_tables *open, const struct logged_hand *hand);

// Takes the logged players off the tables whose logs have gone quiet.
void open_tables_drop_quiet(struct open_tables *open);

// The table that a view has asked about, opened again if it had been dropped.
struct snapshot *open_tables_recover(struct open_tables *open, const struct snapshot *seen);

void open_tables_drop_idle(struct open_tables *open);

// Sets every table up and counts it again, and sends those that changed.
void open_tables_refresh(struct open_tables *open, enum message_kind kind);

// The same for one table, taking each in turn. Returns false, and starts over, once all have had
// it.
bool open_tables_refresh_next(struct open_tables *open);

// Sends a message, whose event then waits for the hands received so far.
void open_tables_send(struct open_tables *open, struct message *message);

// Sends a table's player's popup data, as soon as it is counted.
void open_tables_send_player_data(struct open_tables *open, const struct snapshot *table,
                                  const struct request *request);

// Sends whichever of the waiting messages can now be counted.
void open_tables_retry(struct open_tables *open);
