// Whether the estimate, fitted on the earlier half of real hands, predicts the later half better
// than each player's raw frequency, and than the pool's mean.
#include "core/stats/estimate.h"

#include <math.h>

#include "core/base/map.h"
#include "core/review/results.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

struct pool {
    struct map earlier; // name → struct totals
    struct map later;
    struct map *filling;
};

enum { RAW, POOL_MEAN, ESTIMATE, PREDICTORS };

static void add_opponent(void *context, const struct account *account, struct scope scope,
                         const struct totals *totals) {
    struct pool *pool = context;
    if (!account->hero)
        *(struct totals *)map_add(pool->filling, span_of(account->name)) = *totals;
}

static void split_in_halves(struct store *store, struct pool *pool) {
    struct filter filter = filter_of_scope((struct scope){.part[SCOPE_TABLE] = TABLE_6MAX});
    struct accounts heroes;
    struct hand_results results;
    struct error error;
    require(store_heroes(store, &heroes, &error) &&
            results_gather(&results, store, &heroes, &filter, &error));
    keep(heroes.items);
    keep(results.items);
    filter.to = results.items[results.count / 2].played_at;
    pool->filling = &pool->earlier;
    require(store_visit_players(store, "", &filter, add_opponent, pool, &error));
    filter.from = filter.to + 1;
    filter.to = 0;
    pool->filling = &pool->later;
    require(store_visit_players(store, "", &filter, add_opponent, pool, &error));
    printf("Estimates, over %zu six-handed cash hands, fitted to %zu opponents\n", results.count,
           pool->earlier.count);
}

// Root mean square error in points, over the later opportunities of those seen in both halves.
static size_t score(const struct pool *pool, const struct priors *priors, struct pair pooled,
                    const struct statistic *stat, double *errors) {
    double weight = 0, sums[PREDICTORS] = {0};
    size_t players = 0;
    for (const struct totals *before = NULL; (before = map_next(&pool->earlier, before));) {
        const struct totals *after =
            map_find(&pool->later, span_of(map_key(&pool->earlier, before)));
        struct pair known = before->pairs[stat->code];
        struct pair next = after ? after->pairs[stat->code] : (struct pair){0};
        double guesses[PREDICTORS];
        if (!next.opportunities ||
            !stat_estimate(priors, (struct stat_cell){.stat = stat}, known, &guesses[ESTIMATE]))
            continue;
        guesses[RAW] = 100.0 * known.actions / known.opportunities;
        guesses[POOL_MEAN] = 100.0 * pooled.actions / pooled.opportunities;
        for (int i = 0; i < PREDICTORS; i++)
            sums[i] +=
                next.opportunities * pow(guesses[i] - 100.0 * next.actions / next.opportunities, 2);
        weight += next.opportunities;
        players++;
    }
    for (int i = 0; i < PREDICTORS; i++)
        errors[i] = sqrt(sums[i] / fmax(weight, 1));
    return players;
}

int main(void) {
    char *folder = corpus_folder("played/pokerstars-2025");
    if (!folder) {
        puts("Estimates: not measured, for there is no corpus");
        return 0;
    }
    require(enter_scratch(NULL) == 0);
    require(pokerhud("import", keep(folder), "--db=db").status == 0);
    struct pool pool = {MAP_OF(struct totals), MAP_OF(struct totals), NULL};
    split_in_halves(open_store("db"), &pool);

    struct totals *opponents = keep(allocate(pool.earlier.count, sizeof *opponents)), pooled = {0};
    size_t count = 0;
    for (const struct totals *totals = NULL; (totals = map_next(&pool.earlier, totals));) {
        opponents[count++] = *totals;
        totals_add(&pooled, totals);
    }
    struct priors priors = {0};
    priors_fit(&priors, opponents, count);

    double sums[PREDICTORS] = {0};
    int scored = 0, beat_raw = 0, beat_pool = 0;
    printf("  %-22s %8s %8s %8s %8s\n", "Error, in points", "players", "raw", "pool", "estimate");
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        double errors[PREDICTORS];
        size_t players = score(&pool, &priors, pooled.pairs[stat->code], stat, errors);
        if (players < 100)
            continue;
        printf("  %-22s %8zu %8.2f %8.2f %8.2f\n", stat->id, players, errors[RAW],
               errors[POOL_MEAN], errors[ESTIMATE]);
        for (int i = 0; i < PREDICTORS; i++)
            sums[i] += errors[i];
        scored++;
        beat_raw += errors[ESTIMATE] < errors[RAW];
        beat_pool += errors[ESTIMATE] < errors[POOL_MEAN];
    }
    printf("  %-31s %8.2f %8.2f %8.2f\n", "Mean", sums[RAW] / scored, sums[POOL_MEAN] / scored,
           sums[ESTIMATE] / scored);
    printf(
        "Of %d statistics, the estimate beats the raw frequency in %d, and the pool's mean in %d\n",
        scored, beat_raw, beat_pool);
    map_clear(&pool.earlier);
    map_clear(&pool.later);
    return leave_scratch(NULL);
}
