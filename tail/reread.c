#include "tail/reread.h"

#include <stdlib.h>

#include "core/base/map.h"
#include "core/store/reread.h"

struct found_files {
    bool any_wanted;
    struct map tried;
    struct names paths;
};

// A member's path is its archive's with more after it, so a missing file's parents are tried too.
static void find_file(void *context, struct span stored_path) {
    struct found_files *found = context;
    found->any_wanted = true;
    char *path = string_format("%.*s", SPAN_ARGS(stored_path));
    while (!map_find(&found->tried, span_of(path))) {
        map_add(&found->tried, span_of(path));
        if (file_exists(path, FILE_REGULAR)) {
            names_add(&found->paths, path);
            return;
        }
        char *parent = path_parent(path);
        free(path);
        path = parent;
    }
    free(path);
}

bool reread_files(struct store *store, const struct import_listener *listener, size_t *count,
                  struct error *error) {
    struct found_files found = {.tried = MAP_OF(char)};
    bool done = store_visit_files_to_reread(store, find_file, &found, error);
    *count = found.paths.count;
    if (done && *count)
        done = import_paths(store, found.paths.items, *count, NO_ROOM, listener, error);
    if (done && found.any_wanted)
        done = store_clear_files_to_reread(store, error);
    map_clear(&found.tried);
    names_destroy(&found.paths);
    return done;
}
