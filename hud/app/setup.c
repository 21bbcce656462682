#include "hud/app/setup.h"

#include <stdlib.h>

#include "core/store/connection.h"
#include "hud/app/own_command.h"
#include "hud/app/text_files.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"
#include "tail/discovery.h"

// As the file is now, which may not be as it was when the app began. Destroy them even on failure.
static bool load_settings(struct request *request, struct settings *settings) {
    const char *path = request->api->settings->path;
    bool loaded =
        settings_load(settings, file_exists(path, FILE_REGULAR) ? path : NULL, &request->error);
    free(settings->path);
    settings->path = string_copy(path);
    return loaded;
}

static json_t *folders_json(const struct settings *settings) {
    struct names folders = {0};
    for (size_t i = 0; i < settings->folders.count; i++)
        names_add(&folders, string_copy(settings->folders.items[i]));
    char *home = home_folder();
    if (settings->discover)
        discover_folders(home, &folders);
    json_t *list = json_array();
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = folders.items[i];
        json_array_append_new(list, json_pack("{so sb sb sb}", "path", json_text(span_of(path)),
                                              "found", i >= settings->folders.count, "ignored",
                                              names_have(&settings->ignored, path), "exists",
                                              file_exists(path, FILE_FOLDER)));
    }
    free(home);
    names_destroy(&folders);
    return list;
}

static json_t *backups_json(const char *database) {
    char *folder = path_parent(database);
    struct names names = {0};
    folder_list(folder, &names);
    json_t *list = json_array();
    for (size_t i = names.count; i-- > 0;) {
        struct span name = span_of(names.items[i]);
        char *path = path_join(folder, names.items[i]);
        struct file_info info;
        if (span_starts(name, path_name(database)) && span_ends(name, ".backup") &&
            file_inspect(path, &info) == 0)
            json_array_append_new(list, json_pack("{so sI sI}", "path", json_text(span_of(path)),
                                                  "size", (json_int_t)info.size, "written_at",
                                                  (json_int_t)(info.modified_ns / 1000000000)));
        free(path);
    }
    names_destroy(&names);
    free(folder);
    return list;
}

static json_t *setup_answer(struct request *request) {
    struct settings settings;
    bool loaded = load_settings(request, &settings);
    json_t *answer =
        json_pack("{so so so s{sb sb sb}}", "database", json_text(span_of(request->api->database)),
                  "folders", folders_json(&settings), "backups",
                  backups_json(request->api->database), "switches", "discover", settings.discover,
                  "hero_at_bottom", settings.hero_at_bottom, "room_rules", settings.room_rules);
    settings_destroy(&settings);
    return json_keep_if(loaded, answer);
}

// The folders within `path`, or within the home folder, for choosing one by mouse.
static json_t *folders_answer(struct request *request) {
    char *typed = expand_home(request_flag(request, "path") ? request_text(request, "path") : "~/");
    char *path = path_resolve(typed);
    struct names names = {0};
    json_t *answer = NULL;
    if (path && folder_list(path, &names) == 0) {
        char *parent = path_parent(path);
        json_t *list = json_array();
        for (size_t i = 0; i < names.count; i++) {
            char *inner = path_join(path, names.items[i]);
            if (file_exists(inner, FILE_FOLDER))
                json_array_append_new(list, json_pack("{so so}", "name",
                                                      json_text(span_of(names.items[i])), "path",
                                                      json_text(span_of(inner))));
            free(inner);
        }
        answer = json_pack("{so so so}", "path", json_text(span_of(path)), "parent",
                           json_text(span_of(parent)), "list", list);
        free(parent);
    }
    error_set(&request->error, 0, "%s is not a folder that can be read", typed);
    names_destroy(&names);
    free(path);
    free(typed);
    return answer;
}

static json_t *folder_change(struct request *request) {
    char *path = expand_home(request_text(request, "path"));
    int use;
    bool done =
        request_choice(request, "use", WORDS("watched", "ignored", "unnamed"), &use) &&
        (use != FOLDER_WATCHED || file_exists(path, FILE_FOLDER) ||
         fail_with(&request->error, "there is no folder %s", path)) &&
        settings_set_folder(request->api->settings, path, (enum folder_use)use, &request->error);
    free(path);
    return json_done_if(done);
}

static json_t *switch_change(struct request *request) {
    static const char *const keys[] = {"discover", "hero_at_bottom", "room_rules", NULL};
    const char *path = request->api->settings->path;
    struct buffer text = {0};
    int key;
    bool done = request_choice(request, "key", keys, &key) &&
                (!file_exists(path, FILE_REGULAR) || ini_load(path, &text, &request->error));
    if (done)
        ini_set(&text, (struct ini_place){key == 0 ? "folders" : "hud", keys[key], LAST_GIVEN},
                request_flag(request, "on") ? "yes" : "no");
    done = done && ini_save(path, buffer_span(&text), &request->error);
    buffer_destroy(&text);
    return json_done_if(done);
}

static json_t *backup_change(struct request *request) {
    return own_command_run(request, WORDS("backup"));
}

// The server connects again before its next answer.
static json_t *restore_change(struct request *request) {
    char *path = expand_home(request_text(request, "path"));
    store_disconnect(request->store, &(struct error){.message = "the database is being restored"});
    json_t *answer = own_command_run(request, WORDS("restore", "--", path));
    free(path);
    return answer;
}

static json_t *label_change(struct request *request) {
    enum room_id room;
    return request_room(request, &room)
               ? own_command_run(request,
                                 WORDS("label", "--room", scope_value_name(SCOPE_ROOM, (int)room),
                                       "--", request_text(request, "player"),
                                       request_text(request, "colour")))
               : NULL;
}

// What was typed is under "typed_" and the option's name, as `currency` is also a filter's.
static json_t *result_change(struct request *request) {
    static const char *const options[][2] = {{"--cost", "typed_cost"},
                                             {"--won", "typed_won"},
                                             {"--currency", "typed_currency"},
                                             {"--place", "typed_place"},
                                             {"--entrants", "typed_entrants"}};
    enum room_id room;
    if (!request_room(request, &room))
        return NULL;
    const char *arguments[2 * COUNT_OF(options) + 7] = {"result", "--room",
                                                        scope_value_name(SCOPE_ROOM, (int)room)};
    size_t count = 3;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (request_flag(request, options[i][1])) {
            arguments[count++] = options[i][0];
            arguments[count++] = request_text(request, options[i][1]);
        }
    if (request_flag(request, "clear"))
        arguments[count++] = "--clear";
    arguments[count++] = "--";
    arguments[count] = request_text(request, "id");
    return own_command_run(request, arguments);
}

// The caller frees it.
static char *filters_path(const struct request *request) {
    char *folder = path_parent(request->api->settings->path),
         *path = path_join(folder, "filters.json");
    free(folder);
    return path;
}

// Each name, with the part of the page's address that says the filter.
static json_t *filters_answer(struct request *request) {
    char *path = filters_path(request);
    struct buffer text = {0};
    json_t *saved = NULL;
    if (!file_exists(path, FILE_REGULAR))
        saved = json_object();
    else if (ini_load(path, &text, &request->error))
        saved = json_loads(buffer_string(&text), 0, NULL);
    error_set(&request->error, 0, "%s cannot be read; mend it, or remove it", path);
    buffer_destroy(&text);
    free(path);
    return json_keep_if(json_is_object(saved), saved);
}

// With no `query`, it is removed.
static json_t *filters_change(struct request *request) {
    json_t *saved = filters_answer(request);
    if (!saved)
        return NULL;
    const char *name = request_text(request, "name");
    if (request_flag(request, "query"))
        json_object_set_new(saved, name, json_string(request_text(request, "query")));
    else
        json_object_del(saved, name);
    char *path = filters_path(request), *text = json_dumps(saved, JSON_INDENT(2) | JSON_SORT_KEYS);
    bool done = (name[0] || fail_with(&request->error, "give the filter a name")) &&
                ini_save(path, span_of(text), &request->error);
    free(text);
    free(path);
    return json_keep_if(done, saved);
}

const struct resource setup_resources[] = {
    {"setup", setup_answer, false},     {"folders", folders_answer, false},
    {"folder", folder_change, true},    {"switch", switch_change, true},
    {"backup", backup_change, true},    {"restore", restore_change, true},
    {"label", label_change, true},      {"result", result_change, true},
    {"filters", filters_answer, false}, {"filters", filters_change, true},
    {"file", file_answer, false},       {"file", file_change, true},
    {"preview", preview_answer, false}, {0},
};
