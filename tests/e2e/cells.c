// What the panels' cells say as hands arrive, by the events.
#include <signal.h>

#include "tests/support/hands.h"
#include "tests/support/process.h"

static json_t *cell_of(json_t *event, int seat, const char *id) {
    json_t *cells = json_at(event, text("seats.%d.cells", seat));
    for (size_t i = 0; i < json_array_size(cells); i++)
        if (strcmp(string_at(json_array_get(cells, i), "id"), id) == 0)
            return json_array_get(cells, i);
    return NULL;
}

static const char *text_of(json_t *event, int seat, const char *id) {
    json_t *cell = cell_of(event, seat, id);
    require(cell);
    return string_at(cell, "text");
}

static struct process *start(void) {
    write_file("hands/a", "");
    return start_hud("--watch=hands");
}

static json_t *play(int number, const char *hand) {
    append_file("hands/a", hand);
    return await_hand(number);
}

static void a_player_who_always_raises_is_coloured_once_it_is_shown(void **state) {
    struct process *hud = start();
    for (int number = 1; number <= 5; number++) {
        json_t *event =
            play(number, replaced(played_now(plain_hand), "#7001", text("#%d", number)));
        json_t *colour = json_object_get(cell_of(event, 0, "vpip"), "colour");
        assert_string_equal(text_of(event, 0, "vpip"),
                            number < 5 ? text("%d/%d", number, number) : "100");
        assert_string_equal(json_is_null(colour) ? "" : json_string_value(colour),
                            number < 5 ? "" : "#ff9a3d");
        assert_true(json_is_null(json_object_get(cell_of(event, 1, "vpip"), "colour")));
    }
    process_end(hud, SIGTERM);
}

static void reads_outlast_a_change_of_size_until_the_new_one_has_twenty_hands(void **state) {
    struct process *hud = start();
    struct sim_table *table = new_live_table("Mizar", 7, 1);
    append_file("hands/a", next_hands(table, 25));
    await_hand(25);
    table->seats[6].name[0] = '\0';
    for (int hands = 1; hands <= 20; hands++) {
        json_t *event = play(25 + hands, next_hands(table, 1));
        assert_string_equal(string_at(event, "seats.1.size"), hands < 20 ? "full" : "6max");
        assert_int_equal(int_at(event, "seats.1.hands"), hands < 20 ? 25 : 20);
    }
    assert_contains(process_end(hud, SIGTERM).out, "at 7+ 25/500");
}

static void the_heros_sitting_equals_the_winnings(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 2);
    write_file("hands/a", next_hands(table, 200));
    struct process *hud = start_hud("--watch=hands");
    append_file("hands/a", next_hands(table, 400));
    json_t *event = await_hand(400);
    process_end(hud, SIGTERM);
    json_t *total = json_at(parse_json(pokerhud("winnings", "--json").out), "totals.0");
    assert_string_not_equal(string_at(total, "net"), string_at(total, "ev"));
    const char *const ids[] = {"net", "ev"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const char *shown = text_of(event, 0, ids[i]);
        assert_string_equal(shown + (shown[0] == '+'), string_at(total, ids[i]));
    }
    assert_null(cell_of(event, 1, "net"));
}

static void a_bounty_is_shown_and_a_label_where_the_room_allows(void **state) {
    write_file(".config/pokerhud/layouts/cash-6max.ini", "[panel]\nrow = name bounty\n");
    pokerhud("label", "Ada", "red", "--room=pokerstars");
    struct process *hud = start();
    const char *hand =
        replaced(played_now(plain_hand), "Ada ($10 in chips)", "Ada ($10 in chips, $2.50 bounty)");
    json_t *event = play(1, hand);
    assert_string_equal(text_of(event, 0, "bounty"), "2.50");
    assert_null(cell_of(event, 1, "bounty"));
    assert_true(json_is_null(json_at(event, "seats.0.label")));
    process_end(hud, SIGTERM);

    write_file(".config/pokerhud/config.ini", "[hud]\nroom_rules = no\n");
    write_file("events", "");
    hud = start_hud("--watch=hands");
    assert_string_equal(string_at(play(1, replaced(hand, "#7001", "#7002")), "seats.0.label"),
                        "red");
    process_end(hud, SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_player_who_always_raises_is_coloured_once_it_is_shown),
        TEST(reads_outlast_a_change_of_size_until_the_new_one_has_twenty_hands),
        TEST(the_heros_sitting_equals_the_winnings),
        TEST(a_bounty_is_shown_and_a_label_where_the_room_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
