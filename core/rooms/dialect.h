// A text format's body is a few tables of phrases, each a pattern and the line handler that it
// tells of. Screen names may hold anything, "folds" and "***" included, so a line is first tried as
// something that a seated player did, and only then as one of the dealer's.
#pragma once

#include "core/rooms/builder.h"

struct phrase {
    const char *pattern;
    line_handler *act;
};

// Each list ends with a zeroed phrase, or is NULL. The first phrase that fits is taken.
struct dialect {
    const char *before_name;      // may be NULL
    const struct phrase *seating; // until the first action
    const struct phrase *players; // what follows a name, with the space or colon between
    const struct phrase *dealer;
    const struct phrase *summary; // alone, after open_summary(); other lines there say nothing
    const struct dialect *more;   // for what is not in these lists; its own `more` is not tried

    // Drops what may stand between a name and its phrase, in `more` too. May be NULL.
    struct span (*after_name)(struct span rest);
};

// For a header's lines: without the blanks around it, and with plain spaces.
struct span builder_next_line(struct builder *builder, struct span *text);

// Reads the rest of a hand and finishes it. The first line not understood goes in `odd_line`,
// and one that holds an amount puts the hand in doubt.
enum reading dialect_read(const struct dialect *dialect, struct builder *builder, struct span text,
                          int *odd_line);

// For a line that speaks of an action and was not read as one: the hand cannot be trusted.
line_handler refuse_action;

// In a summary's line for one player, the first cards in brackets.
line_handler show_bracketed_cards;
