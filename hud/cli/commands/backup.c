#include <stdlib.h>

#include "core/store/backup.h"
#include "core/store/database_file.h"
#include "hud/base/output_file.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/output.h"

static bool back_up(struct store *store, const char *path, struct error *error) {
    if (file_inspect(path, &(struct file_info){0}) == 0)
        return fail_with(error, "%s is there already, and is left as it is", path);
    char *draft = draft_path_for(path);
    bool copied = store_back_up(store, draft, error);
    if (!copied)
        error_set(error, 0, "%s could not be written. %s", path, error->message);
    copied = draft_put_in_place(draft, copied ? path : NULL, error);
    free(draft);
    return copied;
}

static enum exit_status run(const struct invocation *call) {
    struct store *store = open_database_to_read(database_path(call));
    if (!store)
        return STATUS_FAILED;
    char *path = call->arguments.count ? string_copy(call->arguments.items[0])
                                       : dated_path(database_path(call), "backup");
    struct error error;
    bool copied = back_up(store, path, &error);
    store_close(store);
    if (copied) {
        print_text(span_of(path));
        putchar('\n');
    } else {
        say("%s", error.message);
    }
    free(path);
    return copied ? STATUS_DONE : STATUS_FAILED;
}

const struct command backup_command = {
    "backup", "[FILE]", 0, 1, NULL, "Copy the database, even during play", run};
