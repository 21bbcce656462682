// Titles, and which table's panels a window may have.
#include "hud/live/pairing.h"
#include "tests/support/hands.h"

enum { START = 1000000000, MINUTE = 60000 };

static const char *key_text(const struct table_key *key) {
    return text("%s/%d", key->name, key->number);
}

static void titles_name_their_tables(void **state) {
    static const char *const cases[][2] = {
        {TABLE_TITLE("Vesta II"), "Vesta II/1"},
        {"Vesta I - 0,05 €/0,10 € EUR - Hold'em Sin límite", "Vesta I/1"},
        {"Vesta - $1/$2 USD - No Limit Hold'em - Logged In as Lobby", "Vesta/1"},
        {"Friday - table 2 - 5/10 Play Money - No Limit Hold'em", "Friday - table 2/1"},
        {"NLHE 100/200 6 Max - 100/200 Play Money - No Limit Hold'em", "NLHE 100/200 6 Max/1"},
        {"Vesta - $1/$2 USD - No Limit Hold'em - Eingeloggt als Replay", "Vesta/1"},
        {"Vesta - $1/$2 - Ante $0.40 USD - No Limit Hold'em [ID: 7] - Logged In as A B", "Vesta/1"},
        {"History Makers - Blinds 50/100 - Tournament 3900000123 Table 1", "3900000123/1"},
        {"Sunday 1000000 Day 2 - Blinds 50/100 - Tournament 3900000123 Table 1", "3900000123/1"},
        {"Arneb #2 - €0.01/€0.02 EUR - No Limit Hold'em", "Arneb/2"},
        {"Owl - Day 1 - Blinds 50/100 Ante 10 - Tournament 3900000123 Table 12 - Logged In as X",
         "3900000123/12"},
        {"$5.50 Abend, $1K Gtd - 30/60 Ante 8 - Turnier 3900000123 Tisch 012 - Eingeloggt als X",
         "3900000123/12"},
        {"Big - Blinds 500000/1000000 Ante 125000 - Tournament 3900000123 Table 1", "3900000123/1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct table_key key;
        require(table_of_title(span_of(cases[i][0]), &key));
        assert_string_equal(key_text(&key), cases[i][1]);
    }
}

static void lookalikes_are_not_tables(void **state) {
    static const char *const titles[] = {
        "",
        "PokerStars Lobby - Logged in as X",
        "Tournament 3900000123 Lobby",
        "Lobby: Tournament 3900000123 Table 12",
        "Vesta II - Mousepad",
        "Vesta II - Hold'em notes - Mousepad",
        "Vesta II - 12/25 - gedit",
        "Vesta II - Omaha - Mozilla Firefox",
        "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Notepad",
        "Vesta II - $0.05/$0.10 USD - No Limit Hold'em (Replay)",
        "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Replaying hand #1",
        "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Logged In as X - Mousepad",
        "Tournament 3900000123 Table 1 notes - Mousepad",
        "Turnierlobby 3900000123 Tisch 1",
        "Vesta II",
        "Replayer - Vesta II - $0.05/$0.10 USD - No Limit Hold'em",
        "Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Hand Replay",
        "Vesta II - $0.05-$0.10 - USD No Limit Hold'em.txt - Notepad",
    };
    struct table_key key;
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        assert_false(table_of_title(span_of(titles[i]), &key));
}

static const char *key_of_hand(struct hand_header header, const char *file_name) {
    struct table_key key;
    room_get(ROOM_POKERSTARS)->table_of_hand(&header, span_of(file_name), &key);
    return key_text(&key);
}

static void hands_name_their_tables(void **state) {
    struct hand_header zoom = {.table = span_of("Arneb"), .fast_fold = true};
    assert_string_equal(key_of_hand(zoom, "HH20260314 Arneb #2 - €0.01-€0.02.txt"), "Arneb/2");
    assert_string_equal(key_of_hand(zoom, "HH20260314 Arneb - €0.01-€0.02.txt"), "Arneb/1");
    assert_string_equal(key_of_hand(zoom, "renamed.txt"), "Arneb/0");
    struct hand_header tournament = {.table = span_of("3900000123 12"),
                                     .tournament = span_of("3900000123")};
    assert_string_equal(key_of_hand(tournament, "any"), "3900000123/12");
}

static void destroy_pairing(void *pairing) {
    pairing_destroy(pairing);
}

static struct pairing *new_pairing(void) {
    struct pairing *pairing = keep(allocate(1, sizeof *pairing));
    pairing_init(pairing, START);
    defer(destroy_pairing, pairing);
    return pairing;
}

// Windows 1 and 2, at the tables named; NULL for one that is closed.
static void set_windows(struct pairing *pairing, int after_ms, const char *first,
                        const char *second) {
    struct desktop_window windows[] = {{.id = 1}, {.id = 2}};
    snprintf(windows[0].title, sizeof windows[0].title, TABLE_TITLE("%s"), first ? first : "");
    snprintf(windows[1].title, sizeof windows[1].title, TABLE_TITLE("%s"), second ? second : "");
    pairing_set_windows(pairing, windows, (size_t)(first != NULL) + (second != NULL),
                        START + after_ms);
}

static void set_hand(struct pairing *pairing, int after_ms, const char *table, bool new_hand) {
    struct snapshot snapshot = {
        .key.number = 1, .written_ms = START + after_ms, .setup.rules = NO_ROOM_RULES};
    span_copy(span_of(table), snapshot.key.name, sizeof snapshot.key.name);
    pairing_set_table(pairing, &snapshot, new_hand);
}

static const char *shown_on(const struct pairing *pairing, size_t window) {
    const struct snapshot *table = pairing_table_for(pairing, &pairing->stays[window]);
    return table ? table->key.name : "nothing";
}

static void a_window_open_at_the_start_gets_its_last_hand(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Vesta I", "Vesta II");
    set_hand(pairing, -MINUTE, "Vesta II", false);
    assert_string_equal(shown_on(pairing, 0), "nothing");
    assert_string_equal(shown_on(pairing, 1), "Vesta II");
}

static void a_window_opened_later_waits_for_a_hand_of_its_own(void **state) {
    struct pairing *pairing = new_pairing();
    set_hand(pairing, 0, "Vesta", true);
    set_windows(pairing, MINUTE, "Vesta", NULL);
    assert_string_equal(shown_on(pairing, 0), "nothing");
    set_hand(pairing, 2 * MINUTE, "Vesta", true);
    assert_string_equal(shown_on(pairing, 0), "Vesta");
}

static void a_table_reopened_at_once_does_not_get_its_old_players(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Vesta", NULL);
    set_hand(pairing, 10, "Vesta", true);
    set_windows(pairing, 20, NULL, NULL);
    set_windows(pairing, 30, "Vesta", NULL);
    set_hand(pairing, 10, "Vesta", false);
    assert_string_equal(shown_on(pairing, 0), "nothing");
}

static void a_late_hand_does_not_follow_a_retitled_window(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Old", NULL);
    set_hand(pairing, 10, "Old", true);
    set_windows(pairing, MINUTE, "New", NULL);
    set_hand(pairing, MINUTE + 10, "Old", true);
    assert_string_equal(shown_on(pairing, 0), "nothing");
}

static void windows_that_share_a_title_get_no_guess(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Vesta", "Vesta");
    set_hand(pairing, 10, "Vesta", true);
    assert_string_equal(shown_on(pairing, 0), "nothing");
    assert_string_equal(shown_on(pairing, 1), "nothing");
    assert_contains(pairing_explain_once(pairing, &pairing->stays[0].key), "several windows");
    assert_null(pairing_explain_once(pairing, &pairing->stays[0].key));
    set_windows(pairing, 20, "Vesta", NULL);
    assert_string_equal(shown_on(pairing, 0), "Vesta");
}

static void an_attached_window_keeps_its_table_until_its_title_moves_on(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Mizar", "Mizar");
    set_hand(pairing, 5000, "Mizar", true);
    struct stay chosen = pairing->stays[1];
    pairing_attach(pairing, &chosen.window, &chosen.key);
    set_windows(pairing, 6000, "Mizar", "Mizar");
    assert_string_equal(shown_on(pairing, 0), "nothing");
    assert_string_equal(shown_on(pairing, 1), "Mizar");
    set_windows(pairing, 7000, "Mizar", "Alcor");
    assert_string_equal(shown_on(pairing, 1), "nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(titles_name_their_tables),
        TEST(lookalikes_are_not_tables),
        TEST(hands_name_their_tables),
        TEST(a_window_open_at_the_start_gets_its_last_hand),
        TEST(a_window_opened_later_waits_for_a_hand_of_its_own),
        TEST(a_table_reopened_at_once_does_not_get_its_old_players),
        TEST(a_late_hand_does_not_follow_a_retitled_window),
        TEST(windows_that_share_a_title_get_no_guess),
        TEST(an_attached_window_keeps_its_table_until_its_title_moves_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
