// Does what a view asks.
#include <stdlib.h>

#include "core/store/marks.h"
#include "core/store/notes.h"
#include "hud/base/say.h"
#include "hud/live/tracker_internal.h"

static void report(struct tracker *tracker, bool done, const struct error *error) {
    if (done)
        status_withdraw(&tracker->status, TOPIC_REQUEST);
    else
        status_post(&tracker->status, TOPIC_REQUEST, "%s", error->message);
}

static bool change_setup(struct tracker *tracker, const struct snapshot *table,
                         const struct request *request, struct error *error) {
    const char *room = scope_name(table->scope, SCOPE_ROOM);
    switch (request->kind) {
    case REQUEST_EDIT_LAYOUT:
        return layout_edit(table->setup.arrangement.layout, &request->edit, error);
    case REQUEST_CHOOSE_LAYOUT:
        return setup_files_choose_layout(tracker->plan->setup_files, kind_of(table), request->word,
                                         error);
    case REQUEST_CHOOSE:
        return choices_set(kind_of(table), request->key, request->word, error);
    case REQUEST_MOVE:
        return choices_move(kind_of(table), request->place, request->centre, error);
    case REQUEST_PLACE_SEATS: // panels that were dragged to mend the old seats follow the new
        return seat_map_place(room, table->setup.shape.seats, request->seats, error) &&
               choices_reset_places(kind_of(table), false, error);
    case REQUEST_FORGET_SEATS:
        return seat_map_place(room, table->setup.shape.seats, NULL, error);
    default:
        return choices_reset_places(kind_of(table), true, error);
    }
}

static bool is_note_on(const struct message *message, const struct message *asked) {
    return message->request.kind == REQUEST_SAVE_NOTE &&
           message->table.key.room == asked->table.key.room &&
           strcmp(message->request.word, asked->request.word) == 0;
}

static void send_text(struct tracker *tracker, const struct message *asked, const char *text) {
    struct message *answer = message_new(MESSAGE_NOTE, &asked->table);
    answer->request = asked->request;
    answer->payload = string_copy(text);
    open_tables_send(&tracker->tables, answer);
}

// A note that cannot be read is not opened, since saving would then wipe it.
static bool send_note(struct tracker *tracker, const struct message *asked, struct error *error) {
    struct buffer stored = {0};
    bool read = store_note(tracker->write_queue.store, asked->table.scope.part[SCOPE_ROOM],
                           span_of(asked->request.word), &stored, error);
    const char *text = buffer_string(&stored);
    for (const struct message *waiting = tracker->unwritten.first; waiting; waiting = waiting->next)
        if (is_note_on(waiting, asked))
            text = waiting->payload;
    if (read)
        send_text(tracker, asked, text);
    buffer_destroy(&stored);
    return read;
}

static bool take_drop(struct tracker *tracker, const char *path, struct error *error) {
    if (file_exists(path, FILE_FOLDER))
        return folders_add(tracker, path, error);
    dropped_files_add(&tracker->dropped, &tracker->loop, path);
    return true;
}

static bool change_titles(struct tracker *tracker, const struct request *request,
                          struct error *error) {
    const struct title_rule *shape = &request->shape;
    const char *room = room_get((enum room_id)shape->room)->display_name;
    bool learning = request->kind == REQUEST_LEARN_TITLE;
    if (!(learning ? title_rules_learn : title_rules_forget)(shape, error))
        return false;
    status_post(&tracker->status, TOPIC_LEARNT,
                learning ? "Learnt that titles at %s can look like \"%s\". Its other tables now "
                           "need no click. \"Forget\" in the home window undoes this"
                         : "Forgot that titles at %s can look like \"%s\"",
                room, shape->pattern);
    tracker_reload(tracker);
    return true;
}

static bool is_written(enum request_kind kind) {
    return kind == REQUEST_MARK || kind == REQUEST_UNMARK || kind == REQUEST_SAVE_TAG ||
           kind == REQUEST_SAVE_NOTE || kind == REQUEST_LABEL;
}

static bool write_one(struct store *store, const struct message *message, struct error *error) {
    const struct request *request = &message->request;
    enum room_id room = message->table.scope.part[SCOPE_ROOM];
    struct span word = span_of(request->word),
                text = span_of(message->payload ? message->payload : "");
    assert(is_written(request->kind));
    switch (request->kind) {
    case REQUEST_SAVE_NOTE:
        return store_set_note(store, &(struct note){room, word, text}, error);
    case REQUEST_LABEL:
        return store_set_label(store, room, word, span_of(request->key), error);
    case REQUEST_SAVE_TAG:
        text = span_trim(span_take_line(&text));
        return !text.size || store_set_tag(store, room, word, text, true, error);
    default:
        return store_set_mark(store, room, word, request->kind == REQUEST_MARK, error);
    }
}

static bool write_waiting(struct tracker *tracker, struct error *error) {
    struct message_queue *queue = &tracker->unwritten;
    while (queue->first && write_one(tracker->write_queue.store, queue->first, error))
        message_free(queue_pop(queue));
    return !queue->first ||
           fail_with(error, "%s. The note or mark will be stored as soon as it can be",
                     error->message);
}

void requests_write(struct tracker *tracker) {
    struct error error;
    if (!tracker->unwritten.first)
        return;
    report(tracker, write_waiting(tracker, &error), &error);
    live_counts_note_marking(&tracker->write_queue.live_counts);
    open_tables_refresh(&tracker->tables, MESSAGE_REFRESH);
    if (!tracker->unwritten.first)
        hand_lister_repeat(&tracker->lister);
}

bool requests_close(struct tracker *tracker) {
    bool written = write_waiting(tracker, &(struct error){0});
    for (struct message *left; (left = queue_pop(&tracker->unwritten)); message_free(left))
        if (left->request.kind == REQUEST_SAVE_NOTE)
            say("this note on %s could not be stored: %s", left->request.word,
                (const char *)left->payload);
        else if (left->request.kind == REQUEST_LABEL)
            say("the label on %s could not be stored", left->request.word);
        else
            say("the mark on hand %s could not be stored", left->request.word);
    return written;
}

static void handle_for_table(struct tracker *tracker, const struct message *message) {
    const struct request *request = &message->request;
    struct error error;
    open_tables_recover(&tracker->tables, &message->table);
    if (request->kind == REQUEST_PLAYER_DATA) {
        open_tables_send_player_data(&tracker->tables, &message->table, request);
    } else if (request->kind == REQUEST_LIST_HANDS) {
        hand_lister_ask(&tracker->lister, message);
    } else if (request->kind == REQUEST_OPEN_TAG) {
        send_text(tracker, message, "");
    } else if (request->kind == REQUEST_OPEN_NOTE) {
        report(tracker, send_note(tracker, message, &error), &error);
    } else {
        report(tracker, change_setup(tracker, &message->table, request, &error), &error);
        tracker_reload(tracker);
    }
}

void requests_handle(struct tracker *tracker, struct message *message) {
    enum request_kind kind = message->request.kind;
    struct error error;
    if (is_written(kind)) {
        struct snapshot *table = open_tables_recover(&tracker->tables, &message->table);
        if (kind != REQUEST_SAVE_NOTE && kind != REQUEST_LABEL &&
            strcmp(table->hand, message->request.word) == 0)
            table->marked = kind != REQUEST_UNMARK;
        queue_push(&tracker->unwritten, message);
        message = NULL;
    }
    if (!tracker->tailer) // stopping: what was written down is still stored, on the way out
        kind = REQUEST_NOTHING;
    if (kind == REQUEST_QUIT)
        tracker_stop(tracker);
    else if (kind == REQUEST_REVIEW)
        background_job_start(&tracker->review, &tracker->loop);
    else if (kind == REQUEST_DROP)
        report(tracker, take_drop(tracker, message->payload, &error), &error);
    else if (kind == REQUEST_UNWATCH)
        report(tracker, folders_remove(tracker, message->payload, &error), &error);
    else if (kind == REQUEST_LEARN_TITLE || kind == REQUEST_FORGET_TITLE)
        report(tracker, change_titles(tracker, &message->request, &error), &error);
    else if (kind != REQUEST_NOTHING && message)
        handle_for_table(tracker, message);
    if (tracker->tailer) {
        requests_write(tracker);
        notices_send(tracker);
    }
    if (message)
        message_free(message);
}
