// A history's language is a table of the words in its first two lines, and a dialect for the rest.
#pragma once

#include "core/rooms/dialect.h"

struct language {
    const char *const *openings; // a header's first word, as UTF-8 or Windows-1252 has it

    // Pairs of a header's own words and the English for them.
    const char *const *header_words;
    const char *play_money;

    const struct dialect *dialect;
};

extern const struct language spanish, french, portuguese, russian;

// Where a header in one of them begins within a line, or SPAN_NONE.
size_t language_find_header(struct span line, const struct language **language);

// What follows a header's id, with its words in English. The hand keeps it.
struct span language_translate(const struct language *language, struct span header,
                               struct hand *hand);

// Every line of every hand is asked these, so they are spelled out for the compiler.
static inline bool is_foreign_table_line(struct span line) {
    return span_starts(line, "Mesa '") || span_starts(line, "Mesa \"") ||
           span_starts(line, "Стол '");
}

static inline bool is_foreign_summary_marker(struct span line) {
    return span_starts(line, "*** RESUMEN") || span_starts(line, "*** SYNTH") ||
           span_starts(line, "*** RÉSUM") || span_starts(line, "*** R\xC9SUM") ||
           span_starts(line, "*** SUMÁRIO") || span_starts(line, "*** SUM\xC1RIO") ||
           span_starts(line, "*** ИТОГ");
}

// What their headers hold, for `framing.marks`.
#define FOREIGN_MARKS                                                                              \
    "Mano n.", "Mano" NO_BREAK_SPACE, "Main Pok", "Main Zoom", "Main" NO_BREAK_SPACE, "o Poke",    \
        "o Zoom", "Mão" NO_BREAK_SPACE, "Раздача"

// The ends of their hands, for `framing.results`.
#define FOREIGN_RESULTS                                                                            \
    "Asiento %d: ", "Bote total", "Siège %d", "Place %d", "Pot total", "Tableau [",                \
        "Lugar %d: ", "Total pote", "Mesa [", "Место %d: ", "Общий банк", "Борд ["
