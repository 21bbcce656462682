// Each statistic's rule, at the edges of its definition.
#include "core/stats/figures.h"
#include "tests/support/script.h"
#include "tests/support/test.h"

#define HEADS_UP_FLOP "co folds, btn raises 30, sb folds, bb calls | "
#define THREE_WAY_FLOP "co raises 30, btn calls, sb folds, bb calls | "
#define LIMPED_FLOP "co folds, btn calls, sb folds, bb checks | "

// `expected` is a list such as "btn vpip 1/1, bb pfr 0/1".
static void check(const char *script, const char *expected) {
    const struct facts *facts = play_script(script);
    for (struct span rest = span_of(expected); rest.size;) {
        struct span claim = span_trim(span_take_until(&rest, ',')), words = claim;
        const struct player_facts *player = facts_find_player(facts, span_take_until(&words, ' '));
        const struct statistic *stat = stat_find(span_take_until(&words, ' '));
        require(player && stat);
        struct totals totals = {0};
        totals_add_hand(&totals, player);
        struct pair pair = totals_pair(&totals, stat);
        assert_string_equal(text("%s: %.*s %s %u/%u", script, SPAN_ARGS(player->name), stat->id,
                                 pair.actions, pair.opportunities),
                            text("%s: %.*s", script, SPAN_ARGS(claim)));
    }
}

static void profile_and_opening(void **state) {
    check("co folds, btn folds, sb folds",
          "bb vpip 0/1, bb pfr 0/1, bb pfr_per_chance 0/0, bb rfi 0/0, sb steal 0/1");
    check(
        "co folds, btn folds, sb calls, bb checks",
        "sb vpip 1/1, sb limp 1/1, bb vpip 0/1, bb iso 0/1, bb flops_seen 1/1, co flops_seen 0/1");
    check("co calls, btn raises 40, sb folds, bb folds, co raises 120",
          "co rfi 0/1, co pfr 1/1, co limp_raise 1/1, co limp_fold 0/1, co three_bet 1/1, "
          "btn steal 0/0, btn iso 1/1, btn fold_to_three_bet 1/1, sb fold_vs_steal 0/0");
    check("co calls, btn calls, sb calls, bb checks",
          "co limp_raise 0/1, co limp_fold 0/0, btn limp 0/0");
    check("co calls, btn calls, sb raises 50", "co limp_fold 1/1, btn limp_fold 0/0");
}

static void steals_and_their_answers(void **state) {
    check("co folds, btn raises 30, sb folds, bb raises 90",
          "btn steal 1/1, btn steal_button 1/1, sb fold_vs_steal 1/1, bb three_bet_vs_steal 1/1, "
          "bb call_vs_steal 0/1, bb fold_bb_to_steal 0/1");
    check("co folds, btn raises 30, sb calls, bb folds",
          "sb call_vs_steal 1/1, sb cold_call 0/0, bb fold_vs_steal 0/0, bb squeeze 0/1");
    check("co raises 30", "bb fold_vs_steal 1/1, bb fold_bb_to_steal 0/0, btn fold_vs_steal 0/0");
}

static void three_bets_and_four_bets(void **state) {
    check(
        "co raises 30, btn calls, sb raises 140, bb folds, co raises 300, btn folds, sb folds",
        "btn cold_call 1/1, btn three_bet 0/1, btn squeeze 0/0, sb squeeze 1/1, bb three_bet 0/0, "
        "bb fold_to_three_bet 0/0, bb fold_to_three_bet_any 1/1, co four_bet 1/1, "
        "sb fold_to_four_bet 1/1, btn fold_to_four_bet 0/0, btn call_preflop_raise 1/1");
    check("co raises 30, btn raises 90, sb raises 250, bb folds, co folds",
          "co fold_to_three_bet 0/0, sb four_bet 0/0, sb three_bet_any 1/1");
}

static void all_ins(void **state) {
    check("btn has 25, co raises 30, btn raises 25",
          "btn pfr 0/1, btn cold_call 1/1, sb call_vs_shove 0/0");
    check("btn has 31, co raises 30, btn raises 31, sb folds, bb folds, co calls",
          "btn three_bet 1/1, co call_vs_shove 1/1, co four_bet 0/1, co four_bet_able 0/0");
    check("co has 80, co raises 80, btn raises 1000, sb folds, bb calls",
          "co open_shove 1/1, btn call_vs_shove 0/1, bb call_vs_shove 1/1, co wtsd 1/1, "
          "btn cbet_flop 0/0");
    check("bb has 30, co raises 30, btn folds, sb folds, bb calls",
          "bb three_bet 0/1, bb three_bet_able 0/0, btn three_bet_able 0/1");
}

static void continuation_bets(void **state) {
    check("co raises 30", "co cbet_flop 0/0, co wtsd 0/0");
    check(HEADS_UP_FLOP "bb checks, btn bets 40",
          "btn cbet_flop 1/1, bb fold_to_cbet_flop 1/1, bb donk 0/1, btn won_without_showdown 1/1");
    check(HEADS_UP_FLOP "bb bets 40",
          "btn cbet_flop 0/0, btn fold_vs_donk 1/1, btn fold_to_cbet_flop 0/0");
    check(THREE_WAY_FLOP "bb checks, co bets 40, btn raises 120",
          "btn fold_to_cbet_flop 0/1, bb fold_to_cbet_flop 0/0, bb check_raise 0/1");
    check(
        HEADS_UP_FLOP "bb checks, btn bets 40, bb raises 100, btn calls | bb checks, btn bets 90, "
                      "bb calls | bb checks, btn bets 200",
        "bb check_raise 1/1, btn cbet_turn 1/1, bb fold_to_cbet_turn 0/1, bb fold_after_call 0/0, "
        "btn cbet_river 1/1, bb fold_to_cbet_river 1/1, bb check_raise_any 1/3");
    check(HEADS_UP_FLOP "bb checks, btn checks | bb checks, btn bets 40",
          "btn cbet_turn 0/0, btn delayed_cbet 1/1, bb probe 0/1, bb fold_to_cbet_turn 0/0");
    check(HEADS_UP_FLOP "bb checks, btn checks | bb checks, btn checks | bb checks, btn bets 40",
          "btn double_delayed_cbet 1/1, bb stab_river 0/1, btn stab_river 0/0, btn river_bet 1/1");
}

static void leads_and_stabs(void **state) {
    check(THREE_WAY_FLOP "bb checks, co checks, btn bets 50, bb folds, co raises 150",
          "btn stab_flop 1/1, btn donk 0/0, co raise_vs_stab 1/1, co fold_vs_stab 0/1");
    check(HEADS_UP_FLOP "bb checks, btn checks | bb bets 40",
          "bb probe 1/1, btn fold_vs_probe 1/1");
    check(HEADS_UP_FLOP "bb checks, btn bets 40, bb calls | bb bets 80", "bb probe 0/0");
    check(LIMPED_FLOP "bb checks, btn checks | bb checks, btn bets 20",
          "bb stab_flop 0/1, bb donk 0/0, bb probe 0/1, btn probe 0/0");
    check("co has 30, " THREE_WAY_FLOP "bb checks, btn bets 20", "bb donk 0/0, btn stab_flop 0/0");
    check(THREE_WAY_FLOP "bb checks, co bets 40, btn calls, bb folds | co checks, btn bets 90",
          "btn float 1/1, co cbet_turn 0/1");
    check(THREE_WAY_FLOP "bb checks, co bets 40, btn calls, bb folds | co bets 90",
          "btn float 0/0, btn fold_after_call 1/1");
}

static void overbets_exceed_130_percent(void **state) {
    const char *river = "co folds, btn folds, sb raises 50, bb calls | sb checks, bb checks | "
                        "sb checks, bb checks | sb bets";
    check(text("%s 130", river), "sb overbet 0/1");
    check(text("%s 131, bb raises 900", river), "sb overbet 1/1, bb overbet 0/0");
}

static void aggression_and_showdown(void **state) {
    check(HEADS_UP_FLOP
          "bb bets 40, btn raises 100, bb raises 200, btn calls | bb checks, btn checks | "
          "bb checks, btn bets 50, bb calls",
          "bb af 2/1, bb afq 1/2, bb afq_per_action 2/3, btn af 2/1, btn afq 2/2, bb wtsd 1/1, "
          "bb wsd 0/1, btn wsd 1/1, btn wwsf 1/1, btn won_without_showdown 0/1");
}

static void observations_know_who_was_in_position(void **state) {
    const struct facts *facts = play_script(THREE_WAY_FLOP "bb bets 40, co calls, btn folds");
    const struct player_facts *cutoff = facts_find_player(facts, span_of("co"));
    require(cutoff->street_end[TURN] > cutoff->street_end[FLOP]);
    for (int i = 0; i < cutoff->street_end[RIVER]; i++)
        assert_int_equal((cutoff->observations[i] & OBSERVED_IN_POSITION) != 0,
                         i >= cutoff->street_end[FLOP]);
}

static void codes_and_ids_are_unique(void **state) {
    bool used[STAT_CODES] = {0};
    int count = 0;
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat), count++) {
        require(stat->code < STAT_CODES && !used[stat->code]);
        used[stat->code] = true;
        assert_ptr_equal(stat_find(span_of(stat->id)), stat);
    }
    assert_int_equal(count, 57);
}

static void figures_round_and_bound(void **state) {
    const struct statistic *vpip = stat_find(span_of("vpip")), *af = stat_find(span_of("af"));
    double value;
    struct interval interval;
    assert_false(stat_value(vpip, (struct pair){0, 0}, 1, &value));
    assert_true(stat_value(vpip, (struct pair){1, 16}, 1, &value) && value == 6.3);
    assert_true(stat_value(af, (struct pair){5, 2}, 2, &value) && value == 2.5);
    assert_false(stat_interval(af, (struct pair){5, 2}, &interval));
    require(stat_interval(vpip, (struct pair){21, 87}, &interval));
    assert_string_equal(text("%.1f %.1f", interval.low, interval.high), "16.4 34.1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(profile_and_opening),
        TEST(steals_and_their_answers),
        TEST(three_bets_and_four_bets),
        TEST(all_ins),
        TEST(continuation_bets),
        TEST(leads_and_stabs),
        TEST(overbets_exceed_130_percent),
        TEST(aggression_and_showdown),
        TEST(observations_know_who_was_in_position),
        TEST(codes_and_ids_are_unique),
        TEST(figures_round_and_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
