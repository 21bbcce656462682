#include "tail/storer.h"

#include <stdlib.h>
#include <uv.h>

// Enough for the reading to go on while the pending hands are filed.
enum { QUEUE_SIZE = 16 };

struct job {
    struct batch *batch; // NULL ends the thread
    double tag;
    bool stored;
    bool sound; // the database still is
};

struct storer {
    struct store *store;
    struct storer_listener listener;
    uv_thread_t thread;
    uv_sem_t waiting;
    uv_sem_t finished;
    struct job jobs[QUEUE_SIZE];
    struct error error; // the thread's, until a job comes back unsound

    size_t added;
    size_t reported;
    bool failed;
};

static void run_jobs(void *context) {
    struct storer *storer = context;
    bool sound = true;
    for (size_t next = 0;; next++) {
        uv_sem_wait(&storer->waiting);
        struct job *job = &storer->jobs[next % QUEUE_SIZE];
        if (!job->batch)
            return;
        job->stored = sound && store_add(storer->store, job->batch, &storer->error);
        job->sound = sound =
            job->stored && store_file_some(storer->store, BULK_HANDS_PER_ROUND, &storer->error);
        uv_sem_post(&storer->finished);
    }
}

struct storer *storer_start(struct store *store, struct storer_listener listener) {
    struct storer *storer = allocate(1, sizeof *storer);
    storer->store = store;
    storer->listener = listener;
    if (uv_sem_init(&storer->waiting, 0) != 0 || uv_sem_init(&storer->finished, 0) != 0 ||
        uv_thread_create(&storer->thread, run_jobs, storer) != 0)
        out_of_memory();
    return storer;
}

// Reports the jobs that are finished, and waits until at most `most_left` are not.
static bool report(struct storer *storer, size_t most_left, struct error *error) {
    while (storer->reported < storer->added) {
        if (storer->added - storer->reported > most_left)
            uv_sem_wait(&storer->finished);
        else if (uv_sem_trywait(&storer->finished) != 0)
            break;
        struct job *job = &storer->jobs[storer->reported++ % QUEUE_SIZE];
        if (job->stored)
            storer->listener.stored(storer->listener.context, job->batch, job->tag);
        storer->failed |= !job->sound;
        batch_free(job->batch);
    }
    if (storer->failed)
        *error = storer->error;
    return !storer->failed;
}

static void add_job(struct storer *storer, struct job job) {
    storer->jobs[storer->added++ % QUEUE_SIZE] = job;
    uv_sem_post(&storer->waiting);
}

bool storer_add(struct storer *storer, struct batch *batch, double tag, struct error *error) {
    if (!report(storer, QUEUE_SIZE - 1, error))
        return false;
    struct job job = {.batch = allocate(1, sizeof *batch), .tag = tag};
    *job.batch = *batch;
    *batch = (struct batch){0};
    add_job(storer, job);
    return true;
}

bool storer_wait(struct storer *storer, struct error *error) {
    return report(storer, 0, error);
}

void storer_stop(struct storer *storer) {
    storer_wait(storer, &(struct error){0});
    add_job(storer, (struct job){0});
    uv_thread_join(&storer->thread);
    uv_sem_destroy(&storer->waiting);
    uv_sem_destroy(&storer->finished);
    free(storer);
}
