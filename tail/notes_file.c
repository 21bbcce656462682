#include "tail/notes_file.h"

bool is_notes_file(struct span start_of_file) {
    return span_has(span_first(start_of_file, 256), "<notes");
}
