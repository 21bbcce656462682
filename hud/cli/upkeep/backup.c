#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "core/store/check.h"
#include "hud/cli/sheet.h"
#include "hud/output_file.h"
#include "hud/say.h"

static char *dated_name(const char *database) {
    char stamp[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){time(NULL)}, &local))
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    return string_format("%s.%s.backup", database, stamp);
}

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

static enum status run(const struct invocation *call) {
    struct store *store = open_existing_database(database_path(call));
    if (!store)
        return STATUS_FAILED;
    char *path = call->arguments.count ? string_copy(call->arguments.items[0])
                                       : dated_name(database_path(call));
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
