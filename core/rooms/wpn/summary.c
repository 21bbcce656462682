#include "core/rooms/wpn/wpn.h"

// The JSON of Open Tournament Summary. A converter's hand has the same key, in an inner object.
static size_t find_start(struct span before, struct span after) {
    static const char *const names[] = {"WinningPoker", "Winning Poker", "Cardroom",
                                        "ACR Poker",    "\"WPN\"",       NULL};
    size_t brace = span_find_last(before, "{");
    if (brace == SPAN_NONE)
        return SPAN_NONE;
    struct span key = span_trim(span_first(before, brace));
    bool outermost = !span_ends(key, ":") || span_ends(key, "\"ots\":");
    bool named = span_has_one_of(span_from(before, brace), names) || span_has_one_of(after, names);
    return outermost && named ? brace : SPAN_NONE;
}

const struct summary_format wpn_summaries = {.mark = "\"tournament_number\"",
                                             .find_start = find_start};
