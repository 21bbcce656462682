// An import, on a thread and a connection of its own, whose progress the page asks for. There is
// one at a time. Any thread may call these.
#pragma once

#include <stdatomic.h>
#include <uv.h>

#include "core/base/error.h"
#include "core/store/batch.h"
#include "hud/base/json.h"
#include "tail/files.h"

struct import_job {
    const char *database;
    uv_mutex_t lock;
    uv_thread_t thread;
    bool started, running;
    atomic_bool stop;

    struct names paths;
    char
        *upload_folder; // which holds the paths, each in a folder of its own, and is to go; or NULL
    double share_done;
    json_int_t hands[RESULT_REFUSED + 1];
    json_int_t summaries, notes, trouble_count;
    json_t *troubles; // the first of them
    struct error failure;
};

void import_job_init(struct import_job *job, const char *database);
void import_job_destroy(struct import_job *job); // stops it, and waits

// Takes over the paths and the folder, even on failure.
bool import_job_start(struct import_job *job, struct names paths, char *upload_folder,
                      struct error *error);

// Of the latest.
json_t *import_job_json(struct import_job *job);

// Removes uploaded files, and frees their names.
void uploads_remove(struct names *paths, char *upload_folder);
