#include "hud/app/page.h"

#include <stdlib.h>
#include <uv.h>

#include "tail/files.h"

// Made by embed.cmake.
extern const unsigned char page_template[], page_style[], page_charts[], page_scripts[];

struct secret secret_new(void) {
    uint8_t bytes[sizeof(struct secret) / 2];
    if (uv_random(NULL, NULL, bytes, sizeof bytes, 0, NULL) != 0)
        abort(); // no system that we run on is without randomness
    struct secret secret;
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(secret.text + 2 * i, 3, "%02x", bytes[i]);
    return secret;
}

bool page_may_replace(const char *path) {
    struct file_info info;
    if (file_inspect(path, &info) != 0)
        return true;
    struct open_file file;
    struct buffer start = {0};
    if (info.kind == FILE_REGULAR && file_open(&file, path) == 0) {
        file_read(&file, 0, 1024, &start);
        file_close(&file);
    }
    bool ours = info.kind == FILE_REGULAR &&
                (info.size == 0 ||
                 span_has(buffer_span(&start), "name=\"generator\" content=\"pokerhud\""));
    buffer_destroy(&start);
    return ours;
}

// With no "<" in it, nothing in the data can end its script element.
static int add_escaped(const char *bytes, size_t size, void *out) {
    for (struct span rest = {bytes, size}; rest.size;) {
        size_t before = rest.size;
        struct span run = span_take_until(&rest, '<');
        buffer_add(out, run);
        if (run.size < before)
            buffer_add(out, span_of("\\u003c"));
    }
    return 0;
}

void page_build(struct buffer *out, const json_t *report) {
    const struct secret nonce = secret_new();
    const struct {
        const char *name;
        const void *text;
    } slots[] = {{"{{nonce}}", nonce.text},     {"{{connect}}", report ? "'none'" : "'self'"},
                 {"{{style}}", page_style},     {"{{charts}}", page_charts},
                 {"{{scripts}}", page_scripts}, {"{{report}}", report ? "" : "null"}};
    struct span rest = span_of((const char *)page_template);
    for (size_t at; (at = span_find(rest, "{{")) != SPAN_NONE; span_skip_past(&rest, "}}")) {
        buffer_add(out, span_first(rest, at));
        rest = span_from(rest, at);
        for (size_t i = 0; i < COUNT_OF(slots); i++)
            if (span_starts(rest, slots[i].name))
                buffer_add(out, span_of(slots[i].text));
        if (report && span_starts(rest, "{{report}}"))
            json_dump_callback(report, add_escaped, out, JSON_LINE_FLAGS);
    }
    buffer_add(out, rest);
}
