#include <stdlib.h>

#include "tail/discovery_internal.h"
#include "tail/glob.h"

void discover_folders(const char *home, struct names *found) {
    struct folder_patterns *patterns = allocate(room_count() + 1, sizeof *patterns);
    for (enum room_id id = 0; id < room_count(); id++)
        patterns[id] =
            (struct folder_patterns){room_get(id)->windows_folders, room_get(id)->home_folders};
    discover_matches(home, patterns, found);
    free(patterns);
}

void discover_log_folders(const struct log_format *log, const char *home,
                          const struct names *histories, struct names *found) {
    if (home)
        discover_matches(
            home, (const struct folder_patterns[]){{log->windows_folders, log->home_folders}, {0}},
            found);
    for (size_t i = 0; i < histories->count; i++) {
        char *path = path_resolve(histories->items[i]);
        for (char *end; path && (end = strrchr(path, '/')); *end = '\0')
            if (span_is_any_case(span_of(end + 1), log->client_folder))
                glob_folders(path, log->folder, found);
        free(path);
    }
}
