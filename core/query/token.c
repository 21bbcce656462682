#include "core/query/token.h"

#include <ctype.h>

#include "core/base/text.h"
#include "core/query/program.h"

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '.';
}

// One division of whole numbers, so that 2.2 is exactly what 22 chips over 10 come to.
static bool read_number(struct span text, double *number) {
    enum { MOST_DIGITS = 15 };
    double sign = span_take(&text, "-") ? -1 : 1, digits = 0, scale = 1;
    struct span whole = span_take_digits(&text);
    struct span decimals = span_take(&text, ".") ? span_take_digits(&text) : span_first(text, 0);
    if (text.size || whole.size + decimals.size == 0 || whole.size + decimals.size > MOST_DIGITS)
        return false;
    for (size_t i = 0; i < whole.size; i++)
        digits = digits * 10 + (whole.data[i] - '0');
    for (size_t i = 0; i < decimals.size; i++) {
        digits = digits * 10 + (decimals.data[i] - '0');
        scale *= 10;
    }
    *number = sign * digits / scale;
    return true;
}

// Pages and word processors curl the quotes of an expression that is copied from them.
static bool take_text(struct span *rest, struct token *token) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (span_take(rest, quotes[i][0])) {
            token->text = span_first(*rest, span_find(*rest, quotes[i][1]));
            *rest = span_from(*rest, token->text.size);
            token->kind = span_take(rest, quotes[i][1]) ? TOKEN_TEXT : TOKEN_UNCLOSED_TEXT;
            return true;
        }
    return false;
}

static bool take_comparison(struct span *rest, struct token *token) {
    static const struct {
        const char *sign;
        unsigned passes;
    } signs[] = {{"==", EQUAL},        {"!=", LESS | GREATER},
                 {"<=", LESS | EQUAL}, {">=", GREATER | EQUAL},
                 {"<", LESS},          {">", GREATER}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (span_take(rest, signs[i].sign)) {
            token->kind = TOKEN_COMPARISON;
            token->comparison = signs[i].passes;
            return true;
        }
    return false;
}

static bool take_word(struct span *rest, struct token *token) {
    size_t sign = span_starts(*rest, "-"), size = sign;
    while (size < rest->size && is_in_word(rest->data[size]))
        size++;
    bool is_number = read_number(span_first(*rest, size), &token->number);
    if (size == 0 || (sign && !is_number))
        return false;
    token->kind = is_number ? TOKEN_NUMBER : TOKEN_WORD;
    *rest = span_from(*rest, size);
    return true;
}

struct token token_take(struct span *rest) {
    do
        *rest = span_trim(*rest);
    while (span_take(rest, NO_BREAK_SPACE));
    struct span start = *rest;
    struct token token = {.kind = TOKEN_END};
    if (rest->size && !take_text(rest, &token) && !take_comparison(rest, &token) &&
        !take_word(rest, &token)) {
        token.kind = TOKEN_SIGN;
        utf8_take(rest);
    }
    token.written = span_first(start, start.size - rest->size);
    if (token.kind != TOKEN_TEXT)
        token.text = token.written;
    return token;
}
