#include "hud/config/places.h"

#include <stdlib.h>
#include <uv.h>

#include "tail/files.h"

static char *ask_system(int (*ask)(char *, size_t *)) {
    char path[4096];
    size_t size = sizeof path;
    return string_copy(ask(path, &size) == 0 ? path : ".");
}

char *home_folder(void) {
    return ask_system(uv_os_homedir);
}

char *program_path(void) {
    return ask_system(uv_exepath);
}

char *expand_home(const char *path) {
    if (!span_starts(span_of(path), "~/"))
        return string_copy(path);
    char *home = home_folder();
    char *expanded = path_join(home, path + 2);
    free(home);
    return expanded;
}

// The XDG specification says to ignore a relative path.
static char *xdg_path(const char *variable, const char *fallback, const char *name) {
    const char *chosen = getenv(variable);
    char *base = expand_home(chosen && chosen[0] == '/' ? chosen : fallback);
    char *path = string_format("%s/pokerhud/%s", base, name);
    free(base);
    return path;
}

char *default_database_path(void) {
    return xdg_path("XDG_DATA_HOME", "~/.local/share", "pokerhud.db");
}

char *user_file(const char *relative_path) {
    return xdg_path("XDG_CONFIG_HOME", "~/.config", relative_path);
}

char *shipped_file(const char *relative_path) {
    char *program = program_path();
    char *folder = path_parent(program);
    char *path = path_join(folder, relative_path);
    free(folder);
    free(program);
    return path;
}
