#include <inttypes.h>
#include <stdlib.h>

#include "hud/base/log.h"
#include "hud/base/say.h"
#include "hud/live/tracker_internal.h"
#include "tail/tailer.h"

enum {
    TICK_MS = 1000,
    TICKS_PER_PROGRESS = 5,
    TICKS_PER_DISCOVERY = 15,
    TICKS_PER_REFIT = 120,
    RETRY_MS = 2,
    CLOSING_BUSY_TIMEOUT_MS = 2000,
};

static const int stop_signals[STOP_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void announce(struct tracker *tracker) {
    struct message_queue *queue = &tracker->unannounced;
    while (queue->first && queue->first->batch <= tracker->write_queue.batches_saved) {
        struct message *receipt = queue_pop(queue);
        events_write(tracker->plan->events, receipt);
        message_free(receipt);
    }
}

// Earlier hands give way to a live one until it is painted, and to a checkpoint, since the journal
// starts over only once one has caught up with it.
static void pace_backlog(void *context) {
    struct tracker *tracker = context;
    if (tracker->tailer)
        tailer_hold_backlog(tracker->tailer, tracker->write_queue.unsaved ||
                                                 tracker->unpainted_hands ||
                                                 tracker->checkpoint.running);
}

static void on_receipts(uv_async_t *handle) {
    struct tracker *tracker = handle->data;
    for (struct message *receipt; (receipt = mailbox_take(&tracker->receipts));) {
        if (receipt->kind == MESSAGE_QUIT) {
            tracker->all_stored &= requests_close(tracker);
            uv_walk(&tracker->loop, close_handle, NULL);
        }
        if (message_is_hand(receipt)) {
            assert(tracker->unpainted_hands > 0); // each is sent back once
            tracker->unpainted_hands--;
        }
        if (receipt->kind == MESSAGE_REQUEST)
            requests_handle(tracker, receipt);
        else
            queue_push(&tracker->unannounced, receipt);
    }
    announce(tracker);
    pace_backlog(tracker);
}

static void wake_for_receipts(void *handle) {
    uv_async_send(handle);
}

static void become_ready_if_due(struct tracker *tracker) {
    if (tracker->status.ready || !tracker->caught_up || tracker->write_queue.unsaved)
        return;
    open_tables_refresh(&tracker->tables, MESSAGE_OPENING);
    notices_of_readiness(tracker);
    notices_send(tracker);
    open_tables_send(&tracker->tables, message_new(MESSAGE_READY, NULL));
    background_job_start(&tracker->maintenance, &tracker->loop);
}

static void on_retry(uv_timer_t *timer);

// A failure is tried again soon, since it is usually another process's turn, and then each tick.
static void save(struct tracker *tracker) {
    bool saved = write_queue_save(&tracker->write_queue);
    if (store_take_due_checkpoint(tracker->write_queue.store))
        background_job_start(&tracker->checkpoint, &tracker->loop);
    pace_backlog(tracker);
    if (!saved && !tracker->write_queue.said_write_failure)
        uv_timer_start(&tracker->retry, on_retry, RETRY_MS, 0);
    announce(tracker);
    become_ready_if_due(tracker);
}

static void on_retry(uv_timer_t *timer) {
    save(timer->data);
}

static void on_batch(void *context, struct batch *batch) {
    struct tracker *tracker = context;
    bool live = false;
    write_queue_add(&tracker->write_queue, batch);
    live_counts_check(&tracker->write_queue.live_counts);
    for (size_t i = 0; i < batch->count; i++)
        live |= batch->entries[i].live;
    for (size_t i = 0; live && i < batch->count; i++) {
        live_counts_add(&tracker->write_queue.live_counts, &batch->entries[i]);
        if (!batch->entries[i].live)
            continue;
        open_tables_show(&tracker->tables, MESSAGE_HAND, batch, &batch->entries[i]);
        tracker->unpainted_hands++;
    }
    if (!batch->copied)
        notices_of_room(tracker, batch->room);
    else if (batch->count && !tracker->write_queue.copied.changed_ms)
        log_debug("%s looks copied rather than played, so it opens no table", batch->path);
    save(tracker);
}

static void on_last_hand(void *context, const struct batch *batch,
                         const struct batch_entry *entry) {
    struct tracker *tracker = context;
    open_tables_show(&tracker->tables, MESSAGE_OPENING, batch, entry);
}

static void on_caught_up(void *context) {
    struct tracker *tracker = context;
    tracker->caught_up = true;
    become_ready_if_due(tracker);
}

static void on_notice(void *context, const char *path, const char *message) {
    struct tracker *tracker = context;
    status_post(&tracker->status, TOPIC_FILE, "%s: %s", path, message);
}

static void on_not_read(void *context, const char *path, const char *why) {
    struct tracker *tracker = context;
    import_summary_add_unread(&tracker->write_queue.copied, path, why);
}

static void on_lost_track(void *context) {
    (void)context;
    log_debug("more changes than the system can report came at once, so every watched file is "
              "being checked");
}

void tracker_reload(struct tracker *tracker) {
    const struct catalogue *before = catalogue_current();
    setup_files_reload(tracker->plan->setup_files);
    live_counts_check(&tracker->write_queue.live_counts);
    folders_follow_settings(tracker);
    folders_discover_logs(tracker);
    status_list_layouts(&tracker->status);
    notices_of_titles(tracker);
    notices_send(tracker);
    open_tables_refresh(&tracker->tables, MESSAGE_REFRESH);
    if (catalogue_current() != before)
        background_job_start(&tracker->maintenance, &tracker->loop);
}

static void on_slow_count(void *context) {
    struct tracker *tracker = context;
    if (tracker->tailer) {
        live_counts_check(&tracker->write_queue.live_counts);
        open_tables_retry(&tracker->tables);
    }
    if (!tracker->tables.waiting.first)
        slow_counts_drop(&tracker->slow_counts, false);
}

// Notifications make it quick, and the tick makes it certain.
static void check_setup(void *context) {
    struct tracker *tracker = context;
    if (!tracker->tailer)
        return;
    struct names folders = {0};
    setup_files_folders(tracker->plan->setup_files, &folders);
    folder_watch_add(&tracker->setup_watch, &folders);
    names_destroy(&folders);
    if (setup_files_is_stale(tracker->plan->setup_files))
        tracker_reload(tracker);
}

static struct tailer *new_tailer(struct tracker *tracker) {
    return tailer_new(&tracker->loop, tracker->plan->store, DEFAULT_TAILER_TIMING,
                      &(struct tailer_listener){tracker, on_batch, on_last_hand, on_caught_up,
                                                on_notice, on_not_read, on_lost_track});
}

// Another database has other cursors, so reading starts over from those.
static void check_database(struct tracker *tracker) {
    if (!database_watch_check(&tracker->database))
        return;
    write_queue_start_over(&tracker->write_queue);
    tailer_close(tracker->tailer);
    tracker->tailer = new_tailer(tracker);
    for (size_t i = 0; i < tracker->folders.count; i++)
        tailer_watch(tracker->tailer, tracker->folders.items[i]);
    tailer_start(tracker->tailer);
    open_tables_refresh(&tracker->tables, MESSAGE_REFRESH);
}

// One table a turn, so that a live hand never waits for them all.
static void on_refresh_turn(uv_idle_t *handle) {
    struct tracker *tracker = handle->data;
    if (!open_tables_refresh_next(&tracker->tables))
        uv_idle_stop(handle);
}

static void on_tick(uv_timer_t *timer) {
    struct tracker *tracker = timer->data;
    struct write_queue *write_queue = &tracker->write_queue;
    tracker->ticks++;
    check_database(tracker);
    save(tracker);
    write_queue_pack_hands(write_queue);
    requests_write(tracker);
    check_setup(tracker);
    client_logs_poll(&tracker->logs);
    live_counts_check(&write_queue->live_counts);
    uint64_t changes = write_queue->live_counts.losses + tracker->status.hands_added;
    if (changes != tracker->refreshed_at && !uv_is_active((uv_handle_t *)&tracker->refresh_turn)) {
        tracker->refreshed_at = changes;
        open_tables_drop_idle(&tracker->tables);
        uv_idle_start(&tracker->refresh_turn, on_refresh_turn);
    }

    size_t backlog = tailer_backlog_count(tracker->tailer);
    if (backlog && !write_queue->unsaved && !write_queue->copied.changed_ms &&
        tracker->ticks % TICKS_PER_PROGRESS == 0)
        say("reading earlier hands: %" PRIu64 " so far, and %zu files to go",
            tracker->status.hands_added, backlog);
    if (tracker->ticks % TICKS_PER_DISCOVERY == 0)
        folders_discover(tracker);
    if (tracker->ticks % TICKS_PER_REFIT == 0 && changes != tracker->refitted_at && !backlog &&
        tracker->database.state == WATCH_CONNECTED) {
        tracker->refitted_at = changes;
        background_job_start(&tracker->maintenance, &tracker->loop);
    }
    notices_of_copies(tracker, false);
    notices_send(tracker);
    log_save(tracker->plan->database);
}

void tracker_stop(struct tracker *tracker) {
    if (!tracker->tailer)
        return;
    store_set_busy_timeout(tracker->write_queue.store, CLOSING_BUSY_TIMEOUT_MS);
    check_database(tracker);
    tailer_close(tracker->tailer);
    tracker->tailer = NULL;
    dropped_files_stop(&tracker->dropped);
    hand_lister_stop(&tracker->lister);
    client_logs_stop(&tracker->logs);
    uv_timer_stop(&tracker->tick);
    uv_timer_stop(&tracker->retry);
    uv_idle_stop(&tracker->refresh_turn);
    // With the handlers gone, a second signal ends a program that is stuck on its way out.
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        uv_signal_stop(&tracker->signals[i]);
    slow_counts_drop(&tracker->slow_counts, true);
    tracker->write_queue.live_counts.slow = NULL; // each hand still gets its event
    open_tables_retry(&tracker->tables);
    tracker->all_stored = write_queue_close(&tracker->write_queue);
    notices_of_copies(tracker, true);
    open_tables_send(&tracker->tables, message_new(MESSAGE_QUIT, NULL));
}

static void on_signal(uv_signal_t *handle, int signal) {
    (void)signal;
    tracker_stop(handle->data);
}

static void run_thread(void *context) {
    struct tracker *tracker = context;
    const struct tracker_plan *plan = tracker->plan;
    tracker->tailer = new_tailer(tracker);
    folders_start(tracker);
    status_list_layouts(&tracker->status);
    notices_send(tracker);
    tailer_start(tracker->tailer);
    uv_timer_start(&tracker->tick, on_tick, TICK_MS, TICK_MS);
    if (plan->on_start)
        plan->on_start(tracker, &tracker->loop, plan->context);
    uv_run(&tracker->loop, UV_RUN_DEFAULT);
}

static void open_handles(struct tracker *tracker) {
    uv_timer_init(&tracker->loop, &tracker->tick);
    uv_timer_init(&tracker->loop, &tracker->retry);
    uv_idle_init(&tracker->loop, &tracker->refresh_turn);
    folder_watch_init(&tracker->setup_watch, &tracker->loop, check_setup, tracker);
    uv_async_init(&tracker->loop, &tracker->receipts_came, on_receipts);
    tracker->tick.data = tracker->retry.data = tracker->refresh_turn.data =
        tracker->receipts_came.data = tracker;
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        uv_signal_init(&tracker->loop, &tracker->signals[i]);
        tracker->signals[i].data = tracker;
        uv_signal_start(&tracker->signals[i], on_signal, stop_signals[i]);
    }
}

bool tracker_run(const struct tracker_plan *plan) {
    struct tracker tracker = {.plan = plan};
    tracker.maintenance = (struct background_job){maintain_database, plan->database,
                                                  &tracker.status, .topic = TOPIC_SUMMARIES};
    tracker.checkpoint = (struct background_job){
        checkpoint_database,        plan->database,     &tracker.status, .topic = TOPIC_DATABASE,
        .afterwards = pace_backlog, .context = &tracker};
    tracker.review =
        (struct background_job){open_app, plan->database, &tracker.status, .topic = TOPIC_REVIEW,
                                .context = plan->setup_files->settings->path};
    tracker.database = (struct database_watch){plan->store, .status = &tracker.status};
    dropped_files_init(&tracker.dropped, plan->database, &tracker.status);
    tracker.tables = (struct open_tables){.write_queue = &tracker.write_queue,
                                          .setup_files = plan->setup_files,
                                          .view = &plan->view->inbox};
    int failure = uv_loop_init(&tracker.loop);
    if (failure) {
        say("the HUD cannot start: %s", uv_strerror(failure));
        return false;
    }
    store_set_busy_timeout(plan->store, 0);
    store_delegate_checkpoints(plan->store);
    write_queue_init(&tracker.write_queue, plan->store, &tracker.status);
    tracker.slow_counts =
        (struct slow_counts){&tracker.loop, plan->database, on_slow_count, .context = &tracker};
    tracker.write_queue.live_counts.slow = &tracker.slow_counts;
    hand_lister_init(&tracker.lister, &tracker.loop, plan->database, &tracker.status,
                     &tracker.tables);
    tracker.logs = (struct client_logs){&tracker.loop, &tracker.tables, .status = &tracker.status};
    open_handles(&tracker);
    mailbox_init(&tracker.receipts, wake_for_receipts, &tracker.receipts_came);

    uv_thread_t thread;
    if (uv_thread_create(&thread, run_thread, &tracker) != 0)
        out_of_memory();
    plan->view->run(plan->view, &tracker.receipts);
    uv_thread_join(&thread);

    uv_loop_close(&tracker.loop);
    queue_clear(&tracker.unannounced);
    mailbox_destroy(&tracker.receipts);
    client_logs_destroy(&tracker.logs);
    hand_lister_destroy(&tracker.lister);
    open_tables_destroy(&tracker.tables);
    folder_watch_destroy(&tracker.setup_watch);
    names_destroy(&tracker.folders);
    names_destroy(&tracker.removed);
    settings_destroy(&tracker.saved_settings);
    dropped_files_destroy(&tracker.dropped);
    return tracker.all_stored;
}
