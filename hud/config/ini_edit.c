#include "hud/config/ini_edit.h"

#include <stdlib.h>
#include <uv.h>

#include "core/base/ini_line.h"
#include "hud/base/output_file.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "tail/files.h"

struct found {
    struct span line; // with its end; empty if the setting is not given
    struct span value;
    size_t section_end; // after the section's last setting; 0 if there is no such section
};

static struct found find(const struct buffer *text, struct ini_place place) {
    struct found found = {0};
    struct span rest = buffer_span(text);
    span_take(&rest, UTF8_BOM);
    bool in_section = false;
    for (int seen = 0; rest.size;) {
        struct span from_here = rest;
        struct ini_line line = ini_take_line(&rest);
        if (line.kind == INI_SECTION)
            in_section = span_is(line.name, place.section);
        if (in_section && line.kind != INI_BLANK)
            found.section_end = text->size - rest.size;
        if (!in_section || line.kind != INI_SETTING || !span_is(line.name, place.key))
            continue;
        if (seen++ == place.index || place.index == LAST_GIVEN) {
            found.line = span_first(from_here, from_here.size - rest.size);
            found.value = line.value;
        }
    }
    return found;
}

static void splice(struct buffer *text, size_t offset, size_t removed, const char *added) {
    assert(offset + removed <= text->size);
    struct buffer changed = {0};
    buffer_add(&changed, span_first(buffer_span(text), offset));
    buffer_add(&changed, span_of(added));
    buffer_add(&changed, span_from(buffer_span(text), offset + removed));
    buffer_destroy(text);
    *text = changed;
}

static size_t offset_of(const struct buffer *text, struct span part) {
    return (size_t)(part.data - text->data);
}

static const char *line_end(const struct buffer *text) {
    return span_has(buffer_span(text), "\r\n") ? "\r\n" : "\n";
}

static void insert_line(struct buffer *text, size_t offset, const char *key, const char *value) {
    bool unended = offset && text->data[offset - 1] != '\n';
    const char *end = line_end(text);
    char *line = string_format("%s%s = %s%s", unended ? end : "", key, value, end);
    splice(text, offset, 0, line);
    free(line);
}

bool ini_value(const struct buffer *text, struct ini_place place, struct span *value) {
    struct found found = find(text, place);
    *value = found.value;
    return found.line.size > 0;
}

static void remove_repeats(struct buffer *text, struct ini_place place) {
    struct ini_place first = {place.section, place.key, 0}, second = {place.section, place.key, 1};
    while (place.index == LAST_GIVEN && find(text, second).line.size) {
        struct span line = find(text, first).line;
        splice(text, offset_of(text, line), line.size, "");
    }
}

void ini_set(struct buffer *text, struct ini_place place, const char *value) {
    remove_repeats(text, place);
    struct found found = find(text, place);
    if (found.line.size) {
        splice(text, offset_of(text, found.value), found.value.size, value);
        return;
    }
    if (!found.section_end) {
        const char *end = line_end(text);
        buffer_printf(text, "%s[%s]%s", text->size ? end : "", place.section, end);
        found.section_end = text->size;
    }
    insert_line(text, found.section_end, place.key, value);
}

void ini_add_after(struct buffer *text, struct ini_place place, const char *value) {
    struct found found = find(text, place);
    if (found.line.size)
        insert_line(text, offset_of(text, found.line) + found.line.size, place.key, value);
    else
        ini_set(text, place, value);
}

bool ini_remove(struct buffer *text, struct ini_place place) {
    remove_repeats(text, place);
    struct found found = find(text, place);
    if (found.line.size)
        splice(text, offset_of(text, found.line), found.line.size, "");
    return found.line.size > 0;
}

bool ini_save(const char *path, struct span text, struct error *error) {
    char *linked = path_resolve(path); // a link into a folder of dotfiles stays a link
    char *folder = path_parent(path);
    int failure = folder_create_all(folder);
    bool saved = failure ? fail_with(error, "%s cannot be made: %s", folder, uv_strerror(failure))
                         : file_write_text(linked ? linked : path, text, error);
    free(folder);
    free(linked);
    return saved;
}

bool ini_change_user_file(const char *relative_path, const char *heading, ini_changer *change,
                          const void *context, struct error *error) {
    char *path = user_file(relative_path);
    struct buffer text = {0};
    bool exists = file_exists(path, FILE_REGULAR);
    if (!exists)
        buffer_printf(&text, "# %s\n", heading);
    bool loaded = !exists || ini_load(path, &text, error);
    if (loaded)
        change(&text, context);
    bool saved = loaded && ini_save(path, buffer_span(&text), error);
    buffer_destroy(&text);
    free(path);
    return saved;
}
