// Whether the estimate, fitted on the earlier half of real hands, predicts the later half better
// than each player's raw frequency, and than the pool's mean.
#include "core/query/estimate.h"

#include <math.h>

#include "core/base/map.h"
#include "core/study/results.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

struct pool {
    struct filter earlier, later;
    struct map opponents; // name → struct halves
};

struct halves {
    struct counters earlier, later;
};

enum { RAW, POOL_MEAN, ESTIMATE, PREDICTORS };

static void add_opponent(void *context, const struct account *account, struct scope scope,
                         const struct counters *counters) {
    struct pool *pool = context;
    if (!account->hero)
        map_add(&pool->opponents, span_of(account->name));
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
    pool->earlier = pool->later = filter;
    pool->earlier.to = results.items[results.count / 2].played_at;
    pool->later.from = pool->earlier.to + 1;
    require(
        store_visit_players(store, "", false, &pool->earlier, NULL, add_opponent, pool, &error));
    for (struct halves *halves = NULL; (halves = map_next(&pool->opponents, halves));) {
        struct span name = span_of(map_key(&pool->opponents, halves));
        require(store_counters(store, ROOM_POKERSTARS, name, &pool->earlier, &halves->earlier,
                               &error) &&
                store_counters(store, ROOM_POKERSTARS, name, &pool->later, &halves->later, &error));
        keep(halves->earlier.cells);
        keep(halves->later.cells);
    }
    printf("Estimates, over %zu six-handed cash hands, fitted to %zu opponents\n", results.count,
           pool->opponents.count);
}

// Returns the pool's own pair.
static struct pair fit(const struct pool *pool, const struct statistic *stat,
                       struct priors *priors) {
    struct pair *pairs = keep(allocate(pool->opponents.count, sizeof *pairs)), pooled = {0};
    size_t count = 0;
    for (const struct halves *halves = NULL; (halves = map_next(&pool->opponents, halves));
         count++) {
        pairs[count] = counters_sum(&halves->earlier, (struct stat_cell){.stat = stat});
        pooled.actions += pairs[count].actions;
        pooled.opportunities += pairs[count].opportunities;
    }
    priors_fit(priors, stat, pairs, count);
    return pooled;
}

// Root mean square error in points, over the later opportunities of those seen in both halves.
static size_t score(const struct pool *pool, const struct priors *priors, struct pair pooled,
                    const struct statistic *stat, double *errors) {
    double weight = 0, sums[PREDICTORS] = {0};
    size_t players = 0;
    for (const struct halves *halves = NULL; (halves = map_next(&pool->opponents, halves));) {
        struct pair known = counters_sum(&halves->earlier, (struct stat_cell){.stat = stat});
        struct pair next = counters_sum(&halves->later, (struct stat_cell){.stat = stat});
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
    struct pool pool = {.opponents = MAP_OF(struct halves)};
    split_in_halves(open_store("db"), &pool);

    struct priors priors = {0};
    double sums[PREDICTORS] = {0};
    int scored = 0, beat_raw = 0, beat_pool = 0;
    printf("  %-22s %8s %8s %8s %8s\n", "Error, in points", "players", "raw", "pool", "estimate");
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        double errors[PREDICTORS];
        size_t players = score(&pool, &priors, fit(&pool, stat, &priors), stat, errors);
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
    map_clear(&pool.opponents);
    priors_destroy(&priors);
    return leave_scratch(NULL);
}
