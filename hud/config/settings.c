#include "hud/config/settings.h"

#include <stdlib.h>

#include "hud/config/ini.h"
#include "hud/config/places.h"

static bool set_path(char **setting, const struct ini_entry *entry, struct error *error) {
    if (entry->value[0] == '\0')
        return fail_with(error, "the value is missing");
    free(*setting);
    *setting = expand_home(entry->value);
    return true;
}

static bool read_setting(void *context, const struct ini_entry *entry, struct error *error) {
    struct settings *settings = context;
    if (ini_is(entry, "folders", "watch")) {
        char *folder = NULL;
        if (set_path(&folder, entry, error))
            names_add(&settings->folders, folder);
        return folder != NULL;
    }
    if (ini_is(entry, "folders", "discover"))
        return ini_bool(entry, &settings->discover, error);
    if (ini_is(entry, "hud", "layout"))
        return set_path(&settings->layout, entry, error);
    if (ini_is(entry, "hud", "hero_at_bottom"))
        return ini_bool(entry, &settings->hero_at_bottom, error);
    if (ini_is(entry, "store", "database"))
        return set_path(&settings->database, entry, error);
    return fail_with(error,
                     "no such setting; there are [folders] watch and discover, [hud] layout and "
                     "hero_at_bottom, and [store] database");
}

bool settings_load(struct settings *settings, const char *path, struct error *error) {
    *settings = (struct settings){
        .database = default_database_path(),
        .layout = string_copy("default"),
        .discover = true,
        .hero_at_bottom = true,
    };
    if (path)
        return ini_read(path, read_setting, settings, error);
    char *usual = default_settings_path();
    bool loaded =
        !file_exists(usual, FILE_REGULAR) || ini_read(usual, read_setting, settings, error);
    free(usual);
    return loaded;
}

void settings_destroy(struct settings *settings) {
    free(settings->database);
    free(settings->layout);
    names_destroy(&settings->folders);
}
