// Each detector, on both sides of each of its conditions.
#include "core/study/leaks.h"

#include "tests/support/counts.h"
#include "tests/support/script.h"
#include "tests/support/test.h"

// So many hands like this, in each of which the player nets `net` chips.
struct batch_of_hands {
    int count;
    const char *script;
    int net;
};

static void free_leaks(void *leaks) {
    leaks_destroy(leaks);
}

static struct leaks *leaks_after(const struct detector *detectors, const char *player,
                                 const struct batch_of_hands *batches) {
    struct leaks *leaks = keep(allocate(1, sizeof *leaks));
    leaks_init(leaks, detectors);
    defer(free_leaks, leaks);
    for (; batches->script; batches++) {
        const struct facts *facts = play_script(batches->script);
        struct played_hand hand = *part_named(facts, player);
        hand.net = (money)100 * batches->net;
        for (int i = 0; i < batches->count; i++)
            leaks_add_hand(leaks, NULL, &hand);
    }
    return leaks;
}

#define BATCHES(...) ((const struct batch_of_hands[]){__VA_ARGS__, {0}})

// Of a detector with brackets, the one that has hands.
static enum leak_state state_of(const struct leaks *leaks, const char *id) {
    const struct leak *fullest = NULL;
    for (const struct leak *leak = leaks->items; leak < leaks->items + leaks->count; leak++)
        if (strcmp(leak->detector->id, id) == 0 && (!fullest || leak->sample > fullest->sample))
            fullest = leak;
    require(fullest);
    return leak_state(fullest);
}

#define assert_state(expected, ...)                                                                \
    assert_int_equal(state_of(leaks_after(detectors, player, BATCHES(__VA_ARGS__)), id), expected)

static void calling_without_raising(void **state) {
    const struct detector *detectors = tournament_detectors;
    const char *id = "calling_without_raising", *player = "co";
    const char *calls = "co calls", *raises = "co raises 30";
    assert_state(LEAK_FOUND, {10, calls, -1}, {50, raises, 99});
    assert_state(LEAK_NEEDS_HANDS, {10, calls, -1}, {49, raises, 0}, {9, "co folds", 0});
    assert_state(LEAK_CLEAR, {9, calls, -1}, {51, raises, 0}); // exactly 15%
    assert_state(LEAK_CLEAR, {10, calls, 0}, {50, raises, -99});
    assert_state(LEAK_CLEAR,
                 {60, "co calls, btn raises 40, sb folds, bb folds, co raises 120", -1});
    player = "bb";
    assert_state(LEAK_NEEDS_HANDS, {60, "co raises 30, btn folds, sb folds, bb calls", -1});
}

static void calling_on_a_short_stack(void **state) {
    const struct detector *detectors = tournament_detectors;
    const char *id = "calling_short", *player = "co";
    const char *calls = "co has 120, co calls", *shoves = "co has 120, co raises 120";
    assert_state(LEAK_FOUND, {6, calls, -1}, {19, shoves, 0});
    assert_state(LEAK_NEEDS_HANDS, {6, calls, -1}, {18, shoves, 0},
                 {9, "co has 121, co calls", -1});
    assert_state(LEAK_CLEAR, {5, calls, -1}, {20, shoves, 0}); // exactly 20%
    assert_state(LEAK_CLEAR, {6, calls, 1}, {19, shoves, -9});
}

static const char checks_flop[] = "co raises 30, btn calls";
static const char bets_flop[] = "co raises 30, btn calls, sb folds, bb folds | co bets 40";

static void passive_after_the_flop(void **state) {
    const struct detector *detectors = tournament_detectors;
    const char *id = "passive_after_flop", *player = "co";
    assert_state(LEAK_FOUND, {23, bets_flop, 9}, {37, checks_flop, 9}); // whatever they won
    assert_state(LEAK_CLEAR, {24, bets_flop, -9}, {36, checks_flop, -9});
    assert_state(LEAK_NEEDS_HANDS, {59, checks_flop, 0}, {9, "co raises 1000, btn calls", 0});
}

static void raising_too_little(void **state) {
    const struct detector *detectors = tournament_detectors;
    const char *id = "raising_too_little", *player = "co";
    const char *calls = "co calls", *raises = "co raises 30", *folds = "co folds";
    assert_state(LEAK_FOUND, {16, calls, 9}, {14, raises, 0}, {120, folds, 0});
    assert_state(LEAK_CLEAR, {15, calls, -9}, {15, raises, 0}, {120, folds, 0});
    assert_state(LEAK_FOUND, {30, calls, 0}, {170, folds, 0}); // enters exactly 15%
    assert_state(LEAK_CLEAR, {30, calls, 0}, {171, folds, 0});
    assert_state(LEAK_NEEDS_HANDS, {149, calls, 0}, {149, "co has 400, co calls", 0},
                 {149, "co has 249, co calls", 0}, {149, "co has 149, co calls", 0});

    const struct leaks *leaks =
        leaks_after(detectors, player,
                    BATCHES({150, "co has 150, co calls", 1}, {150, "co has 250, co calls", 1}));
    assert_int_equal(leaks->items[4].sample, 150);
    assert_int_equal(leaks->items[5].sample, 150);
    assert_int_equal(leaks_open(leaks), 2); // once for both brackets, and passivity
}

// `fewest` is the fewest times in the detector's minimum whose 95% interval clears its reference.
static void check_cash(const char *id, const char *player, const char *habit, const char *otherwise,
                       int minimum, int fewest, bool gated) {
    const struct detector *detectors = cash_detectors;
    assert_state(LEAK_FOUND, {fewest, habit, -1}, {minimum - fewest, otherwise, 0});
    assert_state(LEAK_CLEAR, {fewest - 1, habit, -1}, {minimum - fewest + 1, otherwise, 0});
    assert_state(LEAK_NEEDS_HANDS, {minimum - 1, habit, -1});
    assert_state(gated ? LEAK_CLEAR : LEAK_FOUND, {minimum, habit, 0});
}

static void cash_detectors_need_the_whole_interval_past_the_reference(void **state) {
    check_cash("limping", "co", "co calls", "co folds", 100, 10, true);
    check_cash("cold_calling", "btn", "co raises 30, btn calls", "co raises 30", 100, 19, true);
    check_cash("passive_after_flop", "co", checks_flop, bets_flop, 100, 75, false);
    check_cash("folding_to_steals", "bb", "co raises 30",
               "co raises 30, btn folds, sb folds, bb calls", 100, 79, true);
    check_cash("folding_to_three_bets", "co",
               "co raises 30, btn raises 90, sb folds, bb folds, co folds",
               "co raises 30, btn raises 90, sb folds, bb folds, co calls", 50, 40, true);
    check_cash("folding_to_cbets", "btn", bets_flop, text("%s, btn calls", bets_flop), 50, 35,
               true);
}

static void folding_is_no_leak_where_the_whole_spot_wins(void **state) {
    const struct detector *detectors = cash_detectors;
    const char *id = "folding_to_cbets", *player = "btn";
    assert_state(LEAK_CLEAR, {45, bets_flop, -30}, {5, text("%s, btn calls", bets_flop), 300});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(calling_without_raising),
        TEST(calling_on_a_short_stack),
        TEST(passive_after_the_flop),
        TEST(raising_too_little),
        TEST(cash_detectors_need_the_whole_interval_past_the_reference),
        TEST(folding_is_no_leak_where_the_whole_spot_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
