#include "core/base/spelling.h"
#include "core/query/card_range.h"
#include "core/query/compiler_internal.h"

int compile_field_against(struct program *program, const struct field *field, unsigned comparison,
                          double value) {
    bool wanted[UNKNOWN] = {0}, orders = comparison != EQUAL && comparison != (LESS | GREATER);
    int end = orders ? field->type->ordered_below : UNKNOWN;
    for (int each = 0; each < end; each++)
        wanted[each] = comparison_holds(comparison, each, value);
    return program_among(program, field, wanted);
}

static bool is_numeric(const struct operand *operand) {
    if (!operand->field)
        return operand->count || operand->token.kind == TOKEN_NUMBER;
    return operand->field->type->kind == TYPE_COUNT || operand->field->type->kind == TYPE_NUMBER;
}

static int side_of(struct program *program, const struct operand *operand) {
    if (operand->count)
        return operand->count;
    return program_add(program, operand->field
                                    ? (struct step){STEP_FIELD, .field = operand->field}
                                    : (struct step){STEP_NUMBER, .number = operand->token.number});
}

static int compare_numbers(struct program *program, const struct operand *left, unsigned comparison,
                           const struct operand *right) {
    int a = side_of(program, left), b = side_of(program, right);
    return program_add(program, (struct step){STEP_COMPARE, a, b, .comparison = comparison});
}

static int compare_cards(struct parser *parser, const struct field *field, unsigned comparison,
                         const struct token *range) {
    bool held[UNKNOWN] = {0};
    struct token part = *range;
    if (!card_range_read(range->text, held, &part.written))
        return parser_fail(parser, &part,
                           "\"%.*s\" is not a range of cards, such as \"TT+, AQs+, 76s, A5o-A2o\"",
                           SPAN_ARGS(span_first(part.written, MAX_STAT_ID_SIZE)));
    for (int hand = 0; hand < STARTING_HANDS && comparison != EQUAL; hand++)
        held[hand] = !held[hand];
    return program_among(parser->program, field, held);
}

// -1 if it is none of the type's words.
static int value_of(const struct field_type *type, struct span word) {
    if (span_is(word, "10"))
        word = span_of("T");
    for (int value = 0; type->word && value < MOST_WORDS; value++)
        if (type->word(value) && span_is_any_case(word, type->word(value)))
            return value;
    return -1;
}

static int compare_word(struct parser *parser, const struct field *field, unsigned comparison,
                        const struct token *word) {
    int value = value_of(field->type, word->text);
    if (value >= 0)
        return compile_field_against(parser->program, field, comparison, value);
    struct spelling spelling = {.typed = word->text};
    for (value = 0; value < MOST_WORDS; value++)
        if (field->type->word(value))
            spelling_offer(&spelling, field->type->word(value));
    return parser_fail(parser, word, "\"%.*s\" is not %s; the nearest is \"%s\"",
                       SPAN_ARGS(span_first(word->text, MAX_STAT_ID_SIZE)), field->type->name,
                       spelling.nearest);
}

static int compare_tournament(struct parser *parser, unsigned comparison, const struct token *id) {
    struct program *program = parser->program;
    struct span text = id->text;
    span_take(&text, "#");
    int is_that =
        program_add(program, (struct step){STEP_LOOKUP, .lookup = LOOKUP_TOURNAMENT,
                                           .text = string_format("%.*s", SPAN_ARGS(text))});
    if (comparison == EQUAL)
        return is_that;
    int is_any =
        compile_field_against(program, field_find(span_of("format")), LESS | GREATER, FORMAT_CASH);
    return program_and(program, is_any, program_not(program, is_that));
}

static bool is_tournament(const struct operand *operand) {
    return token_is(&operand->token, "tournament");
}

// The left side is a field, a count or `tournament`.
static int compare(struct parser *parser, const struct operand *left, const struct token *sign,
                   unsigned comparison, const struct operand *right) {
    const struct field *field = left->field;
    bool orders = comparison != EQUAL && comparison != (LESS | GREATER);
    if (orders && (field ? !field->type->ordered_below : !left->count))
        return parser_fail(parser, sign, "%.*s has no order; use ==, != or in",
                           SPAN_ARGS(left->token.text));
    if (is_tournament(left))
        return compare_tournament(parser, comparison, &right->token);
    if (!field || is_numeric(left)) {
        if (!is_numeric(right))
            return parser_fail_expecting(parser, &right->token, "a number");
        return field && field->type->kind == TYPE_COUNT && right->token.kind == TOKEN_NUMBER
                   ? compile_field_against(parser->program, field, comparison, right->token.number)
                   : compare_numbers(parser->program, left, comparison, right);
    }
    if (field->type->kind == TYPE_CARDS)
        return compare_cards(parser, field, comparison, &right->token);
    if (right->field && right->field->type == field->type)
        return compare_numbers(parser->program, left, comparison, right);
    return compare_word(parser, field, comparison, &right->token);
}

int compile_comparison(struct parser *parser, const struct operand *left, const struct token *sign,
                       const struct operand *right) {
    unsigned comparison = sign->comparison;
    unsigned mirrored = (comparison & EQUAL) | (comparison & LESS ? GREATER : 0U) |
                        (comparison & GREATER ? LESS : 0U);
    if (left->field || left->count || (is_tournament(left) && !right->field))
        return compare(parser, left, sign, comparison, right);
    if (right->count || (right->field && (left->token.kind != TOKEN_WORD ||
                                          value_of(right->field->type, left->token.text) >= 0)))
        return compare(parser, right, sign, mirrored, left);
    return parser_fail_unknown(parser, &left->token);
}
