#include "hud/config/layout_files.h"

#include <stdlib.h>

#include "core/base/spelling.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"

static struct span without_ending(const char *file_name) {
    struct span name = span_of(file_name);
    size_t dot = span_find_last(name, ".");
    return dot != SPAN_NONE && span_is(span_from(name, dot), ".ini") ? span_first(name, dot) : name;
}

static bool is_path(const char *name_or_path) {
    return strpbrk(name_or_path, "/\\") || without_ending(name_or_path).size < strlen(name_or_path);
}

struct layout_files layout_files_of(const char *name_or_path) {
    if (is_path(name_or_path))
        return (struct layout_files){.own = expand_home(name_or_path)};
    char *relative = string_format("layouts/%s.ini", name_or_path);
    struct layout_files files = {user_file(relative), shipped_file(relative)};
    free(relative);
    if (file_exists(files.shipped, FILE_REGULAR))
        return files;
    free(files.shipped);
    files.shipped = NULL;
    if (!file_exists(files.own, FILE_REGULAR) && file_exists(name_or_path, FILE_REGULAR)) {
        free(files.own);
        files.own = string_copy(name_or_path);
    }
    return files;
}

void layout_files_destroy(struct layout_files *files) {
    free(files->own);
    free(files->shipped);
}

const char *layout_in_use(const struct layout_files *files) {
    return !files->shipped || file_exists(files->own, FILE_REGULAR) ? files->own : files->shipped;
}

bool layout_load_file(struct layout *layout, const char *path, struct error *error) {
    struct buffer text = {0};
    bool loaded =
        ini_load(path, &text, error) && layout_parse(layout, buffer_span(&text), path, error);
    buffer_destroy(&text);
    return loaded;
}

static bool fail_unknown(const char *name, struct error *error) {
    struct spelling spelling = {.typed = span_of(name)};
    struct names names = {0};
    layout_names(&names);
    for (size_t i = 0; i < names.count; i++)
        spelling_offer(&spelling, names.items[i]);
    names_destroy(&names);
    return fail_with(
        error, "there is no layout \"%s\"; the nearest is \"%s\", and `pokerhud layout` lists them",
        name, spelling.nearest);
}

bool layout_load(struct layout *layout, const char *name_or_path, struct error *error) {
    struct layout_files files = layout_files_of(name_or_path);
    const char *path = layout_in_use(&files);
    bool loaded = is_path(name_or_path) || file_exists(path, FILE_REGULAR)
                      ? layout_load_file(layout, path, error)
                      : fail_unknown(name_or_path, error);
    layout_files_destroy(&files);
    return loaded;
}

static void add_names_in(char *folder, struct names *names) {
    struct names files = {0};
    folder_list(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        char *name = string_format("%.*s", SPAN_ARGS(without_ending(files.items[i])));
        if (is_path(files.items[i]) && !name_is_hidden(files.items[i]) && !names_have(names, name))
            names_add(names, name);
        else
            free(name);
    }
    names_destroy(&files);
    free(folder);
}

void ini_names_in(const char *relative_folder, struct names *names) {
    add_names_in(shipped_file(relative_folder), names);
    add_names_in(user_file(relative_folder), names);
}

void layout_names(struct names *names) {
    ini_names_in("layouts", names);
}
