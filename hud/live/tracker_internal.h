// What the tracker's own files share. All of it belongs to the tracker's thread.
#pragma once

#include "hud/live/background_job.h"
#include "hud/live/client_logs.h"
#include "hud/live/database_watch.h"
#include "hud/live/dropped_files.h"
#include "hud/live/folder_watch.h"
#include "hud/live/hand_lister.h"
#include "hud/live/open_tables.h"
#include "hud/live/tracker.h"

enum { STOP_SIGNALS = 3 };

struct tracker {
    const struct tracker_plan *plan;
    uv_loop_t loop;
    uv_timer_t tick;
    uv_timer_t retry;
    uv_idle_t refresh_turn;
    uv_signal_t signals[STOP_SIGNALS];
    uv_async_t receipts_came;

    struct tailer *tailer;          // NULL once stopping
    struct names folders;           // all that are watched
    struct names removed;           // by the player, and not to be discovered again
    struct settings saved_settings; // as last saved while we ran; empty until then
    struct dropped_files dropped;
    struct write_queue write_queue;
    struct database_watch database;
    struct open_tables tables;
    struct slow_counts slow_counts;
    struct folder_watch setup_watch;
    struct background_job maintenance;
    struct background_job checkpoint;
    struct background_job review;
    struct hand_lister lister;
    struct client_logs logs;
    struct mailbox receipts;
    size_t unpainted_hands;           // whose receipts have yet to come
    struct message_queue unannounced; // receipts whose hands are not stored yet
    struct message_queue unwritten;   // notes and marks that wait for the database

    struct status status;
    uint64_t status_sent; // a hash
    uint64_t titles_sent; // likewise
    uint32_t rooms_seen;  // a bit for each

    uint64_t ticks;
    uint64_t refreshed_at; // the write queue's changes when the tables were last counted
    uint64_t refitted_at;  // likewise
    bool caught_up;
    bool all_stored;
};

// These are in notices.c, which keeps the status.
void notices_of_room(struct tracker *tracker, const struct room *room);
void notices_of_readiness(struct tracker *tracker);
void notices_of_copies(struct tracker *tracker,
                       bool finished);           // their summary, once they stop coming
void notices_of_titles(struct tracker *tracker); // the rules, if they have changed
void notices_send(struct tracker *tracker);      // if there is any

// These are in folders.c. The last two are for the player's requests, and change config.ini.
void folders_start(struct tracker *tracker);
void folders_discover(struct tracker *tracker);
void folders_discover_logs(struct tracker *tracker);
void folders_follow_settings(struct tracker *tracker); // as the app or an editor changed them
bool folders_add(struct tracker *tracker, const char *path, struct error *error);
bool folders_remove(struct tracker *tracker, const char *listed_path, struct error *error);

// These are in requests.c. The first takes over the message.
void requests_handle(struct tracker *tracker, struct message *message);
void requests_write(struct tracker *tracker);
bool requests_close(struct tracker *tracker); // fails if a note or a mark is left unwritten

// Reads the layouts and their like again, and shows the result.
void tracker_reload(struct tracker *tracker);
