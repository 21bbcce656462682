// What the commands make of the rooms that are only imported, and of bomb pots.
#include "tests/support/process.h"
#include "tests/support/rooms.h"

static void import_sample(const char *name) {
    assert_int_equal(pokerhud("import", text(SOURCE_DIR "/tests/hands/%s.txt", name)).status, 0);
}

static void a_bomb_pot_gives_no_preflop_opportunity(void **state) {
    import_sample("wpn-bomb-pot");
    json_t *player = parse_json(pokerhud("stats", "Wren", "--json").out), *stat;
    const char *id, *counted = "";
    json_object_foreach(json_at(player, "stats"), id, stat) {
        if (int_at(stat, "opportunities"))
            counted = text("%s%s ", counted, id);
    }
    assert_int_equal(int_at(player, "hands"), 1);
    assert_string_equal(counted, "stab_flop wwsf wtsd afq afq_per_action won_without_showdown ");
    assert_contains(pokerhud("hands", "--where=bomb_pot").out, "2900000401");
}

static void a_betclic_spin_has_its_result_from_its_last_hand(void **state) {
    import_sample("betclic-spin");
    json_t *spin = json_at(parse_json(pokerhud("tournaments", "--json").out), "list.0");
    assert_string_equal(text("%s %s %s %s %d", string_at(spin, "format"),
                             string_at(spin, "currency"), string_at(spin, "cost"),
                             string_at(spin, "won"), int_at(spin, "place")),
                        "spin EUR 2.00 6.00 1");
}

static void a_room_without_panels_says_why(void **state) {
    static const char *const rooms[][2] = {{"ignition", "rename everyone"},
                                           {"coinpoker", "renames"},
                                           {"clubgg", "renames"},
                                           {"unibet", "bans HUDs"},
                                           {"betclic", "no histories while you play"},
                                           {"pppoker", "no histories while you play"}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        write_file(text("%zu/hands.txt", i), sample_file(rooms[i][0]));
        const char *said = pokerhud("doctor", text("--watch=%zu", i)).out;
        assert_contains(said, rooms[i][1]);
        assert_contains(said, "no panels");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_bomb_pot_gives_no_preflop_opportunity),
        TEST(a_betclic_spin_has_its_result_from_its_last_hand),
        TEST(a_room_without_panels_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
