//   either    = both {"or" both}
//   both      = condition {"and" condition}
//   condition = "not" condition | "(" either ")" | function "(" ... ")" | word
//             | operand comparison operand | operand ["not"] "in" list
#include <stdarg.h>
#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/query/compiler_internal.h"

// Of brackets and of definitions that name each other, together. It keeps within any stack.
enum { DEEPEST_IN_ALL = 400 };

enum {
    ANY,
    COUNT,
    EARLIER,
    LATER,
    THIS_STREET,
    SAW,
    HAD,
    TOOK,
    PASSED,
    WITH,
    TAG,
    FUNCTIONS,
};

const struct function functions[] = {
    [ANY] = {"any", "any(X)", "X holds at one of their decisions"},
    [COUNT] = {"count", "count(X)", "At how many"},
    [EARLIER] = {"earlier", "earlier(X)", "X held at a decision of theirs before this one"},
    [LATER] = {"later", "later(X)", "At one after it"},
    [THIS_STREET] = {"this_street", "this_street(X)", "At any of theirs on the same street"},
    [SAW] = {"saw", "saw(flop)",
             "They were still in when it came; also `turn`, `river`, `showdown`"},
    [HAD] = {"had", "had(CELL)", "They had an opportunity in that statistic or cell"},
    [TOOK] = {"took", "took(CELL)", "They took one"},
    [PASSED] = {"passed", "passed(CELL)", "They had one, and took none"},
    [WITH] = {"with", "with(\"NAME\")", "That player was dealt in"},
    [TAG] = {"tag", "tag(\"TEXT\")", "You gave the hand that tag"},
    [FUNCTIONS] = {"marked", "marked", "You marked the hand"},
    {"tournament", "tournament == \"ID\"", "It is a hand of that tournament"},
    {0},
};

void compiler_init(struct compiler *compiler, struct program *program,
                   const struct definitions *definitions) {
    *compiler = (struct compiler){
        .program = program,
        .definitions = definitions,
        .stats = allocate(definitions->stat_count + 1, sizeof(struct compiled)),
        .words = allocate(definitions->word_count + 1, sizeof(struct compiled)),
    };
}

void compiler_destroy(struct compiler *compiler) {
    free(compiler->stats);
    free(compiler->words);
}

// After a mistake there are no more tokens, which ends every loop.
struct token parser_take(struct parser *parser) {
    struct token taken = parser->next;
    parser->next = token_take(&parser->rest);
    if (parser->compiler->failed)
        parser->next.kind = TOKEN_END;
    return taken;
}

bool parser_accept(struct parser *parser, const char *word) {
    bool is_next = token_is(&parser->next, word);
    if (is_next)
        parser_take(parser);
    return is_next;
}

int parser_fail(struct parser *parser, const struct token *at, const char *format, ...) {
    struct compiler *compiler = parser->compiler;
    const struct expression *in = parser->expression;
    if (compiler->failed)
        return 0;
    char cause[sizeof compiler->mistake.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    compiler->failed = true;
    compiler->mistake_at = (size_t)(at->written.data - in->text);
    struct span before = {in->text, compiler->mistake_at};
    int line = in->line, column = in->column;
    for (; span_skip_past(&before, "\n"); column = 1)
        line++;
    column += utf8_columns(before);
    if (in->file)
        error_set(&compiler->mistake, line, "%s:%d: column %d: %s", in->file, line, column, cause);
    else
        error_set(&compiler->mistake, 0, "column %d: %s", column, cause);
    return 0;
}

int parser_fail_expecting(struct parser *parser, const struct token *found, const char *expected) {
    static const char *const ours[][2] = {{"=", "=="}, {"&", "and"}, {"|", "or"}, {"!", "not"}};
    if (found->kind == TOKEN_END)
        return parser_fail(parser, found, "it ends where %s should come", expected);
    if (found->kind == TOKEN_UNCLOSED_TEXT)
        return parser_fail(parser, found, "this quote is never closed");
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        if (token_is(found, ours[i][0]))
            return parser_fail(parser, found, "\"%s\" means nothing here; write \"%s\"", ours[i][0],
                               ours[i][1]);
    return parser_fail(parser, found, "expected %s, not \"%.*s\"", expected,
                       SPAN_ARGS(span_first(found->text, MAX_STAT_ID_SIZE)));
}

int parser_fail_unknown(struct parser *parser, const struct token *word) {
    const struct definitions *definitions = parser->compiler->definitions;
    const struct statistic *stat = definitions_find_stat(definitions, word->text);
    if (word->kind != TOKEN_WORD || token_is(word, "and") || token_is(word, "or"))
        return parser_fail_expecting(parser, word, "a field");
    if (stat)
        return parser_fail(parser, word, "%s is a statistic; write took(%s) or had(%s)", stat->id,
                           stat->id, stat->id);
    struct spelling spelling = {.typed = word->text};
    for (const struct field *field = fields; field->name; field++)
        if (field->about && !token_is(&parser->next, "("))
            spelling_offer(&spelling, field->name);
    for (const struct function *function = functions; function->name; function++) {
        if (token_is(word, function->name))
            return parser_fail(parser, word, "it is written as in %s", function->usage);
        spelling_offer(&spelling, function->name);
    }
    for (const struct defined_word *known = definitions->words; known && known->word; known++)
        spelling_offer(&spelling, known->word);
    spelling_offer(&spelling, "not");
    return parser_fail(parser, word, "\"%.*s\" is not known; the nearest is \"%s\"",
                       SPAN_ARGS(span_first(word->text, MAX_STAT_ID_SIZE)), spelling.nearest);
}

static void expect(struct parser *parser, const char *sign, const char *expected) {
    if (!parser_accept(parser, sign))
        parser_fail_expecting(parser, &parser->next, expected);
}

static int fail_circle(struct parser *parser, const struct token *at, const char *name) {
    return parser_fail(parser, at, "%s is defined in a circle that comes back to it", name);
}

static int parse_saw(struct parser *parser) {
    struct token what = parser_take(parser);
    if (token_is(&what, "showdown"))
        return compile_field_against(parser->program, field_find(span_of("(showdown)")), EQUAL, 1);
    struct spelling spelling = {.typed = what.text};
    for (int street = FLOP; street < STREETS; street++) {
        if (token_is(&what, split_word(SPLIT_STREET, street)))
            return compile_field_against(parser->program, field_find(span_of("(reached)")),
                                         GREATER | EQUAL, street);
        spelling_offer(&spelling, split_word(SPLIT_STREET, street));
    }
    spelling_offer(&spelling, "showdown");
    return parser_fail(parser, &what,
                       "saw takes flop, turn, river or showdown; the nearest is \"%s\"",
                       spelling.nearest);
}

static int parse_lookup(struct parser *parser, enum lookup_kind kind) {
    struct token text = parser_take(parser);
    if (text.kind != TOKEN_TEXT && text.kind != TOKEN_WORD && text.kind != TOKEN_NUMBER)
        return parser_fail_expecting(parser, &text, "a text in quotes");
    return program_add(parser->program,
                       (struct step){STEP_LOOKUP, .lookup = kind,
                                     .text = string_format("%.*s", SPAN_ARGS(text.text))});
}

// The grammar is recursive, and its depth is bounded. NOLINTBEGIN(misc-no-recursion)
static int parse_either(struct parser *parser);

static int parse_cell(struct parser *parser, int function) {
    struct compiler *compiler = parser->compiler;
    struct program *program = parser->program;
    struct token cell = parser_take(parser);
    struct span words = cell.text, id = span_take_until(&words, '.');
    struct statistic *stat = definitions_find_stat(compiler->definitions, id);
    if (cell.kind != TOKEN_WORD && cell.kind != TOKEN_TEXT)
        return parser_fail_expecting(parser, &cell, "a statistic");
    if (!stat)
        return parser_fail(parser, &cell, "there is no statistic \"%.*s\"; the nearest is \"%s\"",
                           SPAN_ARGS(span_first(id, MAX_STAT_ID_SIZE)),
                           definitions_nearest_stat(compiler->definitions, id)->id);
    if (compiler->stats[stat - compiler->definitions->stats].state == BEGUN)
        return fail_circle(parser, &cell, stat->id);

    struct compiled steps = compile_statistic(compiler, stat);
    struct step split = {STEP_SPLIT, .key_source = stat->key_source};
    struct error why;
    if (!stat_split_parse(stat, words, &split.split, &why))
        return parser_fail(parser, &cell, "%s", why.message);
    if (words.size) {
        steps.opportunities =
            program_and(program, steps.opportunities, program_add(program, split));
        steps.actions = program_and(program, steps.actions, steps.opportunities);
    }
    int had = program_add(program, (struct step){STEP_ANY, .a = steps.opportunities});
    int took = program_add(program, (struct step){STEP_ANY, .a = steps.actions});
    return function == HAD    ? had
           : function == TOOK ? took
                              : program_and(program, had, program_not(program, took));
}

// From after its opening bracket.
static int parse_call(struct parser *parser, int function) {
    static const enum step_kind kinds[] = {[ANY] = STEP_ANY,
                                           [COUNT] = STEP_COUNT,
                                           [EARLIER] = STEP_EARLIER,
                                           [LATER] = STEP_LATER,
                                           [THIS_STREET] = STEP_ANY};
    int step;
    if (function == SAW) {
        step = parse_saw(parser);
    } else if (function == WITH || function == TAG) {
        step = parse_lookup(parser, function == WITH ? LOOKUP_PLAYER : LOOKUP_TAG);
    } else if (function >= HAD) {
        step = parse_cell(parser, function);
    } else {
        int decisions = program_at_decisions(parser->program, parse_either(parser));
        step = program_add(parser->program, (struct step){kinds[function], .a = decisions,
                                                          .by_street = function == THIS_STREET});
    }
    expect(parser, ")", "\")\"");
    return step;
}

static struct operand parse_operand(struct parser *parser) {
    struct operand operand = {.token = parser_take(parser)};
    enum token_kind kind = operand.token.kind;
    if (token_is(&operand.token, "count") && parser_accept(parser, "("))
        operand.count = parse_call(parser, COUNT);
    else if (kind == TOKEN_WORD)
        operand.field = field_find(operand.token.text);
    else if (kind != TOKEN_NUMBER && kind != TOKEN_TEXT)
        parser_fail_expecting(parser, &operand.token, "a field or a value");
    return operand;
}

// `in` is any of the equalities, and `not in` all of the inequalities.
static int parse_list(struct parser *parser, const struct operand *left, struct token sign) {
    bool bracketed = parser_accept(parser, "(");
    int step = NOBODY;
    do {
        struct operand right = parse_operand(parser);
        int one = compile_comparison(parser, left, &sign, &right);
        step = step == NOBODY             ? one
               : sign.comparison == EQUAL ? program_or(parser->program, step, one)
                                          : program_and(parser->program, step, one);
    } while (bracketed && parser_accept(parser, ","));
    if (bracketed)
        expect(parser, ")", "\",\" or \")\"");
    return step;
}

static int parse_alone(struct parser *parser, const struct operand *operand) {
    struct compiler *compiler = parser->compiler;
    const struct token *token = &operand->token;
    const struct defined_word *word = definitions_find_word(compiler->definitions, token->text);
    if (operand->field && operand->field->type->kind == TYPE_TRUTH)
        return compile_field_against(parser->program, operand->field, EQUAL, true);
    if (operand->field || operand->count)
        return parser_fail_expecting(parser, &parser->next, "a comparison, such as == or in");
    if (token_is(token, "marked"))
        return program_add(parser->program, (struct step){STEP_LOOKUP, .lookup = LOOKUP_MARK});
    if (token_is(token, "true") || token_is(token, "false"))
        return token_is(token, "true") ? program_not(parser->program, 0) : 0;
    if (!word || token->kind != TOKEN_WORD)
        return parser_fail_unknown(parser, token);
    if (compiler->words[word - compiler->definitions->words].state == BEGUN)
        return fail_circle(parser, token, word->word);
    return compile_word(compiler, word);
}

static int parse_test(struct parser *parser) {
    struct operand left = parse_operand(parser);
    for (int function = 0; function < FUNCTIONS && !left.count; function++)
        if (token_is(&left.token, functions[function].name) && parser_accept(parser, "("))
            return parse_call(parser, function);

    struct token sign = parser->next;
    if (sign.kind == TOKEN_COMPARISON) {
        parser_take(parser);
        struct operand right = parse_operand(parser);
        return compile_comparison(parser, &left, &sign, &right);
    }
    sign.comparison = parser_accept(parser, "not") ? LESS | GREATER : EQUAL;
    if (parser_accept(parser, "in"))
        return parse_list(parser, &left, sign);
    return sign.comparison == EQUAL ? parse_alone(parser, &left)
                                    : parser_fail_expecting(parser, &parser->next, "\"in\"");
}

static int parse_condition(struct parser *parser) {
    if (parser->depth > DEEPEST_EXPRESSION)
        return parser_fail(parser, &parser->next, "an expression may be at most %d deep",
                           DEEPEST_EXPRESSION);
    if (parser->compiler->depth > DEEPEST_IN_ALL)
        return parser_fail(parser, &parser->next,
                           "definitions that name each other may be at most %d deep",
                           DEEPEST_IN_ALL);
    parser->depth++;
    parser->compiler->depth++;
    int step;
    if (parser_accept(parser, "not")) {
        step = program_not(parser->program, parse_condition(parser));
    } else if (parser_accept(parser, "(")) {
        step = parse_either(parser);
        expect(parser, ")", "\"and\", \"or\" or \")\"");
    } else {
        step = parse_test(parser);
    }
    parser->depth--;
    parser->compiler->depth--;
    return step;
}

static int parse_both(struct parser *parser) {
    int step = parse_condition(parser);
    while (parser_accept(parser, "and"))
        step = program_and(parser->program, step, parse_condition(parser));
    return step;
}

static int parse_either(struct parser *parser) {
    int step = parse_both(parser);
    while (parser_accept(parser, "or"))
        step = program_or(parser->program, step, parse_both(parser));
    return step;
}

int compile_expression(struct compiler *compiler, const struct expression *expression) {
    struct parser parser = {compiler, compiler->program, expression,
                            .rest = span_of(expression->text)};
    bool too_long = parser.rest.size > LONGEST_EXPRESSION;
    parser_take(&parser);
    if (too_long)
        return parser_fail(&parser, &parser.next, "an expression may be at most %d bytes long",
                           LONGEST_EXPRESSION);
    int step = parse_either(&parser);
    if (parser.next.kind != TOKEN_END)
        parser_fail_expecting(&parser, &parser.next, "\"and\" or \"or\"");
    return compiler->failed ? 0 : step;
}

int compile_word(struct compiler *compiler, const struct defined_word *word) {
    struct compiled *compiled = &compiler->words[word - compiler->definitions->words];
    if (compiled->state == NOT_BEGUN) {
        compiled->state = BEGUN;
        *compiled = (struct compiled){DONE, compile_expression(compiler, &word->means), 0};
    }
    return compiled->opportunities;
}

static int opportunities_of(struct program *program, int when, enum each each) {
    if (each == EACH_HAND)
        return program_and(program, when,
                           program_add(program, (struct step){.kind = STEP_HAND_STARTS}));
    int arises = program_at_decisions(program, when);
    if (each == EACH_DECISION)
        return arises;
    int again = program_add(
        program, (struct step){STEP_EARLIER, .a = arises, .by_street = each == EACH_STREET});
    return program_and(program, arises, program_not(program, again));
}

// An action of the whole hand counts from the first decision that the statistic speaks of.
static int deciding_rows(struct program *program, int when, int did) {
    if (program->steps[did].of_decision)
        return did;
    if (program->steps[when].of_decision)
        return when;
    if (program->steps[when].needs_flop)
        return compile_field_against(program, field_find(span_of("street")), GREATER, PREFLOP);
    return program_not(program, 0);
}

struct compiled compile_statistic(struct compiler *compiler, struct statistic *stat) {
    struct compiled *compiled = &compiler->stats[stat - compiler->definitions->stats];
    struct program *program = compiler->program;
    if (compiled->state != NOT_BEGUN)
        return *compiled;
    compiled->state = BEGUN;
    int when = compile_expression(compiler, &stat->when);
    int did = compile_expression(compiler, &stat->did);
    int deciding = 0;
    if (stat->each == EACH_HAND) {
        deciding = deciding_rows(program, when, did);
        when = program_of_hand(program, when);
        did = program_of_hand(program, did);
    }
    int opportunities = opportunities_of(program, when, stat->each);
    *compiled = (struct compiled){DONE, opportunities, program_and(program, opportunities, did)};
    if (!stat->program)
        statistic_settle(stat, program, when, compiled->opportunities, compiled->actions,
                         deciding ? deciding : compiled->actions);
    return *compiled;
}
// NOLINTEND(misc-no-recursion)
