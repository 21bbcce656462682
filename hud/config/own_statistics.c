#include "hud/config/own_statistics.h"

#include <stdlib.h>

#include "core/query/catalogue.h"
#include "hud/config/ini.h"

char *own_statistics_path(const struct settings *settings) {
    char *folder = path_parent(settings->path), *path = path_join(folder, "stats.ini");
    free(folder);
    return path;
}

bool own_statistics_load(const struct settings *settings, struct error *error) {
    char *path = own_statistics_path(settings);
    struct buffer text = {0};
    bool loaded = (!file_exists(path, FILE_REGULAR) || ini_load(path, &text, error)) &&
                  catalogue_use(buffer_span(&text), path, error);
    buffer_destroy(&text);
    free(path);
    return loaded;
}
