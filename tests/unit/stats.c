// Each statistic's rule, at the edges of its definition.
#include "core/query/figures.h"
#include "tests/support/counts.h"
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
        struct span player = span_take_until(&words, ' '), cell = span_take_until(&words, ' ');
        struct pair pair = hand_pair(part_of(facts, facts_find_player(facts, player)),
                                     cell_named(text("%.*s", SPAN_ARGS(cell))));
        assert_string_equal(text("%s: %.*s %.*s %u/%u", script, SPAN_ARGS(player), SPAN_ARGS(cell),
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

static void finer_statistics_before_the_flop(void **state) {
    check("co raises 20, btn calls, sb raises 100, bb calls, co folds, btn folds",
          "co min_raise_open 1/1, co large_open 0/1, btn call_open 1/1, co fold_to_squeeze 1/1, "
          "btn caller_fold_to_squeeze 1/1, bb cold_call_three_bet 1/1, co fold_to_resteal 0/0");
    check("co folds, btn raises 31, sb raises 100, bb folds, btn raises 250, sb raises 1000",
          "btn large_open 1/1, sb fold_sb_to_steal 0/1, btn fold_to_resteal 0/1, sb five_bet 1/1, "
          "bb cold_four_bet 0/1, sb three_bet_shove 0/1, btn five_bet 0/0");
    check("co folds, btn folds, sb calls, bb raises 40, sb calls",
          "bb raise_vs_sb_limp 1/1, sb limp_call 1/1, sb over_limp 0/0");
    check("co folds, btn calls, sb calls, bb checks", "sb over_limp 1/1, bb raise_vs_sb_limp 0/0");
}

static void finer_statistics_after_it(void **state) {
    check(HEADS_UP_FLOP "bb checks, btn bets 26, bb raises 80, btn calls | bb checks, btn bets 90, "
                        "bb raises 200, btn folds",
          "btn cbet_flop_small 1/1, bb fold_to_small_cbet_flop 0/1, bb raise_cbet_flop 1/1, "
          "btn cbet_fold_flop 0/1, btn cbet_fold_turn 1/1, btn fold_to_raise 1/2, "
          "bb check_raise_turn 1/1, bb donk_turn 0/0, btn cbet_flop_heads_up 1/1");
    check(HEADS_UP_FLOP "bb checks, btn bets 27, bb calls | bb bets 40, btn calls | bb bets 50, "
                        "btn calls",
          "btn cbet_flop_small 0/1, bb call_cbet_flop 1/1, bb donk_turn 1/1, "
          "btn fold_to_river_bet 0/1, btn river_call_won 1/1, bb river_call_won 0/0");
    check(HEADS_UP_FLOP "bb checks, btn checks | bb checks, btn bets 40",
          "bb fold_to_delayed_cbet 1/1");
    check(LIMPED_FLOP "bb checks, btn checks | bb checks, btn checks | bb bets 20",
          "bb probe_river 1/1, btn probe_river 0/0");
}

static void splits_place_each_opportunity(void **state) {
    check(THREE_WAY_FLOP "bb bets 38, co calls, btn folds | bb bets 129, co folds",
          "co fold_vs_donk.oop.multiway.small 0/1, co afq.flop.oop 0/1, co afq.turn.ip 0/1, "
          "co fold_after_call.large 1/1, co fold_after_call.heads_up 0/0, btn wtsd.ip 0/1, "
          "btn call_open.vs_co.ip_vs_raiser 1/1, bb call_open.oop_vs_raiser 1/1");
    check("co calls, btn folds, sb raises 50, bb folds, co folds",
          "co limp_fold.vs_sb.ip_vs_raiser.ip 1/1, bb fold_to_open.ip_vs_raiser.oop 1/1");
    check("co has 99, btn has 100, co folds",
          "co vpip.under10 0/1, co vpip.under15 0/1, btn vpip.under10 0/0, btn vpip.under15 0/1");
    assert_string_equal(stat_cell_name(cell_named("pfr.UNDER10.under15.btn")).text,
                        "pfr.btn.under15");
    static const char *const lacking[] = {"rfi.vs_btn", "vpip.multiway", "cbet_flop.small",
                                          "cbet_flop.btn", "afq.preflop"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        assert_false(
            stat_cell_parse(span_of(lacking[i]), &(struct stat_cell){0}, &(struct error){0}));
}

static void all_101_are_shipped(void **state) {
    int count = 0;
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat), count++)
        assert_ptr_equal(stat_find(span_of(stat->id)), stat);
    assert_int_equal(count, 101);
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
        TEST(finer_statistics_before_the_flop),
        TEST(finer_statistics_after_it),
        TEST(splits_place_each_opportunity),
        TEST(all_101_are_shipped),
        TEST(figures_round_and_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
