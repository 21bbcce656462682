// What the session's own files share. All of it belongs to the session's thread.
#pragma once

#include "hud/live/database_watch.h"
#include "hud/live/dropped_files.h"
#include "hud/live/errand.h"
#include "hud/live/folder_watch.h"
#include "hud/live/open_tables.h"
#include "hud/live/session.h"

enum { STOP_SIGNALS = 3 };

struct session {
    const struct session_plan *plan;
    uv_loop_t loop;
    uv_timer_t tick;
    uv_timer_t retry;
    uv_idle_t refresh_turn;
    uv_signal_t signals[STOP_SIGNALS];
    uv_async_t receipts_came;

    struct tailer *tailer; // NULL once stopping
    struct names folders;  // all that are watched
    struct names removed;  // by the player, and not to be discovered again
    struct dropped_files dropped;
    struct ledger ledger;
    struct database_watch database;
    struct open_tables tables;
    struct slow_counts slow_counts;
    struct folder_watch setup_watch;
    struct errand look_over;
    struct errand checkpoint;
    struct errand review;
    struct mailbox receipts;
    size_t unpainted_hands;           // whose receipts have yet to come
    struct message_queue unannounced; // receipts whose hands are not stored yet
    struct message_queue unwritten;   // notes and marks that wait for the database

    struct bulletin bulletin;
    uint64_t bulletin_sent; // a hash
    uint64_t titles_sent;   // likewise
    uint32_t rooms_seen;    // a bit for each

    uint64_t ticks;
    uint64_t refreshed_at; // the ledger's changes when the tables were last counted
    uint64_t refitted_at;  // likewise
    bool caught_up;
    bool all_stored;
};

// These are in news.c, which keeps the bulletin.
void news_of_room(struct session *session, const struct room *room);
void news_of_readiness(struct session *session);
void news_of_copies(struct session *session, bool finished); // their summary, once they stop coming
void news_of_titles(struct session *session);                // the rules, if they have changed
void news_send(struct session *session);                     // if there is any

// These are in folders.c. The last two are for the player's requests, and change config.ini.
void folders_start(struct session *session);
void folders_discover(struct session *session);
bool folders_add(struct session *session, const char *path, struct error *error);
bool folders_remove(struct session *session, const char *listed_path, struct error *error);

// These are in requests.c. The first takes over the message.
void requests_handle(struct session *session, struct message *message);
void requests_write(struct session *session);
bool requests_close(struct session *session); // fails if a note or a mark is left unwritten

// Reads the layouts and their like again, and shows the result.
void session_reload(struct session *session);
