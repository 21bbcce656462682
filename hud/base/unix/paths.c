#include "hud/base/paths.h"

#include <stdlib.h>

#include "tail/files.h"

// The XDG specification says to ignore a relative path.
static char *xdg_folder(const char *variable, const char *fallback) {
    const char *chosen = getenv(variable);
    char *base = expand_home(chosen && chosen[0] == '/' ? chosen : fallback);
    char *folder = path_join(base, "pokerhud");
    free(base);
    return folder;
}

char *data_folder(void) {
    return xdg_folder("XDG_DATA_HOME", "~/.local/share");
}

char *settings_folder(void) {
    return xdg_folder("XDG_CONFIG_HOME", "~/.config");
}
