#include "core/query/program.h"

#include <stdlib.h>
#include <xxhash.h>

void program_init(struct program *program) {
    *program = (struct program){.known = MAP_OF(int)};
    program->steps = array_grow(NULL, &program->capacity, 1, sizeof *program->steps);
    program->steps[program->count++] = (struct step){STEP_NEVER, .may_fail = EVERY_MOMENT};
}

void program_destroy(struct program *program) {
    for (size_t i = 0; i < program->count; i++)
        free(program->steps[i].text);
    free(program->steps);
    map_clear(&program->known);
}

static uint64_t hash_of(const struct step *step, const struct step *a, const struct step *b) {
    uint64_t parts[] = {step->kind,       a->hash,          b->hash,
                        step->low,        step->high,       step->by_street,
                        step->comparison, step->key_source, step->lookup};
    const char *text = step->field ? step->field->name : step->text ? step->text : "";
    uint64_t hash = XXH3_64bits(parts, sizeof parts);
    hash = XXH3_64bits_withSeed(&step->number, sizeof step->number, hash);
    hash = XXH3_64bits_withSeed(&step->split, sizeof step->split, hash);
    return XXH3_64bits_withSeed(text, strlen(text), hash);
}

static bool is_of(const struct step *step, const char *field) {
    return strcmp(step->field->name, field) == 0;
}

// What a range of some fields says of the moment, which decides the splits that a statistic has.
static void infer_from_range(struct step *step) {
    if (is_of(step, "street")) {
        step->may_hold = 0;
        for (int street = step->low; street <= MIN(step->high, RIVER); street++)
            step->may_hold |= moments_of_street(street);
        step->may_fail = (moments)~step->may_hold;
    } else if (is_of(step, "raises")) {
        step->may_hold = (step->low ? 0 : BEFORE_A_BET) | (step->high ? AFTER_A_BET : 0);
        step->may_fail = (step->low ? BEFORE_A_BET : 0) |
                         (step->low > 1 || step->high < UNKNOWN - 1 ? AFTER_A_BET : 0);
    } else if ((is_of(step, "versus") && step->high < NO_POSITION) ||
               (is_of(step, "shoves") && step->low)) {
        step->may_hold = AFTER_A_BET;
    } else if (is_of(step, "action") && step->low == ACTION_BET && step->high == ACTION_BET) {
        step->may_hold = AFTER_THE_FLOP & BEFORE_A_BET;
    }
    step->needs_flop = step->low && (is_of(step, "(reached)") || is_of(step, "(showdown)") ||
                                     is_of(step, "preflop_raiser"));
}

static unsigned knowledge_of(const struct step *step) {
    if (step->kind == STEP_LOOKUP) // hands are marked for how they went
        return step->lookup >= LOOKUP_MARK ? KNOWS_RESULT : 0;
    if (step->kind == STEP_LATER || step->kind == STEP_ANY || step->kind == STEP_COUNT)
        return KNOWS_FUTURE;
    if (!step->field)
        return 0;
    if (is_of(step, "cards") || is_of(step, "made") || is_of(step, "flush_draw") ||
        is_of(step, "straight_draw"))
        return KNOWS_CARDS;
    if (is_of(step, "net") || is_of(step, "won") || is_of(step, "(reached)") ||
        is_of(step, "(showdown)"))
        return KNOWS_RESULT;
    bool of_flop = strncmp(step->field->name, "flop.", strlen("flop.")) == 0;
    return of_flop || is_of(step, "pot") || is_of(step, "preflop_raiser") ? KNOWS_FLOP : 0;
}

static void infer(struct step *step, const struct step *a, const struct step *b) {
    step->of_decision = a->of_decision || b->of_decision;
    step->knows = a->knows | b->knows | knowledge_of(step);
    step->may_hold = step->may_fail = EVERY_MOMENT;
    switch (step->kind) {
    case STEP_RANGE:
    case STEP_FIELD:
        step->of_decision = step->field->of_decision;
        step->may_hold = (moments)~step->field->never_known;
        if (step->kind == STEP_RANGE)
            infer_from_range(step);
        break;
    case STEP_NOT:
        step->may_hold = a->may_fail;
        step->may_fail = a->may_hold;
        break;
    case STEP_COMPARE:
        step->may_hold = a->may_hold & b->may_hold;
        break;
    case STEP_AND:
        step->may_hold = a->may_hold & b->may_hold;
        step->may_fail = a->may_fail | b->may_fail;
        step->needs_flop = a->needs_flop || b->needs_flop;
        break;
    case STEP_OR:
        step->may_hold = a->may_hold | b->may_hold;
        step->may_fail = a->may_fail & b->may_fail;
        step->needs_flop = a->needs_flop && b->needs_flop;
        break;
    case STEP_ANY:
    case STEP_EARLIER:
    case STEP_LATER:
        step->of_decision = step->kind != STEP_ANY || step->by_street;
        step->needs_flop = a->needs_flop;
        break;
    default: // a count is of the hand, whatever it counts
        step->of_decision = step->kind == STEP_DECISIONS;
    }
    step->needs_flop |= !(step->may_hold & moments_of_street(PREFLOP));
}

int program_add(struct program *program, struct step step) {
    step.hash = hash_of(&step, &program->steps[step.a], &program->steps[step.b]);
    struct span key = {(const char *)&step.hash, sizeof step.hash};
    const int *known = map_find(&program->known, key);
    if (known) {
        free(step.text);
        return *known;
    }
    infer(&step, &program->steps[step.a], &program->steps[step.b]);
    program->steps =
        array_grow(program->steps, &program->capacity, program->count + 1, sizeof step);
    program->steps[program->count] = step;
    return *(int *)map_add(&program->known, key) = (int)program->count++;
}

uint64_t *program_needs(const struct program *program, int step) {
    uint64_t *needs = allocate((size_t)step / 64 + 1, sizeof *needs);
    needs[step / 64] = UINT64_C(1) << step % 64;
    for (; step > 0; step--)
        if (needs[step / 64] >> step % 64 & 1) {
            int a = program->steps[step].a, b = program->steps[step].b;
            needs[a / 64] |= UINT64_C(1) << a % 64;
            needs[b / 64] |= UINT64_C(1) << b % 64;
        }
    return needs;
}

int program_not(struct program *program, int a) {
    return program_add(program, (struct step){STEP_NOT, .a = a});
}

int program_and(struct program *program, int a, int b) {
    return program_add(program, (struct step){STEP_AND, .a = a, .b = b});
}

int program_or(struct program *program, int a, int b) {
    return a ? program_add(program, (struct step){STEP_OR, .a = a, .b = b}) : b;
}

int program_at_decisions(struct program *program, int a) {
    return program_and(program, a, program_add(program, (struct step){.kind = STEP_DECISIONS}));
}

int program_among(struct program *program, const struct field *field, const bool wanted[UNKNOWN]) {
    int either = 0;
    for (int value = 0; value < UNKNOWN; value++) {
        if (!wanted[value])
            continue;
        struct step run = {STEP_RANGE, .field = field, .low = (uint8_t)value};
        while (value + 1 < UNKNOWN && wanted[value + 1])
            value++;
        run.high = (uint8_t)value;
        either = program_or(program, either, program_add(program, run));
    }
    return either;
}

int program_of_hand(struct program *program, int a) {
    if (!program->steps[a].of_decision)
        return a;
    return program_add(program, (struct step){STEP_ANY, .a = program_at_decisions(program, a)});
}
