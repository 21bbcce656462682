#include "hud/config/ini.h"

#include <stdlib.h>
#include <uv.h>

#include "core/base/ini_line.h"
#include "core/base/map.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "hud/base/paths.h"
#include "tail/files.h"

enum { LARGEST_FILE = 1 << 20, LONGEST_LINE = 198 };

bool ini_load(const char *path, struct buffer *text, struct error *error) {
    int failure = file_load(path, LARGEST_FILE, text);
    // Notepad may have saved it as "Unicode" or "ANSI".
    struct buffer converted = {0};
    utf16_convert(text, encoding_of(buffer_span(text)));
    utf8_or_windows_1252(buffer_span(text), &converted);
    if (converted.size) {
        buffer_destroy(text);
        *text = converted;
    }
    return !failure || fail_with(error, "%s cannot be read: %s", path, uv_strerror(failure));
}

struct first_given {
    int line;
    char value[LONGEST_LINE + 1];
};

static void look_up_earlier(struct map *given, struct ini_entry *entry, int line) {
    char *place = string_format("%s]%s", entry->section, entry->key);
    struct first_given *first = map_find(given, span_of(place));
    if (first) {
        entry->earlier_line = first->line;
        entry->earlier_value = first->value;
    } else {
        first = map_add(given, span_of(place));
        first->line = line;
        span_copy(span_of(entry->value), first->value, sizeof first->value);
    }
    free(place);
}

static bool scan(struct span text, const char *path, entry_reader *reader, void *context,
                 struct map *given, struct error *error) {
    char section[LONGEST_LINE + 1] = "", key[sizeof section], value[sizeof section];
    span_take(&text, UTF8_BOM);
    for (int number = 1; text.size; number++) {
        struct ini_line line = ini_take_line(&text);
        if (line.kind == INI_MISTAKE)
            return fail_with(error, "%s:%d: expected \"[section]\" or \"setting = value\"", path,
                             number);
        if (line.name.size + line.value.size > LONGEST_LINE)
            return fail_with(error, "%s:%d: the line is longer than %d bytes", path, number,
                             LONGEST_LINE);
        if (line.kind == INI_SECTION)
            span_copy(line.name, section, sizeof section);
        if (line.kind != INI_SETTING)
            continue;
        span_copy(line.name, key, sizeof key);
        span_copy(line.value, value, sizeof value);
        struct ini_entry entry = {.section = section, .key = key, .value = value};
        look_up_earlier(given, &entry, number);
        if (!reader(context, &entry, error))
            return fail_with(error, "%s:%d: [%s] %s: %s", path, number, section, key,
                             error->message);
    }
    return true;
}

bool ini_scan(struct span text, const char *path, entry_reader *reader, void *context,
              struct error *error) {
    struct map given = MAP_OF(struct first_given);
    bool read = scan(text, path, reader, context, &given, error);
    map_clear(&given);
    return read;
}

bool ini_read(const char *path, entry_reader *reader, void *context, struct error *error) {
    struct buffer text = {0};
    bool read =
        ini_load(path, &text, error) && ini_scan(buffer_span(&text), path, reader, context, error);
    buffer_destroy(&text);
    return read;
}

bool ini_read_both(const char *relative_path, entry_reader *reader, void *context,
                   struct error *error) {
    char *paths[] = {shipped_file(relative_path), user_file(relative_path)};
    bool read = true;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (read && file_exists(paths[i], FILE_REGULAR))
            read = ini_read(paths[i], reader, context, error);
        free(paths[i]);
    }
    return read;
}

bool ini_number(const struct ini_field *field, const char *text, void *value, struct error *error) {
    return span_to_int(span_of(text), field->lowest, field->highest, value) ||
           fail_with(error, "\"%s\" is not a whole number from %d to %d", text, field->lowest,
                     field->highest);
}

bool ini_yes_no(const struct ini_field *field, const char *text, void *value, struct error *error) {
    (void)field;
    *(bool *)value = strcmp(text, "yes") == 0;
    return *(bool *)value || strcmp(text, "no") == 0 ||
           fail_with(error, "\"%s\" is neither yes nor no", text);
}

static_assert(sizeof(enum encoding) == sizeof(int), "ini_choice() writes an enum as an int");

// Into an enum whose values are in the order of the words.
bool ini_choice(const struct ini_field *field, const char *text, void *value, struct error *error) {
    for (int i = 0; field->words[i]; i++)
        if (strcmp(text, field->words[i]) == 0) {
            memcpy(value, &i, sizeof i);
            return true;
        }
    struct spelling spelling = {.typed = span_of(text)};
    spelling_offer_all(&spelling, field->words);
    return fail_with(error, "\"%s\" is not one of its values; the nearest is \"%s\"", text,
                     spelling.nearest);
}

bool ini_colour(const struct ini_field *field, const char *text, void *value, struct error *error) {
    (void)field;
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return fail_with(error, "\"%s\" is not a colour such as #f5b342", text);
    *(uint32_t *)value = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

bool ini_text(const struct ini_field *field, const char *text, void *value, struct error *error) {
    if (strlen(text) >= (size_t)field->highest || !utf8_is_valid(span_of(text)))
        return fail_with(error, "expected UTF-8 of at most %d bytes", field->highest - 1);
    span_copy(span_of(text), value, (size_t)field->highest);
    return true;
}

bool ini_check_once(const struct ini_entry *entry, struct error *error) {
    return !entry->earlier_line || strcmp(entry->value, entry->earlier_value) == 0 ||
           fail_with(error, "it is given twice, and line %d has \"%s\"; keep one",
                     entry->earlier_line, entry->earlier_value);
}

static bool is_in_section(const struct ini_field *field, const char *section) {
    return !field->section || strcmp(field->section, section) == 0;
}

bool ini_read_field(const struct ini_field *fields, void *record, const struct ini_entry *entry,
                    struct error *error) {
    struct spelling key = {.typed = span_of(entry->key)};
    struct spelling section = {.typed = span_of(entry->section)};
    const char *its_section = NULL;
    for (const struct ini_field *field = fields; field->key; field++) {
        bool named = strcmp(field->key, entry->key) == 0;
        if (named && is_in_section(field, entry->section))
            return (field->adds_up || ini_check_once(entry, error)) &&
                   field->read(field, entry->value, (char *)record + field->offset, error);
        if (named)
            its_section = field->section;
        if (is_in_section(field, entry->section))
            spelling_offer(&key, field->key);
        else
            spelling_offer(&section, field->section);
    }
    if (its_section)
        return fail_with(error, "this setting belongs under [%s]", its_section);
    if (key.nearest[0])
        return fail_with(error, "no such setting; the nearest is \"%s\"", key.nearest);
    return fail_with(error, "no such section; the nearest is [%s]", section.nearest);
}
