#include "core/rooms/pattern.h"

// The latest %s or %l, to which a mismatch goes back.
struct wildcard {
    const char *after; // in the pattern; NULL before the first
    struct span from;  // the line, from where it starts
    size_t size;
    bool greedy;
    int index;
};

// One name may begin with another, so the longest is meant.
static bool take_player(struct span *line, const struct hand *hand, int *player) {
    size_t longest = 0;
    for (int i = 0; i < hand->player_count; i++) {
        struct span name = span_trim(hand->players[i].name);
        if (name.size > longest && line->size && line->data[0] == name.data[0] &&
            span_equals(span_first(*line, name.size), name)) {
            longest = name.size;
            *player = i;
        }
    }
    *line = span_from(*line, longest);
    return longest > 0;
}

static bool take_field(char kind, struct span *line, const struct hand *hand, struct match *match) {
    switch (kind) {
    case 'm':
        match->previous_amount = match->amount;
        return money_take(line, &match->amount, &match->currency);
    case 'd':
        return span_take_int(line, &match->number);
    case 'p':
        return take_player(line, hand, &match->player);
    default:
        return line->size == 0;
    }
}

// Moves on to the next size at which the pattern's next character could fit.
static bool resize(struct wildcard *wildcard) {
    char next = *wildcard->after;
    do
        wildcard->size = wildcard->greedy ? wildcard->size - 1 : wildcard->size + 1;
    while (wildcard->size < wildcard->from.size && next != '%' &&
           wildcard->from.data[wildcard->size] != next);
    return wildcard->size <= wildcard->from.size;
}

bool pattern_match(const char *pattern, struct span line, const struct hand *hand,
                   struct match *match) {
    struct wildcard wildcard = {.index = -1};
    while (*pattern) {
        if (*pattern != '%') {
            if (line.size && line.data[0] == *pattern++) {
                line = span_from(line, 1);
                continue;
            }
        } else if (pattern[1] == 's' || pattern[1] == 'l') {
            bool greedy = pattern[1] == 'l';
            wildcard = (struct wildcard){pattern + 2, line, greedy ? line.size + 1 : SIZE_MAX,
                                         greedy, MIN(wildcard.index + 1, MAX_CAPTURES - 1)};
        } else if (take_field(pattern[1], &line, hand, match)) {
            pattern += 2;
            continue;
        }
        if (!wildcard.after || !resize(&wildcard))
            return false;
        match->texts[wildcard.index] = span_first(wildcard.from, wildcard.size);
        line = span_from(wildcard.from, wildcard.size);
        pattern = wildcard.after;
    }
    match->rest = line;
    return true;
}
