// Which folders the tracker watches.
#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/base/say.h"
#include "hud/live/tracker_internal.h"
#include "tail/discovery.h"
#include "tail/tailer.h"

static void watch(struct tracker *tracker, const char *path) {
    if (names_have(&tracker->folders, path))
        return;
    names_add(&tracker->folders, string_copy(path));
    tailer_watch(tracker->tailer, path);
}

static void unwatch(struct tracker *tracker, const char *path) {
    if (!names_remove(&tracker->folders, path))
        return;
    tailer_unwatch(tracker->tailer, path);
    say("no longer watching %s; its hands stay stored", path);
}

static void find_usual_folders(struct names *found) {
    char *home = home_folder();
    discover_folders(home, found);
    free(home);
}

void folders_discover_logs(struct tracker *tracker) {
    char *home = tracker->plan->discover_logs ? home_folder() : NULL;
    client_logs_discover(&tracker->logs, home, &tracker->folders);
    free(home);
}

void folders_discover(struct tracker *tracker) {
    struct names found = {0};
    if (tracker->plan->discover)
        find_usual_folders(&found);
    for (size_t i = 0; i < found.count; i++) {
        const char *path = found.items[i];
        if (names_have(&tracker->folders, path) || names_have(&tracker->removed, path))
            continue;
        say("found and watching %s", path);
        watch(tracker, path);
    }
    names_destroy(&found);
    folders_discover_logs(tracker);
}

void folders_start(struct tracker *tracker) {
    const struct names *ignored = &tracker->plan->setup_files->settings->ignored;
    for (size_t i = 0; i < ignored->count; i++)
        names_add(&tracker->removed, string_copy(ignored->items[i]));
    for (size_t i = 0; i < tracker->plan->folders->count; i++)
        watch(tracker, tracker->plan->folders->items[i]);
    folders_discover(tracker);
}

static void watch_added(struct tracker *tracker, const char *path) {
    if (!names_have(&tracker->folders, path))
        say("watching %s", path);
    watch(tracker, path);
}

static void ignore(struct tracker *tracker, const char *path) {
    names_add(&tracker->removed, string_copy(path));
    unwatch(tracker, path);
}

static void stop_ignoring(struct tracker *tracker, const char *path) {
    while (names_remove(&tracker->removed, path))
        continue;
}

static void for_each_not_in(const struct names *these, const struct names *others,
                            void (*act)(struct tracker *tracker, const char *path),
                            struct tracker *tracker) {
    for (size_t i = 0; i < these->count; i++)
        if (!names_have(others, these->items[i]))
            act(tracker, these->items[i]);
}

void folders_follow_settings(struct tracker *tracker) {
    const struct settings *first = tracker->plan->setup_files->settings;
    if (!tracker->plan->follows_settings || !file_exists(first->path, FILE_REGULAR))
        return;
    const struct settings *before = tracker->saved_settings.path ? &tracker->saved_settings : first;
    struct settings now;
    struct error error;
    if (!settings_load(&now, first->path, &error)) {
        say("%s", error.message);
        settings_destroy(&now);
        return;
    }
    for_each_not_in(&before->folders, &now.folders, unwatch, tracker);
    for_each_not_in(&before->ignored, &now.ignored, stop_ignoring, tracker);
    for_each_not_in(&now.ignored, &before->ignored, ignore, tracker);
    for_each_not_in(&now.folders, &before->folders, watch_added, tracker);
    settings_destroy(&tracker->saved_settings);
    tracker->saved_settings = now;
}

bool folders_add(struct tracker *tracker, const char *path, struct error *error) {
    if (names_have(&tracker->folders, path))
        return true;
    watch_added(tracker, path);
    return settings_set_folder(tracker->plan->setup_files->settings, path, FOLDER_WATCHED, error) ||
           fail_with(error, "%s is watched only until you quit: %s", path, error->message);
}

static bool is_usual_folder(const char *path) {
    struct names usual = {0};
    find_usual_folders(&usual);
    bool found = names_have(&usual, path);
    names_destroy(&usual);
    return found;
}

// The home window lists only so much of a long path.
static size_t index_of_listed(const struct names *folders, const char *listed_path) {
    struct listed_folder listed;
    size_t index = 0;
    for (; index < folders->count; index++) {
        span_copy(span_of(folders->items[index]), listed.path, sizeof listed.path);
        if (strcmp(listed.path, listed_path) == 0)
            break;
    }
    return index;
}

bool folders_remove(struct tracker *tracker, const char *listed_path, struct error *error) {
    struct names *folders = &tracker->folders;
    size_t index = index_of_listed(folders, listed_path);
    if (index == folders->count)
        return true;
    char *path = string_copy(folders->items[index]);
    ignore(tracker, path);

    char *real = path_resolve(path);
    bool usual = real && is_usual_folder(real);
    if (usual)
        names_add(&tracker->removed, string_copy(real));
    const struct settings *settings = tracker->plan->setup_files->settings;
    bool saved = settings_set_folder(settings, path, FOLDER_UNNAMED, error) &&
                 (!usual || settings_set_folder(settings, real, FOLDER_IGNORED, error));
    free(real);
    saved =
        saved || fail_with(error, "%s is left alone only until you quit: %s", path, error->message);
    free(path);
    return saved;
}
