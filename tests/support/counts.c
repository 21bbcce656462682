#include "tests/support/counts.h"

#include "tests/support/test.h"

static void destroy_counters(void *counters) {
    counters_destroy(counters);
}

struct counters *new_counters(void) {
    struct counters *counters = keep(allocate(1, sizeof *counters));
    defer(destroy_counters, counters);
    return counters;
}

const struct counters *stored_counters(struct store *store, const char *name) {
    struct profiles profiles;
    struct counters *counters = new_counters();
    require(store_profiles(store, span_of(name), &every_hand, &profiles, &(struct error){0}));
    if (profiles.count)
        counters_add(counters, &profiles.items[0].counters);
    profiles_destroy(&profiles);
    return counters;
}

void assert_same_counters(const struct counters *a, const struct counters *b) {
    assert_int_equal(a->hands, b->hands);
    assert_int_equal(a->doubtful, b->doubtful);
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->cells, b->cells, a->count * sizeof *a->cells);
}

struct stat_cell cell_named(const char *name) {
    struct stat_cell cell;
    struct error error;
    if (!stat_cell_parse(span_of(name), &cell, &error))
        give_up(error.message, __FILE__, __LINE__);
    return cell;
}

const struct played_hand *part_of(const struct facts *facts, int player) {
    static struct single_hand single;
    require(player != NOBODY);
    return single_hand_part(&single, facts, player);
}

const struct played_hand *part_named(const struct facts *facts, const char *name) {
    return part_of(facts, facts_find_player(facts, span_of(name)));
}

static void destroy_where(void *where) {
    where_destroy(where);
}

struct filter filter_where(const char *expression) {
    struct where *where = keep(allocate(1, sizeof *where));
    struct error error;
    where_init(where);
    defer(destroy_where, where);
    if (!where_add(where, expression, &(size_t){0}, &error))
        give_up(text("%s: %s", expression, error.message), __FILE__, __LINE__);
    return (struct filter){.where = where};
}

static void use_shipped_statistics(void *unused) {
    catalogue_use(span_of(""), "", &(struct error){0});
}

void use_statistics(const char *definitions) {
    struct error error;
    defer(use_shipped_statistics, NULL);
    if (!catalogue_use(span_of(definitions), "stats.ini", &error))
        give_up(error.message, __FILE__, __LINE__);
}
