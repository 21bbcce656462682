#include "hud/report/report_internal.h"

#include <stdarg.h>

#include "core/store/notes.h"

void note_cap(struct page_builder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *cap = json_vsprintf(format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < json_array_size(builder->caps); i++)
        if (json_equal(cap, json_array_get(builder->caps, i))) {
            json_decref(cap);
            return;
        }
    json_array_append_new(builder->caps, cap);
}

size_t size_in_page(const json_t *value) {
    return json_dumpb(value, NULL, 0, JSON_LINE_FLAGS);
}

bool curve_keeps(size_t index, size_t count) {
    return (count - 1 - index) % (count / MOST_CURVE_POINTS + 1) == 0;
}

void keep_latest_rows(struct page_builder *builder, json_t *rows, size_t most, const char *what) {
    size_t count = json_array_size(rows);
    if (count <= most)
        return;
    note_cap(builder, "Of %zu %s, the latest %zu are listed. The sums include them all.", count,
             what, most);
    json_t *latest = json_array();
    for (size_t i = count - most; i < count; i++)
        json_array_append(latest, json_array_get(rows, i));
    json_array_clear(rows);
    json_array_extend(rows, latest);
    json_decref(latest);
}

json_t *note_json(struct page_builder *builder, enum room_id room, struct span name) {
    struct buffer note = {0};
    bool read = attempt(builder, store_note(builder->store, room, name, &note, &builder->error));
    json_t *json = read && note.size ? json_text(buffer_span(&note)) : json_null();
    buffer_destroy(&note);
    return json;
}
