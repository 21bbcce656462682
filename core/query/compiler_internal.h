// What the compiler's two files share: compiler.c has the logic and the functions, and
// comparison.c what may be compared with what.
#pragma once

#include "core/query/compiler.h"
#include "core/query/token.h"

// Of one expression.
struct parser {
    struct compiler *compiler;
    struct program *program;
    const struct expression *expression;
    struct span rest;
    struct token next;
    int depth;
};

// One side of a comparison: a field, a count, or else a token that the other side must explain.
struct operand {
    struct token token;
    const struct field *field;
    int count; // its step
};

struct token parser_take(struct parser *parser);
bool parser_accept(struct parser *parser, const char *word);

// Each returns step 0.
int parser_fail(struct parser *parser, const struct token *at, const char *format, ...)
    PRINTF_LIKE(3, 4);
int parser_fail_expecting(struct parser *parser, const struct token *found, const char *expected);
int parser_fail_unknown(struct parser *parser, const struct token *word);

int compile_comparison(struct parser *parser, const struct operand *left, const struct token *sign,
                       const struct operand *right);

// Holds where a one-byte field is in that order to a value.
int compile_field_against(struct program *program, const struct field *field, unsigned comparison,
                          double value);
