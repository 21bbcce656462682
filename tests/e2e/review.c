// The commands that read hands back, as a script calls them.
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

// Cy has aces against Ada's kings, all-in before the flop, and loses.
static const char all_in_hand[] =
    "PokerStars Hand #7002:  Hold'em No Limit ($0.05/$0.10 USD) - 2026/03/14 16:35:08 ET\n"
    "Table 'Mizar' 6-max Seat #1 is the button\n"
    "Seat 1: Ada ($10 in chips)\nSeat 3: Bo ($7.50 in chips)\nSeat 4: Cy ($10 in chips)\n"
    "Bo: posts small blind $0.05\nCy: posts big blind $0.10\n"
    "*** HOLE CARDS ***\nDealt to Cy [As Ah]\n"
    "Ada: raises $9.90 to $10 and is all-in\nBo: folds\nCy: calls $9.90 and is all-in\n"
    "*** FLOP *** [2c 7d Ks]\n*** TURN *** [2c 7d Ks] [3h]\n*** RIVER *** [2c 7d Ks 3h] [9s]\n"
    "*** SHOW DOWN ***\nCy: shows [As Ah] (a pair of Aces)\nAda: shows [Kd Kc] (three of a kind, "
    "Kings)\n"
    "Ada collected $19.05 from pot\n"
    "*** SUMMARY ***\nTotal pot $20.05 | Rake $1\nBoard [2c 7d Ks 3h 9s]\n\n\n\n";

static void import(const char *hands) {
    uv_os_setenv("TZ", "UTC");
    write_file("hands", hands);
    assert_int_equal(pokerhud("import", "hands").status, 0);
}

#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)

static const char *number_at(json_t *value, const char *path) {
    require(json_is_number(json_at(value, path)));
    return text("%g", json_number_value(json_at(value, path)));
}

static void stats_has_splits_and_the_heros_impact(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    json_t *hero = json_of("stats"), *opponent = json_of("stats", "Ada");
    assert_string_equal(string_at(hero, "player"), "Cy");
    assert_int_equal(int_at(hero, "stats.vpip.splits.bb.actions"), 2);
    assert_int_equal(int_at(hero, "stats.vpip.splits.btn.opportunities"), 0);
    assert_string_equal(number_at(hero, "stats.vpip.impact"), "-5150");
    assert_string_equal(number_at(hero, "stats.fold_to_cbet_flop.impact"), "-150");
    assert_null(json_object_get(json_at(hero, "stats.afq"), "impact"));
    assert_null(json_object_get(json_at(opponent, "stats.vpip"), "impact"));
    assert_int_equal(int_at(opponent, "stats.cbet_flop.splits.srp.actions"), 1);
    assert_int_equal(int_at(opponent, "stats.cbet_flop.splits.ip.actions"), 1);
    assert_int_equal(int_at(opponent, "stats.cbet_flop.splits.3bp.opportunities"), 0);
    assert_true(json_is_null(json_at(opponent, "stats.vpip.estimate")));

    assert_contains(pokerhud("stats").out, "BB/100");
    const char *tables = pokerhud("stats", "Ada", "--counts").out;
    assert_contains(tables, "Fold to 4-bet");
    assert_true(!strstr(tables, "BB/100") && !strstr(tables, "Short stacks"));
    assert_contains(pokerhud("stats", "Ada", "--csv").out,
                    "\"Initiative\",\"C-bet, SRP\",\"IP\",\"cbet_flop.srp.ip\",1,1,100.00,");
}

static void short_stacks_replace_the_four_bet_table_in_tournaments(void **state) {
    import(replaced(replaced(plain_hand, " Hold'em No Limit ($0.05/$0.10 USD)",
                             "Tournament #9, 92+8 Hold'em No Limit - Level I ($0.05/$0.10)"),
                    "$", ""));
    const char *tables = pokerhud("stats", "Ada").out;
    assert_contains(tables, "Open-shove");
    assert_null(strstr(tables, "Fold to 4-bet"));
}

static void enough_opponents_bring_estimates(void **state) {
    for (uint64_t seed = 1; seed <= 7; seed++)
        import(next_hands(new_table("Mizar", 6, seed), 20));
    json_t *stats = json_at(json_of("stats", "Hero"), "stats");
    assert_true(json_is_real(json_at(stats, "vpip.estimate")));
    assert_true(json_is_real(json_at(stats, "vpip.splits.btn.estimate")));
    assert_true(json_is_null(json_at(stats, "af.estimate")));
}

static void filters_are_the_same_on_every_command(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    static const struct {
        const char *option;
        int hands;
    } cases[] = {
        {"--from=2026-03-14", 2},
        {"--from=2026-03-14 20:06", 1},
        {"--to=2026-03-14 20:05", 1},
        {"--to=2026-03-14", 2},
        {"--to=2026-03-13", 0},
        {"--stakes=$0.05/$0.10", 2},
        {"--stakes=€0.10", 0},
        {"--stakes=0.25-", 0},
        {"--stakes=0.02-0.10", 2},
        {"--position=sb,BB", 2},
        {"--position=btn", 0},
        {"--pot=srp", 2},
        {"--pot=3bp", 0},
        {"--stack=100", 2},
        {"--stack=-99.99", 0},
        {"--stack=over40", 2},
        {"--stack=under15", 0},
        {"--format=tournament", 0},
        {"--table=3max", 2},
        {"--money=play", 0},
        {"--game=omaha", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *option = cases[i].option;
        assert_int_equal(int_at(json_of("stats", "Cy", option), "hands"), cases[i].hands);
        assert_int_equal(int_at(json_of("hands", "Cy", option), "matched"), cases[i].hands);
        json_t *players = json_of("players", "cy", option), *winnings = json_of("winnings", option);
        assert_int_equal(int_at(players, "matched") ? int_at(players, "list.0.hands") : 0,
                         cases[i].hands);
        assert_int_equal(
            json_array_size(json_at(winnings, "list")) ? int_at(winnings, "list.0.hands") : 0,
            cases[i].hands);
    }
    static const char *const wrong[] = {"--from=2026-02-30", "--to=yesterday", "--stakes=1-0.5",
                                        "--stack=-",         "--pot=4bp",      "--position=hj"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(pokerhud("winnings", wrong[i]).status, 2);
}

static void stats_names_your_other_accounts(void **state) {
    import(text("%s%s", plain_hand, replaced(all_in_hand, "Cy", "Zed")));
    assert_contains(pokerhud("stats").out, "name one to see it:\n  Zed (pokerstars)\n");
    assert_null(strstr(pokerhud("stats", "Ada").out, "other accounts"));
}

static void a_name_not_found_gets_suggestions(void **state) {
    import(replaced(plain_hand, "Ada", "Marlowe7"));
    static const char *const typed[] = {"marlowe7", "Marlwoe7", "rlow"};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        struct outcome outcome = pokerhud("stats", typed[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "did you mean \"Marlowe7\"");
    }
    assert_null(strstr(pokerhud("stats", "Zebedee").err, "did you mean"));
}

static void players_are_searched_and_sorted_and_stay_text(void **state) {
    import(replaced(plain_hand, "Ada", "=cmd|\"x\"\033[2J"));
    assert_string_equal(string_at(json_of("players", "--sort=name"), "list.1.name"), "Bo");
    assert_string_equal(string_at(json_of("players", "--sort=name", "--reverse"), "list.0.name"),
                        "Cy");
    assert_string_equal(string_at(json_of("players", "--sort=vpip", "--reverse"), "list.0.name"),
                        "Bo");
    assert_string_equal(
        string_at(json_of("players", "--sort=fold_to_cbet_flop", "--reverse"), "list.0.name"),
        "Cy");
    assert_int_equal(int_at(json_of("players", "CMD"), "matched"), 1);
    assert_int_equal(int_at(json_of("players", "--min-hands=2"), "matched"), 0);
    assert_int_equal(json_array_size(json_at(json_of("players", "--limit=2"), "list")), 2);
    const char *csv = pokerhud("players", "--csv").out;
    assert_contains(csv, "\n\"'=cmd|\"\"x\"\"");
    assert_true(!strchr(csv, '\033') && !strchr(pokerhud("players").out, '\033'));
    assert_null(strchr(pokerhud("hands", "--text").out, '\033'));
    assert_null(strchr(pokerhud("explain", "7001").out, '\033'));
}

static void hands_are_listed_exported_and_explained(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    json_t *taken = json_of("hands", "Ada", "--stat=open_shove.btn", "--taken");
    json_t *passed = json_of("hands", "Ada", "--stat=open_shove", "--passed");
    assert_true(int_at(taken, "matched") == 1 && int_at(passed, "matched") == 1);
    assert_string_equal(string_at(taken, "list.0.cards"), "Kd Kc");
    assert_string_equal(string_at(passed, "list.0.hand"), "7001");
    assert_contains(pokerhud("hands", "--stat=cbet_flop.btn").err, "has no split \"btn\"");
    assert_contains(pokerhud("hands", "--hand=#7002", "--text").out, "Ada: shows [Kd Kc]");

    assert_int_equal(pokerhud("hands", "--out=export").status, 0);
    assert_contains(pokerhud("import", "export", "--db=other").out, "2 imported");
    assert_int_equal(pokerhud("hands", "--showdown", "--out=hands").status, 1);
    assert_contains(read_file("hands"), "#7001");

    assert_contains(pokerhud("explain", "7001").out,
                    "  flop: checks; folds\n    taken:     fold_to_cbet_flop\n    passed up: donk");
    assert_int_equal(pokerhud("explain", "7003").status, 1);
}

static void another_heros_copy_adds_its_cards(void **state) {
    import(plain_hand);
    import(replaced(plain_hand, "to Cy [Jh 9h]", "to Bo [3s 2d]"));
    json_t *hand = json_of("explain", "7001");
    assert_string_equal(string_at(hand, "players.1.cards"), "3s 2d");
    assert_string_equal(string_at(hand, "players.2.cards"), "Jh 9h");
    assert_string_equal(string_at(json_of("winnings"), "totals.0.net"), "-0.35");
}

static void profit_counts_from_the_decision_and_the_field_is_beside_it(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    json_t *stats = json_at(json_of("stats"), "stats");
    assert_string_equal(number_at(stats, "call_open.profit"), "-101"); // 2 and 99; not the blinds
    assert_string_equal(number_at(stats, "call_open.profit_adjusted"), "53.8");
    assert_string_equal(number_at(stats, "vpip.splits.bb.profit"), "-101");
    assert_string_equal(number_at(stats, "fold_to_cbet_flop.profit"), "0");
    assert_true(json_is_null(json_at(stats, "call_open.profit_low")));
    assert_string_equal(number_at(stats, "pfr.field"), "50");
    assert_string_equal(number_at(stats, "pfr.splits.btn.field"), "100");
    assert_true(json_is_null(json_at(stats, "pfr.differs")));
    assert_null(json_object_get(json_at(json_of("stats", "Ada"), "stats.pfr"), "profit"));
    assert_contains(pokerhud("stats", "--profit", "--field").out, "-101 ");
}

static void a_range_says_how_many_cards_are_known(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    assert_contains(pokerhud("range", "--stat=call_open.bb", "--json").out,
                    "{\"actions\":2,\"known\":2,\"opportunities\":2,\"biased\":false");
    json_t *opens = json_of("range", "Ada", "--stat=rfi");
    assert_true(int_at(opens, "actions") == 2 && int_at(opens, "known") == 1);
    assert_int_equal(json_object_size(json_at(opens, "cards")), 1);
    assert_int_equal(int_at(opens, "cards.KK"), 1);
    assert_true(json_is_null(json_at(opens, "offered")));
    assert_contains(pokerhud("range", "Ada", "--stat=rfi").out, "biased sample");
    assert_int_equal(int_at(json_of("range", "--field", "--stat=pfr", "--passed"), "actions"), 2);
    assert_int_equal(int_at(json_of("range", "--field", "--position=btn"), "cards.KK"), 1);

    json_t *folds = json_of("range", "--where=street == flop and action == fold");
    assert_int_equal(int_at(folds, "cards.J9s"), 1);
    assert_string_equal(string_at(folds, "made.0.size"), "medium"); // 0.40 into 0.65
    assert_int_equal(int_at(folds, "made.0.nothing"), 1);
    assert_int_equal(int_at(json_of("range", "--position=utg"), "actions"), 0);
    assert_int_equal(pokerhud("range", "--stat=three_bets").status, 2);
    assert_int_equal(pokerhud("range", "--passed").status, 2);
}

static void watched_hands_have_a_field(void **state) {
    import(replaced(all_in_hand, "Dealt to Cy [As Ah]\n", ""));
    assert_int_equal(int_at(json_of("range", "--field", "--stat=vpip"), "known"), 2);
}

static void winnings_and_all_in_ev_are_exact(void **state) {
    import(text("%s%s", plain_hand, all_in_hand));
    for (int run = 0; run < 2; run++) {
        json_t *winnings = json_of("winnings", "--all-ins"), *line = json_at(winnings, "list.0");
        assert_string_equal(string_at(line, "net"), "-10.30");
        assert_string_equal(string_at(line, "showdown"), "-10");
        assert_string_equal(string_at(line, "non_showdown"), "-0.30");
        assert_string_equal(string_at(line, "net_per_100"), "-515");
        assert_string_equal(number_at(line, "bb_per_100"), "-5150");
        assert_string_equal(string_at(line, "ev"), "5.18"); // 0.8125549 × 19.05 − 10 − 0.30
        assert_int_equal(int_at(line, "hands_per_hour"), 4);
        assert_int_equal(json_array_size(json_at(winnings, "sittings")), 1);
        assert_string_equal(string_at(winnings, "all_ins.0.adjustment"), "15.48");
    }
    assert_string_equal(string_at(json_of("winnings", "Ada"), "list.0.rake"), "1.03");
}

static void currencies_and_sittings_are_kept_apart(void **state) {
    import(text("%s%s", plain_hand, replaced(all_in_hand, "16:35:08", "16:35:09")));
    import(replaced(replaced(replaced(plain_hand, "$", "€"), "USD", "EUR"), "#7001", "#7003"));
    json_t *winnings = json_of("winnings");
    assert_string_equal(string_at(winnings, "totals.0.currency"), "USD");
    assert_string_equal(string_at(winnings, "totals.0.net"), "-10.30");
    assert_string_equal(string_at(winnings, "totals.1.net"), "-0.30");
    assert_int_equal(int_at(winnings, "sittings.1.sitting"), 1);
    assert_int_equal(int_at(winnings, "sittings.2.sitting"), 2);
    assert_true(json_is_null(json_at(winnings, "sittings.2.net_per_hour")));
}

static void a_new_revision_rebuilds_by_itself_and_retries_what_was_refused(void **state) {
    import(plain_hand);
    sqlite3 *db = connect_to(".local/share/pokerhud/pokerhud.db");
    char *script =
        sqlite3_mprintf("INSERT INTO set_aside VALUES ('refused', 0, '7002', 1, 1, 1, 'x', %Q);"
                        "UPDATE derivation SET revision = 0",
                        all_in_hand);
    require(sqlite3_exec(db, script, NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_free(script);
    struct outcome first = pokerhud("stats", "Ada", "--json");
    assert_contains(first.err, "being rebuilt");
    assert_int_equal(int_at(parse_json(first.out), "hands"), 2);
    assert_string_equal(pokerhud("stats", "Ada").err, "");
    assert_contains(pokerhud("rebuild").out, "2 hands counted, 0 skipped, 0 refused");
}

static void a_backup_opens_whole_and_replaces_nothing(void **state) {
    assert_int_equal(pokerhud("backup").status, 1);
    import(plain_hand);
    assert_int_equal(pokerhud("backup", "copy").status, 0);
    assert_int_equal(int_at(json_of("check", "--db=copy"), "hands"), 1);
    assert_contains(pokerhud("backup", "hands").err, "is there already");
    assert_contains(pokerhud("backup", "no/folder").err, "could not be written");
    assert_contains(pokerhud("backup").out, ".backup\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(stats_has_splits_and_the_heros_impact),
        TEST(short_stacks_replace_the_four_bet_table_in_tournaments),
        TEST(enough_opponents_bring_estimates),
        TEST(filters_are_the_same_on_every_command),
        TEST(stats_names_your_other_accounts),
        TEST(a_name_not_found_gets_suggestions),
        TEST(players_are_searched_and_sorted_and_stay_text),
        TEST(hands_are_listed_exported_and_explained),
        TEST(another_heros_copy_adds_its_cards),
        TEST(profit_counts_from_the_decision_and_the_field_is_beside_it),
        TEST(a_range_says_how_many_cards_are_known),
        TEST(watched_hands_have_a_field),
        TEST(winnings_and_all_in_ev_are_exact),
        TEST(currencies_and_sittings_are_kept_apart),
        TEST(a_new_revision_rebuilds_by_itself_and_retries_what_was_refused),
        TEST(a_backup_opens_whole_and_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
