#include "tail/notes_file.h"

#include <stdlib.h>
#include <utf8proc.h>
#include <uv.h>

#include "tail/files.h"

enum { LARGEST_FILE = 64 << 20, NO_BREAK_SPACE_CHARACTER = 0xA0 };

bool is_notes_file(struct span start_of_file) {
    return is_notes_xml(start_of_file) || is_notes_csv(start_of_file);
}

void note_list_refuse(struct note_list *notes, int line, const char *why) {
    if (notes->refused++ == 0)
        error_set(&notes->why, line, "%s", why);
}

static int32_t plain_space(int32_t character, void *unused) {
    (void)unused;
    return character == NO_BREAK_SPACE_CHARACTER ? ' ' : character;
}

// Spelled as clients spell names: a Mac may save "é" as two characters, and what is pasted from a
// web page has no-break spaces. The caller frees it.
static struct span plain_copy(struct span text) {
    uint8_t *plain;
    if (utf8proc_map_custom((const uint8_t *)text.data, (ssize_t)text.size, &plain,
                            UTF8PROC_COMPOSE | UTF8PROC_STABLE, plain_space, NULL) < 0)
        return span_of(string_format("%.*s", SPAN_ARGS(text)));
    char *copy = string_format("%.*s", SPAN_ARGS(span_trim(span_of((const char *)plain))));
    free(plain);
    return span_of(copy);
}

static void note_destroy(const struct note *note) {
    free((char *)note->name.data);
    free((char *)note->text.data);
}

void note_list_add(struct note_list *notes, struct note note, int line) {
    struct note plain = {note.room, plain_copy(note.name), plain_copy(span_trim(note.text))};
    bool named =
        plain.name.size && plain.name.size <= MAX_NAME_SIZE && !span_count(note.name, '\0');
    if (plain.text.size && named) {
        notes->items = array_grow(notes->items, &notes->capacity, notes->count + 1, sizeof plain);
        notes->items[notes->count++] = plain;
        return;
    }
    if (plain.text.size)
        note_list_refuse(notes, line, "the note has no usable name");
    note_destroy(&plain);
}

void note_list_destroy(struct note_list *notes) {
    for (size_t i = 0; i < notes->count; i++)
        note_destroy(&notes->items[i]);
    free(notes->items);
}

// Western words have an accent here and there. In another script's code page, whole words are
// beyond ASCII.
static bool has_other_script(struct span bytes) {
    enum { SHORTEST_WORD = 3 };
    size_t run = 0;
    for (size_t i = 0; i < bytes.size && run < SHORTEST_WORD; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        run = byte >= 0x80 && byte != NO_BREAK_SPACE_CHARACTER ? run + 1 : 0;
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
