#include "hud/live/folder_watch.h"

// An editor may empty a file before it writes the new text.
enum { PAUSE_MS = 40 };

void folder_watch_init(struct folder_watch *watch, uv_loop_t *loop, void (*changed)(void *context),
                       void *context) {
    *watch = (struct folder_watch){.changed = changed, .context = context};
    uv_timer_init(loop, &watch->pause);
    watch->pause.data = watch;
}

void folder_watch_destroy(struct folder_watch *watch) {
    names_destroy(&watch->folders);
}

static void on_pause(uv_timer_t *timer) {
    struct folder_watch *watch = timer->data;
    watch->changed(watch->context);
}

static void on_change(uv_fs_event_t *handle, const char *name, int events, int status) {
    (void)name, (void)events, (void)status;
    struct folder_watch *watch = handle->data;
    if (!uv_is_active((uv_handle_t *)&watch->pause))
        uv_timer_start(&watch->pause, on_pause, PAUSE_MS, 0);
}

void folder_watch_add(struct folder_watch *watch, const struct names *folders) {
    for (size_t i = 0; i < folders->count && watch->folders.count < MAX_WATCHED_FOLDERS; i++) {
        const char *folder = folders->items[i];
        if (names_have(&watch->folders, folder) || !file_exists(folder, FILE_FOLDER))
            continue;
        uv_fs_event_t *handle = &watch->watches[watch->folders.count];
        names_add(&watch->folders, string_copy(folder));
        uv_fs_event_init(watch->pause.loop, handle);
        handle->data = watch;
        uv_fs_event_start(handle, on_change, folder, 0);
    }
}
