// The PokerStars client's notes.NAME.xml. A note's colour label becomes its first word, "[Fish]":
//   <notes><labels><label id="2">Fish</label></labels><note player="NAME" label="2">TEXT</note>
#include <expat.h>

#include "core/base/map.h"
#include "tail/notes_file.h"

enum { DEEPEST = 16, LABEL_SIZE = 64 };

struct reader {
    XML_Parser expat;
    struct note_list *notes;
    struct map labels; // id → name
    struct buffer key; // of the element being read: a label's id, or a player's name
    struct buffer text;
    int depth;
};

bool is_notes_xml(struct span text) {
    text = span_first(text, 256);
    return span_has(text, "<notes>") || span_has(text, "<notes ");
}

static void on_start(void *context, const char *name, const char **attributes) {
    struct reader *reader = context;
    if (++reader->depth > DEEPEST) {
        note_list_refuse(reader->notes, 0, "the XML is nested more than 16 deep");
        XML_StopParser(reader->expat, XML_FALSE);
    }
    reader->key.size = reader->text.size = 0;
    for (; *attributes; attributes += 2) {
        struct span value = span_of(attributes[1]);
        const char *label =
            strcmp(attributes[0], "label") == 0 ? map_find(&reader->labels, value) : NULL;
        if (label && *label)
            buffer_printf(&reader->text, "[%s] ", label);
        if (strcmp(attributes[0], strcmp(name, "label") == 0 ? "id" : "player") == 0)
            buffer_add(&reader->key, value);
    }
}

static void on_text(void *context, const char *text, int size) {
    buffer_add(&((struct reader *)context)->text, (struct span){text, (size_t)size});
}

static void on_end(void *context, const char *name) {
    struct reader *reader = context;
    struct span key = buffer_span(&reader->key), text = buffer_span(&reader->text);
    reader->depth--;
    if (strcmp(name, "note") == 0)
        note_list_add(reader->notes, (struct note){ROOM_POKERSTARS, key, text},
                      (int)XML_GetCurrentLineNumber(reader->expat));
    else if (strcmp(name, "label") == 0 && !map_find(&reader->labels, key))
        span_copy(span_trim(text), map_add(&reader->labels, key), LABEL_SIZE);
}

void notes_read_xml(struct span text, struct note_list *notes) {
    // From the first tag on there can be no DTD, and so no entities to expand.
    size_t start = span_find(text, "<notes");
    int lines_before = (int)span_count_lines(span_first(text, start));
    text = span_from(text, start);
    struct reader reader = {XML_ParserCreate("UTF-8"), notes, .labels = MAP_OF(char[LABEL_SIZE])};
    if (!reader.expat)
        out_of_memory();
    XML_SetUserData(reader.expat, &reader);
    XML_SetCharacterDataHandler(reader.expat, on_text);
    XML_SetElementHandler(reader.expat, on_start, on_end);
    if (XML_Parse(reader.expat, text.data, (int)text.size, XML_TRUE) != XML_STATUS_OK)
        note_list_refuse(notes, (int)XML_GetCurrentLineNumber(reader.expat),
                         "the XML is damaged, and the notes from here on are not read");
    notes->why.line += notes->why.line ? lines_before : 0;
    XML_ParserFree(reader.expat);
    map_clear(&reader.labels);
    buffer_destroy(&reader.key);
    buffer_destroy(&reader.text);
}
