#include "core/study/search/search.h"

#include <math.h>
#include <stdlib.h>

#include "core/study/evidence.h"
#include "core/study/leaks.h"
#include "core/study/search/overlap.h"
#include "core/study/search/spots.h"

// For losses, and again for differences. So where there is nothing to find, at most one search in
// ten should find something.
#define FALSE_SHARE 0.05

// A suspect needs this much evidence of a loss, or twice as much of a difference.
#define SUSPECT_EVIDENCE 1.0

enum { MOST_SUSPECTS = 3 };

// Each gives the chance of a spot's evidence, or NAN if that test is not for it.
typedef double spot_test(const struct finding *spot);

// Most actions win by far, and would only dilute the test. Given that it lost, luck is twice as
// likely to have done so much.
static double chance_of_loss(const struct finding *spot) {
    return spot->loss > 0 ? 2 * chance_of(spot->loss) : NAN;
}

static double chance_of_difference(const struct finding *spot) {
    return spot->field.opportunities ? 2 * chance_of(fabs(spot->difference)) : NAN;
}

// What is known to be done too often is one of few, and needs less evidence of its loss.
static double chance_of_loss_in_excess(const struct finding *spot) {
    return spot->kind != FINDING_NONE && spot->difference > 0 ? chance_of_loss(spot) : NAN;
}

// Alike cells vouch for each other under Benjamini and Hochberg's rule. With `each_alone`, a spot
// must pass as if it were the only one to be found.
static void apply(struct findings *spots, spot_test *test, bool each_alone,
                  enum finding_kind kind) {
    double *chances = allocate(spots->count + 1, sizeof *chances);
    size_t count = 0;
    for (size_t i = 0; i < spots->count; i++)
        if (!is_nan(chances[count] = test(&spots->items[i])))
            count++;
    double highest = each_alone ? FALSE_SHARE / (double)MAX(count, 1)
                                : highest_believable_chance(chances, count, FALSE_SHARE);
    for (size_t i = 0; i < spots->count; i++)
        if (test(&spots->items[i]) <= highest) {
            spots->items[i].kind = kind;
            spots->items[i].of_loss = kind == FINDING_LOSS;
        }
    free(chances);
}

static void judge(struct findings *spots) {
    apply(spots, chance_of_difference, false, FINDING_DIFFERENCE);
    apply(spots, chance_of_loss_in_excess, false, FINDING_LOSS);
    apply(spots, chance_of_loss, true, FINDING_LOSS);
    size_t kept = 0;
    for (size_t i = 0; i < spots->count; i++) {
        struct finding *spot = &spots->items[i];
        if (spot->kind == FINDING_NONE &&
            fmax(spot->loss, fabs(spot->difference) / 2) >= SUSPECT_EVIDENCE) {
            spot->kind = FINDING_SUSPECT;
            spot->of_loss = spot->loss >= SUSPECT_EVIDENCE;
        }
        if (spot->kind != FINDING_NONE)
            spots->items[kept++] = *spot;
    }
    spots->count = kept;
}

// A difference is as large as the number of decisions that the field would have made otherwise.
static double size_of(const struct finding *finding) {
    const struct pair own = finding->pair, field = finding->field;
    if (finding->of_loss)
        return -profit_in_big_blinds(&finding->profit);
    return fabs(own.actions - (double)own.opportunities * field.actions / field.opportunities);
}

// Of cells that overlap, the one with the most evidence is where the leak lies. But luck favours
// some narrow one, so each word must earn its place, and so must a less familiar statistic. Among
// suspects the evidence settles nothing, and the cost decides.
static double fitness(const struct finding *finding) {
    int words = finding->cards != NULL;
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        words += finding->cell.split.part[part] != 0;
    double worth = finding->kind == FINDING_SUSPECT ? size_of(finding)
                   : finding->of_loss ? hypot(finding->loss, fmax(finding->difference, 0))
                                      : finding_evidence(finding);
    worth *= finding_is_too_often(finding) ? 1 : 0.8; // what is done says more than what is not
    return worth * (1 - 0.08 * words) * (1 - 0.15 * finding->place);
}

static int compare(const struct finding *a, const struct finding *b, double of_a, double of_b) {
    if (a->kind != b->kind || a->of_loss != b->of_loss)
        return a->kind != b->kind ? (int)a->kind - (int)b->kind : b->of_loss - a->of_loss;
    if (of_a != of_b)
        return of_a > of_b ? -1 : 1;
    return strcmp(stat_cell_name(a->cell).text, stat_cell_name(b->cell).text);
}

static int fitter_first(const void *left, const void *right) {
    return compare(left, right, fitness(left), fitness(right));
}

static int larger_first(const void *left, const void *right) {
    return compare(left, right, size_of(left), size_of(right));
}

static bool search(struct findings *findings, struct store *store, const struct accounts *accounts,
                   struct filter *filter, struct error *error) {
    bool read = leaks_prefer(filter, SCOPE_MONEY, BIT(MONEY_REAL), store, accounts, error);
    for (size_t i = 0; read && i < accounts->count; i++)
        read = spots_add(findings, store, &accounts->items[i], filter, error);
    findings->spots = findings->count;
    judge(findings);
    if (!read || findings->count == 0)
        return read;
    qsort(findings->items, findings->count, sizeof *findings->items, fitter_first);
    read = findings_merge(findings, store, filter, error);
    qsort(findings->items, findings->count, sizeof *findings->items, larger_first);
    while (findings->count > MOST_SUSPECTS &&
           findings->items[findings->count - 1 - MOST_SUSPECTS].kind == FINDING_SUSPECT)
        findings->count--;
    return read;
}

bool findings_search(struct findings *findings, struct store *store,
                     const struct accounts *accounts, const struct filter *filter,
                     struct error *error) {
    const struct where *where = filter->where;
    *findings = (struct findings){0};
    if (where && (where->program.steps[where->holds].knows & KNOWS_RESULT)) {
        findings->refusal =
            "the filter picks hands by how they ended, so any loss would be its own";
        return true;
    }
    struct filter narrowed = *filter;
    bool held = store_hold(store), read = search(findings, store, accounts, &narrowed, error);
    return store_release(store, held, error) && read;
}
