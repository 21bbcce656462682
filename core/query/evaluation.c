#include "core/query/evaluation.h"

#include <assert.h>
#include <stdlib.h>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "pack() reads eight rows as one word");

void evaluation_destroy(struct evaluation *evaluation) {
    for (size_t i = 0; i < COUNT_OF(evaluation->results); i++) {
        free(evaluation->results[i].sets);
        free(evaluation->results[i].done);
    }
}

void evaluation_start(struct evaluation *evaluation, const struct rows *rows) {
    evaluation->rows = rows;
    evaluation->results[0].program = evaluation->results[1].program = NULL;
    evaluation->columns_read = 0;
}

// From a 0 or 1 for each row. The multiplication gathers eight of them in its top byte.
static row_set pack(const uint8_t *flags) {
    uint8_t packed[sizeof(row_set)];
    for (size_t i = 0; i < sizeof packed; i++) {
        uint64_t eight;
        memcpy(&eight, flags + 8 * i, sizeof eight);
        packed[i] = (uint8_t)(eight * UINT64_C(0x0102040810204080) >> 56);
    }
    row_set set;
    memcpy(&set, packed, sizeof set);
    return set;
}

// Always over all the rows, since the compiler then takes many at a time.
static row_set in_range(struct evaluation *evaluation, const struct step *step) {
    ptrdiff_t index = step->field - fields;
    uint8_t *column = evaluation->columns[index], flags[MAX_ROWS_AT_ONCE];
    if (!(evaluation->columns_read >> index & 1))
        field_read_bytes(step->field, evaluation->rows, column);
    evaluation->columns_read |= UINT64_C(1) << index;
    uint8_t low = step->low, width = step->high - low;
    for (int row = 0; row < MAX_ROWS_AT_ONCE; row++)
        flags[row] = (uint8_t)(column[row] - low) <= width;
    return pack(flags);
}

static void read_numbers(const struct evaluation *evaluation, const struct step *step, int count,
                         double *values) {
    const struct rows *rows = evaluation->rows;
    if (step->kind == STEP_FIELD) {
        field_read_numbers(step->field, rows, values);
        return;
    }
    for (int row = 0; row < count; row++)
        values[row] = step->kind == STEP_NUMBER
                          ? step->number
                          : row_set_count(evaluation->results->sets[step->a] &
                                          rows_of_hand(&rows->hands[rows->items[row].hand]));
}

static row_set compare(const struct evaluation *evaluation, const struct step *step) {
    double left[MAX_ROWS_AT_ONCE], right[MAX_ROWS_AT_ONCE];
    uint8_t flags[MAX_ROWS_AT_ONCE] = {0};
    int count = evaluation->rows->count;
    read_numbers(evaluation, &evaluation->results->program->steps[step->a], count, left);
    read_numbers(evaluation, &evaluation->results->program->steps[step->b], count, right);
    for (int row = 0; row < count; row++)
        flags[row] = comparison_holds(step->comparison, left[row], right[row]);
    return pack(flags);
}

static row_set in_split(const struct rows *rows, const struct step *step) {
    uint8_t flags[MAX_ROWS_AT_ONCE] = {0};
    for (int row = 0; row < rows->count; row++)
        flags[row] = split_holds(&step->split, row_key(rows, row, step->key_source));
    return pack(flags);
}

static row_set look_up(const struct evaluation *evaluation, const struct step *step) {
    const struct lookups *lookups = &evaluation->lookups;
    row_set set = 0;
    for (int i = 0; lookups->holds && i < evaluation->rows->hand_count; i++)
        if (lookups->holds(lookups->context, step, &evaluation->rows->hands[i]))
            set |= rows_of_hand(&evaluation->rows->hands[i]);
    return set;
}

// The rows that are in the same hand, or street, as the row before them.
static row_set joined_rows(const struct rows *rows, const struct step *step) {
    return rows->decisions & ~(step->by_street ? rows->street_starts : rows->hand_starts);
}

// The rows that come after one of the set, by way of joined rows. Each round reaches twice as far.
static row_set after(row_set set, row_set joined) {
    set = set << 1 & joined;
    for (int reach = 1; joined && reach < MAX_ROWS_AT_ONCE; joined &= joined << reach, reach *= 2)
        set |= set << reach & joined;
    return set;
}

static row_set before(row_set set, row_set joined) {
    joined >>= 1;
    set = set >> 1 & joined;
    for (int reach = 1; joined && reach < MAX_ROWS_AT_ONCE; joined &= joined >> reach, reach *= 2)
        set |= set >> reach & joined;
    return set;
}

static row_set run_step(struct evaluation *evaluation, const struct step *step) {
    const struct rows *rows = evaluation->rows;
    row_set a = evaluation->results->sets[step->a], b = evaluation->results->sets[step->b];
    switch (step->kind) {
    case STEP_DECISIONS:
        return rows->decisions;
    case STEP_HAND_STARTS:
        return rows->hand_starts;
    case STEP_RANGE:
        return in_range(evaluation, step);
    case STEP_COMPARE:
        return compare(evaluation, step);
    case STEP_SPLIT:
        return in_split(rows, step);
    case STEP_LOOKUP:
        return look_up(evaluation, step);
    case STEP_NOT:
        return ~a;
    case STEP_AND:
        return a & b;
    case STEP_OR:
        return a | b;
    case STEP_ANY:
        return a | after(a, joined_rows(rows, step)) | before(a, joined_rows(rows, step));
    case STEP_EARLIER:
        return after(a, joined_rows(rows, step));
    case STEP_LATER:
        return before(a, joined_rows(rows, step));
    default: // never, or one side of a comparison
        return 0;
    }
}

static struct results *results_of(struct evaluation *evaluation, const struct program *program) {
    struct results *results = evaluation->results;
    if (results[0].program != program) {
        struct results other = results[1];
        results[1] = results[0];
        results[0] = other;
    }
    if (results->program == program)
        return results;
    size_t words = program->count / 64 + 1;
    results->program = program;
    results->sets = array_grow(results->sets, &results->capacity, program->count, sizeof(row_set));
    results->done = array_grow(results->done, &results->done_capacity, words, sizeof(uint64_t));
    memset(results->done, 0, words * sizeof(uint64_t));
    results->whole = false;
    results->sets[0] = 0;
    return results;
}

const row_set *evaluation_run(struct evaluation *evaluation, const struct program *program) {
    struct results *results = results_of(evaluation, program);
    for (size_t i = 1; !results->whole && i < program->count; i++)
        results->sets[i] = run_step(evaluation, &program->steps[i]);
    results->whole = true;
    return results->sets;
}

const row_set *evaluation_run_for(struct evaluation *evaluation, const struct statistic *stat) {
    struct results *results = results_of(evaluation, stat->program);
    if (results->whole || (results->done[stat->last_step / 64] >> stat->last_step % 64 & 1))
        return results->sets;
    for (int word = 0; word <= stat->last_step / 64; word++) {
        for (uint64_t rest = stat->needs[word] & ~results->done[word]; rest; rest &= rest - 1) {
            int step = word * 64 + __builtin_ctzll(rest);
            results->sets[step] = run_step(evaluation, &stat->program->steps[step]);
        }
        results->done[word] |= stat->needs[word];
    }
    return results->sets;
}

// Someone who was all-in before the flop made their last decision there.
int stat_deciding_row(const struct statistic *stat, const row_set *sets, const struct rows *rows,
                      int action) {
    if (stat->each != EACH_HAND)
        return action;
    const struct played_hand *hand = &rows->hands[rows->items[action].hand];
    row_set deciding = sets[stat->deciding] & rows_of_hand(hand);
    return deciding ? row_set_take(&deciding) : hand->first_row + hand->row_count - 1;
}

row_set rows_in_cell(const struct rows *rows, row_set set, const struct stat_cell *cell) {
    for (row_set rest = split_is_total(&cell->split) ? 0 : set; rest;) {
        int row = row_set_take(&rest);
        if (!split_holds(&cell->split, row_key(rows, row, cell->stat->key_source)))
            set ^= row_bit(row);
    }
    return set;
}
