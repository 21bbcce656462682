// The prior's fit, on pools whose truth is known.
#include "core/query/estimate.h"

#include "core/sim/random.h"
#include "tests/support/counts.h"
#include "tests/support/test.h"

static struct stat_cell vpip(void) {
    return (struct stat_cell){.stat = stat_find(span_of("vpip"))};
}

// Drawing from an urn that gains a ball of each colour drawn gives a beta-binomial.
static struct priors fit_to_urns(int opponents, int red, int white) {
    struct pair *pool = keep(allocate((size_t)opponents, sizeof *pool));
    struct random random = {7};
    for (int i = 0; i < opponents; i++) {
        struct pair *pair = &pool[i];
        for (int draws = 1 + random_below(&random, i % 50 ? 40 : 3000); draws > 0; draws--) {
            int drawn = random_below(&random, red + white + (int)pair->opportunities++);
            pair->actions += drawn < red + (int)pair->actions;
        }
    }
    struct priors priors = {0};
    priors_fit(&priors, vpip().stat, pool, (size_t)opponents);
    keep(priors.items);
    return priors;
}

static void the_fit_recovers_the_pools_mean_and_spread(void **state) {
    struct prior loose = fit_to_urns(3000, 3, 7).items[0];
    assert_in_range(loose.mean * 1000, 290, 310);
    assert_in_range(loose.strength * 10, 90, 110);
    struct prior alike = fit_to_urns(3000, 6, 74).items[0];
    assert_in_range(alike.mean * 1000, 70, 80);
    assert_in_range(alike.strength, 60, 105);
}

static void an_estimate_moves_from_the_pool_to_the_player(void **state) {
    struct priors priors = {&(struct prior){vpip().stat->code, 0.25, 12}, .count = 1};
    double estimate;
    assert_false(stat_estimate(&priors, vpip(), (struct pair){0, 0}, &estimate));
    assert_true(stat_estimate(&priors, vpip(), (struct pair){3, 3}, &estimate) && estimate == 40);
    assert_true(stat_estimate(&priors, vpip(), (struct pair){900, 1000}, &estimate) &&
                estimate > 89);
}

static void too_few_opponents_give_no_estimate(void **state) {
    double estimate;
    struct priors few = fit_to_urns(FEWEST_OPPONENTS - 1, 3, 7),
                  enough = fit_to_urns(FEWEST_OPPONENTS, 3, 7);
    assert_false(stat_estimate(&few, vpip(), (struct pair){1, 2}, &estimate));
    assert_true(stat_estimate(&enough, vpip(), (struct pair){1, 2}, &estimate));
}

static void a_thing_that_nobody_did_is_still_possible(void **state) {
    struct priors priors = fit_to_urns(100, 0, 10);
    double estimate;
    require(stat_estimate(&priors, vpip(), (struct pair){0, 5}, &estimate));
    assert_true(estimate > 0 && estimate < 1);
}

static void a_split_is_drawn_toward_what_the_pool_does_there(void **state) {
    const struct statistic *stat = vpip().stat;
    struct cell pool[] = {
        {cell_key(stat, split_key_of(SPLIT_POSITION, POSITION_UTG)), {100, 1000}, 0},
        {cell_key(stat, split_key_of(SPLIT_POSITION, POSITION_BTN)), {500, 1000}, 0}};
    struct priors priors = {&(struct prior){stat->code, 0.3, 20}, 1, 1, {2000, 0, pool, 2, NULL}};
    struct stat_cell cell;
    double estimate;
    require(stat_cell_parse(span_of("vpip.btn"), &cell, &(struct error){0}));
    require(stat_estimate(&priors, cell, (struct pair){1, 2}, &estimate));
    assert_in_range(estimate * 10, 495, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_fit_recovers_the_pools_mean_and_spread),
        TEST(an_estimate_moves_from_the_pool_to_the_player),
        TEST(too_few_opponents_give_no_estimate),
        TEST(a_thing_that_nobody_did_is_still_possible),
        TEST(a_split_is_drawn_toward_what_the_pool_does_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
