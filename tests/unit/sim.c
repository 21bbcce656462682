// The simulator against the reader, and what must hold of any hand.
#include "core/equity/evaluator.h"
#include "tests/support/hands.h"

static struct pair pair_in(const struct counters *counters, const char *id) {
    return counters_pair(counters, cell_named(id));
}

// Each is three answers to one spot.
static const char *const answers[][3] = {
    {"fold_vs_steal", "call_vs_steal", "three_bet_vs_steal"},
    {"fold_to_open", "call_open", "three_bet"},
    {"fold_to_three_bet", "call_three_bet", "four_bet"},
    {"fold_to_four_bet", "call_four_bet", "five_bet"},
    {"fold_to_cbet_flop", "call_cbet_flop", "raise_cbet_flop"},
    {"fold_to_cbet_turn", "call_cbet_turn", "raise_cbet_turn"},
    {"fold_to_cbet_river", "call_cbet_river", "raise_cbet_river"},
};

static void check_laws(const struct counters *counters) {
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        assert_int_equal(pair_in(counters, answers[i][0]).actions +
                             pair_in(counters, answers[i][1]).actions +
                             pair_in(counters, answers[i][2]).actions,
                         pair_in(counters, answers[i][0]).opportunities);
    assert_true(pair_in(counters, "pfr").actions <= pair_in(counters, "vpip").actions);
    assert_int_equal(pair_in(counters, "wtsd").opportunities,
                     pair_in(counters, "flops_seen").actions);
    assert_int_equal(pair_in(counters, "cbet_flop_heads_up").actions +
                         pair_in(counters, "cbet_flop_multiway").actions,
                     pair_in(counters, "cbet_flop").actions);
    assert_int_equal(pair_in(counters, "check_raise").actions +
                         pair_in(counters, "check_raise_turn").actions +
                         pair_in(counters, "check_raise_river").actions,
                     pair_in(counters, "check_raise_any").actions);
}

static void every_simulated_hand_replays_to_the_same_money(void **state) {
    int side_pots = 0;
    struct buffer hand_text = {0};
    struct facts facts = {0};
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        struct sim_table *table = new_table("Mizar", seats, (uint64_t)seats);
        struct counters *counters = new_counters();
        table->ante = seats % 2;
        for (int i = 0; i < 1500; i++) {
            hand_text.size = 0;
            sim_play_hand(table, &hand_text);
            side_pots += span_has(buffer_span(&hand_text), "side pot");
            struct hand hand;
            struct error why;
            if (room_read(room_get(ROOM_POKERSTARS), buffer_span(&hand_text), span_of(""), &hand,
                          &why) != READ_OK)
                give_up(text("%s\n%s", why.message, buffer_string(&hand_text)), __FILE__, __LINE__);
            facts_observe(&facts, &hand);
            assert_int_equal(facts.player_count, seats);
            for (int seat = 0; seat < seats; seat++) {
                assert_int_equal(facts.players[seat].net, table->seats[seat].net);
                counters_add_hand(counters, part_of(&facts, seat));
            }
        }
        check_laws(counters);
    }
    facts_destroy(&facts);
    buffer_destroy(&hand_text);
    assert_true(side_pots > 20);
}

static void a_seed_decides_the_hands(void **state) {
    const char *hands = next_hands(new_table("Mizar", 6, 1), 20);
    assert_string_equal(hands, next_hands(new_table("Mizar", 6, 1), 20));
    assert_string_not_equal(hands, next_hands(new_table("Mizar", 6, 2), 20));
}

static void styles_show_in_the_statistics(void **state) {
    struct sim_table *table = new_table("Mizar", STYLES, 1);
    for (int seat = 0; seat < STYLES; seat++)
        table->seats[seat].style = (enum style)seat;
    struct batch *batch = batch_of(next_hands(table, 1000));
    struct counters *totals[STYLES];
    for (int seat = 0; seat < STYLES; seat++)
        totals[seat] = new_counters();
    for (size_t i = 0; i < batch->count; i++)
        for (int seat = 0; seat < STYLES; seat++)
            counters_add_hand(totals[seat], part_of(&batch->entries[i].facts, seat));
    assert_in_range(pair_in(totals[STYLE_ROCK], "vpip").actions, 50, 160);
    assert_in_range(pair_in(totals[STYLE_SOLID], "vpip").actions, 170, 300);
    assert_in_range(pair_in(totals[STYLE_STATION], "vpip").actions, 400, 800);
    assert_in_range(pair_in(totals[STYLE_STATION], "pfr").actions, 10, 100);
    assert_in_range(pair_in(totals[STYLE_MANIAC], "pfr").actions, 350, 800);
}

static hand_value value_of(const char *cards_text) {
    struct cards cards;
    require(cards_read(span_of(cards_text), &cards));
    return evaluate(cards.cards, cards.count);
}

static void hands_rank_as_in_poker(void **state) {
    static const char *const ascending[] = {
        "2c 3d 4h 5s 7c 8d 9h", "Ac Kd Qh Js 9c 3d 2h", "2c 2d Ah Ks 9c 7d 4h",
        "2c 2d Ah Ks Tc 7d 4h", "3c 3d 2h 2s 4c 4d 5h", "3c 3d 2h 2s 4c 4d Kh",
        "2c 2d 2h Ks Qc 9d 7h", "Ac 2d 3h 4s 5c Kd Kh", "2c 3d 4h 5s 6c Ad Ah",
        "Tc Jd Qh Ks Ac 9d 8h", "2c 3c 4c 5c 7c 6d Ah", "2c 2d 2h 3s 3c Ad Kh",
        "2c 2d 2h 3s 3c 3d Ah", "2c 2d 2h 2s 3c 3d 3h", "2c 2d 2h 2s 3c 3d Ah",
        "Ac 2c 3c 4c 5c Kc 6d",
    };
    for (size_t i = 1; i < COUNT_OF(ascending); i++)
        assert_true(value_of(ascending[i - 1]) < value_of(ascending[i]));
    assert_int_equal(value_of("Ac Ad Kh Qs Jc 3d 2h"), value_of("Ah As Kd Qc Jd 9s 8c"));
}

static void five_card_classes_have_their_known_counts(void **state) {
    static const int known[] = {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40};
    int counts[COUNT_OF(known)] = {0};
    card c[5];
    for (c[0] = 4; c[0] < DECK_SIZE; c[0]++)
        for (c[1] = 3; c[1] < c[0]; c[1]++)
            for (c[2] = 2; c[2] < c[1]; c[2]++)
                for (c[3] = 1; c[3] < c[2]; c[3]++)
                    for (c[4] = 0; c[4] < c[3]; c[4]++)
                        counts[class_of(evaluate(c, 5))]++;
    assert_memory_equal(counts, known, sizeof known);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_simulated_hand_replays_to_the_same_money),
        TEST(a_seed_decides_the_hands),
        TEST(styles_show_in_the_statistics),
        TEST(hands_rank_as_in_poker),
        TEST(five_card_classes_have_their_known_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
