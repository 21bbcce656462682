#include "hud/live/mailbox.h"

#include <stdlib.h>

struct message *message_new(enum message_kind kind, const struct snapshot *table) {
    struct message *message = allocate(1, sizeof *message);
    message->kind = kind;
    if (table)
        message->table = *table;
    return message;
}

void message_free(struct message *message) {
    (message->free_payload ? message->free_payload : free)(message->payload);
    free(message);
}

void queue_push(struct message_queue *queue, struct message *message) {
    assert(message != queue->first);
    assert(!queue->first || !queue->last->next);
    message->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = message;
    queue->last = message;
}

struct message *queue_pop(struct message_queue *queue) {
    struct message *message = queue->first;
    if (message)
        queue->first = message->next;
    return message;
}

void queue_clear(struct message_queue *queue) {
    while (queue->first)
        message_free(queue_pop(queue));
}

void mailbox_init(struct mailbox *mailbox, void (*wake)(void *context), void *context) {
    *mailbox = (struct mailbox){.wake = wake, .context = context};
    if (uv_mutex_init(&mailbox->lock) != 0)
        out_of_memory();
}

void mailbox_destroy(struct mailbox *mailbox) {
    queue_clear(&mailbox->queue);
    uv_mutex_destroy(&mailbox->lock);
}

// The wake is under the lock, so that the reader cannot take the last message and leave before it.
void mailbox_post(struct mailbox *mailbox, struct message *message) {
    uv_mutex_lock(&mailbox->lock);
    bool was_empty = !mailbox->queue.first;
    queue_push(&mailbox->queue, message);
    if (was_empty)
        mailbox->wake(mailbox->context);
    uv_mutex_unlock(&mailbox->lock);
}

struct message *mailbox_take(struct mailbox *mailbox) {
    uv_mutex_lock(&mailbox->lock);
    struct message *message = queue_pop(&mailbox->queue);
    uv_mutex_unlock(&mailbox->lock);
    return message;
}

void mailbox_request(struct mailbox *mailbox, const struct snapshot *table,
                     const struct request *request, const char *text) {
    struct message *message = message_new(MESSAGE_REQUEST, table);
    message->request = *request;
    message->payload = text ? string_copy(text) : NULL;
    mailbox_post(mailbox, message);
}
