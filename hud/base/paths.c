#include "hud/base/paths.h"

#include <stdlib.h>
#include <uv.h>

#include "tail/files.h"

static char *ask_system(int (*ask)(char *, size_t *)) {
    char path[4096];
    size_t size = sizeof path;
    return path_with_slashes(string_copy(ask(path, &size) == 0 ? path : "."));
}

char *home_folder(void) {
    return ask_system(uv_os_homedir);
}

char *program_path(void) {
    return ask_system(uv_exepath);
}

char *expand_home(const char *path) {
    if (path[0] != '~' || strspn(path + 1, path_separators) == 0)
        return string_copy(path);
    char *home = home_folder();
    char *expanded = path_join(home, path + 2);
    free(home);
    return expanded;
}

static char *within(char *folder, const char *relative_path) {
    char *path = path_join(folder, relative_path);
    free(folder);
    return path;
}

char *default_database_path(void) {
    return within(data_folder(), "pokerhud.db");
}

char *user_file(const char *relative_path) {
    return within(settings_folder(), relative_path);
}

// Beside the program, as in a build and in the Windows folder, or else where it was installed. Both
// are found from the program's own path, so the whole can be moved.
static char *shipped_folder(void) {
    char *program = program_path();
    char *beside = path_parent(program);
    char *layouts = path_join(beside, "layouts");
    char *installed = path_join(beside, INSTALLED_DATA_FROM_PROGRAM);
    char *folder = file_exists(layouts, FILE_FOLDER) ? NULL : path_resolve(installed);
    free(installed);
    free(layouts);
    free(program);
    if (!folder)
        return beside;
    free(beside);
    return folder;
}

char *shipped_file(const char *relative_path) {
    return within(shipped_folder(), relative_path);
}

char *file_beside_database(const char *database, const char *ending) {
    char *real = path_resolve(database);
    char *folder = path_parent(real ? real : database);
    char *path = string_format("%s/.%s.%s", folder, path_name(real ? real : database), ending);
    free(folder);
    free(real);
    return path;
}
