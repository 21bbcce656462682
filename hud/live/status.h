// What the tracker has to say about itself, for the home window.
#pragma once

#include <stdint.h>

#include "core/base/error.h"

enum { MAX_LISTED_FOLDERS = 32, LAYOUT_NAMES_SIZE = 4096 };

// Each holds its latest notice. To add one, name it here and call status_post().
enum topic {
    TOPIC_DATABASE,
    TOPIC_DATABASE_FILE, // it was moved, replaced or upgraded
    TOPIC_SETUP,         // a mistake in a layout or another such file
    TOPIC_REQUEST,       // something asked for with the mouse could not be done
    TOPIC_REFUSED,
    TOPIC_FILE,
    TOPIC_ROOM,
    TOPIC_SUMMARIES,
    TOPIC_REVIEW,
    TOPIC_IMPORT,
    TOPIC_LEARNT,
    TOPIC_CLIENT_LOG,
    TOPICS,
};

// The others are news of something that went as it should.
static inline bool topic_is_warning(enum topic topic) {
    return topic < TOPIC_IMPORT;
}

struct status {
    bool ready;
    size_t files;
    size_t files_to_go;
    uint64_t hands_added;
    uint64_t hands_refused;

    size_t folder_count; // may be more than are listed
    struct listed_folder {
        char path[512];
        bool exists;
    } folders[MAX_LISTED_FOLDERS];

    char layouts[LAYOUT_NAMES_SIZE]; // each name ends in a slash, which none can hold
    size_t layouts_left_out;

    struct error notices[TOPICS]; // empty where there is nothing to say
};

// Also says it in the terminal, unless it is what the topic holds already.
void status_post(struct status *status, enum topic topic, const char *format, ...)
    PRINTF_LIKE(3, 4);

void status_withdraw(struct status *status, enum topic topic);

void status_add_folder(struct status *status, const char *path);
void status_list_layouts(struct status *status);
