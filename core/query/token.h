// The words, numbers, texts and signs of an expression.
#pragma once

#include "core/base/span.h"

struct token {
    enum token_kind {
        TOKEN_END,
        TOKEN_WORD,
        TOKEN_NUMBER,
        TOKEN_TEXT,
        TOKEN_UNCLOSED_TEXT,
        TOKEN_COMPARISON,
        TOKEN_SIGN, // a bracket, a comma, or any character that means nothing here
    } kind;
    struct span written;
    struct span text; // as written, but without quotes
    double number;
    unsigned comparison;
};

struct token token_take(struct span *rest);

// Whether it is that word, in any case, or that sign.
static inline bool token_is(const struct token *token, const char *word) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_SIGN) &&
           span_is_any_case(token->text, word);
}
