#include "tail/tailer.h"

#include <stdlib.h>

#include "core/base/clock.h"
#include "core/base/map.h"
#include "tail/arrival.h"
#include "tail/history.h"
#include "tail/watcher.h"

enum {
    LIVE_BATCH_BYTES = 32 << 10,
    BACKLOG_BATCH_BYTES = 128 << 10, // a few milliseconds, which a live hand may have to wait
    RECENT_FILE_MS = 3600 * 1000,
    MOST_FILES_IN_PLAY = 100, // a copied archive makes thousands recent, but nobody plays them all
    MOST_FILES_PER_SWEEP = 10000, // with more a round takes longer, so that an idle HUD stays idle
};

struct file {
    const char *path;
    struct history *history; // only while it is in use, since most of an archive never is
    struct file_info info;   // as last seen
    int64_t written_ms;
    int64_t changed_ms; // when we last saw it change
    struct arrival arrival;
    int64_t old_size;     // hands that end within this were there before the start
    int64_t live_offset;  // hands that start before this have been read once already
    enum ending ending;   // of the last read
    enum content content; // as last reported
    bool changed;         // since the start
    bool met;             // in the listing that follows the removal of a folder
    bool pending;
    bool queued;
    bool rereading;      // its hands may have been read before, from its old self or old name
    bool owes_last_hand; // it was fresh at the start, and its table has yet to be opened
};

struct tailer {
    struct store *store;
    struct tailer_timing timing;
    struct tailer_listener listener;
    struct watcher *watcher;
    struct map files;  // real path → struct file
    struct map recent; // the paths that are polled often → when each was written
    struct map inodes; // of the files read so far, to know one again when it is renamed

    struct past_arrivals arrivals;

    struct file **backlog; // a stack
    size_t backlog_count;
    size_t backlog_capacity;
    bool started;
    bool held;

    struct file *next_swept;
    uint64_t sweep_credit_ms;

    uv_idle_t backlog_turn;
    uv_timer_t poll;
    uv_timer_t quiet;
    uv_timer_t listing;
    int open_handles;
};

static void on_backlog_turn(uv_idle_t *handle);
static void on_quiet(uv_timer_t *timer);

static void resume_backlog(struct tailer *tailer) {
    if (tailer->started && !tailer->held)
        uv_idle_start(&tailer->backlog_turn, on_backlog_turn);
}

static void enqueue(struct tailer *tailer, struct file *file) {
    // A file that is already waiting moves to the top.
    for (size_t i = tailer->backlog_count; file->queued && i-- > 0;)
        if (tailer->backlog[i] == file) {
            tailer->backlog[i] = tailer->backlog[tailer->backlog_count - 1];
            tailer->backlog[tailer->backlog_count - 1] = file;
            return;
        }
    file->queued = true;
    tailer->backlog = array_grow(tailer->backlog, &tailer->backlog_capacity,
                                 tailer->backlog_count + 1, sizeof(struct file *));
    tailer->backlog[tailer->backlog_count++] = file;
    resume_backlog(tailer);
}

static enum ending ending_of(const struct tailer *tailer, const struct file *file) {
    int64_t age = steady_clock_ms() - file->written_ms;
    if (age >= tailer->timing.fresh_ms)
        return ENDING_FINAL;
    bool as_at_start = file->info.size == file->old_size;
    return as_at_start || age >= (int64_t)tailer->timing.quiet_ms ? ENDING_QUIET : ENDING_GROWING;
}

static struct span inode_of(const struct file *file) {
    return (struct span){(const char *)&file->info.inode, sizeof file->info.inode};
}

static bool is_stored(struct tailer *tailer, const struct batch_entry *entry) {
    bool stored;
    struct error ignored; // at worst, an event is repeated
    return store_has_hand(tailer->store, &entry->facts.header, &stored, &ignored) && stored;
}

// Returns the index of the first that was written since the start, and has not been seen before.
static size_t find_new_hands(struct tailer *tailer, struct file *file, const struct batch *batch) {
    size_t first = batch->count;
    for (size_t i = 0; i < batch->count; i++) {
        const struct batch_entry *entry = &batch->entries[i];
        bool since_start = entry->end == END_UNKNOWN ? file->changed : entry->end > file->old_size;
        bool is_new = since_start && entry->offset >= file->live_offset;
        if (entry->result == RESULT_READ) {
            if (is_new && file->rereading)
                file->rereading = is_stored(tailer, entry);
            file->live_offset = entry->offset + 1;
        }
        if (is_new && !file->rereading)
            first = MIN(first, i);
    }
    return first;
}

static void mark_live_hands(struct tailer *tailer, struct file *file, struct batch *batch,
                            bool more) {
    size_t first = find_new_hands(tailer, file, batch);
    bool live = first < batch->count && arrival_is_play(&file->arrival, &tailer->arrivals, batch,
                                                        first, file->ending != ENDING_FINAL, more);
    batch->copied = file->changed && !file->arrival.in_play;
    if (!live)
        return;
    batch->written_ms = file->written_ms = steady_clock_ms();
    for (struct batch_entry *entry = &batch->entries[first]; entry < batch->entries + batch->count;
         entry++) {
        entry->live = entry->result == RESULT_READ;
        file->owes_last_hand &= !entry->live;
    }
}

static void open_table_of_last_hand(struct tailer *tailer, struct file *file) {
    file->owes_last_hand = false;
    struct batch *batch = history_peek_end(file->history);
    const struct batch_entry *last =
        batch && batch->count ? &batch->entries[batch->count - 1] : NULL;
    if (last && last->result == RESULT_READ) {
        batch->written_ms = file->written_ms;
        batch->copied = !could_be_just_played(&last->facts.header);
        tailer->listener.last_hand(tailer->listener.context, batch, last);
    }
    batch_free(batch);
}

static void await_quiet_if_growing(struct tailer *tailer, const struct file *file) {
    if (file->pending && file->ending == ENDING_GROWING &&
        !uv_is_active((uv_handle_t *)&tailer->quiet))
        uv_timer_start(&tailer->quiet, on_quiet, tailer->timing.quiet_ms / 4 + 1, 0);
}

// Without its cursor the file is read from the top, which costs time and nothing else.
static struct history *history_of(struct tailer *tailer, struct file *file) {
    if (!file->history) {
        file->history = allocate(1, sizeof *file->history);
        file->history->path = file->path;
        store_cursor(tailer->store, file->path, &file->history->cursor, &(struct error){0});
    }
    return file->history;
}

static void drop_history(struct file *file) {
    if (file->history)
        history_destroy(file->history);
    free(file->history);
    file->history = NULL;
}

static void read_file(struct tailer *tailer, struct file *file, size_t budget) {
    file->ending = ending_of(tailer, file);
    struct history_read read = history_read(history_of(tailer, file), file->ending, budget);
    file->pending = read.pending && !read.more;
    if (read.restarted) {
        file->old_size = file->live_offset = 0;
        file->rereading = true;
        file->arrival.in_play = false;
    }
    if (read.batch && !map_find(&tailer->inodes, inode_of(file)))
        map_add(&tailer->inodes, inode_of(file));

    bool trouble = read.content >= CONTENT_UNKNOWN;
    if (trouble && read.content != file->content && file_exists(file->path, FILE_REGULAR))
        (file->changed ? tailer->listener.not_read : tailer->listener.notice)(
            tailer->listener.context, file->path, read.why.message);
    if (read.content != CONTENT_BLANK)
        file->content = read.content;

    if (read.batch) {
        mark_live_hands(tailer, file, read.batch, read.more);
        tailer->listener.batch(tailer->listener.context, read.batch);
    }
    if (read.more)
        enqueue(tailer, file);
    else if (file->owes_last_hand)
        open_table_of_last_hand(tailer, file);
    await_quiet_if_growing(tailer, file);
}

// It will need reading again, even if it does not change.
static bool is_waiting(const struct file *file) {
    return file->pending || file->content == CONTENT_UNREADABLE;
}

static bool is_recent(const struct file *file) {
    return steady_clock_ms() - file->written_ms < RECENT_FILE_MS || is_waiting(file);
}

static void poll_or_rest(struct tailer *tailer, struct file *file) {
    struct span path = span_of(file->path);
    if (is_recent(file)) {
        int64_t *written_ms = map_find(&tailer->recent, path);
        *(written_ms ? written_ms : (int64_t *)map_add(&tailer->recent, path)) = file->written_ms;
    } else if (!file->queued) {
        drop_history(file);
    }
}

static bool has_unread_text(struct tailer *tailer, struct file *file) {
    const struct cursor *cursor = &history_of(tailer, file)->cursor;
    return cursor->size != file->info.size || cursor->modified_ns != file->info.modified_ns;
}

static void on_backlog_turn(uv_idle_t *handle) {
    struct tailer *tailer = handle->data;
    if (tailer->backlog_count == 0) {
        uv_idle_stop(handle);
        tailer->listener.caught_up(tailer->listener.context);
        return;
    }
    struct file *file = tailer->backlog[--tailer->backlog_count];
    file->queued = false;
    if (has_unread_text(tailer, file) || file->owes_last_hand)
        read_file(tailer, file, BACKLOG_BATCH_BYTES);
    poll_or_rest(tailer, file);
}

static void forget_file(struct tailer *tailer, struct file *file) {
    if (file == tailer->next_swept)
        tailer->next_swept = map_next(&tailer->files, file);
    drop_history(file);
    map_remove(&tailer->files, file);
}

static void check_file(struct tailer *tailer, struct file *file) {
    struct file_info info;
    int failure = file_inspect(file->path, &info);
    if (failure || info.kind != FILE_REGULAR) {
        if (!file->queued)
            forget_file(tailer, file);
        return;
    }

    bool same_file = info.inode == file->info.inode;
    bool grew = same_file && info.size > file->info.size;
    bool changed =
        !same_file || info.size != file->info.size || info.modified_ns != file->info.modified_ns;
    if (changed) {
        int64_t now_ms = steady_clock_ms();
        enum extent extent = file->info.size == 0            ? EXTENT_EMPTY
                             : file->pending || file->queued ? EXTENT_PARTIAL
                                                             : EXTENT_WHOLE;
        arrival_note_change(&file->arrival, extent, now_ms - file->changed_ms, same_file);
        file->changed = true;
        file->changed_ms = now_ms;
        // Growth seen with our own eyes is fresh, even on a share whose clock is wrong.
        file->written_ms = grew ? now_ms : file_written_ms(&info);
    }
    file->info = info;

    bool ending_firmer = file->pending && ending_of(tailer, file) != file->ending;
    if (changed || ending_firmer || file->content == CONTENT_UNREADABLE)
        read_file(tailer, file, LIVE_BATCH_BYTES);
    else
        await_quiet_if_growing(tailer, file);
    poll_or_rest(tailer, file);
}

static bool on_known_file(void *context, const char *path, bool touched) {
    struct tailer *tailer = context;
    struct file *file = map_find(&tailer->files, span_of(path));
    if (file)
        file->met = true;
    if (file && touched)
        check_file(tailer, file);
    return file || store_owns_file(tailer->store, path);
}

static void on_new_file(void *context, const char *path) {
    struct tailer *tailer = context;
    struct file_info info;
    if (on_known_file(tailer, path, false) || file_inspect(path, &info) != 0)
        return;
    struct file *file = map_add(&tailer->files, span_of(path));
    file->path = map_key(&tailer->files, file);
    file->info = info;
    file->written_ms = file_written_ms(&info);
    file->old_size = tailer->started ? 0 : info.size;
    file->changed = tailer->started;
    file->changed_ms = steady_clock_ms();
    file->met = true;
    file->rereading = map_find(&tailer->inodes, inode_of(file)) != NULL;

    bool fresh = ending_of(tailer, file) != ENDING_FINAL;
    file->owes_last_hand = file->arrival.in_play = fresh && !tailer->started;
    file->arrival.appended = !tailer->started;
    if (fresh && tailer->started)
        read_file(tailer, file, LIVE_BATCH_BYTES);
    else
        enqueue(tailer, file);
    poll_or_rest(tailer, file);
}

static void on_notice(void *context, const char *path, const char *message) {
    struct tailer *tailer = context;
    tailer->listener.notice(tailer->listener.context, path, message);
}

static int later_first(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a < b) - (a > b);
}

// The time of the last write that is too old for its file to be among those in play, or 0.
static int64_t out_of_play_ms(const struct map *recent) {
    if (recent->count <= MOST_FILES_IN_PLAY)
        return 0;
    int64_t *times = allocate(recent->count, sizeof *times), *next = times;
    for (const int64_t *written_ms = NULL; (written_ms = map_next(recent, written_ms));)
        *next++ = *written_ms;
    qsort(times, recent->count, sizeof *times, later_first);
    int64_t limit = times[MOST_FILES_IN_PLAY] - 1;
    free(times);
    return limit;
}

static void check_recent_files(struct tailer *tailer, bool only_pending) {
    int64_t too_old_ms = out_of_play_ms(&tailer->recent);
    for (void *entry = map_next(&tailer->recent, NULL), *next; entry; entry = next) {
        next = map_next(&tailer->recent, entry);
        struct file *file = map_find(&tailer->files, span_of(map_key(&tailer->recent, entry)));
        if (!file || !is_recent(file) || (file->written_ms <= too_old_ms && !is_waiting(file)))
            map_remove(&tailer->recent, entry);
        else if (file->pending || !only_pending)
            check_file(tailer, file);
    }
}

static void on_quiet(uv_timer_t *timer) {
    check_recent_files(timer->data, true);
}

// Checks the next files in a round of them all.
static void sweep(struct tailer *tailer, uint64_t count) {
    while (count-- && tailer->files.count) {
        struct file *file =
            tailer->next_swept ? tailer->next_swept : map_next(&tailer->files, NULL);
        tailer->next_swept = map_next(&tailer->files, file);
        check_file(tailer, file);
    }
}

// A round is spread over the polls. At one go, a large archive would hold up live hands.
static void sweep_a_share(struct tailer *tailer) {
    tailer->sweep_credit_ms +=
        MIN(tailer->files.count, MOST_FILES_PER_SWEEP) * tailer->timing.poll_ms;
    sweep(tailer, tailer->sweep_credit_ms / tailer->timing.sweep_ms);
    tailer->sweep_credit_ms %= tailer->timing.sweep_ms;
}

static void on_listing(uv_timer_t *timer) {
    struct tailer *tailer = timer->data;
    watcher_poll(tailer->watcher, true);
}

static void on_poll(uv_timer_t *timer) {
    struct tailer *tailer = timer->data;
    bool lost_track = watcher_lost_track(tailer->watcher);
    watcher_poll(tailer->watcher, lost_track);
    if (lost_track) {
        tailer->listener.lost_track(tailer->listener.context);
        sweep(tailer, tailer->files.count);
    }
    check_recent_files(tailer, false);
    sweep_a_share(tailer);
}

struct tailer *tailer_new(uv_loop_t *loop, struct store *store, struct tailer_timing timing,
                          const struct tailer_listener *listener) {
    struct tailer *tailer = allocate(1, sizeof *tailer);
    tailer->store = store;
    tailer->timing = timing;
    tailer->listener = *listener;
    tailer->files = MAP_OF(struct file);
    tailer->recent = MAP_OF(int64_t);
    tailer->inodes = MAP_OF(char);
    tailer->watcher = watcher_new(
        loop, &(struct watcher_listener){tailer, on_known_file, on_new_file, on_notice});
    uv_idle_init(loop, &tailer->backlog_turn);
    uv_timer_init(loop, &tailer->poll);
    uv_timer_init(loop, &tailer->quiet);
    uv_timer_init(loop, &tailer->listing);
    tailer->backlog_turn.data = tailer->poll.data = tailer->quiet.data = tailer->listing.data =
        tailer;
    return tailer;
}

static void on_handle_closed(uv_handle_t *handle) {
    struct tailer *tailer = handle->data;
    if (--tailer->open_handles == 0)
        free(tailer);
}

void tailer_close(struct tailer *tailer) {
    watcher_free(tailer->watcher);
    for (struct file *file = NULL; (file = map_next(&tailer->files, file));)
        drop_history(file);
    map_clear(&tailer->files);
    map_clear(&tailer->recent);
    map_clear(&tailer->inodes);
    free(tailer->backlog);

    void *handles[] = {&tailer->backlog_turn, &tailer->poll, &tailer->quiet, &tailer->listing};
    tailer->open_handles = COUNT_OF(handles);
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        uv_close(handles[i], on_handle_closed);
}

void tailer_watch(struct tailer *tailer, const char *folder) {
    watcher_add_root(tailer->watcher, folder);
}

// Links may lead anywhere, so the files that stay are those that the other folders still lead to.
void tailer_unwatch(struct tailer *tailer, const char *folder) {
    for (struct file *file = NULL; (file = map_next(&tailer->files, file));)
        file->met = false;
    watcher_remove_root(tailer->watcher, folder);
    size_t kept = 0;
    for (size_t i = 0; i < tailer->backlog_count; i++)
        if (tailer->backlog[i]->met)
            tailer->backlog[kept++] = tailer->backlog[i];
    tailer->backlog_count = kept;
    for (struct file *file = map_next(&tailer->files, NULL), *next; file; file = next) {
        next = map_next(&tailer->files, file);
        if (!file->met)
            forget_file(tailer, file);
    }
}

static int older_first(const void *left, const void *right) {
    const struct file *a = *(struct file *const *)left, *b = *(struct file *const *)right;
    return (a->written_ms > b->written_ms) - (a->written_ms < b->written_ms);
}

void tailer_start(struct tailer *tailer) {
    if (tailer->backlog_count)
        qsort(tailer->backlog, tailer->backlog_count, sizeof(struct file *), older_first);
    for (size_t i = 0; i + MOST_FILES_IN_PLAY < tailer->backlog_count; i++)
        tailer->backlog[i]->owes_last_hand = false;
    tailer->started = true;
    resume_backlog(tailer);
    uv_timer_start(&tailer->poll, on_poll, tailer->timing.poll_ms, tailer->timing.poll_ms);
    uv_timer_start(&tailer->listing, on_listing, tailer->timing.sweep_ms, tailer->timing.sweep_ms);
}

void tailer_hold_backlog(struct tailer *tailer, bool held) {
    if (held == tailer->held)
        return;
    tailer->held = held;
    if (held)
        uv_idle_stop(&tailer->backlog_turn);
    else
        resume_backlog(tailer);
}

size_t tailer_file_count(const struct tailer *tailer) {
    return tailer->files.count;
}

size_t tailer_backlog_count(const struct tailer *tailer) {
    return tailer->backlog_count;
}
