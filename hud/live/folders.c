// Which folders the session watches.
#include <stdlib.h>

#include "hud/config/places.h"
#include "hud/live/session_state.h"
#include "hud/say.h"
#include "tail/discovery.h"
#include "tail/tailer.h"

static void watch(struct session *session, const char *path) {
    if (names_have(&session->folders, path))
        return;
    names_add(&session->folders, string_copy(path));
    tailer_watch(session->tailer, path);
}

static void find_usual_folders(struct names *found) {
    char *home = home_folder();
    discover_folders(home, found);
    free(home);
}

void folders_discover(struct session *session) {
    struct names found = {0};
    if (session->plan->discover)
        find_usual_folders(&found);
    for (size_t i = 0; i < found.count; i++) {
        const char *path = found.items[i];
        if (names_have(&session->folders, path) || names_have(&session->removed, path))
            continue;
        say("found and watching %s", path);
        watch(session, path);
    }
    names_destroy(&found);
}

void folders_start(struct session *session) {
    const struct names *ignored = &session->plan->library->settings->ignored;
    for (size_t i = 0; i < ignored->count; i++)
        names_add(&session->removed, string_copy(ignored->items[i]));
    for (size_t i = 0; i < session->plan->folders->count; i++)
        watch(session, session->plan->folders->items[i]);
    folders_discover(session);
}

bool folders_add(struct session *session, const char *path, struct error *error) {
    if (names_have(&session->folders, path))
        return true;
    say("watching %s", path);
    watch(session, path);
    return settings_set_folder(session->plan->library->settings, path, FOLDER_WATCHED, error) ||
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

bool folders_remove(struct session *session, const char *listed_path, struct error *error) {
    struct names *folders = &session->folders;
    size_t index = index_of_listed(folders, listed_path);
    if (index == folders->count)
        return true;
    char *path = folders->items[index];
    memmove(&folders->items[index], &folders->items[index + 1],
            (--folders->count - index) * sizeof *folders->items);
    names_add(&session->removed, path);
    tailer_unwatch(session->tailer, path);
    say("no longer watching %s; its hands stay stored", path);

    char *real = path_resolve(path);
    bool usual = real && is_usual_folder(real);
    if (usual)
        names_add(&session->removed, string_copy(real));
    const struct settings *settings = session->plan->library->settings;
    bool saved = settings_set_folder(settings, path, FOLDER_UNNAMED, error) &&
                 (!usual || settings_set_folder(settings, real, FOLDER_IGNORED, error));
    free(real);
    return saved ||
           fail_with(error, "%s is left alone only until you quit: %s", path, error->message);
}
