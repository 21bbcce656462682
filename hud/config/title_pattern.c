#include "hud/config/title_pattern.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/rooms/tables.h"

void title_read(struct title *title, struct span text) {
    struct buffer valid = {0};
    while (text.size)
        utf8_add(&valid, utf8_take(&text));
    utf8proc_uint8_t *plain = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)buffer_string(&valid), (utf8proc_ssize_t)valid.size,
                     &plain,
                     UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP | UTF8PROC_IGNORE |
                         UTF8PROC_STRIPCC) < 0)
        out_of_memory();
    title->length = 0;
    for (struct span rest = span_trim(span_of((const char *)plain));
         rest.size && title->length < LONGEST_TITLE;) {
        int32_t next = (int32_t)utf8_take(&rest);
        if (next != ' ' || title_char(title, title->length - 1) != ' ')
            title->chars[title->length++] = next;
    }
    free(plain);
    buffer_destroy(&valid);
}

void title_write(const struct title *title, struct title_part part, struct buffer *out) {
    for (int i = part.start; i < part.end; i++)
        utf8_add(out, (uint32_t)title->chars[i]);
}

int32_t title_char(const struct title *title, int at) {
    return at >= 0 && at < title->length ? title->chars[at] : 0;
}

bool title_has_letter(const struct title *title, int at) {
    utf8proc_category_t category = utf8proc_category(title_char(title, at));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

bool title_has_digit(const struct title *title, int at) {
    return title_char(title, at) >= '0' && title_char(title, at) <= '9';
}

static bool has_spaced_letter(const struct title *title, int at) {
    return title_has_letter(title, at) && utf8proc_charwidth(title->chars[at]) < 2;
}

bool title_is_mid_word(const struct title *title, int at) {
    return (has_spaced_letter(title, at - 1) && has_spaced_letter(title, at)) ||
           (title_has_digit(title, at - 1) && title_has_digit(title, at));
}

static bool has_one_of(const struct title *title, int at, const char *chars) {
    int32_t c = title_char(title, at);
    return c > 0 && c < 0x80 && strchr(chars, c);
}

static int past(const struct title *title, int at, int32_t optional) {
    return at + (title_char(title, at) == optional);
}

static bool has_currency(const struct title *title, int at) {
    return utf8proc_category(title_char(title, at)) == UTF8PROC_CATEGORY_SC;
}

int title_word_end(const struct title *title, int at) {
    while (title_has_letter(title, at))
        at++;
    return at;
}

int title_digits_end(const struct title *title, int at) {
    while (title_has_digit(title, at))
        at++;
    return at;
}

int title_number_end(const struct title *title, int at) {
    int end = title_digits_end(title, at);
    while (end > at && has_one_of(title, end, ".,:") && title_has_digit(title, end + 1))
        end = title_digits_end(title, end + 1);
    return end;
}

// "$0.05", "0,05 €" or "10K"
static int amount_end(const struct title *title, int at) {
    int start = has_currency(title, at) ? past(title, at + 1, ' ') : at;
    int end = title_number_end(title, start);
    if (end == start)
        return at;
    end += has_one_of(title, end, "KkM") && !title_has_letter(title, end + 1);
    return has_currency(title, past(title, end, ' ')) ? past(title, end, ' ') + 1 : end;
}

int title_stakes_end(const struct title *title, int at) {
    int small_end = amount_end(title, at), slash = past(title, small_end, ' ');
    int big = past(title, slash + 1, ' '), end = amount_end(title, big);
    return small_end > at && title_char(title, slash) == '/' && end > big ? end : at;
}

int title_gap_end(const struct title *title, int at) {
    while (at < title->length && !title_has_letter_or_digit(title, at) && !has_currency(title, at))
        at++;
    return at;
}

int title_bare_number(const struct title *title, int at) {
    int end = title_digits_end(title, at), number = 0;
    bool follows_digits = title_has_digit(title, at - 1 - has_one_of(title, at - 1, ".,:"));
    if (end == at || end - at >= SHORTEST_TOURNAMENT_ID || follows_digits ||
        has_currency(title, at - 1) || amount_end(title, at) > end ||
        title_stakes_end(title, at) > at || has_spaced_letter(title, end))
        return NO_TABLE_NUMBER;
    while (at < end)
        number = number * 10 + title->chars[at++] - '0';
    return number;
}

static int player_end(const struct title *title, int at) {
    while (at < title->length && !(title->chars[at] == ' ' && has_one_of(title, at + 1, "-|") &&
                                   title_char(title, at + 2) == ' '))
        at++;
    return at;
}

// In the order of `placeholders`.
enum placeholder { NAME, ID, TABLE, WORD, NUMBER, STAKES, PLAYER, GAP, START, END, NO_PLACEHOLDER };

static const char *const placeholders[] = {"{name}",   "{id}",     "{table}",  "{word}",
                                           "{number}", "{stakes}", "{player}", "{gap}",
                                           "{start}",  "{end}",    NULL};

static enum placeholder take_placeholder(struct span *pattern) {
    enum placeholder found = pattern->data[0] == '{' ? NAME : NO_PLACEHOLDER;
    while (placeholders[found] && !span_take(pattern, placeholders[found]))
        found++;
    return found;
}

bool title_pattern_check(const char *pattern, struct error *error) {
    for (const char *brace = pattern; (brace = strchr(brace, '{')); brace++) {
        struct span rest = span_of(brace);
        if (take_placeholder(&rest) != NO_PLACEHOLDER)
            continue;
        struct spelling spelling = {.typed = span_first(rest, strcspn(brace, "}") + 1)};
        spelling_offer_all(&spelling, placeholders);
        return fail_with(error, "%.*s is not known; the nearest is %s", SPAN_ARGS(spelling.typed),
                         spelling.nearest);
    }
    return true;
}

struct matcher {
    const struct title *title;
    const struct title_part *name;
    struct title_match *match;
    struct span pattern;
    int at;
};

// Any name is its first character here, and the rest is taken as a star's.
static int placeholder_end(const struct matcher *m, enum placeholder placeholder) {
    const struct title *title = m->title;
    int at = m->at, digits_end = title_digits_end(title, at);
    if (placeholder <= ID && m->name)
        return at == m->name->start ? m->name->end : at;
    switch (placeholder) {
    case NAME:
        return at + title_has_letter_or_digit(title, at);
    case ID:
        return digits_end - at >= SHORTEST_TOURNAMENT_ID ? digits_end : at;
    case TABLE:
        m->match->table = title_bare_number(title, at);
        return m->match->table == NO_TABLE_NUMBER ? at : digits_end;
    case WORD:
        return title_word_end(title, at);
    case NUMBER:
        return title_number_end(title, at);
    case STAKES:
        return title_stakes_end(title, at);
    case PLAYER:
        m->match->player = (struct title_part){at, player_end(title, at)};
        return m->match->player.end;
    default:
        return title_gap_end(title, at);
    }
}

// A space in a pattern may be missing from the title.
static bool take_char(struct matcher *m) {
    int32_t wanted = (int32_t)utf8_take(&m->pattern);
    bool same = utf8proc_tolower(wanted) == utf8proc_tolower(title_char(m->title, m->at));
    if (same)
        m->match->open[m->at++] = false;
    return same || wanted == ' ';
}

// Matches one character or placeholder. Sets `star` where any text may follow it.
static bool step(struct matcher *m, bool *star) {
    *star = span_take(&m->pattern, "*");
    if (*star)
        return true;
    enum placeholder placeholder = take_placeholder(&m->pattern);
    if (placeholder == NO_PLACEHOLDER)
        return take_char(m);
    if (placeholder == START || placeholder == END)
        return m->at == (placeholder == END ? m->title->length : 0);
    int end = placeholder_end(m, placeholder);
    if (end == m->at)
        return placeholder == GAP;
    *star = placeholder == NAME && !m->name;
    while (m->at < end)
        m->match->open[m->at++] = *star || placeholder == WORD;
    return true;
}

// Only the latest star is ever tried at another length, so no title takes long.
static bool run(struct matcher m, bool to_the_end) {
    struct matcher after_star = m;
    after_star.at = m.title->length;
    m.match->part.start = m.at;
    m.match->table = NO_TABLE_NUMBER;
    m.match->player = (struct title_part){0};
    for (;;) {
        bool star = false, done = m.pattern.size == 0;
        if (!done && step(&m, &star)) {
            after_star = star ? m : after_star;
            continue;
        }
        m.match->part.end = m.at;
        if (done && (to_the_end ? m.at == m.title->length : !title_is_mid_word(m.title, m.at)))
            return true;
        if (after_star.at == m.title->length)
            return false;
        m.match->open[after_star.at++] = true;
        m = after_star;
    }
}

bool title_has_shape(const struct title *title, const char *pattern, const struct title_part *name,
                     struct title_match *match) {
    return run((struct matcher){title, name, match, span_of(pattern), 0}, true);
}

bool title_has_phrase_at(const struct title *title, int at, const char *pattern,
                         const struct title_part *name, struct title_match *match) {
    // A star at the start stands only for the start of a word.
    bool mid_word = pattern[0] == '*';
    return (mid_word || !title_is_mid_word(title, at)) &&
           run((struct matcher){title, name, match, span_of(pattern + mid_word), at}, false);
}

bool title_find_phrase(const struct title *title, int at, const char *pattern,
                       const struct title_part *name, struct title_match *match) {
    for (; at < title->length; at++)
        if (title_has_phrase_at(title, at, pattern, name, match))
            return true;
    return false;
}
