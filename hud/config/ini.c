#include "hud/config/ini.h"

#include <ini.h>
#include <uv.h>

#include "core/base/text.h"
#include "tail/files.h"

enum { LARGEST_FILE = 1 << 20 };

struct parse {
    struct span rest;
    int line;
    entry_reader *reader;
    void *context;
    bool failed;
    struct error *error;
};

// Lines go in trimmed, or inih would take an indented one for more of the value above it.
static char *next_line(char *out, int capacity, void *context) {
    struct parse *parse = context;
    if (parse->failed || parse->rest.size == 0)
        return NULL;
    parse->line++;
    struct span line = span_trim(span_take_line(&parse->rest));
    if (span_starts(line, "#") || span_starts(line, ";"))
        line.size = 0;
    if (line.size + 2 > (size_t)capacity) {
        error_set(parse->error, parse->line, "the line is longer than %d bytes", capacity - 2);
        parse->failed = true;
        return NULL;
    }
    span_copy(line, out, (size_t)capacity);
    return out;
}

static int on_entry(void *context, const char *section, const char *key, const char *value) {
    struct parse *parse = context;
    if (parse->reader(parse->context, &(struct ini_entry){section, key, value}, parse->error))
        return 1;
    error_set(parse->error, parse->line, "[%s] %s: %s", section, key, parse->error->message);
    parse->failed = true;
    return 1;
}

bool ini_read(const char *path, entry_reader *reader, void *context, struct error *error) {
    struct buffer text = {0};
    int failure = file_load(path, LARGEST_FILE, &text);
    if (failure) {
        buffer_destroy(&text);
        return fail_with(error, "%s cannot be read: %s", path, uv_strerror(failure));
    }
    struct parse parse = {buffer_span(&text), .reader = reader, .context = context, .error = error};
    span_take(&parse.rest, UTF8_BOM);
    int bad_line = ini_parse_stream(next_line, &parse, on_entry, &parse);
    buffer_destroy(&text);

    if (bad_line)
        return fail_with(error, "%s:%d: expected \"[section]\" or \"setting = value\"", path,
                         bad_line);
    return !parse.failed || fail_with(error, "%s:%d: %s", path, error->line, error->message);
}

bool ini_is(const struct ini_entry *entry, const char *section, const char *key) {
    return strcmp(entry->section, section) == 0 && strcmp(entry->key, key) == 0;
}

bool ini_int(const struct ini_entry *entry, int lowest, int highest, int *value,
             struct error *error) {
    if (span_to_int(span_of(entry->value), lowest, highest, value))
        return true;
    return fail_with(error, "\"%s\" is not a whole number from %d to %d", entry->value, lowest,
                     highest);
}

bool ini_bool(const struct ini_entry *entry, bool *value, struct error *error) {
    *value = strcmp(entry->value, "yes") == 0;
    return *value || strcmp(entry->value, "no") == 0 ||
           fail_with(error, "\"%s\" is neither yes nor no", entry->value);
}
