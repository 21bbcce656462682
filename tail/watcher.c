#include "tail/watcher.h"

#include <stdlib.h>

#include "core/base/clock.h"
#include "core/base/map.h"

enum {
    RECENT_FOLDER_MS = 24 * 3600 * 1000,
    FLOOD = 8000, // half of what Linux queues by default; libuv does not pass its overflow on
};

struct folder {
    uv_fs_event_t watch; // first, so that closing it can free the folder
    struct watcher *watcher;
    char *path;
    struct file_info listed; // the folder as it was when last listed
    bool unreadable;
};

struct root {
    bool missing;
};

struct watcher {
    uv_loop_t *loop;
    struct watcher_listener listener;
    struct map roots;     // path as given → struct root
    struct map folders;   // real path → struct folder *
    struct names to_list; // a stack of real paths
    size_t notifications;
    bool said_no_watch;
};

static void notice(struct watcher *watcher, const char *path, const char *message, int failure) {
    char *text = failure ? string_format("%s (%s)", message, uv_strerror(failure)) : NULL;
    watcher->listener.notice(watcher->listener.context, path, text ? text : message);
    free(text);
}

static bool has_watch(const struct folder *folder) {
    return uv_is_active((const uv_handle_t *)&folder->watch);
}

static void free_folder(uv_handle_t *watch) {
    struct folder *folder = (struct folder *)watch;
    free(folder->path);
    free(folder);
}

static void forget_folder(struct watcher *watcher, const char *path) {
    struct folder **entry = map_find(&watcher->folders, span_of(path));
    if (!entry)
        return;
    uv_close((uv_handle_t *)&(*entry)->watch, free_folder);
    map_remove(&watcher->folders, entry);
}

static void meet(struct watcher *watcher, const char *path, bool touched) {
    if (watcher->listener.known_file(watcher->listener.context, path, touched))
        return;
    char *real = path_resolve(path);
    if (!real)
        return;
    if (file_exists(real, FILE_REGULAR))
        watcher->listener.new_file(watcher->listener.context, real);
    else if (!map_find(&watcher->folders, span_of(real)) && file_exists(real, FILE_FOLDER))
        names_add(&watcher->to_list, string_copy(real));
    free(real);
}

static void list_waiting_folders(struct watcher *watcher);

static void on_notification(uv_fs_event_t *watch, const char *name, int events, int status) {
    struct folder *folder = (struct folder *)watch;
    struct watcher *watcher = folder->watcher;
    watcher->notifications += name ? 1 : FLOOD; // Windows gives no name when its buffer overflows
    if (status < 0 || !name) {
        names_add(&watcher->to_list, string_copy(folder->path));
    } else if (!name_is_hidden(name)) {
        char *path = path_join(folder->path, name);
        meet(watcher, path, true);
        free(path);
    }
    // A folder's own name comes when it is moved or deleted. Another may take its place, even with
    // the same inode, and that one needs a watch of its own.
    if (name && (events & UV_RENAME) && strcmp(name, path_name(folder->path)) == 0) {
        names_add(&watcher->to_list, string_copy(folder->path));
        forget_folder(watcher, folder->path);
    }
    list_waiting_folders(watcher);
}

static struct folder *watch_folder(struct watcher *watcher, const char *path) {
    struct folder **entry = map_find(&watcher->folders, span_of(path));
    if (!entry) {
        entry = map_add(&watcher->folders, span_of(path));
        *entry = allocate(1, sizeof **entry);
        (*entry)->watcher = watcher;
        (*entry)->path = string_copy(path);
        uv_fs_event_init(watcher->loop, &(*entry)->watch);
    }
    struct folder *folder = *entry;
    int failure =
        has_watch(folder) ? 0 : uv_fs_event_start(&folder->watch, on_notification, path, 0);
    if (failure && failure != UV_EACCES && failure != UV_ENOENT && !watcher->said_no_watch) {
        watcher->said_no_watch = true;
        notice(watcher, path,
               "the system will not report changes here, so panels may lag by a second; on Linux, "
               "raise fs.inotify.max_user_watches and max_user_instances",
               failure);
    }
    return folder;
}

// A plain file in a real folder has a real path, which spares most of the cost of a large folder.
static void meet_entry(struct watcher *watcher, const char *folder, const uv_dirent_t *entry) {
    char *path = path_join(folder, entry->name);
    if (entry->type == UV_DIRENT_FILE)
        watcher->listener.new_file(watcher->listener.context, path);
    else
        meet(watcher, path, false);
    free(path);
}

// The watch starts before the listing, so that no file can fall between the two.
static void list_folder(struct watcher *watcher, const char *path) {
    struct file_info info;
    bool exists = file_inspect(path, &info) == 0 && info.kind == FILE_FOLDER;
    struct folder **known = map_find(&watcher->folders, span_of(path));
    if (known && (!exists || (*known)->listed.inode != info.inode))
        forget_folder(watcher, path);
    if (!exists)
        return;

    struct folder *folder = watch_folder(watcher, path);
    uv_fs_t listing;
    int count = uv_fs_scandir(NULL, &listing, path, 0, NULL);
    if (count < 0 && !folder->unreadable)
        notice(watcher, path, "the folder cannot be read", count);
    folder->unreadable = count < 0;
    folder->listed = info;
    for (uv_dirent_t entry; count > 0 && uv_fs_scandir_next(&listing, &entry) == 0;)
        if (!name_is_hidden(entry.name))
            meet_entry(watcher, path, &entry);
    uv_fs_req_cleanup(&listing);
}

static void list_waiting_folders(struct watcher *watcher) {
    while (watcher->to_list.count) {
        char *path = watcher->to_list.items[--watcher->to_list.count];
        list_folder(watcher, path);
        free(path);
    }
}

static void check_root(struct watcher *watcher, struct root *root) {
    const char *path = map_key(&watcher->roots, root);
    char *real = path_resolve(path);
    bool missing = !real || !file_exists(real, FILE_FOLDER);
    if (missing != root->missing)
        notice(watcher, path,
               missing ? "there is no such folder; it will be watched as soon as it appears"
                       : "the folder has appeared, and is now watched",
               0);
    root->missing = missing;
    if (!missing && !map_find(&watcher->folders, span_of(real)))
        names_add(&watcher->to_list, string_copy(real));
    free(real);
}

static bool needs_listing(const struct folder *folder, int64_t now_ms) {
    bool recent = now_ms - folder->listed.modified_ns / 1000000 < RECENT_FOLDER_MS;
    if (!recent && has_watch(folder) && !folder->unreadable)
        return false;
    struct file_info info;
    return folder->unreadable || file_inspect(folder->path, &info) != 0 ||
           info.modified_ns != folder->listed.modified_ns || info.inode != folder->listed.inode;
}

void watcher_poll(struct watcher *watcher, bool everywhere) {
    int64_t now_ms = wall_clock_ms();
    for (struct root *root = NULL; (root = map_next(&watcher->roots, root));)
        check_root(watcher, root);
    for (struct folder **entry = NULL; (entry = map_next(&watcher->folders, entry));)
        if (everywhere || needs_listing(*entry, now_ms))
            names_add(&watcher->to_list, string_copy((*entry)->path));
    list_waiting_folders(watcher);
}

bool watcher_lost_track(struct watcher *watcher) {
    bool flooded = watcher->notifications >= FLOOD;
    watcher->notifications = 0;
    return flooded;
}

void watcher_add_root(struct watcher *watcher, const char *path) {
    if (map_find(&watcher->roots, span_of(path)))
        return;
    check_root(watcher, map_add(&watcher->roots, span_of(path)));
    list_waiting_folders(watcher);
}

static void forget_all_folders(struct watcher *watcher) {
    for (struct folder **entry = NULL; (entry = map_next(&watcher->folders, entry));)
        uv_close((uv_handle_t *)&(*entry)->watch, free_folder);
    map_clear(&watcher->folders);
}

void watcher_remove_root(struct watcher *watcher, const char *path) {
    struct root *root = map_find(&watcher->roots, span_of(path));
    if (root)
        map_remove(&watcher->roots, root);
    forget_all_folders(watcher);
    watcher_poll(watcher, true);
}

struct watcher *watcher_new(uv_loop_t *loop, const struct watcher_listener *listener) {
    struct watcher *watcher = allocate(1, sizeof *watcher);
    watcher->loop = loop;
    watcher->listener = *listener;
    watcher->roots = MAP_OF(struct root);
    watcher->folders = MAP_OF(struct folder *);
    return watcher;
}

void watcher_free(struct watcher *watcher) {
    forget_all_folders(watcher);
    map_clear(&watcher->roots);
    names_destroy(&watcher->to_list);
    free(watcher);
}
