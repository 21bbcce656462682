#include "hud/live/title_name.h"

#include <utf8proc.h>

static bool is_joiner(int32_t c) {
    return c == ' ' || c == '-' || c == '_' || c == '\'';
}

static int past_leading_zeros(const struct title *title, int at) {
    if (!title_has_digit(title, at - 1))
        while (title_char(title, at) == '0' && title_has_digit(title, at + 1))
            at++;
    return at;
}

// A space in a name may be written as another joiner, or left out. Gives 0 if the name is not
// there.
static int name_end(const struct title *title, int at, const struct title *name) {
    for (int i = 0; i < name->length; i++) {
        if (name->chars[i] == ' ') {
            at += is_joiner(title_char(title, at));
            continue;
        }
        i = past_leading_zeros(name, i);
        at = past_leading_zeros(title, at);
        if (utf8proc_tolower(name->chars[i]) != utf8proc_tolower(title_char(title, at++)))
            return 0;
    }
    return at;
}

static bool splits_number(const struct title *title, int at) {
    return title_has_digit(title, at - 1) && title_has_digit(title, at);
}

bool title_find_name(const struct title *title, int at, const struct title *name,
                     struct title_part *found) {
    for (; at < title->length && name->length; at++) {
        *found = (struct title_part){at, name_end(title, at, name)};
        if (found->end && !splits_number(title, at) && !splits_number(title, found->end))
            return true;
    }
    return false;
}

bool title_has_roman_numeral(const struct title *title, int at) {
    int end = title_word_end(title, at);
    for (int i = at; i < end; i++)
        if (title->chars[i] >= 0x80 || !strchr("IVXLivx", title->chars[i]))
            return false;
    return end > at;
}

static int word_start(const struct title *title, int end) {
    while (title_has_letter(title, end - 1))
        end--;
    return end;
}

// Rooms name their tables in the Latin alphabet, with a capital to each word.
static bool looks_like_name(const struct title *title, int at) {
    enum { END_OF_LATIN = 0x250 };
    int32_t first = title_char(title, at), second = title_char(title, at + 1);
    return first < END_OF_LATIN && utf8proc_isupper(first) && !utf8proc_isupper(second) &&
           !title_has_digit(title, at - 1);
}

static bool is_known_word(const struct title_rules *rules, int room, const struct title *title,
                          int at) {
    static const enum title_rule_kind kinds[] = {RULE_BESIDE, RULE_SIGN, RULE_TABLE_WORD};
    struct title_match match;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (const struct title_rule *rule = NULL;
             (rule = title_rules_next(rules, room, kinds[i], rule));)
            if (title_has_phrase_at(title, at, rule->pattern, NULL, &match))
                return true;
    return false;
}

static bool goes_on_after(const struct title_rules *rules, int room, const struct title *title,
                          const struct title *rest, struct title_part name) {
    int next = name.end + is_joiner(title_char(title, name.end));
    bool ends_in_digit = title_has_digit(title, name.end - 1);
    if (!title_has_letter_or_digit(rest, next))
        return ends_in_digit && title_has_digit(rest, name.end + 1) &&
               title_number_end(title, name.end - 1) > name.end;
    if (title_is_mid_word(title, name.end) || title_has_roman_numeral(title, next))
        return true;
    if (is_known_word(rules, room, title, next))
        return false;
    if (title_has_digit(title, next))
        return title_bare_number(title, next) != NO_TABLE_NUMBER;
    bool numbered = ends_in_digit || title_has_roman_numeral(title, word_start(title, name.end));
    return !numbered && looks_like_name(title, next);
}

// More than two words, or any in lower case, are a message rather than a name.
static bool goes_on_before(const struct title_rules *rules, int room, const struct title *title,
                           const struct title *rest, struct title_part name) {
    enum { MOST_WORDS = 2 };
    if (title_is_mid_word(title, name.start))
        return title_has_letter(rest, name.start - 1);
    int words = 0;
    for (int at = name.start;
         is_joiner(title_char(title, at - 1)) && title_has_letter(rest, at - 2); words++) {
        at = word_start(title, at - 1);
        if (is_known_word(rules, room, title, at))
            break;
        if (!looks_like_name(title, at))
            return false;
    }
    return words > 0 && words <= MOST_WORDS;
}

bool title_name_goes_on(const struct title_rules *rules, int room, const struct title *title,
                        const struct title *rest, struct title_part name) {
    return goes_on_after(rules, room, title, rest, name) ||
           goes_on_before(rules, room, title, rest, name);
}
