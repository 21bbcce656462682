#include "tail/import.h"

#include <stdlib.h>
#include <uv.h>

#include "core/base/map.h"

enum {
    BATCH_BYTES = 1 << 20,
    HANDS_PER_FLUSH = 40000,
    LONGEST_TURN_MS = 200, // of holding the write lock, before a live HUD gets a chance at it
    YIELD_MS = 3,
};

struct importer {
    struct store *store;
    const struct import_listener *listener;
    struct error *error;
    struct names to_do; // a stack
    struct map folders; // already entered, so that links cannot loop
    uint64_t turn_began_ns;
    bool failed; // the database did
};

static void pass_over(struct importer *importer, const char *path, enum content content,
                      const char *why) {
    importer->listener->passed_over(importer->listener->context, path, content, why);
}

static void report_unreadable(struct importer *importer, const char *path, int failure) {
    char *why = string_format("cannot be read: %s", uv_strerror(failure));
    pass_over(importer, path, CONTENT_UNREADABLE, why);
    free(why);
}

static bool store_batch(void *context, struct batch *batch) {
    struct importer *importer = context;
    if (uv_hrtime() - importer->turn_began_ns > LONGEST_TURN_MS * UINT64_C(1000000)) {
        uv_sleep(YIELD_MS);
        importer->turn_began_ns = uv_hrtime();
    }
    importer->failed = !store_add(importer->store, batch, importer->error);
    if (importer->failed)
        return false;
    importer->listener->stored(importer->listener->context, batch);
    importer->failed = !store_flush_counters(importer->store, HANDS_PER_FLUSH, importer->error);
    return !importer->failed;
}

static void import_file(struct importer *importer, const char *path) {
    struct error why;
    enum content content = history_read_all(path, BATCH_BYTES, store_batch, importer, &why);
    if (content != CONTENT_HANDS && content != CONTENT_BLANK)
        pass_over(importer, path, content, why.message);
}

static void enter_folder(struct importer *importer, const char *path) {
    if (map_find(&importer->folders, span_of(path)))
        return;
    map_add(&importer->folders, span_of(path));
    struct names names = {0};
    int failure = folder_list(path, &names);
    if (failure)
        report_unreadable(importer, path, failure);
    for (size_t i = names.count; i-- > 0;)
        if (!name_is_hidden(names.items[i]))
            names_add(&importer->to_do, path_join(path, names.items[i]));
    names_destroy(&names);
}

static void import_path(struct importer *importer, const char *path) {
    struct file_info info;
    int failure = file_inspect(path, &info);
    char *real = path_resolve(path);
    if (failure || !real)
        report_unreadable(importer, path, failure ? failure : UV_ENOENT);
    else if (info.kind == FILE_FOLDER)
        enter_folder(importer, real);
    else if (!store_owns_file(importer->store, real))
        import_file(importer, real);
    free(real);
}

bool import_paths(struct store *store, char *const *paths, size_t count,
                  const struct import_listener *listener, struct error *error) {
    struct importer importer = {store, listener, error, .folders = MAP_OF(char)};
    for (size_t i = count; i-- > 0;)
        names_add(&importer.to_do, string_copy(paths[i]));

    while (!importer.failed && importer.to_do.count) {
        char *path = importer.to_do.items[--importer.to_do.count];
        import_path(&importer, path);
        free(path);
    }
    names_destroy(&importer.to_do);
    map_clear(&importer.folders);
    return !importer.failed && store_flush_counters(store, 1, error);
}
