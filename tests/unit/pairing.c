// Which table's panels a window may have.
#include "hud/live/pairing.h"
#include "tests/support/hands.h"
#include "tests/support/setup.h"

enum { START = 1000000000, MINUTE = 60000 };

static const char *key_text(const struct table_key *key) {
    return text("%s/%d", key->name, key->number);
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
    assert_string_equal(key_of_hand(zoom, "renamed.txt"), text("Arneb/%d", ANY_TABLE));
    struct hand_header tournament = {.table = span_of("3900000123 12"),
                                     .tournament = span_of("3900000123")};
    assert_string_equal(key_of_hand(tournament, "any"), "3900000123/12");
}

static void destroy_pairing(void *pairing) {
    pairing_destroy(pairing);
}

static struct pairing *new_pairing(void) {
    struct pairing *pairing = keep(allocate(1, sizeof *pairing));
    pairing_init(pairing, title_rules(), START);
    defer(destroy_pairing, pairing);
    return pairing;
}

// Windows 1 and 2; NULL for one that is closed.
static void set_titles(struct pairing *pairing, int after_ms, const char *first,
                       const char *second) {
    struct desktop_window windows[] = {{.id = 1}, {.id = 2}};
    span_copy(span_of(first ? first : ""), windows[0].title, sizeof windows[0].title);
    span_copy(span_of(second ? second : ""), windows[1].title, sizeof windows[1].title);
    pairing_set_windows(pairing, windows, (size_t)(first != NULL) + (second != NULL),
                        START + after_ms);
}

// The same, by the names of their tables.
static void set_windows(struct pairing *pairing, int after_ms, const char *first,
                        const char *second) {
    set_titles(pairing, after_ms, first ? text(TABLE_TITLE("%s"), first) : NULL,
               second ? text(TABLE_TITLE("%s"), second) : NULL);
}

static void set_hand(struct pairing *pairing, int after_ms, const char *table, bool new_hand) {
    struct snapshot snapshot = {
        .key.number = 1, .written_ms = START + after_ms, .setup.rules = NO_ROOM_RULES};
    span_copy(span_of(table), snapshot.key.name, sizeof snapshot.key.name);
    pairing_set_table(pairing, &snapshot, new_hand);
}

static const char *shown_on(const struct pairing *pairing, size_t window) {
    const struct snapshot *table = pairing_table_for(pairing, &pairing->windows[window]);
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
    assert_contains(pairing_explain_once(pairing, &pairing->windows[0].key), "several windows");
    assert_null(pairing_explain_once(pairing, &pairing->windows[0].key));
    set_windows(pairing, 20, "Vesta", NULL);
    assert_string_equal(shown_on(pairing, 0), "Vesta");
}

static void attach(struct pairing *pairing, uint64_t window, const char *table) {
    struct table_key key = {.number = 1};
    span_copy(span_of(table), key.name, sizeof key.name);
    require(pairing_attach(pairing, window, &key, &(struct error){0}));
}

static void an_attached_window_keeps_its_table_until_its_title_moves_on(void **state) {
    struct pairing *pairing = new_pairing();
    set_windows(pairing, 0, "Mizar", "Mizar");
    set_hand(pairing, 5000, "Mizar", true);
    attach(pairing, 2, "Mizar");
    set_windows(pairing, 6000, "Mizar", "Mizar");
    assert_string_equal(shown_on(pairing, 0), "nothing");
    assert_string_equal(shown_on(pairing, 1), "Mizar");
    set_windows(pairing, 7000, "Mizar", "Alcor");
    assert_string_equal(shown_on(pairing, 1), "nothing");
}

static void a_ticking_title_keeps_its_panels(void **state) {
    struct pairing *pairing = new_pairing();
    set_titles(pairing, MINUTE, "Session: 00:01 - " TABLE_TITLE("Mizar"), NULL);
    set_hand(pairing, 2 * MINUTE, "Mizar", true);
    set_titles(pairing, 3 * MINUTE, "Your turn! 00:03 - " TABLE_TITLE("Mizar"), NULL);
    assert_string_equal(shown_on(pairing, 0), "Mizar");
}

static void an_attachment_holds_while_the_title_ticks(void **state) {
    static const struct {
        const char *then, *now;
        bool holds;
    } cases[] = {
        {"Client 1 hr 0 min", "Client 59 min (your turn)", true},
        {"Acme 05:11 Mizar Live", "Acme 05:12 Mizar Live", true},
        {"Acme 05:11 Mizar", "Mizar, and all else has changed", true},
        {"Acme 05:11 Mizar", "Acme 05:12 Mizar II", false},
        {"Acme 05:11 Mizar", "Acme 05:12 Mizar Replay", false},
        {"Client 05:11 Blue", "Client 05:12 Green", false},
        {"Client table 3", "Client table 4", false},
        {"Twister 1200000962", "Twister 1200000963", false},
        {"Client", "Client - " TABLE_TITLE("Alcor"), false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pairing *pairing = new_pairing();
        set_titles(pairing, 0, cases[i].then, NULL);
        set_hand(pairing, 10, "Mizar", true);
        set_hand(pairing, 10, "Alcor", true);
        attach(pairing, 1, "Mizar");
        set_titles(pairing, MINUTE, cases[i].now, NULL);
        if ((strcmp(shown_on(pairing, 0), "Mizar") == 0) != cases[i].holds)
            give_up(cases[i].now, __FILE__, __LINE__);
    }
}

static void a_known_shape_and_a_longer_name_come_first(void **state) {
    struct pairing *pairing = new_pairing();
    set_titles(pairing, 0, "My night at Mizar, $1/$2", TABLE_TITLE("Mizar"));
    set_hand(pairing, 10, "Mizar", true);
    assert_string_equal(shown_on(pairing, 0), "nothing");
    assert_string_equal(shown_on(pairing, 1), "Mizar");
    set_titles(pairing, 20, "My night at Mizar, $1/$2", NULL);
    assert_string_equal(shown_on(pairing, 0), "nothing");

    set_titles(pairing, 30, "* rio de Oro $1/$2", NULL);
    set_hand(pairing, 40, "Oro", true);
    set_hand(pairing, 35, "Rio de Oro", true);
    assert_string_equal(shown_on(pairing, 0), "Rio de Oro");
}

static void every_old_table_is_forgotten(void **state) {
    struct pairing *pairing = new_pairing();
    for (int i = 0; i < 5; i++)
        set_hand(pairing, 0, text("Old %d", i), true);
    set_hand(pairing, 60 * MINUTE, "New", true);
    assert_int_equal(pairing->table_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(hands_name_their_tables),
        TEST(a_window_open_at_the_start_gets_its_last_hand),
        TEST(a_window_opened_later_waits_for_a_hand_of_its_own),
        TEST(a_table_reopened_at_once_does_not_get_its_old_players),
        TEST(a_late_hand_does_not_follow_a_retitled_window),
        TEST(windows_that_share_a_title_get_no_guess),
        TEST(a_ticking_title_keeps_its_panels),
        TEST(an_attachment_holds_while_the_title_ticks),
        TEST(a_known_shape_and_a_longer_name_come_first),
        TEST(every_old_table_is_forgotten),
        TEST(an_attached_window_keeps_its_table_until_its_title_moves_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
