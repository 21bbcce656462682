#include "hud/live/database_watch.h"

#include <stdlib.h>
#include <uv.h>

#include "core/store/backup.h"
#include "core/store/connection.h"
#include "hud/base/output_file.h"
#include "hud/base/say.h"

// The connection still reads a file that has lost its name. If another takes that name while the
// copy is being written, the copy goes beside it after all.
static bool rescue(struct database_watch *watch, struct error *error) {
    struct store *store = watch->store;
    const char *path = store_real_path(store);
    char *folder = path_parent(path), *draft = draft_path_for(path);
    folder_create_all(folder);
    bool copied = store_back_up(store, draft, error);

    enum file_state state = store_file_state(store);
    watch->same_contents = state == DATABASE_GONE;
    char *copy = watch->same_contents ? string_copy(path) : dated_path(path, "backup");
    copied = draft_put_in_place(draft, copied ? copy : NULL, error);
    if (watch->same_contents)
        error_set(&watch->what_happened, 0,
                  "%s %s while in use. Nothing is lost: a whole copy is back in its place, and "
                  "play goes on in that. To move or remove it for good, close the HUD first",
                  path, file_state_text(state));
    else
        error_set(&watch->what_happened, 0,
                  "%s %s while in use. Play goes on in the new file, and all that the old one held "
                  "is kept as %s, which you can import",
                  path, file_state_text(state), path_name(copy));
    free(copy);
    free(draft);
    free(folder);
    return copied;
}

static void let_go(struct database_watch *watch, enum file_state state) {
    const char *path = store_real_path(watch->store);
    struct error error;
    // A moved file is whole only once it has taken in its journal.
    if (state != DATABASE_OVERWRITTEN && !store_checkpoint(watch->store)) {
        status_post(watch->status, TOPIC_DATABASE_FILE,
                    "%s %s while in use. That will be mended once other commands have finished "
                    "with it, and the disk has room",
                    path, file_state_text(state));
        return;
    }
    watch->same_contents = state == DATABASE_JOURNAL_GONE;
    error_set(&watch->what_happened, 0, "%s %s while in use. %s", path, file_state_text(state),
              watch->same_contents
                  ? "It has been opened again, and nothing is lost"
                  : "Play goes on in what it holds now, and the watched folders are read again");
    if ((state == DATABASE_GONE || state == DATABASE_REPLACED) && !rescue(watch, &error)) {
        status_post(watch->status, TOPIC_DATABASE_FILE,
                    "%s %s while in use, and no copy of it can be written yet: %s", path,
                    file_state_text(state), error.message);
        return;
    }
    status_withdraw(watch->status, TOPIC_DATABASE_FILE); // so that a second time is said too
    status_post(watch->status, TOPIC_DATABASE_FILE, "%s", watch->what_happened.message);
    error_set(&error, 0, "%s is about to be opened again", path);
    store_disconnect(watch->store, &error);
    watch->state = WATCH_WAITING;
    watch->last_seen = (struct file_info){.size = -1};
}

// Someone else's file may still be being copied in.
static bool stands_still(struct database_watch *watch) {
    struct file_info before = watch->last_seen;
    file_inspect(store_real_path(watch->store), &watch->last_seen);
    return before.size == watch->last_seen.size &&
           before.modified_ns == watch->last_seen.modified_ns;
}

static bool reconnect(struct database_watch *watch) {
    struct error error;
    if (!watch->same_contents && !stands_still(watch))
        return false;
    if (!store_reconnect(watch->store, &error)) {
        watch->same_contents = false; // as far as can be known by the next try
        status_post(watch->status, TOPIC_DATABASE, "%s. No hand is stored meanwhile",
                    error.message);
        return false;
    }
    watch->state = WATCH_CONNECTED;
    status_withdraw(watch->status, TOPIC_DATABASE);
    if (store_notice(watch->store))
        say("%s", store_notice(watch->store));
    return !watch->same_contents;
}

static void stop_if_outdated(struct database_watch *watch) {
    struct error why;
    if (!store_is_outdated(watch->store, &why))
        return;
    store_disconnect(watch->store, &why);
    watch->state = WATCH_OUTDATED;
    status_post(watch->status, TOPIC_DATABASE_FILE,
                "%s. This HUD has stopped writing to it; the newer one will read new hands from "
                "their files",
                why.message);
}

bool database_watch_check(struct database_watch *watch) {
    if (watch->state == WATCH_CONNECTED) {
        enum file_state state = store_file_state(watch->store);
        if (state == DATABASE_IN_PLACE)
            stop_if_outdated(watch);
        else
            let_go(watch, state);
    }
    return watch->state == WATCH_WAITING && reconnect(watch);
}
