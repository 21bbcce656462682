#include "core/rooms/dialect.h"

#include "core/base/text.h"
#include "core/rooms/amounts.h"

enum { LONGEST_LINE = 4096 }; // a real one is under 500 bytes

static const struct phrase *find_phrase(const struct phrase *phrase, struct span line,
                                        const struct hand *hand, struct match *match) {
    for (; phrase && phrase->pattern; phrase++) {
        // Most phrases differ from the line within three bytes, which is quickly seen.
        const char *pattern = phrase->pattern;
        size_t same = 0;
        while (same < line.size && pattern[same] == line.data[same] && pattern[same] &&
               pattern[same] != '%')
            same++;
        if ((!pattern[same] || pattern[same] == '%') &&
            pattern_match(pattern + same, span_from(line, same), hand, match))
            return phrase;
    }
    return NULL;
}

// One name may begin with another, so the longest after which the line makes sense is meant.
static const struct phrase *find_player_phrase(const struct dialect *dialect,
                                               const struct phrase *phrases, struct span line,
                                               const struct hand *hand, struct match *match) {
    const struct phrase *found = NULL;
    size_t longest = 0;
    if (dialect->before_name && !span_take(&line, dialect->before_name))
        return NULL;
    for (int i = 0; i < hand->player_count && line.size; i++) {
        struct span rest = line, name = hand->players[i].name;
        if (name.data[0] != line.data[0] || name.size <= longest || !span_take_span(&rest, name))
            continue;
        struct match attempt = {.player = i};
        const struct phrase *phrase = find_phrase(
            phrases, dialect->after_name ? dialect->after_name(rest) : rest, hand, &attempt);
        if (phrase) {
            found = phrase;
            longest = name.size;
            *match = attempt;
        }
    }
    return found;
}

// A player whose name is blank acts in lines that start with the space after it.
static const struct phrase *find_nameless_phrase(const struct dialect *dialect, struct span line,
                                                 const struct hand *hand, struct match *match) {
    if (dialect->before_name && !span_take(&line, dialect->before_name))
        return NULL;
    for (int i = 0; i < hand->player_count; i++)
        if (hand->players[i].alias) {
            match->player = i;
            return find_phrase(dialect->players, line, hand, match);
        }
    return NULL;
}

static const struct phrase *interpret(const struct dialect *dialect, const struct builder *builder,
                                      struct span raw, struct match *match) {
    const struct hand *hand = builder->hand;
    struct span line = span_trim(raw);
    const struct phrase *phrase = NULL;
    const struct dialect *const both[] = {dialect, dialect->more};
    int count = dialect->more ? 2 : 1;
    if (builder->in_summary) {
        for (int i = 0; i < count && !phrase; i++)
            phrase = find_phrase(both[i]->summary, line, hand, match);
        return phrase;
    }
    for (int i = 0; i < count && !phrase && !hand->action_count; i++)
        phrase = find_phrase(both[i]->seating, line, hand, match);
    for (int i = 0; i < count && !phrase; i++)
        phrase = find_player_phrase(dialect, both[i]->players, line, hand, match);
    for (int i = 0; i < count && !phrase; i++)
        phrase = find_phrase(both[i]->dealer, line, hand, match);
    return phrase ? phrase : find_nameless_phrase(dialect, raw, hand, match);
}

static struct span with_plain_spaces(struct hand *hand, struct span line) {
    if (!span_has(line, NO_BREAK_SPACE))
        return line;
    struct buffer plain = {0};
    add_with_plain_spaces(&plain, line);
    line = hand_keep(hand, span_trim(buffer_span(&plain)));
    buffer_destroy(&plain);
    return line;
}

struct span builder_next_line(struct builder *builder, struct span *text) {
    struct span line = span_of("");
    while (text->size && !line.size) {
        line = with_plain_spaces(builder->hand, span_trim(span_take_line(text)));
        builder->line++;
    }
    return span_first(line, LONGEST_LINE);
}

enum line_outcome { UNDERSTOOD, NOT_UNDERSTOOD, REFUSED };

static enum line_outcome read_line(const struct dialect *dialect, struct builder *builder,
                                   struct span line) {
    struct match match = {.player = NOBODY};
    const struct phrase *phrase = interpret(dialect, builder, line, &match);
    if (!phrase)
        return NOT_UNDERSTOOD;
    return phrase->act(builder, &match) ? UNDERSTOOD : REFUSED;
}

// Only a second try, since a name may really have a no-break space.
static enum line_outcome read_with_plain_spaces(const struct dialect *dialect,
                                                struct builder *builder, struct span line) {
    struct hand *hand = builder->hand;
    struct buffer plain = {0};
    add_with_plain_spaces(&plain, line);
    enum line_outcome outcome = read_line(dialect, builder, buffer_span(&plain));
    for (int i = 0; i < hand->player_count; i++) {
        struct span *name = &hand->players[i].name;
        if ((uintptr_t)name->data - (uintptr_t)plain.data >= plain.size)
            continue;
        *name = hand_keep(hand, *name);
        if (!name->size) {
            error_set(builder->error, 0, "seat %d has no usable name", hand->players[i].seat);
            outcome = REFUSED;
        }
    }
    buffer_destroy(&plain);
    return outcome;
}

enum reading dialect_read(const struct dialect *dialect, struct builder *builder, struct span text,
                          int *odd_line) {
    while (text.size && !builder->cancelled) {
        struct span line = span_take_line(&text);
        builder->line++;
        if (span_trim(line).size > LONGEST_LINE)
            return refuse_at(builder->error, builder->line, "a line is longer than 4 kB");
        enum line_outcome outcome = read_line(dialect, builder, line);
        if (outcome == NOT_UNDERSTOOD && span_has(line, NO_BREAK_SPACE))
            outcome = read_with_plain_spaces(dialect, builder, line);
        if (outcome == REFUSED) {
            builder->error->line = builder->line;
            return READ_REFUSED;
        }
        if (outcome == UNDERSTOOD)
            continue;
        if (has_amount(line, builder->hand))
            builder_note_unread(builder, line);
        if (!*odd_line && !builder->in_summary && span_trim(line).size)
            *odd_line = builder->line;
    }
    return builder_finish(builder);
}

bool refuse_action(struct builder *builder, const struct match *match) {
    (void)match;
    return fail_with(builder->error, "an action has no seated player, or no readable amount");
}

bool show_bracketed_cards(struct builder *builder, const struct match *match) {
    struct match cards = *match;
    return !span_skip_past(&cards.rest, "[") || show_cards(builder, &cards);
}
