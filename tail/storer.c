#include "tail/storer.h"

#include <stdlib.h>
#include <uv.h>

// Enough for the reading to go on during a checkpoint.
enum { QUEUE_SIZE = 32 };

struct job {
    struct batch *batch; // NULL ends the threads, and comes only once all others are finished
    double tag;
    bool stored;
};

struct storer {
    struct store *store;
    struct storer_listener listener;
    uv_thread_t compressor;
    uv_thread_t writer;
    uv_sem_t uncompressed;
    uv_sem_t waiting;
    uv_sem_t finished;
    struct job jobs[QUEUE_SIZE];
    struct error error; // the thread's, until a job comes back unstored

    size_t added;
    size_t reported;
    bool failed;
};

static void compress_jobs(void *context) {
    struct storer *storer = context;
    struct compression compression = {0};
    bool ended = false;
    for (size_t next = 0; !ended; next++) {
        uv_sem_wait(&storer->uncompressed);
        struct batch *batch = storer->jobs[next % QUEUE_SIZE].batch;
        ended = !batch;
        if (batch)
            batch_compress(batch, &compression);
        uv_sem_post(&storer->waiting);
    }
    compression_destroy(&compression);
}

// Waits for a job, and takes with it those that are ready too, as one commit is quicker than many.
// Returns how many there are.
static size_t take_batches(struct storer *storer, size_t first, struct batch **batches) {
    size_t count = 0, weight = 0;
    uv_sem_wait(&storer->waiting);
    do {
        batches[count] = storer->jobs[(first + count) % QUEUE_SIZE].batch;
        if (!batches[count])
            break;
        weight += batch_weight(batches[count++]);
    } while (count < QUEUE_SIZE / 2 && weight < BULK_HANDS_PER_TURN &&
             uv_sem_trywait(&storer->waiting) == 0);
    return count;
}

static void run_jobs(void *context) {
    struct storer *storer = context;
    struct batch *batches[QUEUE_SIZE];
    bool sound = true;
    for (size_t next = 0, count; (count = take_batches(storer, next, batches));) {
        sound = sound && store_add_all(storer->store, batches, count, &storer->error);
        while (count--) {
            struct job *job = &storer->jobs[next++ % QUEUE_SIZE];
            job->stored = sound;
            uv_sem_post(&storer->finished);
        }
    }
}

struct storer *storer_start(struct store *store, struct storer_listener listener) {
    struct storer *storer = allocate(1, sizeof *storer);
    storer->store = store;
    storer->listener = listener;
    if (uv_sem_init(&storer->waiting, 0) != 0 || uv_sem_init(&storer->finished, 0) != 0 ||
        uv_sem_init(&storer->uncompressed, 0) != 0 ||
        uv_thread_create(&storer->compressor, compress_jobs, storer) != 0 ||
        uv_thread_create(&storer->writer, run_jobs, storer) != 0)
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
        storer->failed |= !job->stored;
    }
    if (storer->failed)
        *error = storer->error;
    return !storer->failed;
}

// A batch is freed only as another takes its place. Freed several at once, their pages would go
// back to the system, and have to be faulted in again.
static void add_job(struct storer *storer, struct job job) {
    struct job *slot = &storer->jobs[storer->added++ % QUEUE_SIZE];
    batch_free(slot->batch);
    *slot = job;
    uv_sem_post(&storer->uncompressed);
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
    uv_thread_join(&storer->compressor);
    uv_thread_join(&storer->writer);
    for (size_t i = 0; i < QUEUE_SIZE; i++)
        batch_free(storer->jobs[i].batch);
    uv_sem_destroy(&storer->uncompressed);
    uv_sem_destroy(&storer->waiting);
    uv_sem_destroy(&storer->finished);
    free(storer);
}
