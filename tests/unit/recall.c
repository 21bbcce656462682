// The counts kept in memory must always equal those read afresh.
#include "hud/live/recall.h"
#include "tests/support/hands.h"

static void destroy_recall(void *recall) {
    recall_destroy(recall);
}

static struct recall *new_recall(void) {
    struct recall *recall = keep(allocate(1, sizeof *recall));
    recall_init(recall, open_store("db"));
    defer(destroy_recall, recall);
    return recall;
}

static void settle(struct recall *recall, struct batch *batch) {
    require(store_add(recall->store, batch, &(struct error){0}));
    recall_settle(recall, batch);
}

static void assert_recalls(struct recall *recall, const char *name, uint32_t hands) {
    const struct counters *recalled = recall_counters(recall, ROOM_POKERSTARS, name, &every_hand);
    assert_int_equal(recalled->hands, hands);
    assert_same_counters(recalled, stored_counters(recall->store, name));
}

static void earlier_hands_are_added_without_forgetting_and_copies_are_not(void **state) {
    struct recall *recall = new_recall();
    struct sim_table *table = new_table("Mizar", 6, 1);
    const char *first = next_hands(table, 20);
    settle(recall, batch_of(first));
    assert_recalls(recall, "Hero", 20);
    settle(recall, batch_of(text("%s%s", first, next_hands(table, 30))));
    assert_recalls(recall, "Hero", 50);
    assert_int_equal(recall->losses, 0);

    recall_drop(recall, "Hero");
    assert_int_equal(recall->count, 0);
    assert_recalls(recall, "Hero", 50);
}

static void a_live_hand_that_the_backlog_stores_first_counts_once(void **state) {
    struct recall *recall = new_recall();
    struct batch *live = batch_of(plain_hand);
    recall_admit(recall, &live->records[0]);
    assert_int_equal(recall_counters(recall, ROOM_POKERSTARS, "Ada", &every_hand)->hands, 1);
    settle(recall, batch_of(plain_hand));
    settle(recall, live);
    assert_recalls(recall, "Ada", 1);
}

static void earlier_hands_can_lengthen_the_sitting(void **state) {
    struct recall *recall = new_recall();
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct batch *earlier = batch_of(next_hands(table, 100)),
                 *latest = batch_of(next_hands(table, 1));
    int64_t now = latest->records[0].facts.header.played_at;
    settle(recall, latest);
    assert_int_equal(recall_sitting_start(recall, ROOM_POKERSTARS, "Hero", now), now);
    settle(recall, earlier);
    assert_int_equal(recall_sitting_start(recall, ROOM_POKERSTARS, "Hero", now),
                     earlier->records[0].facts.header.played_at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(earlier_hands_are_added_without_forgetting_and_copies_are_not),
        TEST(a_live_hand_that_the_backlog_stores_first_counts_once),
        TEST(earlier_hands_can_lengthen_the_sitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
