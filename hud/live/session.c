#include <inttypes.h>
#include <stdlib.h>

#include "hud/live/session_state.h"
#include "hud/log.h"
#include "hud/say.h"
#include "tail/tailer.h"

enum {
    TICK_MS = 1000,
    TICKS_PER_PROGRESS = 5,
    TICKS_PER_DISCOVERY = 15,
    TICKS_PER_REFIT = 120,
    RETRY_MS = 2,
    CLOSING_PATIENCE_MS = 2000,
};

static const int stop_signals[STOP_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void announce(struct session *session) {
    struct message_queue *queue = &session->unannounced;
    while (queue->first && queue->first->batch <= session->ledger.batches_saved) {
        struct message *receipt = queue_pop(queue);
        events_write(session->plan->events, receipt);
        message_free(receipt);
    }
}

// Earlier hands give way to a live one until it is painted, and to a checkpoint, since the journal
// starts over only once one has caught up with it.
static void pace_backlog(void *context) {
    struct session *session = context;
    if (session->tailer)
        tailer_hold_backlog(session->tailer, session->ledger.unsaved || session->unpainted_hands ||
                                                 session->checkpoint.running);
}

static void on_receipts(uv_async_t *handle) {
    struct session *session = handle->data;
    for (struct message *receipt; (receipt = mailbox_take(&session->receipts));) {
        if (receipt->kind == MESSAGE_QUIT) {
            session->all_stored &= requests_close(session);
            uv_walk(&session->loop, close_handle, NULL);
        }
        if (message_is_hand(receipt))
            session->unpainted_hands--;
        if (receipt->kind == MESSAGE_REQUEST)
            requests_handle(session, receipt);
        else
            queue_push(&session->unannounced, receipt);
    }
    announce(session);
    pace_backlog(session);
}

static void wake_for_receipts(void *handle) {
    uv_async_send(handle);
}

static void become_ready_if_due(struct session *session) {
    if (session->bulletin.ready || !session->caught_up || session->ledger.unsaved)
        return;
    open_tables_refresh(&session->tables, MESSAGE_OPENING);
    news_of_readiness(session);
    news_send(session);
    open_tables_send(&session->tables, message_new(MESSAGE_READY, NULL));
    errand_start(&session->look_over, &session->loop);
}

static void on_retry(uv_timer_t *timer);

// A failure is tried again soon, since it is usually another process's turn, and then each tick.
static void save(struct session *session) {
    bool saved = ledger_save(&session->ledger);
    if (store_take_due_checkpoint(session->ledger.store))
        errand_start(&session->checkpoint, &session->loop);
    pace_backlog(session);
    if (!saved && !session->ledger.said_write_failure)
        uv_timer_start(&session->retry, on_retry, RETRY_MS, 0);
    announce(session);
    become_ready_if_due(session);
}

static void on_retry(uv_timer_t *timer) {
    save(timer->data);
}

static void on_batch(void *context, struct batch *batch) {
    struct session *session = context;
    bool live = false;
    ledger_add(&session->ledger, batch);
    recall_check(&session->ledger.recall);
    for (size_t i = 0; i < batch->count; i++)
        live |= batch->records[i].live;
    for (size_t i = 0; live && i < batch->count; i++) {
        recall_admit(&session->ledger.recall, &batch->records[i]);
        if (!batch->records[i].live)
            continue;
        open_tables_show(&session->tables, MESSAGE_HAND, batch, &batch->records[i]);
        session->unpainted_hands++;
    }
    if (!batch->copied)
        news_of_room(session, batch->room);
    else if (batch->count && !session->ledger.copied.changed_ms)
        log_debug("%s looks copied rather than played, so it opens no table", batch->path);
    save(session);
}

static void on_last_hand(void *context, const struct batch *batch, const struct record *record) {
    struct session *session = context;
    open_tables_show(&session->tables, MESSAGE_OPENING, batch, record);
}

static void on_caught_up(void *context) {
    struct session *session = context;
    session->caught_up = true;
    become_ready_if_due(session);
}

static void on_notice(void *context, const char *path, const char *message) {
    struct session *session = context;
    bulletin_post(&session->bulletin, TOPIC_FILE, "%s: %s", path, message);
}

static void on_not_read(void *context, const char *path, const char *why) {
    struct session *session = context;
    import_summary_add_unread(&session->ledger.copied, path, why);
}

static void on_lost_track(void *context) {
    (void)context;
    log_debug("more changes than the system can report came at once, so every watched file is "
              "being checked");
}

void session_reload(struct session *session) {
    const struct catalogue *before = catalogue_current();
    library_reload(session->plan->library);
    recall_check(&session->ledger.recall);
    bulletin_list_layouts(&session->bulletin);
    news_of_titles(session);
    news_send(session);
    open_tables_refresh(&session->tables, MESSAGE_REFRESH);
    if (catalogue_current() != before)
        errand_start(&session->look_over, &session->loop);
}

static void on_slow_count(void *context) {
    struct session *session = context;
    if (session->tailer) {
        recall_check(&session->ledger.recall);
        open_tables_retry(&session->tables);
    }
    if (!session->tables.waiting.first)
        slow_counts_drop(&session->slow_counts, false);
}

// Notifications make it quick, and the tick makes it certain.
static void check_setup(void *context) {
    struct session *session = context;
    if (!session->tailer)
        return;
    struct names folders = {0};
    library_folders(session->plan->library, &folders);
    folder_watch_add(&session->setup_watch, &folders);
    names_destroy(&folders);
    if (library_is_stale(session->plan->library))
        session_reload(session);
}

static struct tailer *new_tailer(struct session *session) {
    return tailer_new(&session->loop, session->plan->store, DEFAULT_TAILER_TIMING,
                      &(struct tailer_listener){session, on_batch, on_last_hand, on_caught_up,
                                                on_notice, on_not_read, on_lost_track});
}

// Another database has other cursors, so reading starts over from those.
static void check_database(struct session *session) {
    if (!database_watch_check(&session->database))
        return;
    ledger_start_over(&session->ledger);
    tailer_close(session->tailer);
    session->tailer = new_tailer(session);
    for (size_t i = 0; i < session->folders.count; i++)
        tailer_watch(session->tailer, session->folders.items[i]);
    tailer_start(session->tailer);
    open_tables_refresh(&session->tables, MESSAGE_REFRESH);
}

// One table a turn, so that a live hand never waits for them all.
static void on_refresh_turn(uv_idle_t *handle) {
    struct session *session = handle->data;
    if (!open_tables_refresh_next(&session->tables))
        uv_idle_stop(handle);
}

static void on_tick(uv_timer_t *timer) {
    struct session *session = timer->data;
    struct ledger *ledger = &session->ledger;
    session->ticks++;
    check_database(session);
    save(session);
    ledger_pack_hands(ledger);
    requests_write(session);
    check_setup(session);
    recall_check(&ledger->recall);
    uint64_t changes = ledger->recall.losses + session->bulletin.hands_added;
    if (changes != session->refreshed_at && !uv_is_active((uv_handle_t *)&session->refresh_turn)) {
        session->refreshed_at = changes;
        open_tables_drop_idle(&session->tables);
        uv_idle_start(&session->refresh_turn, on_refresh_turn);
    }

    size_t backlog = tailer_backlog_count(session->tailer);
    if (backlog && !ledger->unsaved && !ledger->copied.changed_ms &&
        session->ticks % TICKS_PER_PROGRESS == 0)
        say("reading earlier hands: %" PRIu64 " so far, and %zu files to go",
            session->bulletin.hands_added, backlog);
    if (session->ticks % TICKS_PER_DISCOVERY == 0)
        folders_discover(session);
    if (session->ticks % TICKS_PER_REFIT == 0 && changes != session->refitted_at && !backlog &&
        session->database.state == WATCH_CONNECTED) {
        session->refitted_at = changes;
        errand_start(&session->look_over, &session->loop);
    }
    news_of_copies(session, false);
    news_send(session);
    log_save(session->plan->database);
}

void session_stop(struct session *session) {
    if (!session->tailer)
        return;
    store_set_patience(session->ledger.store, CLOSING_PATIENCE_MS);
    check_database(session);
    tailer_close(session->tailer);
    session->tailer = NULL;
    dropped_files_stop(&session->dropped);
    uv_timer_stop(&session->tick);
    uv_timer_stop(&session->retry);
    uv_idle_stop(&session->refresh_turn);
    // With the handlers gone, a second signal ends a program that is stuck on its way out.
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        uv_signal_stop(&session->signals[i]);
    slow_counts_drop(&session->slow_counts, true);
    session->ledger.recall.slow = NULL; // each hand still gets its event
    open_tables_retry(&session->tables);
    session->all_stored = ledger_close(&session->ledger);
    news_of_copies(session, true);
    open_tables_send(&session->tables, message_new(MESSAGE_QUIT, NULL));
}

static void on_signal(uv_signal_t *handle, int signal) {
    (void)signal;
    session_stop(handle->data);
}

static void run_thread(void *context) {
    struct session *session = context;
    const struct session_plan *plan = session->plan;
    session->tailer = new_tailer(session);
    folders_start(session);
    bulletin_list_layouts(&session->bulletin);
    news_send(session);
    tailer_start(session->tailer);
    uv_timer_start(&session->tick, on_tick, TICK_MS, TICK_MS);
    if (plan->on_start)
        plan->on_start(session, &session->loop, plan->context);
    uv_run(&session->loop, UV_RUN_DEFAULT);
}

static void open_handles(struct session *session) {
    uv_timer_init(&session->loop, &session->tick);
    uv_timer_init(&session->loop, &session->retry);
    uv_idle_init(&session->loop, &session->refresh_turn);
    folder_watch_init(&session->setup_watch, &session->loop, check_setup, session);
    uv_async_init(&session->loop, &session->receipts_came, on_receipts);
    session->tick.data = session->retry.data = session->refresh_turn.data =
        session->receipts_came.data = session;
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        uv_signal_init(&session->loop, &session->signals[i]);
        session->signals[i].data = session;
        uv_signal_start(&session->signals[i], on_signal, stop_signals[i]);
    }
}

bool session_run(const struct session_plan *plan) {
    struct session session = {.plan = plan};
    session.look_over = (struct errand){look_over_database, plan->database, &session.bulletin,
                                        .topic = TOPIC_SUMMARIES};
    session.checkpoint = (struct errand){checkpoint_database,        plan->database,
                                         &session.bulletin,          .topic = TOPIC_DATABASE,
                                         .afterwards = pace_backlog, .context = &session};
    session.review =
        (struct errand){open_review, plan->database, &session.bulletin, .topic = TOPIC_REVIEW};
    session.database = (struct database_watch){plan->store, .bulletin = &session.bulletin};
    dropped_files_init(&session.dropped, plan->database, &session.bulletin);
    session.tables = (struct open_tables){
        .ledger = &session.ledger, .library = plan->library, .view = &plan->view->inbox};
    int failure = uv_loop_init(&session.loop);
    if (failure) {
        say("the HUD cannot start: %s", uv_strerror(failure));
        return false;
    }
    store_set_patience(plan->store, 0);
    store_delegate_checkpoints(plan->store);
    ledger_init(&session.ledger, plan->store, &session.bulletin);
    session.slow_counts =
        (struct slow_counts){&session.loop, plan->database, on_slow_count, .context = &session};
    session.ledger.recall.slow = &session.slow_counts;
    open_handles(&session);
    mailbox_init(&session.receipts, wake_for_receipts, &session.receipts_came);

    uv_thread_t thread;
    if (uv_thread_create(&thread, run_thread, &session) != 0)
        out_of_memory();
    plan->view->run(plan->view, &session.receipts);
    uv_thread_join(&thread);

    uv_loop_close(&session.loop);
    queue_clear(&session.unannounced);
    mailbox_destroy(&session.receipts);
    open_tables_destroy(&session.tables);
    folder_watch_destroy(&session.setup_watch);
    names_destroy(&session.folders);
    names_destroy(&session.removed);
    dropped_files_destroy(&session.dropped);
    return session.all_stored;
}
