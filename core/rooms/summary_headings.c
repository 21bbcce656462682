#include "core/rooms/summary_headings.h"

#include "core/base/text.h"

bool heading_take_words(struct span *text, const char *words) {
    struct span rest = *text;
    for (; *words; words++)
        if (!span_take_span(&rest, (struct span){words, 1}) &&
            !(*words == ' ' && span_take(&rest, NO_BREAK_SPACE)) &&
            !(*words == '-' && (span_take(&rest, "–") || span_take(&rest, "—"))))
            return false;
    *text = rest;
    return true;
}

size_t heading_find_last_words(struct span text, const char *words) {
    enum { MOST_ADDED = 6 };
    for (size_t size = strlen(words); size <= MIN(text.size, strlen(words) + MOST_ADDED); size++) {
        struct span end = span_from(text, text.size - size);
        if (heading_take_words(&end, words) && end.size == 0)
            return text.size - size;
    }
    return SPAN_NONE;
}

bool heading_take_id(struct span *text) {
    return heading_take_words(text, " #") && span_take_digits(text).size && span_take(text, ",");
}
