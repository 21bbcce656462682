#include <stdlib.h>
#include <uv.h>

#include "core/store/backup.h"
#include "core/store/connection.h"
#include "hud/base/output_file.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/database.h"

static bool copy_backup(const char *backup, const char *draft, struct error *error) {
    struct store *store = store_open_to_read(backup, error);
    bool copied = store && store_verify_file(store, error) && store_back_up(store, draft, error);
    store_close(store);
    return copied;
}

static bool check_not_in_use(const char *database, struct error *error) {
    return !database_file_is_in_use(database) ||
           fail_with(error, "%s is in use; close the HUD, and let other commands finish", database);
}

static bool move_if_there(const char *from, const char *to, const char *ending,
                          struct error *error) {
    char *old_path = string_format("%s%s", from, ending);
    char *new_path = string_format("%s%s", to, ending);
    int failure = file_exists(old_path, FILE_REGULAR) ? file_move(old_path, new_path) : 0;
    if (failure)
        error_set(error, 0, "%s cannot be moved: %s", old_path, uv_strerror(failure));
    free(old_path);
    free(new_path);
    return !failure;
}

// It is moved, not copied, so that even a damaged one is kept. One that still opens takes in its
// journal first, and is then a single file.
static bool set_aside(const char *database, const char *kept, struct error *error) {
    if (database_file_is_ours(database)) {
        struct store *store = store_open(database, &(struct error){0});
        if (store && store_notice(store))
            say("%s", store_notice(store));
        store_close(store);
    }
    return move_if_there(database, kept, "", error) &&
           move_if_there(database, kept, "-wal", error) &&
           move_if_there(database, kept, "-shm", error);
}

static bool restore(const char *backup, const char *database, struct error *error) {
    char *folder = path_parent(database);
    folder_create_all(folder);
    char *draft = draft_path_for(database), *kept = dated_path(database, "backup");
    bool ready = check_not_in_use(database, error) && copy_backup(backup, draft, error) &&
                 check_not_in_use(database, error) && set_aside(database, kept, error);
    bool restored = draft_put_in_place(draft, ready ? database : NULL, error);
    if (restored)
        say("%s is restored from %s", database, backup);
    if (file_exists(kept, FILE_REGULAR))
        say("the database that was there is kept as %s; import it to get back what was added since "
            "the backup",
            kept);
    free(kept);
    free(draft);
    free(folder);
    return restored;
}

static enum exit_status run(const struct invocation *call) {
    char *backup = path_resolve(call->arguments.items[0]);
    char *real = path_resolve(database_path(call));
    const char *database = real ? real : database_path(call);
    struct error error;
    bool restored = false;
    if (!backup || !file_exists(backup, FILE_REGULAR))
        error_set(&error, 0, "there is no file %s", call->arguments.items[0]);
    else if (strcmp(backup, database) == 0)
        error_set(&error, 0, "%s is the database itself", backup);
    else if (real && !file_exists(real, FILE_REGULAR))
        error_set(&error, 0, "%s is not a file", real);
    else
        restored = restore(backup, database, &error);
    if (restored)
        store_close(open_database(database)); // which rebuilds an earlier version's
    else
        say("nothing is restored: %s", error.message);
    free(backup);
    free(real);
    return restored ? STATUS_DONE : STATUS_FAILED;
}

const struct command restore_command = {
    "restore", "FILE", 1, 1, NULL, "Put a backup in the database's place, and keep what was there",
    run};
