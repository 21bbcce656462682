#include "hud/base/paths.h"

#include <stdlib.h>
#include <uv.h>

#include "tail/files.h"

static char *profile_folder(const char *variable, const char *fallback) {
    char chosen[4096];
    size_t size = sizeof chosen;
    char *base =
        expand_home(uv_os_getenv(variable, chosen, &size) == 0 && size ? chosen : fallback);
    char *folder = path_with_slashes(path_join(base, "pokerhud"));
    free(base);
    return folder;
}

// Not the roaming folder, which may be on a network, where SQLite's log cannot work.
char *data_folder(void) {
    return profile_folder("LOCALAPPDATA", "~/AppData/Local");
}

char *settings_folder(void) {
    return profile_folder("APPDATA", "~/AppData/Roaming");
}
