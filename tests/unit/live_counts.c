// The counts kept in memory must always equal those read afresh.
#include "hud/live/live_counts.h"
#include "tests/support/hands.h"

static void destroy_live_counts(void *live_counts) {
    live_counts_destroy(live_counts);
}

static struct live_counts *new_live_counts(void) {
    struct live_counts *live_counts = keep(allocate(1, sizeof *live_counts));
    live_counts_init(live_counts, open_store("db"));
    defer(destroy_live_counts, live_counts);
    return live_counts;
}

static void settle(struct live_counts *live_counts, struct batch *batch) {
    require(store_add(live_counts->store, batch, &(struct error){0}));
    live_counts_note_stored(live_counts, batch);
}

static void assert_recalls(struct live_counts *live_counts, const char *name, uint32_t hands) {
    const struct counters *counted_player =
        live_counts_counters(live_counts, ROOM_POKERSTARS, name, &every_hand);
    assert_int_equal(counted_player->hands, hands);
    assert_same_counters(counted_player, stored_counters(live_counts->store, name));
}

static void earlier_hands_are_added_without_forgetting_and_copies_are_not(void **state) {
    struct live_counts *live_counts = new_live_counts();
    struct sim_table *table = new_table("Mizar", 6, 1);
    const char *first = next_hands(table, 20);
    settle(live_counts, batch_of(first));
    assert_recalls(live_counts, "Hero", 20);
    settle(live_counts, batch_of(text("%s%s", first, next_hands(table, 30))));
    assert_recalls(live_counts, "Hero", 50);
    assert_int_equal(live_counts->losses, 0);

    live_counts_drop(live_counts, "Hero");
    assert_int_equal(live_counts->count, 0);
    assert_recalls(live_counts, "Hero", 50);
}

static void a_live_hand_that_the_backlog_stores_first_counts_once(void **state) {
    struct live_counts *live_counts = new_live_counts();
    struct batch *live = batch_of(plain_hand);
    live_counts_add(live_counts, &live->entries[0]);
    assert_int_equal(live_counts_counters(live_counts, ROOM_POKERSTARS, "Ada", &every_hand)->hands,
                     1);
    settle(live_counts, batch_of(plain_hand));
    settle(live_counts, live);
    assert_recalls(live_counts, "Ada", 1);
}

static void earlier_hands_can_lengthen_the_sitting(void **state) {
    struct live_counts *live_counts = new_live_counts();
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct batch *earlier = batch_of(next_hands(table, 100)),
                 *latest = batch_of(next_hands(table, 1));
    int64_t now = latest->entries[0].facts.header.played_at;
    settle(live_counts, latest);
    assert_int_equal(live_counts_sitting_start(live_counts, ROOM_POKERSTARS, "Hero", now), now);
    settle(live_counts, earlier);
    assert_int_equal(live_counts_sitting_start(live_counts, ROOM_POKERSTARS, "Hero", now),
                     earlier->entries[0].facts.header.played_at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(earlier_hands_are_added_without_forgetting_and_copies_are_not),
        TEST(a_live_hand_that_the_backlog_stores_first_counts_once),
        TEST(earlier_hands_can_lengthen_the_sitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
