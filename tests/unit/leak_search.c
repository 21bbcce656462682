// The search for leaks, on simulated players: it must find what is planted, and little else.
#include "core/study/search/search.h"

#include "core/study/evidence.h"
#include "tests/support/hands.h"
#include "tests/support/near.h"

enum { HANDS_PER_BATCH = 500 };

static const struct accounts hero = {&(struct account){ROOM_POKERSTARS, "Hero", true}, 1, 1};

// Everyone plays alike, and starts each hand with 100 big blinds.
static struct store *store_after(int hands, uint64_t seed, int loose_seat, int loose_calls) {
    struct store *store = open_store(text("db%d", (int)seed));
    struct sim_table *table = new_table("Mizar", 6, seed);
    table->seats[loose_seat].loose_calls = loose_calls;
    for (int played = 0; played < hands; played += HANDS_PER_BATCH) {
        struct buffer file = {0};
        for (int i = 0; i < MIN(hands - played, HANDS_PER_BATCH); i++) {
            for (int seat = 0; seat < table->seat_count; seat++) {
                table->seats[seat].style = STYLE_SOLID;
                table->seats[seat].stack = 100 * table->big_blind;
            }
            sim_play_hand(table, &file);
        }
        require(store_add(store, batch_of(buffer_string(&file)), &(struct error){0}));
        buffer_destroy(&file);
    }
    return store;
}

static struct findings search(struct store *store, const struct accounts *accounts,
                              struct filter filter) {
    struct findings findings;
    require(findings_search(&findings, store, accounts, &filter, &(struct error){0}));
    keep(findings.items);
    return findings;
}

static bool finds_something(struct findings findings) {
    return findings.count && findings.items[0].kind != FINDING_SUSPECT;
}

static const char *explained(const struct finding *finding) {
    struct buffer why = {0};
    finding_explain(finding, &why);
    buffer_string(&why);
    return keep(why.data);
}

static void a_hero_who_plays_like_the_field_is_rarely_accused(void **state) {
    enum { RUNS = 40 };
    int accused = 0;
    for (int run = 0; run < RUNS; run++) {
        if (run)
            require(leave_scratch(state) == 0 && enter_scratch(state) == 0);
        struct findings findings = search(
            store_after(run % 4 ? 2000 : 10000, 100 + (uint64_t)run, 0, 0), &hero, every_hand);
        assert_true(findings.spots > 200);
        accused += finds_something(findings);
    }
    print_message("accused in %d runs of %d\n", accused, RUNS);
    assert_true(10 * accused <= RUNS);
}

static void a_planted_leak_comes_first_and_once(void **state) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        struct store *store = store_after(40000, seed, 0, 100);
        struct findings findings = search(store, &hero, every_hand);
        require(findings.count);
        const struct finding *first = &findings.items[0];
        assert_int_equal(first->kind, FINDING_LOSS);
        assert_string_equal(stat_cell_name(first->cell).text, "cold_call.btn");
        assert_true(finding_is_too_often(first) && first->overlapping > 3);
        for (size_t i = 1; i < findings.count; i++) {
            const char *id = findings.items[i].cell.stat->id;
            assert_false(findings.items[i].kind != FINDING_SUSPECT &&
                         (!strcmp(id, "call_open") || !strcmp(id, "fold_to_open")));
        }
        assert_int_equal(first->costliest_count, COSTLIEST_HANDS);
        assert_true(first->costliest[0].profit <= first->costliest[1].profit &&
                    first->costliest[0].profit < -20);
        assert_contains(explained(first), "each time), give or take");
    }
}

static void an_opponent_is_searched_without_their_cards(void **state) {
    struct store *store = store_after(10000, 1, 2, 100);
    struct account opponent = {.room = ROOM_POKERSTARS};
    span_copy(span_of(new_table("Mizar", 6, 1)->seats[2].name), opponent.name,
              sizeof opponent.name);
    struct findings findings = search(store, &(struct accounts){&opponent, 1, 1}, every_hand);
    require(finds_something(findings));
    assert_string_equal(stat_cell_name(findings.items[0].cell).text, "cold_call.btn");
    assert_contains(explained(&findings.items[0]), "They did it");
    for (size_t i = 0; i < findings.count; i++)
        assert_null(findings.items[i].cards);
}

static void a_filter_that_picks_the_losers_finds_nothing(void **state) {
    struct store *store = store_after(10000, 1, 0, 0);
    struct findings findings = search(store, &hero, filter_where("net < 0"));
    assert_true(findings.refusal && findings.count == 0);
    assert_false(finds_something(search(store, &hero, filter_where("any(action == fold)"))));
    assert_false(finds_something(search(store, &hero, filter_where("cards in \"TT+\""))));
    assert_false(
        finds_something(search(store, &hero, (struct filter){.pot_types = BIT(POT_THREE_BET)})));
    assert_false(
        finds_something(search(store, &hero, (struct filter){.positions = BIT(POSITION_BTN)})));
}

static void with_few_hands_there_are_only_suspects(void **state) {
    struct findings findings = search(store_after(1500, 5, 0, 10), &hero, every_hand);
    require(findings.count);
    assert_int_equal(findings.items[0].kind, FINDING_SUSPECT);
    assert_contains(explained(&findings.items[0]), "not yet shown");
}

static void steady_small_losses_are_not_yet_evidence(void **state) {
    struct profit twenty_limps = {20, INT64_C(-20) * PARTS_PER_BIG_BLIND, .squares = 200000};
    assert_true(evidence_of_loss(&twenty_limps) < 1);
}

static void a_difference_must_be_both_large_and_sure(void **state) {
    const struct pair field = {100000, 1000000};
    assert_near(evidence_of_difference((struct pair){11000, 100000}, field, 1.25), 0, 0);
    assert_true(evidence_of_difference((struct pair){11000, 100000}, field, 1) > 5);
    assert_true(evidence_of_difference((struct pair){2, 5}, field, 1.25) < 2);
    assert_true(evidence_of_difference((struct pair){200, 1000}, field, 1.25) > 5);
    assert_true(evidence_of_difference((struct pair){0, 500}, field, 1.25) < -5);
    assert_true(evidence_of_difference((struct pair){200, 1000}, (struct pair){1, 10}, 1.25) < 1);
}

static void the_bar_rises_with_the_number_of_tests(void **state) {
    assert_near(highest_believable_chance((double[]){0.04}, 1, 0.05), 0.04, 0);
    assert_true(highest_believable_chance((double[]){0.5, 0.04}, 2, 0.05) < 0);
    assert_near(highest_believable_chance((double[]){0.9, 0.03, 0.02}, 3, 0.05), 0.03, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_hero_who_plays_like_the_field_is_rarely_accused),
        TEST(a_planted_leak_comes_first_and_once),
        TEST(an_opponent_is_searched_without_their_cards),
        TEST(a_filter_that_picks_the_losers_finds_nothing),
        TEST(with_few_hands_there_are_only_suspects),
        TEST(steady_small_losses_are_not_yet_evidence),
        TEST(a_difference_must_be_both_large_and_sure),
        TEST(the_bar_rises_with_the_number_of_tests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
