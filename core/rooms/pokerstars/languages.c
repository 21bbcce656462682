#include "core/rooms/pokerstars/languages.h"
#include "core/base/buffer.h"

static const struct language *const languages[] = {&spanish, &french, &portuguese, &russian};

// "Main PokerStars n°ID :" or "Mano n.º ID de Zoom de PokerStars:"
static bool is_header(struct span text) {
    enum { LONGEST_TITLE = 72 };
    struct span rest = span_first(text, LONGEST_TITLE);
    struct span title = span_take_until(&rest, ':');
    return title.size < MIN(text.size, LONGEST_TITLE) && span_has(title, "PokerStars") &&
           !span_has(title, "Hand #");
}

size_t language_find_header(struct span line, const struct language **language) {
    size_t brand = span_find_last(line, "PokerStars");
    for (size_t i = 0; i < COUNT_OF(languages) && brand != SPAN_NONE; i++)
        for (const char *const *opening = languages[i]->openings; *opening; opening++) {
            size_t start = span_find_last(span_first(line, brand), *opening);
            if (start != SPAN_NONE && is_header(span_from(line, start))) {
                *language = languages[i];
                return start;
            }
        }
    return SPAN_NONE;
}

struct span language_translate(const struct language *language, struct span header,
                               struct hand *hand) {
    struct buffer english = {0};
    while (header.size) {
        const char *const *pair = language->header_words;
        while (*pair && !span_take(&header, pair[0]))
            pair += 2;
        buffer_add(&english, *pair ? span_of(pair[1]) : span_first(header, 1));
        header = span_from(header, *pair ? 0 : 1);
    }
    struct span kept = hand_keep(hand, buffer_span(&english));
    buffer_destroy(&english);
    return kept;
}
