#include "hud/live/title_learning.h"

#include <stdlib.h>

#include "hud/live/title_name.h"

struct lesson {
    const struct title_rules *rules;
    const struct title *title;
    const struct table_key *table;
    struct title_part name;
    struct title_part number; // of a tournament's table; empty where the title has none
    bool kept[LONGEST_TITLE]; // what the next table's title is taken to share with this one
};

static void keep(struct lesson *lesson, struct title_part part, bool kept) {
    for (int i = part.start; i < part.end; i++)
        lesson->kept[i] = kept;
}

static void keep_phrases(struct lesson *lesson, enum title_rule_kind kind, bool kept) {
    struct title_match match;
    for (const struct title_rule *rule = NULL;
         (rule = title_rules_next(lesson->rules, (int)lesson->table->room, kind, rule));)
        for (int at = 0; title_find_phrase(lesson->title, at, rule->pattern, NULL, &match);
             at = match.part.start + 1)
            keep(lesson, match.part, kept);
}

static struct title_part with_punctuation(const struct title *title, struct title_part part) {
    while (part.start > 0 && !title_has_letter_or_digit(title, part.start - 1))
        part.start--;
    part.end = title_gap_end(title, part.end);
    return part;
}

static void find_table_number(struct lesson *lesson) {
    int nearest = LONGEST_TITLE;
    for (int at = 0; at < lesson->title->length && lesson->table->number != ANY_TABLE; at++)
        if (title_bare_number(lesson->title, at) == lesson->table->number &&
            abs(at - lesson->name.end) < nearest) {
            nearest = abs(at - lesson->name.end);
            lesson->number = (struct title_part){at, title_digits_end(lesson->title, at)};
        }
}

// Most of such a title is the tournament's own name, so only what marks its two numbers is kept.
static void choose_for_tournament(struct lesson *lesson) {
    find_table_number(lesson);
    keep(lesson, with_punctuation(lesson->title, lesson->name), true);
    if (lesson->number.end == 0)
        return;
    struct title_part marked = with_punctuation(lesson->title, lesson->number);
    while (title_has_letter(lesson->title, marked.start - 1))
        marked.start--;
    keep(lesson, marked, true);
}

// The next cash table may differ in its game, and the next run in the screen name.
static void choose_for_cash(struct lesson *lesson) {
    keep(lesson, (struct title_part){0, lesson->title->length}, true);
    keep_phrases(lesson, RULE_SIGN, false);
    keep_phrases(lesson, RULE_IGNORE, false);
}

static void add_star(struct buffer *shape) {
    if (span_ends(buffer_span(shape), "* "))
        shape->size--;
    if (!span_ends(buffer_span(shape), "*"))
        buffer_add_byte(shape, '*');
}

// Adds what stands for the text at `at`, and returns where that text ends.
static int add_piece(const struct lesson *lesson, int at, struct buffer *shape) {
    const struct title *title = lesson->title;
    int before_name = at < lesson->name.start ? lesson->name.start : title->length;
    int stakes_end = title_stakes_end(title, at), number_end = title_number_end(title, at);
    bool tournament = lesson->table->tournament;
    const struct {
        bool applies;
        const char *text;
        int end;
    } placeholders[] = {
        {at == lesson->name.start, tournament ? "{id}" : "{name}", lesson->name.end},
        {at == lesson->number.start && lesson->number.end, "{table}", lesson->number.end},
        {!tournament && stakes_end > at && stakes_end <= before_name, "{stakes}", stakes_end},
        {lesson->kept[at] && number_end > at && number_end <= before_name, "{number}", number_end},
    };
    for (size_t i = 0; i < COUNT_OF(placeholders); i++)
        if (placeholders[i].applies) {
            buffer_add(shape, span_of(placeholders[i].text));
            return placeholders[i].end;
        }
    int32_t c = title->chars[at];
    if (lesson->kept[at] && c != '*' && c != '{' && c != ';') // these mean more in the file
        title_write(title, (struct title_part){at, at + 1}, shape);
    else
        add_star(shape);
    return at + 1;
}

static void write_shape(const struct lesson *lesson, struct title_rule *rule) {
    enum { LONGEST_PIECE = sizeof "{stakes}" };
    struct buffer shape = {0};
    int at = 0;
    while (at < lesson->title->length && shape.size + LONGEST_PIECE < LONGEST_PATTERN)
        at = add_piece(lesson, at, &shape);
    if (at < lesson->title->length)
        add_star(&shape);
    *rule = (struct title_rule){(int)lesson->table->room, RULE_LEARNT, ""};
    span_copy(buffer_span(&shape), rule->pattern, sizeof rule->pattern);
    buffer_destroy(&shape);
}

static bool would_fit(const struct lesson *lesson, const struct title_rule *shape) {
    struct title_rules *more = title_rules_copy(lesson->rules);
    title_rules_append(&more, shape);
    bool fits = (strstr(shape->pattern, "{name}") || title_rule_has_id(shape)) &&
                title_fit(more, lesson->title, lesson->table).verdict == TITLE_SHAPED;
    free(more);
    return fits;
}

bool title_learn(const struct title_rules *rules, const struct title *title,
                 const struct table_key *table, struct title_rule *shape, struct error *why_not) {
    struct title_fit fit = title_fit(rules, title, table);
    if (fit.verdict == TITLE_SHAPED)
        return fail_with(why_not, "its title has a shape that is known already");
    // To learn "{name} II" would put every table's panels on its namesake.
    bool namesake = fit.verdict == TITLE_LONGER_NAME && title_char(title, fit.name.end) == ' ' &&
                    title_has_roman_numeral(title, fit.name.end + 1);
    if (fit.verdict == TITLE_UNNAMED || namesake)
        return fail_with(why_not, "its title does not say which table it is");

    struct lesson lesson = {rules, title, table, .name = fit.name};
    (table->tournament ? choose_for_tournament : choose_for_cash)(&lesson);
    keep_phrases(&lesson, RULE_NEVER, true); // spelled out, they no longer count against it
    write_shape(&lesson, shape);
    return would_fit(&lesson, shape) ||
           fail_with(why_not, "its title %s", title_verdict_text(fit.verdict));
}
