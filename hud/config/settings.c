#include "hud/config/settings.h"

#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"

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

static bool read_zone(const struct ini_field *field, const char *text, void *value,
                      struct error *error) {
    (void)field;
    struct span rest = span_of(text);
    *(struct time_zone *)value = (struct time_zone){ZONE_OF_COMPUTER, 0};
    return span_is(rest, "local") || (zone_take(&rest, value) && rest.size == 0) ||
           fail_with(
               error,
               "\"%s\" is not local, a zone such as UTC, ET or CET, or an offset such as +08:00",
               text);
}

#define AT(member) .offset = offsetof(struct settings, member)
#define ZONE_FIELD(id, name, definition) {"zones", name, read_zone, AT(zones[id])},

static const struct ini_field fields[] = {
    {"folders", "watch", read_folder, AT(folders), .adds_up = true},
    {"folders", "ignore", read_folder, AT(ignored), .adds_up = true},
    {"folders", "discover", ini_yes_no, AT(discover)},
    {"hud", "layout", read_path, AT(layout)},
    {"hud", "hero_at_bottom", ini_yes_no, AT(hero_at_bottom)},
    {"hud", "room_rules", ini_yes_no, AT(room_rules)},
    {"hud", "scale", ini_number, AT(scale), 50, 400},
    {"store", "database", read_path, AT(database)},
    EACH_ROOM(ZONE_FIELD) // and then the end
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
    names_destroy(&settings->ignored);
}

// A path can be too long for a line, or hold what would start a comment.
static bool reads_back(struct span text, const char *path, const char *folder) {
    struct settings read = {0};
    bool whole = ini_scan(text, path, read_setting, &read, &(struct error){0}) &&
                 (names_have(&read.folders, folder) || names_have(&read.ignored, folder));
    settings_destroy(&read);
    return whole;
}

static bool remove_folder(struct buffer *text, const char *key, const char *folder) {
    size_t size_before = text->size;
    struct ini_place place = {"folders", key, 0};
    for (struct span value; ini_value(text, place, &value);) {
        char *typed = string_format("%.*s", SPAN_ARGS(value)), *path = expand_home(typed);
        if (strcmp(path, folder) == 0)
            ini_remove(text, place);
        else
            place.index++;
        free(path);
        free(typed);
    }
    return text->size < size_before;
}

bool settings_set_folder(const struct settings *settings, const char *folder, enum folder_use use,
                         struct error *error) {
    static const char *const keys[] = {[FOLDER_WATCHED] = "watch", [FOLDER_IGNORED] = "ignore"};
    const char *path = settings->path;
    struct buffer text = {0};
    bool sound = !file_exists(path, FILE_REGULAR) || ini_load(path, &text, error), changed = false;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        changed |= remove_folder(&text, keys[i], folder);
    if (sound && use != FOLDER_UNNAMED) {
        ini_add_after(&text, (struct ini_place){"folders", keys[use], LAST_GIVEN}, folder);
        changed = true;
        sound = reads_back(buffer_span(&text), path, folder) ||
                fail_with(error, "%s cannot hold that path", path);
    }
    sound = sound && (!changed || ini_save(path, buffer_span(&text), error));
    buffer_destroy(&text);
    return sound;
}
