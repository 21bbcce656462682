// Finding a table in a window's title, and learning the shape of titles.
#include "hud/live/title_learning.h"
#include "tests/support/setup.h"

#define OWN_RULES ".config/pokerhud/" TITLES_FILE
#define CASH(room, name)                                                                           \
    { room, name, .number = 1 }
#define TOURNAMENT(room, id, table)                                                                \
    { room, id, .tournament = true, .number = (table) }

static const struct table_key vesta = CASH(ROOM_POKERSTARS, "Vesta II"),
                              owl = TOURNAMENT(ROOM_POKERSTARS, "3900000123", 12);

static const struct title *title_of(const char *words) {
    struct title *title = keep(allocate(1, sizeof *title));
    title_read(title, span_of(words));
    return title;
}

static bool fits(struct table_key table, const char *words) {
    return title_fit(title_rules(), title_of(words), &table).verdict >= TITLE_NAMED;
}

static void check_all(struct table_key table, bool expected, const char *const *titles) {
    int wrong = 0;
    for (; *titles; titles++)
        if (fits(table, *titles) != expected) {
            print_error("%s %s: %s\n", table.name, expected ? "should fit" : "should not", *titles);
            wrong++;
        }
    assert_int_equal(wrong, 0);
}

#define accept(table, ...) check_all(table, true, (const char *const[]){__VA_ARGS__, NULL})
#define reject(table, ...) check_all(table, false, (const char *const[]){__VA_ARGS__, NULL})
#define key(...) ((struct table_key)__VA_ARGS__)

static void a_cash_table_is_found_wherever_its_name_stands(void **state) {
    accept(vesta, "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Logged In as Marlowe7",
           "Session: 05:11 - Vesta II - No Limit Hold'em €0.01/€0.02 EUR - Logged In as Marlowe7",
           "Poker Time Left: 166h:52m Vesta II - Pot Limit Omaha €0.01/€0.02 EUR - Logged In as M",
           "Vesta II - No Limit 6+ Hold'em button blind€250 ante€250 Play Money - Logged In as M",
           "Vesta II - 0,05 €/0,10 € EUR - Hold'em Sin límite",
           "Vesta II - $1/$2 - Ante $0.40 USD - No Limit Hold'em [ID: 7] - Logged In as A B",
           "Vesta II - $1/$2 USD - No Limit Hold'em - Logged In as Lobby",
           "Vesta II - $1/$2 USD - No Limit Hold'em - Eingeloggt als Replay",
           "Temps de jeu restant : 12 min Vesta II – 0,01 €/0,02 € – Connecté en tant que M",
           "[Sitting out] Vesta II - $1/$2 USD - No Limit Hold'em - Logged In as M - 3 waiting",
           "Sitting out Vesta II - $1/$2 USD", "BETA Vesta II | NLH | $1/$2",
           "Table Vesta II No Limit Hold'em", "★ vesta ii ★ 100/200", "Vesta II 05:11 $1/$2",
           "Vesta II 6-max - $1/$2", "No Limit Hold'em $1/$2 - Vesta II",
           "Стол Vesta II — Безлимитный холдем", "牌桌Vesta II无限注德州扑克",
           "\xE2\x80\x8EVesta\xC2\xA0II - $1/$2 USD - Hold’em");
    accept(key(CASH(ROOM_POKERSTARS, "Friday - table 2")),
           "Friday - table 2 - 5/10 Play Money - No Limit Hold'em");
    accept(key(CASH(ROOM_POKERSTARS, "NLHE 100/200 6 Max")),
           "NLHE 100/200 6 Max - 100/200 Play Money - No Limit Hold'em");
    accept(key(CASH(ROOM_POKERSTARS, "Lobby Boys")), "12:00 Lobby Boys - $1/$2 - No Limit Hold'em");
}

static void ordinary_words_around_a_name_do_no_harm(void **state) {
    accept(vesta, "Time Left: 52 Minutes Vesta II - No Limit Hold'em $1/$2 USD",
           "Noch 1 Stunde Vesta II - No Limit Hold'em", "Your Turn Vesta II - $1/$2",
           "Vesta II 40-100 bb - $1/$2", "Vesta II | Blindy 0,01 USD / 0,02 USD",
           "Vesta II - $1/$2 - Sesión iniciada como Replay");
    accept(key(CASH(ROOM_WINAMAX, "Hat Yai")), "Hat Yai - Winamax Poker",
           "Hat Yai Real Money $1/$2", "Hat Yai Sin Límite $1/$2");
    accept(owl, "Twitch Freeroll - Blinds 10/20 - Tournament 3900000123 Table 12",
           "The Explorer $11 - Blinds 10/20 - Tournament 3900000123 Table 12");
    assert_int_equal(title_room(title_rules(), title_of("Winamax Poker")), ALL_ROOMS);
}

static void near_namesakes_get_nothing(void **state) {
    reject(vesta, "Vesta I - $1/$2 USD - No Limit Hold'em", "Vesta III - $1/$2 USD - Hold'em",
           "Vesta - $1/$2 USD - Hold'em", "Vesta II 2 - $1/$2 USD - Hold'em",
           "Vesta II #2 - $1/$2 USD - Hold'em", "New Vesta II - $1/$2 USD - Hold'em",
           "Sylvesta II - $1/$2 USD - Hold'em", "Vesta II - No Limit - $0.01 / $0.02 Hold'em",
           "Vesta II - Blinds 50/100 - Tournament 3900000123 Table 1 - Logged In as M");
    reject(key(CASH(ROOM_POKERSTARS, "Vesta")), "Session: 05:11 - Vesta II - No Limit Hold'em",
           "Vesta-II - $1/$2", "Vesta Minor - $1/$2", "Vesta2 - $1/$2", "Vestal - $1/$2",
           "Winamax Vesta");
    reject(key(CASH(ROOM_POKERSTARS, "Table1")), "Table11 - $1/$2 USD - Hold'em");
}

static void lobbies_replayers_and_editors_get_nothing(void **state) {
    reject(vesta, "", "Vesta II", "Vesta II - Mousepad", "Vesta II - Hold'em notes - Mousepad",
           "Vesta II - 12/25 - gedit", "Vesta II - Omaha — Mozilla Firefox",
           "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Notepad",
           "Vesta II - $0.05/$0.10 USD - No Limit Hold'em (Replay)",
           "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Replaying hand #1",
           "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Logged In as X - Kate",
           "Replayer - Vesta II - $0.05/$0.10 USD - No Limit Hold'em",
           "Vesta II - $0.05-$0.10 - USD No Limit Hold'em.txt - Some Unknown Program",
           "HH20260314 Vesta II - $0.05-$0.10 - USD No Limit Hold'em - Some Unknown Program",
           "Chat - Vesta II - $1/$2", "Table Vesta II - Options", "me@pc: ~/PokerStars/Vesta II",
           "Vesta II - $1/$2 - File Explorer", "ЛОББИ - Vesta II - $1/$2",
           "PokerStars Lobby - Vesta II - Logged in as X");
    reject(owl, "Tournament 3900000123 Lobby", "Lobby: Tournament 3900000123 Table 12",
           "Owl - Turnierlobby 3900000123 Tisch 12", "Owl - Turneu 3900000123 - Blinds 50/100",
           "Tournament 3900000123 Table 12 notes - Mousepad");
}

static void a_tournaments_table_needs_its_id_and_its_number(void **state) {
    accept(owl, "Owl - Day 1 - Blinds 50/100 Ante 10 - Tournament 3900000123 Table 12 - Logged In",
           "$5.50 Abend, $1K Gtd - 30/60 Ante 8 - Turnier 3900000123 Tisch 012 - Eingeloggt als X",
           "Sunday 1000000 Day 2 - Blinds 50/100 - Tournament 3900000123 Table 12",
           "History Makers - Final Table 2 - Tournament #3900000123, Table #12 [05:11]",
           "05:11 - Table n°12 - Tournoi 3900000123", "Turnaj 3900000123 stolík 12",
           "锦标赛3900000123牌桌12", "Verseny 3900000123 - 50/100 - 12. asztal");
    reject(owl, "Owl - Blinds 50/100 - Tournament 3900000123 Table 1",
           "Owl - Level 12 - Tournament 3900000123 Table 121", "Tournament 39000001234 Table 12",
           "Table 12 Special - Blinds 12/24 - Tournament 3900000123 Table 7 - 12:00");
}

static void every_rooms_titles_work_with_a_timer_before_or_after(void **state) {
    static const struct {
        struct table_key table;
        const char *title;
    } cases[] = {
        {{ROOM_POKERSTARS, "Arneb", .number = 2}, "Arneb #2 - €0.01/€0.02 EUR - No Limit Hold'em"},
        {TOURNAMENT(ROOM_POKERSTARS, "3900000456", 1),
         "$5.00 NLHE Spin & Go - Blinds 10/20 - Tournament 3900000456 Table 1 - Logged In as M"},
        {CASH(ROOM_WINAMAX, "Lisbon 04"), "Winamax Lisbon 04"},
        {TOURNAMENT(ROOM_WINAMAX, "912345678", 12), "Winamax Night Owl(912345678)(#0012)"},
        {TOURNAMENT(ROOM_WINAMAX, "912345678", 0), "Winamax Night Owl(912345678)(#0)"},
        {TOURNAMENT(ROOM_WINAMAX, "1140000123", ANY_TABLE),
         "Winamax Expresso Nitro(1140000123)(#0)"},
        {TOURNAMENT(ROOM_WINAMAX, "1140000123", ANY_TABLE),
         "Winamax Poker - Expresso 5€ - 1140000123"},
        {{ROOM_WINAMAX, "Colorado", .number = ANY_TABLE}, "Winamax Colorado 3"},
        {CASH(ROOM_WPN, "Redfield"), "Redfield - No Limit - $0.01 / $0.02 Hold'em"},
        {TOURNAMENT(ROOM_WPN, "35500456", 3),
         "Night Owl - $500 GTD, Table 3 - No Limit Holdem - (35500456)"},
        {TOURNAMENT(ROOM_WPN, "35500123", ANY_TABLE),
         "$0.25 - No Limit - 10 / 20 Hold'em (35500123)"},
        {CASH(ROOM_888, "Redfield"), "Redfield - $0.01/$0.02 NLH"},
        {TOURNAMENT(ROOM_888, "28300123", 7),
         "Tour NLH 50+5 Night Owl ID #28300123 Table #7 Blinds: 200/400"},
        {CASH(ROOM_IPOKER, "Pine Lake"), "Pine Lake 817700123 | NL Hold'em | €0.01/€0.02"},
        {TOURNAMENT(ROOM_IPOKER, "1200000962", ANY_TABLE), "Twister 0.25€, 1200000962"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *title = cases[i].title;
        accept(cases[i].table, title, text("Session: 05:11 - %s", title),
               text("Time left: 3h:05m %s", title), text("%s - 00:42", title),
               text("%s - Logged In as M", title));
        reject(cases[i].table, text("%s - Notepad", title), text("Replayer: %s", title));
        assert_int_equal(title_room(title_rules(), title_of(title)), cases[i].table.room);
    }
    assert_int_equal(title_room(title_rules(), title_of("Python 3.11 - docs")), ALL_ROOMS);
}

static void pokerth_is_found_in_any_language_and_in_network_games(void **state) {
    struct table_key table = CASH(ROOM_POKERTH, "PokerTH");
    accept(table, "PokerTH 1.1.2 - The Open-Source Texas Holdem Engine",
           "Friday night 2 - PokerTH 1.1.2 - Le moteur de Texas Holdem Open-Source",
           "PokerTH 1.1.2 - 开源德州扑克引擎", "PokerTH 1.1.2 — O motor libre de Texas Hold’em",
           "PokerTH 1.1.2- An t-einnsean Open-Source Texas Holdem",
           "PokertTH 1.1.2 - De Open-Source Texas Hold'em-simulator");
    reject(table, "PokerTH 1.1.2", "About PokerTH 1.1.2", "PokerTH - Texas Holdem",
           "PokerTH 1.1.2 - Download - Mozilla Firefox");
}

static void the_players_file_adds_to_the_rules_and_its_mistakes_are_named(void **state) {
    const char *odd = "Vesta II - $1/$2 - Studio", *bare = "Acme :: Vesta II";
    assert_true(fits(vesta, odd) && !fits(vesta, bare));
    write_file(OWN_RULES, "[all]\nnever = studio\n[pokerstars]\ntitle = acme :: {name} # mine\n");
    assert_true(!fits(vesta, odd) && fits(vesta, bare));
    write_file(OWN_RULES, "[all]\nnever =\n");
    assert_true(fits(vesta, "Vesta II - $1/$2 - Notepad"));

    static const char *const mistakes[][2] = {
        {"[stars]\nsign = x", "titles.ini:2: [stars] sign: no such section"},
        {"[wpn]\ntitel = x", "the nearest is \"title\""},
        {"[wpn]\ntitle = {nmae}", "the nearest is {name}"},
        {"[wpn]\nnever = \"a, b\"", "without quotes"},
        {"[wpn]\ntitle = ACR *", "needs {name} or {id}"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct title_rules *rules;
        struct error error;
        write_file(OWN_RULES, mistakes[i][0]);
        assert_false(title_rules_load(&rules, &error));
        free(rules);
        assert_contains(error.message, mistakes[i][1]);
    }
}

static const char *learn(struct table_key table, const char *words) {
    struct title_rule *shape = keep(allocate(1, sizeof *shape));
    struct error why_not;
    if (!title_learn(title_rules(), title_of(words), &table, shape, &why_not))
        return text("nothing: %s", why_not.message);
    require(title_rules_learn(shape, &why_not));
    return shape->pattern;
}

static void one_window_teaches_the_shape_of_the_rest(void **state) {
    struct table_key mizar = CASH(ROOM_POKERSTARS, "Mizar");
    const char *next = "Acme Lobby 7:02 / Mizar Live 2/4 Omaha";
    assert_false(fits(mizar, next));
    assert_string_equal(learn(vesta, "Acme Lobby 05:11 / Vesta II Live $1/$2 No Limit Hold'em"),
                        "Acme Lobby {number} / {name} Live {stakes} *");
    accept(mizar, next);
    reject(mizar, "Acme Lobby 7:02 / Mizar II Live 2/4 Omaha", text("%s - Notepad", next));
    reject(key(CASH(ROOM_WPN, "Mizar")), next);

    assert_string_equal(learn(vesta, "tblVesta_II;x"), "tbl{name}*x");
    accept(mizar, "tblMizar;x");

    assert_string_equal(learn(owl, "Night Owl, seat row 12, 50/100 <3900000123>"),
                        "*row {table}, * <{id}>");
    accept(key(TOURNAMENT(ROOM_POKERSTARS, "4000000001", 3)),
           "Big 5, seat row 3, 1/2 <4000000001>");
    reject(key(TOURNAMENT(ROOM_POKERSTARS, "4000000001", 5)),
           "Big 5, seat row 3, 1/2 <4000000001>");

    struct title_rule first = *title_rules_next(title_rules(), ALL_ROOMS, RULE_LEARNT, NULL);
    require(title_rules_forget(&first, &(struct error){0}));
    assert_true(!fits(mizar, next) && fits(mizar, "tblMizar;x"));
}

static void nothing_is_learnt_that_would_mislead(void **state) {
    assert_contains(learn(vesta, "Some Client"), "does not say which table");
    assert_contains(learn(key(CASH(ROOM_POKERSTARS, "Vesta")), "Vesta II - $1/$2 USD - Hold'em"),
                    "does not say which table");
    assert_contains(learn(vesta, "Vesta II - $1/$2 USD - Hold'em"), "known already");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_cash_table_is_found_wherever_its_name_stands),
        TEST(ordinary_words_around_a_name_do_no_harm),
        TEST(near_namesakes_get_nothing),
        TEST(lobbies_replayers_and_editors_get_nothing),
        TEST(a_tournaments_table_needs_its_id_and_its_number),
        TEST(every_rooms_titles_work_with_a_timer_before_or_after),
        TEST(pokerth_is_found_in_any_language_and_in_network_games),
        TEST(the_players_file_adds_to_the_rules_and_its_mistakes_are_named),
        TEST(one_window_teaches_the_shape_of_the_rest),
        TEST(nothing_is_learnt_that_would_mislead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
