#include "tail/store_threads.h"

#include <stdlib.h>
#include <uv.h>

// Enough for the reading to go on during a checkpoint.
enum { QUEUE_SIZE = 32 };

struct job {
    struct batch *batch; // NULL ends the threads, and comes only once all others are finished
    double tag;
    bool stored;
};

struct store_threads {
    struct store *store;
    struct store_listener listener;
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
    struct store_threads *store_threads = context;
    struct compression compression = {0};
    bool ended = false;
    for (size_t next = 0; !ended; next++) {
        uv_sem_wait(&store_threads->uncompressed);
        struct batch *batch = store_threads->jobs[next % QUEUE_SIZE].batch;
        ended = !batch;
        if (batch)
            batch_compress(batch, &compression);
        uv_sem_post(&store_threads->waiting);
    }
    compression_destroy(&compression);
}

// Waits for a job, and takes with it those that are ready too, as one commit is quicker than many.
// Returns how many there are.
static size_t take_batches(struct store_threads *store_threads, size_t first,
                           struct batch **batches) {
    size_t count = 0, weight = 0;
    uv_sem_wait(&store_threads->waiting);
    do {
        batches[count] = store_threads->jobs[(first + count) % QUEUE_SIZE].batch;
        if (!batches[count])
            break;
        weight += batch_weight(batches[count++]);
    } while (count < QUEUE_SIZE / 2 && weight < BULK_HANDS_PER_TURN &&
             uv_sem_trywait(&store_threads->waiting) == 0);
    return count;
}

static void run_jobs(void *context) {
    struct store_threads *store_threads = context;
    struct batch *batches[QUEUE_SIZE];
    bool sound = true;
    for (size_t next = 0, count; (count = take_batches(store_threads, next, batches));) {
        sound = sound && store_add_all(store_threads->store, batches, count, &store_threads->error);
        while (count--) {
            struct job *job = &store_threads->jobs[next++ % QUEUE_SIZE];
            job->stored = sound;
            uv_sem_post(&store_threads->finished);
        }
    }
}

struct store_threads *store_threads_start(struct store *store, struct store_listener listener) {
    struct store_threads *store_threads = allocate(1, sizeof *store_threads);
    store_threads->store = store;
    store_threads->listener = listener;
    if (uv_sem_init(&store_threads->waiting, 0) != 0 ||
        uv_sem_init(&store_threads->finished, 0) != 0 ||
        uv_sem_init(&store_threads->uncompressed, 0) != 0 ||
        uv_thread_create(&store_threads->compressor, compress_jobs, store_threads) != 0 ||
        uv_thread_create(&store_threads->writer, run_jobs, store_threads) != 0)
        out_of_memory();
    return store_threads;
}

// Reports the jobs that are finished, and waits until at most `most_left` are not.
static bool report(struct store_threads *store_threads, size_t most_left, struct error *error) {
    while (store_threads->reported < store_threads->added) {
        if (store_threads->added - store_threads->reported > most_left)
            uv_sem_wait(&store_threads->finished);
        else if (uv_sem_trywait(&store_threads->finished) != 0)
            break;
        struct job *job = &store_threads->jobs[store_threads->reported++ % QUEUE_SIZE];
        if (job->stored)
            store_threads->listener.stored(store_threads->listener.context, job->batch, job->tag);
        store_threads->failed |= !job->stored;
    }
    if (store_threads->failed)
        *error = store_threads->error;
    return !store_threads->failed;
}

// A batch is freed only as another takes its place. Freed several at once, their pages would go
// back to the system, and have to be faulted in again.
static void add_job(struct store_threads *store_threads, struct job job) {
    assert(store_threads->added - store_threads->reported <
           QUEUE_SIZE); // the slot's last job is done
    struct job *slot = &store_threads->jobs[store_threads->added++ % QUEUE_SIZE];
    batch_free(slot->batch);
    *slot = job;
    uv_sem_post(&store_threads->uncompressed);
}

bool store_threads_add(struct store_threads *store_threads, struct batch *batch, double tag,
                       struct error *error) {
    if (!report(store_threads, QUEUE_SIZE - 1, error))
        return false;
    struct job job = {.batch = allocate(1, sizeof *batch), .tag = tag};
    *job.batch = *batch;
    *batch = (struct batch){0};
    add_job(store_threads, job);
    return true;
}

bool store_threads_wait(struct store_threads *store_threads, struct error *error) {
    return report(store_threads, 0, error);
}

void store_threads_stop(struct store_threads *store_threads) {
    store_threads_wait(store_threads, &(struct error){0});
    add_job(store_threads, (struct job){0});
    uv_thread_join(&store_threads->compressor);
    uv_thread_join(&store_threads->writer);
    for (size_t i = 0; i < QUEUE_SIZE; i++)
        batch_free(store_threads->jobs[i].batch);
    uv_sem_destroy(&store_threads->uncompressed);
    uv_sem_destroy(&store_threads->waiting);
    uv_sem_destroy(&store_threads->finished);
    free(store_threads);
}
