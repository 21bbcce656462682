#include "core/query/filter.h"

#include "core/query/catalogue.h"
#include "core/query/compiler.h"

const struct filter every_hand;

void where_init(struct where *where) {
    program_init(&where->program);
    where->holds = program_not(&where->program, 0);
    where->decisions = 0;
}

void where_destroy(struct where *where) {
    program_destroy(&where->program);
}

bool where_add(struct where *where, const char *text, size_t *mistake_at, struct error *error) {
    struct program *program = &where->program;
    struct compiler compiler;
    compiler_init(&compiler, program, &catalogue_current()->definitions);
    int holds = compile_expression(&compiler, &(struct expression){(char *)text, .column = 1});
    where->holds = program_and(program, where->holds, program_of_hand(program, holds));
    if (program->steps[holds].of_decision)
        where->decisions = program_or(program, where->decisions, holds);
    compiler_destroy(&compiler);
    *mistake_at = compiler.mistake_at;
    *error = compiler.mistake;
    return !compiler.failed;
}

struct filter filter_of_scope(struct scope scope) {
    return filter_in_scope(&every_hand, scope);
}

struct filter filter_in_scope(const struct filter *filter, struct scope scope) {
    struct filter narrowed = *filter;
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        narrowed.scope[part] = BIT(scope.part[part]);
    return narrowed;
}

struct filter filter_around(const struct filter *filter, struct scope scope, bool all) {
    struct filter narrowed = *filter;
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++) {
        bool several = filter->scope[part] & (filter->scope[part] - 1);
        if (part == SCOPE_ROOM || !(all || several))
            narrowed.scope[part] = BIT(scope.part[part]);
    }
    return narrowed;
}

bool scope_is_larger(struct scope a, uint32_t hands_in_a, struct scope b, uint32_t hands_in_b) {
    return hands_in_a != hands_in_b ? hands_in_a > hands_in_b
                                    : memcmp(a.part, b.part, SCOPE_PARTS) < 0;
}

bool filter_wants_scope(const struct filter *filter, struct scope scope) {
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        if (!among(filter->scope[part], scope.part[part]))
            return false;
    return true;
}

static bool within(int64_t value, int64_t lowest, int64_t highest) {
    return (!lowest || value >= lowest) && (!highest || value <= highest);
}

static bool wants_stack(const struct filter *filter, money stack, money big_blind) {
    double hundredths = (double)stack * 100, blind = (double)big_blind;
    return among(filter->brackets, bracket_of(stack, big_blind)) &&
           hundredths >= (double)filter->shallowest * blind &&
           (!filter->deepest || hundredths <= (double)filter->deepest * blind);
}

// A hand with no date is in no period.
static bool wants_time(const struct filter *filter, int64_t time) {
    return time ? within(time, filter->from, filter->to) : !filter->from && !filter->to;
}

bool filter_wants_period(const struct filter *filter, int64_t earliest, int64_t latest) {
    return (!filter->from || latest >= filter->from) && (!filter->to || earliest <= filter->to);
}

static bool options_want(const struct filter *filter, const struct played_hand *hand) {
    return wants_time(filter, hand->played_at) && filter_wants_scope(filter, hand->scope) &&
           among(filter->currencies, hand->currency) &&
           within(hand->big_blind, filter->lowest_big_blind, filter->highest_big_blind) &&
           among(filter->positions, hand->position) && among(filter->pot_types, hand->pot_type) &&
           wants_stack(filter, hand->effective_stack, hand->big_blind);
}

static row_set rows_where(const struct where *where, struct evaluation *evaluation) {
    return where ? evaluation_run(evaluation, &where->program)[where->holds] : ~(row_set)0;
}

bool filter_wants_hand(const struct filter *filter, const struct played_hand *hand) {
    return options_want(filter, hand) &&
           (rows_where(filter->where, hand->evaluation) & row_bit(hand->first_row));
}

row_set filter_wanted_rows(const struct filter *filter, struct evaluation *evaluation) {
    const struct rows *rows = evaluation->rows;
    row_set wanted = 0;
    for (row_set starts = rows_where(filter->where, evaluation) & rows->hand_starts; starts;) {
        const struct played_hand *hand = &rows->hands[rows->items[row_set_take(&starts)].hand];
        wanted |= options_want(filter, hand) ? rows_of_hand(hand) : 0;
    }
    return wanted;
}

bool filter_takes_whole_scopes(const struct filter *filter) {
    return !filter->from && !filter->to && !filter->currencies && !filter->lowest_big_blind &&
           !filter->highest_big_blind && !filter->positions && !filter->pot_types &&
           !filter->brackets && !filter->shallowest && !filter->deepest && !filter->where;
}
