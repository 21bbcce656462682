// The field's counts and the hero's profits, however they came to be cached.
#include "core/store/pool.h"

#include "core/query/figures.h"
#include "tail/files.h"
#include "tests/support/hands.h"

static void add(struct store *store, const char *hands) {
    require(store_add(store, batch_of(hands), &(struct error){0}));
}

static void free_pool(void *pool) {
    pool_destroy(pool);
}

static const struct pool *pool_of(struct store *store, enum table_size size) {
    struct pool *pool = keep(allocate(1, sizeof *pool));
    defer(free_pool, pool);
    struct scope scope = {{[SCOPE_ROOM] = ROOM_POKERSTARS, [SCOPE_TABLE] = (uint8_t)size}};
    require(store_add_pool(store, scope, pool, &(struct error){0}));
    return pool;
}

// A filter that every hand passes keeps the cache out of it.
static void assert_pool_is_the_sum(struct store *store, const struct names *opponents) {
    struct filter uncached = filter_where("table == 3max");
    struct counters *everyone = new_counters(), *regulars = new_counters(), *own = new_counters();
    for (size_t i = 0; i < opponents->count; i++) {
        require(store_counters(store, ROOM_POKERSTARS, span_of(opponents->items[i]), &uncached, own,
                               &(struct error){0}));
        counters_add(everyone, own);
        if (own->hands >= CONVERGED_HANDS)
            counters_add(regulars, own);
    }
    for (int run = 0; run < 2; run++) {
        const struct pool *pool = pool_of(store, TABLE_3MAX);
        assert_same_counters(&pool->everyone, everyone);
        assert_same_counters(&pool->regulars, regulars);
    }
}

static void the_field_follows_new_hands_regulars_heroes_and_definitions(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 3, 1);
    char *names[] = {"Ada", "Bo", table->seats[1].name, table->seats[2].name, "Newcomer"};
    struct names opponents = {.items = names, .count = COUNT_OF(names)};
    names[3] = (char *)text("%s", names[3]);
    const char *hand = replaced(plain_hand, "Cy", "Hero");
    add(store, replaced(hand, "Total pot $0.65", "Total pot $0.95"));
    add(store, next_hands(table, 400));
    add(store, next_hands(new_table("Alcor", 6, 2), 50));
    assert_pool_is_the_sum(store, &opponents);
    assert_int_equal(pool_of(store, TABLE_3MAX)->regulars.hands, 0);

    span_copy(span_of("Newcomer"), table->seats[2].name, sizeof table->seats[2].name);
    add(store, next_hands(table, 150));
    assert_pool_is_the_sum(store, &opponents);
    assert_int_equal(pool_of(store, TABLE_3MAX)->regulars.hands, 550);

    add(store, next_hands(table, 400));
    use_statistics("[calls]\nwhen = street == turn\ndid = action == call\n");
    assert_pool_is_the_sum(store, &opponents);
    use_statistics("[calls]\nwhen = street == river\ndid = action == call\n");
    add(store, next_hands(table, 10));
    assert_pool_is_the_sum(store, &opponents);

    assert_int_equal(pool_of(store, TABLE_3MAX)->everyone.doubtful, 2);
    add(store, hand);
    assert_pool_is_the_sum(store, &opponents);

    add(store, replaced(replaced(hand, "#7001", "#7003"), "Dealt to Hero", "Dealt to Ada"));
    opponents = (struct names){.items = names + 1, .count = COUNT_OF(names) - 1};
    assert_pool_is_the_sum(store, &opponents);
}

static void aliases_are_in_the_field(void **state) {
    struct store *store = open_store("db");
    add(store,
        replaced(replaced(replaced(plain_hand, "Ada", "Dealer"), "Bo:", "SB:"), "Bo (", "SB ("));
    struct accounts named;
    require(store_accounts_named(store, span_of("Dealer"), &named, &(struct error){0}));
    assert_int_equal(named.count, 0);
    struct pair pfr = counters_pair(&pool_of(store, TABLE_3MAX)->everyone, cell_named("pfr"));
    assert_true(pfr.actions == 1 && pfr.opportunities == 2);
}

static void free_profiles(void *profiles) {
    profiles_destroy(profiles);
}

static const struct counters *with_profits(struct store *store, struct filter filter) {
    struct profiles *profiles = keep(allocate(1, sizeof *profiles));
    defer(free_profiles, profiles);
    require(
        store_profiles_with_profits(store, span_of("Hero"), &filter, profiles, &(struct error){0}));
    require(profiles->count == 1 && profiles->items[0].counters.profits);
    return &profiles->items[0].counters;
}

static void assert_profits_are_right(struct store *store) {
    const struct counters *cached = with_profits(store, every_hand);
    const struct counters *fresh = with_profits(store, filter_where("true"));
    assert_same_counters(cached, fresh);
    for (size_t i = 0; i < fresh->count; i++) {
        const struct profit *a = &cached->profits[i], *b = &fresh->profits[i];
        assert_true(a->actions == b->actions && a->parts == b->parts &&
                    a->adjusted_parts == b->adjusted_parts && a->squares == b->squares);
    }
    struct profit vpip = counters_profit(cached, cell_named("vpip"));
    assert_true(vpip.parts != 0 && vpip.adjusted_parts != vpip.parts);
    assert_int_equal(counters_profit(cached, cell_named("fold_to_open")).parts, 0);
}

static void cached_profits_follow_new_hands_and_definitions(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 3, 1);
    add(store, next_hands(table, 2500));
    assert_profits_are_right(store);
    add(store, next_hands(table, 30));
    assert_profits_are_right(store);
    use_statistics("[calls]\nwhen = street == turn\ndid = action == call\n");
    assert_profits_are_right(store);
    use_statistics("");
    add(store, next_hands(table, 2500));
    assert_profits_are_right(store);
    use_statistics("[calls]\nwhen = street == turn\ndid = action == call\n");
    assert_profits_are_right(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_field_follows_new_hands_regulars_heroes_and_definitions),
        TEST(aliases_are_in_the_field),
        TEST(cached_profits_follow_new_hands_and_definitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
