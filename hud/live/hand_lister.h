// Finds the hands that a view has asked to list, off the tracker's thread.
#pragma once

#include "hud/live/background_job.h"
#include "hud/live/open_tables.h"

struct hand_lister {
    struct background_job job; // first, so that its task can find the rest
    uv_loop_t *loop;
    struct open_tables *tables;
    struct message *asked; // the latest request, kept so that it can be answered again
    bool due;
    struct message *answer; // the job's, while it runs
    char name[MAX_NAME_SIZE + 1];
    struct filter filter;
};

void hand_lister_init(struct hand_lister *lister, uv_loop_t *loop, const char *database,
                      struct status *status, struct open_tables *tables);
void hand_lister_destroy(struct hand_lister *lister);

// Only the latest request is sure of an answer.
void hand_lister_ask(struct hand_lister *lister, const struct message *request);

// Answers it again, since a mark or a tag has changed.
void hand_lister_repeat(struct hand_lister *lister);

// Nothing more is started.
static inline void hand_lister_stop(struct hand_lister *lister) {
    lister->due = false;
}
