// From the text of expressions to the steps of a program. docs/queries.md describes the language.
#pragma once

#include "core/query/definitions.h"

// Each definition is compiled once, when it is first named. The first mistake sticks, and every
// later call gives step 0.
struct compiler {
    struct program *program;
    const struct definitions *definitions;
    struct compiled {
        enum { NOT_BEGUN, BEGUN, DONE } state;
        int opportunities; // or what a word means
        int actions;
    } * stats, *words;
    int depth; // through all the definitions that are begun

    bool failed;
    struct error mistake; // with the file, line and column
    size_t mistake_at;    // in its expression
};

void compiler_init(struct compiler *compiler, struct program *program,
                   const struct definitions *definitions);
void compiler_destroy(struct compiler *compiler);

int compile_expression(struct compiler *compiler, const struct expression *expression);
int compile_word(struct compiler *compiler, const struct defined_word *word);

// The first compiler to meet a statistic also settles it.
struct compiled compile_statistic(struct compiler *compiler, struct statistic *stat);

// The language's functions, for the manual. Ends in a zeroed one.
extern const struct function {
    const char *name;
    const char *usage;
    const char *about;
} functions[];
