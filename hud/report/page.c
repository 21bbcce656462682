#include "hud/report/page.h"

#include "hud/base/output_file.h"
#include "tail/files.h"

// Made from assets/ by embed.cmake.
extern const unsigned char page_template[], page_style[], page_scripts[], page_ranges[];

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
static int write_escaped(const char *bytes, size_t size, void *out) {
    for (struct span rest = {bytes, size}; rest.size;) {
        size_t before = rest.size;
        struct span run = span_take_until(&rest, '<');
        fwrite(run.data, 1, run.size, out);
        if (run.size < before)
            fputs("\\u003c", out);
    }
    return 0;
}

static bool fill_template(void *data, FILE *out, struct error *error) {
    (void)error; // the stream keeps its own failure
    struct span rest = span_of((const char *)page_template);
    for (size_t slot; (slot = span_find(rest, "{{")) != SPAN_NONE; span_skip_past(&rest, "}}")) {
        fwrite(rest.data, 1, slot, out);
        rest = span_from(rest, slot);
        if (span_starts(rest, "{{data}}"))
            json_dump_callback(data, write_escaped, out, JSON_LINE_FLAGS);
        else if (span_starts(rest, "{{ranges}}"))
            fputs((const char *)page_ranges, out);
        else
            fputs((const char *)(span_starts(rest, "{{style}}") ? page_style : page_scripts), out);
    }
    fputs(rest.data, out);
    return true;
}

bool page_write(const char *path, json_t *data, struct error *error) {
    return file_write_whole(path, fill_template, data, error);
}
