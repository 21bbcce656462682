// Hands whose play is legal, but whose amounts contradict each other.
#include "tail/history.h"
#include "tests/support/rooms.h"

// But for those about sizes, which are as the text states them.
static const char *decisions_of(const struct facts *facts) {
    const char *all = "";
    for (int i = 0; i < facts->player_count; i++)
        for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
            struct pair pair = hand_pair(part_of(facts, i), (struct stat_cell){.stat = stat});
            if (pair.opportunities &&
                !span_mentions(span_of(stat->id), "small", "large", "min_raise"))
                all = text("%s %d:%s:%u", all, i, stat->id, pair.actions);
        }
    return all;
}

static void wrong_amounts_change_no_decision_and_give_no_money(void **state) {
    static const struct {
        const char *old, *with, *doubt;
    } damage[] = {
        {"collected $0.62 from", "collected $0.72 from", "the money does not add up"},
        {"Ada collected $0.62 from pot\n", "", "but 0 is won"},
        {"Total pot $0.65", "Total pot $0.95", "states a pot of 0.95"},
        {"calls $0.20", "calls $0.25", "Cy calls an amount other than the 0.20"},
        {"calls $0.20", "calls $0.15", "Cy calls an amount other than the 0.20"},
        {"$0.20 to $0.30", "$0.20 to $0.10", "Ada raises to no more than the bet of 0.10"},
        {"*** SUMMARY", "Cy cashed out the hand for $0.10\n*** SUMMARY", "Cy cashes out 0.10"},
        {"Ada ($10", "Ada ($0.50", "more than the remaining stack of 0.20"},
        {"Ada ($10", "Ada ($0.10", "more than the remaining stack of 0.10"},
        {"Ada ($10", "Ada ($0.30", "Ada plays on after putting in the whole stack of 0.30"},
        {"Ada collected", "Cy collected", "Cy collects 0.62 but could win at most 0"},
        {"returned to Ada", "returned to Cy", "gets back 0 of an uncalled bet of 0.40"},
    };
    const char *decisions = decisions_of(read_hand(plain_hand));
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        const char *hand = replaced(plain_hand, damage[i].old, damage[i].with);
        assert_contains(only_record(hand)->doubt, damage[i].doubt);
        assert_string_equal(results_of(hand), "Ada btn 0, Bo sb 0, Cy bb 0");
        assert_string_equal(decisions_of(read_hand(hand)), decisions);
    }
}

static void an_all_in_is_as_the_text_states_it(void **state) {
    const struct facts *facts =
        read_hand(read_file(SOURCE_DIR "/tests/hands/converter-all-in.txt"));
    assert_int_equal(hand_pair(part_of(facts, 0), cell_named("call_vs_shove")).actions, 1);
    assert_false(facts->players[0].broke || facts->players[2].broke);

    const char *lost = replaced(read_file(SOURCE_DIR "/tests/hands/converter-all-in.txt"),
                                "Tamsin collected", "Orrin collected");
    assert_true(read_hand(lost)->players[2].broke);
}

static void a_wrong_call_does_not_hide_a_later_all_in_that_the_text_leaves_unsaid(void **state) {
    const char *hand = replaced(pacific_hand, "Cy ( $10 )", "Cy ( $0.70 )");
    hand = replaced(hand, "Cy folds\n",
                    "Cy calls [$0.40]\n** Dealing turn ** [ 3d ]\n** Dealing river ** [ 3h ]\n");
    hand = replaced(hand, "$0.62", "$1.40");
    assert_int_equal(only_record(hand)->result, RESULT_READ);
    hand = replaced(hand, "Cy calls [$0.20]", "Cy calls [$0.19]");
    assert_contains(only_record(hand)->doubt, "Cy calls an amount other than");
}

static void a_line_not_understood_or_an_illegal_order_is_still_refused(void **state) {
    const char *doubtful = replaced(plain_hand, "Total pot $0.65", "Total pot $0.95");
    assert_contains(
        only_record(replaced(doubtful, "Bo: folds", "Bo tips $0.30\nBo: folds"))->reason,
        "after a line that was not understood");
    assert_contains(only_record(replaced(doubtful, "Cy: checks \n", ""))->reason, "out of turn");
    assert_contains(only_record(replaced(doubtful, "to $0.30", "to $0.30 and is all-in"))->reason,
                    "Ada acts out of turn");
}

static void a_hand_still_being_written_is_not_taken_as_in_doubt(void **state) {
    write_file("a", text("%.*s", (int)(strstr(plain_hand, "5 | Rake") - plain_hand), plain_hand));
    struct history history = {.path = "a"};
    struct history_read read = history_read(&history, ENDING_QUIET, 4096);
    assert_true(read.pending && read.batch->count == 0);
    batch_free(read.batch);
    history_destroy(&history);
}

static enum import_result add(struct store *store, const char *hands) {
    struct batch *batch = batch_of(hands);
    require(store_add(store, batch, &(struct error){0}));
    return batch->entries[batch->count - 1].result;
}

static const char *counts_of(struct store *store, const char *name) {
    struct counters counters = {0};
    require(store_counters(store, ROOM_POKERSTARS, span_of(name), &every_hand, &counters,
                           &(struct error){0}));
    double impact = 0;
    counters_impact(&counters, (struct stat_cell){.stat = stat_find(span_of("pfr"))}, &impact);
    const char *counts =
        text("%u hands, %u in doubt, %.0f BB/100", counters.hands, counters.doubtful, impact);
    counters_destroy(&counters);
    return counts;
}

static void a_sound_copy_replaces_one_in_doubt_and_never_the_reverse(void **state) {
    enum { HANDS = 400 };
    struct store *store = open_store("db");
    const char *doubtful = replaced(plain_hand, "Total pot $0.65", "Total pot $0.95");
    for (int i = 0; i < HANDS; i++)
        add(store, replaced(i % 4 ? plain_hand : doubtful, "#7001", text("#%d", 8000 + i)));
    assert_string_equal(counts_of(store, "Ada"), "400 hands, 100 in doubt, 320 BB/100");

    assert_int_equal(add(store, replaced(plain_hand, "#7001", "#8000")), RESULT_DUPLICATE);
    assert_int_equal(add(store, replaced(doubtful, "#7001", "#8001")), RESULT_DUPLICATE);
    assert_int_equal(add(store, text("%s%s", doubtful, plain_hand)), RESULT_DUPLICATE);
    assert_int_equal(add(store, replaced(replaced(plain_hand, "#7001", "#8004"), "Bo", "Di")),
                     RESULT_REFUSED);
    assert_string_equal(counts_of(store, "Ada"), "401 hands, 99 in doubt, 320 BB/100");
    assert_string_equal(counts_of(store, "Bo"), "401 hands, 99 in doubt, 0 BB/100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(wrong_amounts_change_no_decision_and_give_no_money),
        TEST(an_all_in_is_as_the_text_states_it),
        TEST(a_wrong_call_does_not_hide_a_later_all_in_that_the_text_leaves_unsaid),
        TEST(a_line_not_understood_or_an_illegal_order_is_still_refused),
        TEST(a_hand_still_being_written_is_not_taken_as_in_doubt),
        TEST(a_sound_copy_replaces_one_in_doubt_and_never_the_reverse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
