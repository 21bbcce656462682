#include "tail/notes/notes_file.h"

#include <stdlib.h>
#include <uv.h>

#include "tail/files.h"

enum { LARGEST_FILE = 64 << 20 };

bool is_notes_file(struct span start_of_file) {
    return is_notes_xml(start_of_file) || is_notes_csv(start_of_file);
}

void note_list_refuse(struct note_list *notes, int line, const char *why) {
    if (notes->refused++ == 0)
        error_set(&notes->why, line, "%s", why);
}

static struct span copy_of(struct span text) {
    return span_of(string_format("%.*s", SPAN_ARGS(text)));
}

void note_list_add(struct note_list *notes, struct note note, int line) {
    note.text = span_trim(note.text);
    if (note.text.size == 0)
        return;
    if (note.name.size == 0 || note.name.size > MAX_NAME_SIZE || span_count(note.name, '\0')) {
        note_list_refuse(notes, line, "the note has no usable name");
        return;
    }
    notes->items = grow(notes->items, &notes->capacity, notes->count + 1, sizeof note);
    notes->items[notes->count++] = (struct note){note.room, copy_of(note.name), copy_of(note.text)};
}

void note_list_destroy(struct note_list *notes) {
    for (size_t i = 0; i < notes->count; i++) {
        free((char *)notes->items[i].name.data);
        free((char *)notes->items[i].text.data);
    }
    free(notes->items);
}

// Western words have an accent here and there. In another script's code page, whole words are
// beyond ASCII.
static bool has_other_script(struct span bytes) {
    enum { SHORTEST_WORD = 3, NO_BREAK_SPACE_BYTE = 0xA0 };
    size_t run = 0;
    for (size_t i = 0; i < bytes.size && run < SHORTEST_WORD; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        run = byte >= 0x80 && byte != NO_BREAK_SPACE_BYTE ? run + 1 : 0;
    }
    return run == SHORTEST_WORD;
}

void notes_file_read(const char *path, int room, struct note_list *notes) {
    struct buffer bytes = {0}, converted = {0};
    int failure = file_load(path, LARGEST_FILE, &bytes);
    utf16_convert(&bytes, encoding_of(buffer_span(&bytes)));
    struct span text = utf8_or_windows_1252(buffer_span(&bytes), &converted);
    span_take(&text, UTF8_BOM);
    if (failure)
        note_list_refuse(notes, 0,
                         failure == UV_EFBIG ? "a file of notes may be at most 64 MB"
                                             : uv_strerror(failure));
    else if (converted.size && has_other_script(buffer_span(&bytes)))
        note_list_refuse(
            notes, 0,
            "its encoding is not UTF-8, and may be Windows-1251 or another that a file "
            "does not name. Save it as UTF-8 (in Excel, \"CSV UTF-8\") and import it "
            "again");
    else if (is_notes_xml(text))
        notes_read_xml(text, notes);
    else
        notes_read_csv(text, room, notes);
    notes->assumed_western = converted.size && notes->count;
    buffer_destroy(&bytes);
    buffer_destroy(&converted);
}
