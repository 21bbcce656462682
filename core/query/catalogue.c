#include "core/query/catalogue.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <xxhash.h>

#include "core/query/compiler.h"

// The files of assets/statistics, which the build turns into C.
extern const unsigned char statistics_words[], statistics_preflop[], statistics_postflop[],
    statistics_other_trackers[], statistics_more_preflop[], statistics_more_postflop[],
    statistics_tables[];

static _Atomic(const struct catalogue *) current;

void catalogue_free(struct catalogue *catalogue) {
    definitions_destroy(&catalogue->definitions);
    program_destroy(&catalogue->program);
    free(catalogue->path);
    free(catalogue);
}

static bool read_shipped(struct definitions *definitions, struct error *error) {
    static const struct {
        const char *name;
        const unsigned char *text;
    } files[] = {{"words.ini", statistics_words},
                 {"preflop.ini", statistics_preflop},
                 {"postflop.ini", statistics_postflop},
                 {"other_trackers.ini", statistics_other_trackers},
                 {"more_preflop.ini", statistics_more_preflop},
                 {"more_postflop.ini", statistics_more_postflop},
                 {"tables.ini", statistics_tables}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!definitions_read(definitions, span_of((const char *)files[i].text), files[i].name,
                              false, error))
            return false;
    return true;
}

static bool compile(struct catalogue *catalogue, struct error *error) {
    const struct definitions *definitions = &catalogue->definitions;
    struct compiler compiler;
    compiler_init(&compiler, &catalogue->program, definitions);
    for (size_t i = 0; i < definitions->word_count; i++)
        compile_word(&compiler, &definitions->words[i]);
    for (size_t i = 0; i < definitions->stat_count; i++)
        compile_statistic(&compiler, &definitions->stats[i]);
    compiler_destroy(&compiler);
    *error = compiler.mistake;
    return !compiler.failed;
}

static void finish_codes(struct catalogue *catalogue) {
    struct statistic *stats = catalogue->definitions.stats;
    catalogue->hash = FIELDS_REVISION;
    for (struct statistic *stat = stats; stat->id; stat++) {
        for (const struct statistic *other = stats; other < stat;)
            if (other++->code == stat->code) { // by chance
                stat->code++;
                other = stats;
            }
        const uint64_t meaning[] = {stat->code, catalogue->program.steps[stat->actions].hash};
        catalogue->hash = XXH3_64bits_withSeed(meaning, sizeof meaning, catalogue->hash);
    }
    for (size_t i = 0; i < catalogue->program.count; i++) {
        const struct step *step = &catalogue->program.steps[i];
        catalogue->reads_marks |= step->kind == STEP_LOOKUP && step->lookup >= LOOKUP_MARK;
    }
}

static void add_own_table(struct definitions *definitions, const char *name, bool preflop) {
    struct stat_table *table = NULL;
    for (const struct statistic *stat = definitions->stats; stat->id; stat++) {
        if (!stat->own || stat_splits_by(stat, SPLIT_POT_TYPE) == preflop)
            continue;
        if (!table) {
            table = definitions_add_table(definitions, span_of(name));
            table->tab = string_copy("Yours");
        }
        stat_table_add_row(table, span_of(stat->id));
    }
}

static const struct statistic *take_row_stat(const struct definitions *definitions,
                                             const struct stat_table *table, struct span *text) {
    struct statistic *stat = definitions_find_stat(definitions, span_take_until(text, '.'));
    if (stat && !stat->group)
        stat->group = table->name;
    return stat;
}

// A row is "[NAME: ]CELL [TURN [RIVER]]".
static bool read_row(const struct definitions *definitions, struct stat_table *table,
                     struct stat_row *row, struct error *error) {
    struct span rest = span_of(row->written), name = span_first(rest, span_find(rest, ": "));
    bool named = span_skip_past(&rest, ": ");
    struct span total = span_take_until(&rest, ' '), turn = span_take_until(&rest, ' ');
    row->total.stat = take_row_stat(definitions, table, &total);
    row->turn = take_row_stat(definitions, table, &turn);
    row->river = take_row_stat(definitions, table, &rest);
    if (!row->total.stat)
        return fail_with(error, "the row \"%s\" has no statistic", row->written);
    row->name = named ? string_format("%.*s", SPAN_ARGS(name)) : string_copy(row->total.stat->name);
    table->by_street = stat_splits_by(row->total.stat, SPLIT_POT_TYPE);
    return stat_split_parse(row->total.stat, total, &row->total.split, error);
}

static bool fill_tables(struct definitions *definitions, struct error *error) {
    add_own_table(definitions, "Yours, preflop", true);
    add_own_table(definitions, "Yours, postflop", false);
    for (struct stat_table *table = definitions->tables; table->name; table++)
        for (size_t i = 0; i < table->row_count; i++)
            if (!read_row(definitions, table, &table->rows[i], error))
                return false;
    return true;
}

struct catalogue *catalogue_new(struct span own_text, const char *path, struct error *error) {
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    struct definitions *definitions = &catalogue->definitions;
    catalogue->path = string_copy(path);
    catalogue->text_hash = XXH3_64bits(own_text.data, own_text.size);
    program_init(&catalogue->program);
    if (read_shipped(definitions, error) &&
        definitions_read(definitions, own_text, catalogue->path, true, error) &&
        compile(catalogue, error) && fill_tables(definitions, error)) {
        finish_codes(catalogue);
        return catalogue;
    }
    catalogue_free(catalogue);
    return NULL;
}

const struct catalogue *catalogue_current(void) {
    const struct catalogue *known = current;
    if (known)
        return known;
    struct error error;
    struct catalogue *shipped = catalogue_new(span_of(""), "", &error);
    if (!shipped) { // only in a build whose own tests fail
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    if (!atomic_compare_exchange_strong(&current, &known, shipped))
        catalogue_free(shipped);
    return current;
}

bool catalogue_use(struct span own_text, const char *path, struct error *error) {
    const struct catalogue *before = current;
    if (before && before->text_hash == XXH3_64bits(own_text.data, own_text.size))
        return true;
    struct catalogue *fresh = catalogue_new(own_text, path, error);
    if (fresh) {
        fresh->previous = before;
        current = fresh;
    }
    return fresh;
}

const struct statistic *stat_next(const struct statistic *stat) {
    stat = stat ? stat + 1 : catalogue_current()->definitions.stats;
    return stat->id ? stat : NULL;
}

const struct statistic *stat_find(struct span id) {
    return definitions_find_stat(&catalogue_current()->definitions, id);
}

const struct statistic *stat_nearest(struct span id) {
    return definitions_nearest_stat(&catalogue_current()->definitions, id);
}

bool stat_cell_parse(struct span text, struct stat_cell *cell, struct error *error) {
    struct span id = span_take_until(&text, '.');
    *cell = (struct stat_cell){.stat = stat_find(id)};
    if (!cell->stat)
        return fail_with(error, "there is no statistic \"%.*s\"; the nearest is %s", SPAN_ARGS(id),
                         stat_nearest(id)->id);
    return stat_split_parse(cell->stat, text, &cell->split, error);
}
