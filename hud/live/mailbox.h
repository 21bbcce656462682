// How the tracker's thread and the view's talk. The tracker posts a message; the view shows it and
// posts the same message back as a receipt, in order. A view may also post requests. Whoever holds
// a message owns it.
#pragma once

#include <uv.h>

#include "hud/base/rect.h"
#include "hud/live/request.h"
#include "hud/live/snapshot.h"

enum message_kind {
    MESSAGE_HAND,        // a hand arrived live
    MESSAGE_OLD_HAND,    // one that its table has moved on from; it has an event, but is not shown
    MESSAGE_SEATS,       // a client's log has changed who has a panel
    MESSAGE_OPENING,     // a table that was in play at the start
    MESSAGE_REFRESH,     // the same hand, with other counts or another setup
    MESSAGE_STATUS,      // the payload is a struct status; no table
    MESSAGE_TITLES,      // the payload is a struct title_rules; no table
    MESSAGE_PLAYER_DATA, // the payload is a struct popup data
    MESSAGE_HANDS,       // the payload is a struct listed_hands
    MESSAGE_NOTE,        // the payload is the note that the request asked to open
    MESSAGE_REQUEST,     // from the view
    MESSAGE_READY,       // the backlog is in; no table
    MESSAGE_QUIT,        // the last message; no table
};

struct message {
    struct message *next;
    enum message_kind kind;
    uint64_t batch; // its event waits until this many batches are stored
    struct snapshot table;
    bool new_layout;               // of a refresh: its cells, or what they count, have changed
    struct rect panels[MAX_SEATS]; // on the screen, by player; the view fills in those it drew
    struct rect tag;
    bool printed; // in the terminal, where panels have no place
    struct request request;
    void *payload;                // freed with the message
    void (*free_payload)(void *); // NULL for free()
};

// `table` may be NULL.
struct message *message_new(enum message_kind kind, const struct snapshot *table);
void message_free(struct message *message);

static inline bool message_is_hand(const struct message *message) {
    return message->kind == MESSAGE_HAND || message->kind == MESSAGE_OLD_HAND;
}

// For one thread's use.
struct message_queue {
    struct message *first;
    struct message *last;
};

void queue_push(struct message_queue *queue, struct message *message);
struct message *queue_pop(struct message_queue *queue); // NULL when empty
void queue_clear(struct message_queue *queue);

struct mailbox {
    uv_mutex_t lock;
    struct message_queue queue;
    void (*wake)(void *context); // called by the poster when the mailbox stops being empty
    void *context;
};

void mailbox_init(struct mailbox *mailbox, void (*wake)(void *context), void *context);
void mailbox_destroy(struct mailbox *mailbox);
void mailbox_post(struct mailbox *mailbox, struct message *message);
struct message *mailbox_take(struct mailbox *mailbox); // NULL when empty

// Copies `text`, if it is not NULL, as the payload.
void mailbox_request(struct mailbox *mailbox, const struct snapshot *table,
                     const struct request *request, const char *text);
