// Winamax's log: the order that it gives, and the panels that it raises.
#include <signal.h>

#include "core/base/map.h"
#include "core/rooms/client_log.h"
#include "tail/files.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/stage.h"

#define LOG ".config/winamax/logs/1790000000.log"
#define HISTORIES ".config/winamax/documents/accounts/Cy/history"
#define POOL(window)                                                                               \
    "1790000000000 inf [table] " #window " gf.cgmatchmaker.gf_1.t30000001." #window " "
#define TABLE "1790000000000 inf [table] 3 tt.tamgr.tt_4.t1000001 "
#define TABLE_12 "3918494849656946701" // tournament 912345678, table 12
#define TABLE_13 "3918494849656946702"

// Each word is a verb, a colon and a name; or "pre-flop" or "flop".
static const char *lines(const char *start, const char *words) {
    const char *all = "";
    for (struct span rest = span_of(words); rest.size;) {
        struct span name = span_take_until(&rest, ' '), verb = span_take_until(&name, ':');
        if (span_is(verb, "hand"))
            all = text("%s%shand %.*s\n", all, start, SPAN_ARGS(name));
        else if (span_is(verb, "cards"))
            all = text("%s%scards login=\"%.*s\" Kd,9s\n", all, start, SPAN_ARGS(name));
        else if (name.size)
            all = text("%s%saction %.*s login=\"%.*s\" amount=\"%d\"\n", all, start,
                       SPAN_ARGS(verb), SPAN_ARGS(name), name.data[0] == 'Z' ? 5 : 10);
        else
            all = text("%s%sround %.*s pot=\"0\"\n", all, start, SPAN_ARGS(verb));
    }
    return all;
}

static const char *names_in(const json_t *list, const char *key) {
    const char *names = json_is_null(list) ? "null" : "";
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        names = text("%s%s%s", names, i ? " " : "",
                     json_string_value(key ? json_object_get(item, key) : item));
    }
    return names;
}

static const char *order_of(const char *start, const char *words) {
    write_file("1.log", lines(start, text("hand:1-2-3 %s", words)));
    struct outcome outcome = pokerhud("parse", "1.log");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(occurrences(outcome.out, "\n"), 1);
    return names_in(json_at(parse_json(outcome.out), "order"), NULL);
}

static void the_order_is_stated_only_where_the_log_settles_it(void **state) {
    const char *const cases[][2] = {
        {"SB:A BB:B cards:Cy pre-flop fold:D call:Cy fold:E fold:A", "A B D Cy E"},
        {"SB:A BB:B cards:Cy pre-flop fold:D call:Cy", "null"},
        {"SB:A BB:B BB:E cards:Cy pre-flop fold:Cy check:E fold:A", "A B Cy E"},
        {"AN+SB:A AN+BB:B AN:D AN:E AN:Cy cards:Cy pre-flop fold:E", "A B E Cy D"},
        {"AN+SB:A AN+BB:B AN:D AN:Z AN:Cy cards:Cy pre-flop fold:Cy", "null"}, // Z is all-in
        {"AN+SB:A AN+BB:B AN:Cy hand:1-2-3 cards:Cy pre-flop", "A B Cy"},
        {"cards:Cy flop check:A bet:Cy fold:A", "null"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(order_of(TABLE, cases[i][0]), cases[i][1]);
    assert_string_equal(order_of(POOL(1), "SB:A BB:B cards:Cy pre-flop fold:Cy fold:D call:A"),
                        "null");
    assert_string_equal(order_of(POOL(1), "SB:A BB:B cards:Cy pre-flop fold:D raise:Cy call:A"),
                        "A B D Cy");
}

// The history's players, clockwise from one of them.
static bool is_order_of(const json_t *hand, const json_t *order) {
    const json_t *players = json_object_get(hand, "players");
    size_t count = json_array_size(players), same = 0;
    for (size_t first = 0; first < count && same < count; first++)
        for (same = 0; same < count && count == json_array_size(order); same++)
            if (!logged_name_is(
                    json_string_value(json_array_get(order, same)),
                    span_of(string_at(json_array_get(players, (first + same) % count), "name"))))
                break;
    return same == count;
}

static void real_logs_agree_with_their_histories(void **state) {
    char *folder = corpus_folder("played/winamax-logs");
    if (!folder)
        skip_or_fail();
    const char *script = "\"$0\" parse \"$1\"/history/* \"$1\"/logs/*";
    struct span out = span_of(
        process_end(process_start(ARGUMENTS("sh", "-c", script, POKERHUD, keep(folder))), 0).out);
    struct map hands = MAP_OF(json_t *);
    int compared = 0, stated = 0, wrong = 0;
    while (out.size) {
        struct span line = span_take_line(&out);
        json_t *json = parse_json(text("%.*s", SPAN_ARGS(line))), **hand;
        if (json_object_get(json, "players"))
            *(json_t **)map_add(&hands, span_of(string_at(json, "hand"))) = json;
        if (!json_object_get(json, "seating") ||
            !(hand = map_find(&hands, span_of(string_at(json, "seating")))))
            continue;
        json_t *order = json_at(json, "order");
        compared++;
        stated += !json_is_null(order);
        wrong += !json_is_null(order) && !is_order_of(*hand, order);
    }
    map_clear(&hands);
    print_message("Of %d hands, %d have an order, and %d a wrong one\n", compared, stated, wrong);
    assert_true(compared > 1500 && stated * 100 >= compared * 95 && wrong * 1000 <= stated);
}

static int seats_events;

static json_t *await_seats(void) {
    seats_events++;
    await(occurrences(read_file("events"), "\"event\":\"seats\"") >= seats_events &&
          span_ends(span_of(read_file("events")), "\n"));
    const char *line = read_file("events");
    for (int i = 0; i < seats_events; i++)
        line = strstr(line + 1, "{\"event\":\"seats\"");
    return parse_json(up_to(line, "\n"));
}

static json_t *after(const char *start, const char *words) {
    append_file(LOG, lines(start, words));
    return await_seats();
}

static const char *names_at(json_t *event) {
    return names_in(json_at(event, "seats"), "name");
}

static struct rect panel_named(json_t *event, const char *name) {
    for (int i = 0; i < (int)json_array_size(json_at(event, "seats")); i++)
        if (strcmp(string_at(event, text("seats.%d.name", i)), name) == 0)
            return panel_of(event, i);
    return (struct rect){0};
}

static struct process *begin(void) {
    seats_events = 0;
    folder_create_all(HISTORIES);
    return start_hud("live");
}

static void each_window_of_a_pool_gets_its_own_opponents(void **state) {
    const struct rect one = {10, 30, 680, 470}, two = {710, 30, 680, 470};
    stage_open(STAGE_OPENBOX, 1400, 900);
    window_open("Winamax Colorado 1", one, FELT);
    window_open("Winamax Colorado 2", two, FELT);
    write_file(LOG, text("1790000000000 inf [auth] secret@example.org\n%s",
                         lines(POOL(1), "hand:30000001-1-1 SB:Old BB:Cy cards:Cy")));
    struct process *hud = begin();
    window_withdraw(await_window("pokerhud"));
    await(is_bare(one));

    json_t *event = after(POOL(2), "hand:30000001-2-1 SB:A BB:B cards:Cy pre-flop");
    assert_true(int_at(event, "window") == 2 && is_bare(one));
    assert_string_equal(names_at(event), "A B");
    assert_true(panel_named(event, "A").x > two.x &&
                panel_named(event, "A").y < two.y + 60); // in the strip
    assert_string_equal(names_at(after(POOL(1), "hand:30000001-3-1 SB:F BB:G cards:Cy")), "F G");

    // The hero is on the button, so the small blind is next, at the lower left.
    event = after(POOL(2), "fold:C raise:D fold:E");
    assert_true(count_pixels(panel_named(event, "A"), is_plate) > 2000);
    assert_true(panel_named(event, "A").x < two.x + 100 && panel_named(event, "A").y > two.y + 250);
    assert_true(panel_named(event, "E").x > two.x + 400 && panel_named(event, "E").y > two.y + 200);
    struct rect gone = panel_named(event, "A");
    assert_string_equal(names_at(after(POOL(2), "fold:Cy")), "");
    await(is_bare(gone));
    assert_string_equal(names_at(after(POOL(1), "hand:30000001-4-1")), "");

    // A new launch has a new log.
    write_file(".config/winamax/logs/1790000100.log", lines(POOL(1), "hand:30000001-5-1 SB:H"));
    assert_string_equal(names_at(await_seats()), "H");
    struct outcome outcome = process_end(hud, SIGTERM);
    assert_int_equal(occurrences(outcome.err, "log is read"), 1);
    assert_null(strstr(outcome.err, "secret"));
    assert_null(strstr(pokerhud("players", "--json").out, "name"));
}

static const char *tournament_hand(int number, const char *third) {
    return text("Winamax Poker - Tournament \"Owl\" buyIn: 1€ + 1€ level: 1 - HandId: #" TABLE_12
                "-%d-1 - Holdem no limit (10/20) - 2026/03/14 20:05:09 UTC\n"
                "Table: 'Owl(912345678)#012' 4-max (real money) Seat #4 is the button\nSeat 1: A "
                "(500)\nSeat 2: B  B (500)\nSeat 3: %s (500)\nSeat 4: Cy (500)\n"
                "*** ANTE/BLINDS ***\nA posts small blind 10\nB  B posts big blind 20\nDealt to Cy "
                "[Kd 9s]\n*** PRE-FLOP ***\n%s folds\nCy folds\nA folds\n"
                "B  B collected 30 from pot\n*** SUMMARY ***\nTotal pot 30 | No rake\n\n\n",
                number, third, third);
}

static void a_newcomer_and_a_moved_hero_have_panels_at_once(void **state) {
    write_file(LOG, "");
    write_file(HISTORIES "/a.txt", "");
    struct process *hud = begin();
    append_file(HISTORIES "/a.txt", tournament_hand(1, "D"));
    await_hand(1);
    append_file(LOG, text("%s" TABLE "action AN+SB login=\"B B\" amount=\"1\"\n",
                          lines(TABLE, "hand:" TABLE_12 "-2-1")));
    json_t *event = after(TABLE, "AN+BB:New AN:A AN:Cy cards:Cy pre-flop fold:Cy");
    assert_string_equal(names_at(event), "B  B New A");
    assert_true(int_at(event, "seats.0.hands") == 1 && int_at(event, "seats.1.seat") == 3);

    // Table 13, where the hero's seat alone is known until the first player acts.
    event = after(TABLE, "hand:" TABLE_13 "-9-1 AN+SB:P AN+BB:Q AN:Cy AN:A cards:Cy pre-flop");
    assert_string_equal(names_at(event), "P Q A");
    assert_true(json_is_null(json_at(event, "seats.0.seat")) &&
                int_at(event, "seats.2.hands") == 1);
    assert_int_equal(int_at(after(TABLE, "fold:A"), "seats.0.seat"), 2);
    assert_int_equal(hands_of("A"), 1);
    append_file(HISTORIES "/a.txt",
                replaced(replaced(tournament_hand(9, "P"), TABLE_12, TABLE_13), "#012", "#013"));
    await_hand(2);
    assert_contains(process_end(hud, SIGTERM).out, "#013, hand");
}

static void a_rule_turns_it_off_and_the_doctor_says_why_it_is_of_no_use(void **state) {
    folder_create_all(HISTORIES);
    assert_contains(pokerhud("doctor").out, "log was not found");
    write_file(LOG, "[2027-01-01] table 1: Ada posts\n");
    assert_contains(pokerhud("doctor").out, "in a form that is not known");
    write_file(LOG, lines(POOL(1), "hand:30000001-1-1 SB:A"));
    assert_contains(pokerhud("doctor").out, "names the players of 1 hands");

    write_file(".config/pokerhud/layouts/rooms/rules.ini", "[winamax]\nclient_log = no\n");
    assert_contains(pokerhud("doctor").out, "turned off");
    write_file(HISTORIES "/a.txt", "");
    struct process *hud = begin();
    append_file(LOG, lines(POOL(1), "BB:B"));
    append_file(HISTORIES "/a.txt", tournament_hand(1, "D"));
    await_hand(1);
    assert_null(strstr(process_end(hud, SIGTERM).err, "log is read"));
    assert_null(strstr(read_file("events"), "\"event\":\"seats\""));
}

static void the_demo_has_a_fast_fold_table(void **state) {
    seats_events = 0;
    struct process *demo = start_hud("demo", "--headless");
    await(strstr(read_file("events"), "\"event\":\"seats\"") &&
          strstr(read_file("events"), "\"fast_fold\":true"));
    struct outcome outcome = process_end(demo, SIGTERM);
    assert_null(strstr(outcome.err, "refused"));
    assert_int_equal(outcome.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_order_is_stated_only_where_the_log_settles_it),
        TEST(real_logs_agree_with_their_histories),
        TEST(each_window_of_a_pool_gets_its_own_opponents),
        TEST(a_newcomer_and_a_moved_hero_have_panels_at_once),
        TEST(a_rule_turns_it_off_and_the_doctor_says_why_it_is_of_no_use),
        TEST(the_demo_has_a_fast_fold_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
