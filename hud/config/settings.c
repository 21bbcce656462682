#include "hud/config/settings.h"

#include <stdlib.h>

#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"
#include "hud/config/places.h"

static bool read_path(const struct ini_field *field, const char *text, void *value,
                      struct error *error) {
    (void)field;
    char **path = value;
    if (text[0] == '\0')
        return fail_with(error, "the value is missing");
    free(*path);
    *path = expand_home(text);
    return true;
}

static bool read_folder(const struct ini_field *field, const char *text, void *value,
                        struct error *error) {
    char *folder = NULL;
    if (read_path(field, text, &folder, error))
        names_add(value, folder);
    return folder != NULL;
}

#define AT(member) .offset = offsetof(struct settings, member)

static const struct ini_field fields[] = {
    {"folders", "watch", read_folder, AT(folders)},
    {"folders", "discover", ini_yes_no, AT(discover)},
    {"hud", "layout", read_path, AT(layout)},
    {"hud", "hero_at_bottom", ini_yes_no, AT(hero_at_bottom)},
    {"hud", "room_rules", ini_yes_no, AT(room_rules)},
    {"hud", "scale", ini_number, AT(scale), 50, 400},
    {"store", "database", read_path, AT(database)},
    {0},
};

static bool read_setting(void *settings, const struct ini_entry *entry, struct error *error) {
    return ini_read_field(fields, settings, entry, error);
}

bool settings_load(struct settings *settings, const char *path, struct error *error) {
    *settings = (struct settings){
        .path = path ? string_copy(path) : user_file("config.ini"),
        .database = default_database_path(),
        .discover = true,
        .hero_at_bottom = true,
        .room_rules = true,
    };
    return (!path && !file_exists(settings->path, FILE_REGULAR)) ||
           ini_read(settings->path, read_setting, settings, error);
}

void settings_destroy(struct settings *settings) {
    free(settings->path);
    free(settings->database);
    free(settings->layout);
    names_destroy(&settings->folders);
}

// A path can be too long for a line, or hold what would start a comment.
static bool reads_back(struct span text, const char *path, const char *folder) {
    struct settings read = {0};
    bool whole = ini_scan(text, path, read_setting, &read, &(struct error){0}) &&
                 names_have(&read.folders, folder);
    settings_destroy(&read);
    return whole;
}

bool settings_add_folder(const struct settings *settings, const char *folder, struct error *error) {
    const char *path = settings->path;
    struct buffer text = {0};
    bool added = !file_exists(path, FILE_REGULAR) || ini_load(path, &text, error);
    if (added) {
        ini_add_after(&text, (struct ini_place){"folders", "watch", LAST_GIVEN}, folder);
        added = reads_back(buffer_span(&text), path, folder)
                    ? ini_save(path, buffer_span(&text), error)
                    : fail_with(error, "%s cannot hold that path", path);
    }
    buffer_destroy(&text);
    return added;
}
