// What must hold of the stored counts, whatever the hands and however they came.
#include "core/query/tables.h"
#include "core/store/check.h"
#include "core/store/marks.h"
#include "core/store/merge.h"
#include "core/store/notes.h"
#include "core/store/stored_hand.h"
#include "core/study/cell_hands.h"
#include "tests/support/hands.h"

enum { PIECES = 24, HANDS_PER_PIECE = 40 };

static void ignore_batch(void *context, const struct batch *batch, int64_t done, int64_t total) {
}

static void ignore_notes(void *context, size_t changed) {
}

static void ignore_remark(void *context, const char *message) {
}

static const struct merge_listener unheard = {NULL, ignore_batch, ignore_notes, ignore_remark};

static struct counters *counters_of(struct store *store, const char *name,
                                    const struct filter *filter) {
    struct counters *counters = new_counters();
    require(store_counters(store, ROOM_POKERSTARS, span_of(name), filter, counters,
                           &(struct error){0}));
    return counters;
}

static void add(struct store *store, const char *hands) {
    require(store_add(store, batch_of(hands), &(struct error){0}));
}

// Three tables of different sizes and stakes, with stacks in every bracket.
static const char **play_pieces(uint64_t seed) {
    const char **pieces = keep(allocate(PIECES, sizeof *pieces));
    struct sim_table *tables[] = {new_table("Mizar", 6, seed), new_table("Alcor", 6, seed + 1),
                                  new_table("Vega", 9, seed + 2)};
    tables[1]->big_blind = 30;
    for (size_t i = 0; i < PIECES; i++) {
        struct sim_table *table = tables[i % COUNT_OF(tables)];
        table->seats[0].stack = table->big_blind * (money)(8 + i * 3);
        pieces[i] = next_hands(table, HANDS_PER_PIECE);
    }
    return pieces;
}

static struct store *store_with(const char *path, const char **pieces) {
    struct store *store = open_store(path);
    for (size_t i = 0; i < PIECES; i++)
        add(store, pieces[i]);
    return store;
}

static struct counters *counted_by_hand(const char **pieces, const struct filter *filter) {
    struct counters *counters = new_counters();
    for (size_t i = 0; i < PIECES; i++) {
        const struct batch *batch = batch_of(pieces[i]);
        for (const struct batch_entry *entry = batch->entries;
             entry < batch->entries + batch->count; entry++) {
            const struct played_hand *hand = part_of(&entry->facts, 0);
            if (filter_wants_hand(filter, hand))
                counters_add_hand(counters, hand);
        }
    }
    return counters;
}

static void any_order_of_import_equals_a_rebuild(void **state) {
    for (uint64_t seed = 1; seed <= 9; seed += 4) {
        const char **pieces = play_pieces(seed);
        const struct counters *expected = counted_by_hand(pieces, &every_hand);
        struct random random = {seed};
        for (int i = PIECES; i-- > 1;) {
            int other = random_below(&random, i + 1);
            const char *piece = pieces[i];
            pieces[i] = pieces[other];
            pieces[other] = piece;
        }
        struct store *store = store_with(text("db%d", (int)seed), pieces);
        add(store, pieces[3]);
        assert_int_equal(expected->hands, PIECES * HANDS_PER_PIECE);
        assert_same_counters(counters_of(store, "Hero", &every_hand), expected);
        require(store_rebuild(store, &unheard, &(struct error){0}));
        assert_same_counters(counters_of(store, "Hero", &every_hand), expected);
    }
}

static void splits_sum_to_their_total(void **state) {
    const struct counters *counters = counted_by_hand(play_pieces(1), &every_hand);
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        struct pair total = counters_pair(counters, (struct stat_cell){.stat = stat});
        assert_true(total.actions <= total.opportunities || stat->ratio);
        struct pair sums[SPLIT_PARTS] = {0};
        for (const struct split_word *word = NULL; (word = stat_next_split(stat, word));) {
            struct stat_cell cell = {.stat = stat};
            cell.split.part[word->part] = word->values;
            if (strcmp(word->word, "under10") == 0) // which is within under15
                continue;
            sums[word->part].actions += counters_pair(counters, cell).actions;
            sums[word->part].opportunities += counters_pair(counters, cell).opportunities;
        }
        for (enum split_part part = 0; part < SPLIT_PARTS; part++)
            if (stat_splits_by(stat, part))
                assert_memory_equal(&sums[part], &total, sizeof total);
    }
}

static void each_filter_leaves_the_hands_that_it_names(void **state) {
    const char **pieces = play_pieces(1);
    struct store *store = store_with("db", pieces);
    int64_t early = batch_of(pieces[6])->entries[0].facts.header.played_at;
    int64_t late = batch_of(pieces[15])->entries[7].facts.header.played_at;
    const struct filter filters[] = {
        {.scope[SCOPE_TABLE] = BIT(TABLE_FULL)},
        {.from = early},
        {.to = early},
        {.from = early, .to = late},
        {.lowest_big_blind = 30},
        {.highest_big_blind = 29},
        {.positions = BIT(POSITION_BTN) | BIT(POSITION_SB)},
        {.pot_types = BIT(POT_THREE_BET)},
        {.brackets = BIT(BRACKET_15_TO_25)},
        {.shallowest = 2000, .deepest = 5000},
        filter_where("street == flop and action == call"),
        filter_where("count(action != fold) >= 2 and net < 0"),
        filter_where("any(action == check and later(action == fold) and not earlier(all_in))"),
        filter_where("passed(cbet_flop.ip) or took(wtsd.multiway)"),
        filter_where("made >= top_pair or cards in \"A2s+\""),
        filter_where(text("with(\"%.*s\")",
                          SPAN_ARGS(batch_of(pieces[0])->entries[0].facts.players[1].name))),
    };
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        const struct counters *stored = counters_of(store, "Hero", &filters[i]);
        assert_in_range(stored->hands, 1, PIECES * HANDS_PER_PIECE - 1);
        assert_same_counters(stored, counted_by_hand(pieces, &filters[i]));
    }
    assert_int_equal(counters_of(store, "Hero", &filters[4])->hands, PIECES * HANDS_PER_PIECE / 3);
    assert_int_equal(
        counters_of(store, "Hero", &(struct filter){.currencies = BIT(CURRENCY_EUR)})->hands, 0);
}

static struct hand_numbers search(struct store *store, struct hand_search wanted) {
    struct hand_numbers found;
    require(store_search_hands(store, ROOM_POKERSTARS, span_of("Hero"), &wanted, &found, NULL,
                               &(struct error){0}));
    keep(found.items);
    return found;
}

static void check_evidence(struct store *store, const struct counters *counters,
                           struct stat_cell cell) {
    struct pair pair = counters_pair(counters, cell);
    struct cell_hands taken = {cell, ANSWER_TAKEN, false}, passed = {cell, ANSWER_PASSED, false};
    assert_int_equal(search(store, cell_hands_search(&taken, &every_hand, 0)).count, pair.actions);
    assert_int_equal(search(store, cell_hands_search(&passed, &every_hand, 0)).count,
                     pair.opportunities - pair.actions);
}

static void every_cell_of_the_tables_has_its_hands(void **state) {
    struct store *store = store_with("db", play_pieces(1));
    const struct counters *counters = counters_of(store, "Hero", &every_hand);
    struct stat_cell cell, parsed;
    for (const struct stat_table *table = stat_tables(); table->name; table++)
        for (const struct stat_row *row = table->rows; row->name; row++)
            for (const struct stat_column *column = stat_table_columns(table); column->heading;
                 column++) {
                if (!stat_table_cell(row, column, &cell))
                    continue;
                require(stat_cell_parse(span_of(stat_cell_name(cell).text), &parsed,
                                        &(struct error){0}));
                assert_memory_equal(&parsed.split, &cell.split, sizeof cell.split);
                if (stat_counts_once(cell.stat))
                    check_evidence(store, counters, cell);
            }
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        assert_non_null(stat->group);
}

static void the_latest_hands_are_the_head_of_the_whole_list(void **state) {
    struct store *store = store_with("db", play_pieces(1));
    struct hand_numbers all = search(store, (struct hand_search){.limit = 0});
    struct hand_numbers few = search(store, (struct hand_search){.limit = 7});
    require(all.count == (size_t)PIECES * HANDS_PER_PIECE && few.count == 7);
    assert_memory_equal(few.items, all.items, 7 * sizeof *few.items);
    for (size_t i = 1; i < all.count; i++)
        assert_true(all.items[i - 1].played_at >= all.items[i].played_at);
}

static void count_fault(void *faults, const char *message) {
    ++*(int *)faults;
}

static void ignore_progress(void *context, int64_t done, int64_t total) {
}

static int faults_in(struct store *store) {
    int faults = 0;
    bool finished = store_check(
        store, &(struct check_listener){&faults, count_fault, ignore_progress}, &(struct error){0});
    return faults + !finished;
}

static void run_sql(const char *path, const char *script) {
    require(sqlite3_exec(connect_to(path), script, NULL, NULL, NULL) == SQLITE_OK);
}

static void check_finds_each_kind_of_wrong_count_and_rebuild_mends_it(void **state) {
    static const char *const damages[] = {
        "DELETE FROM records WHERE id = 2",
        "UPDATE records SET records = (SELECT max(records) FROM records)",
        "DELETE FROM lists WHERE owner = 3",
        "UPDATE lists SET runs = x'0105'",
        "UPDATE lists SET hands = hands + 1",
        "UPDATE derivation SET revision = 0",
    };
    const char **pieces = play_pieces(1);
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        struct store *store = store_with(text("db%zu", i), pieces);
        assert_int_equal(faults_in(store), 0);
        run_sql(text("db%zu", i), damages[i]);
        assert_int_not_equal(faults_in(store), 0);
        require(store_rebuild(store, &unheard, &(struct error){0}));
        assert_int_equal(faults_in(store), 0);
    }
}

static int cached_players(const char *path) {
    sqlite3_stmt *row;
    require(sqlite3_prepare_v2(connect_to(path), "SELECT count(*) FROM counts", -1, &row, NULL) ==
            0);
    int count = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : -1;
    sqlite3_finalize(row);
    return count;
}

// A filter that every hand passes keeps the cache out of it.
static void assert_cache_is_right(struct store *store) {
    struct filter uncached = filter_where("true");
    assert_same_counters(counters_of(store, "Hero", &every_hand),
                         counters_of(store, "Hero", &uncached));
}

static void cached_counts_follow_new_hands_changed_hands_and_new_definitions(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 3, 1);
    const char *hand = replaced(plain_hand, "Cy", "Hero");
    add(store, replaced(hand, "Total pot $0.65", "Total pot $0.95"));
    add(store, next_hands(table, 2500));
    assert_int_equal(cached_players("db"), 0);
    assert_int_equal(counters_of(store, "Hero", &every_hand)->doubtful, 1);
    assert_int_equal(cached_players("db"), 1);
    add(store, next_hands(table, 30));
    assert_cache_is_right(store);
    add(store, hand);
    assert_int_equal(counters_of(store, "Hero", &every_hand)->doubtful, 0);
    assert_cache_is_right(store);

    use_statistics("[starred]\nwhen = true\ndid = marked\neach = hand\n");
    for (int marked = 0; marked <= 1; marked++) {
        require(
            store_set_mark(store, ROOM_POKERSTARS, span_of("7001"), marked, &(struct error){0}));
        struct pair pair =
            counters_pair(counters_of(store, "Hero", &every_hand), cell_named("starred"));
        assert_true(pair.actions == (uint32_t)marked && pair.opportunities == 2531);
    }
    assert_int_equal(faults_in(store), 0);
    run_sql("db", "UPDATE counts SET last_hand = 5");
    assert_int_not_equal(faults_in(store), 0);
    run_sql("db", "UPDATE counts SET zstd = x'00'");
    assert_cache_is_right(store);
}

static void lists_run_on_through_a_large_database(void **state) {
    const char **pieces = play_pieces(1);
    struct store *store = open_store("db");
    for (size_t i = 0; i < PIECES; i++) {
        run_sql("db",
                text("INSERT INTO hands (number, room, id, hero, fingerprint, block, text_start,"
                     " text_size) VALUES (%zu, 0, 'gap %zu', 0, 0, 0, 0, 0)",
                     (i + 1) * 65536 - 20, i));
        add(store, pieces[i]);
    }
    assert_same_counters(counters_of(store, "Hero", &every_hand),
                         counted_by_hand(pieces, &every_hand));
}

static void a_rebuild_that_would_lose_a_hand_changes_nothing(void **state) {
    static const char *const damages[] = {"DELETE FROM blocks WHERE id = 5",
                                          "UPDATE blocks SET zstd = x'00' WHERE id = 5"};
    const char **pieces = play_pieces(1);
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        struct store *store = store_with(text("db%zu", i), pieces);
        run_sql(text("db%zu", i), damages[i]);
        struct error error;
        assert_false(store_rebuild(store, &unheard, &error));
        assert_contains(error.message, "damaged hand text");
        assert_int_equal(counters_of(store, "Hero", &every_hand)->hands, PIECES * HANDS_PER_PIECE);
    }
}

static const char *note_on(struct store *store, const char *name) {
    struct buffer note = {0};
    require(store_note(store, ROOM_POKERSTARS, span_of(name), &note, &(struct error){0}));
    buffer_string(&note);
    return keep(note.data);
}

static void write_note(struct store *store, const char *name, const char *note) {
    require(store_set_note(store, &(struct note){ROOM_POKERSTARS, span_of(name), span_of(note)},
                           &(struct error){0}));
}

static void merging_back_and_forth_settles_with_both_sides_whole(void **state) {
    const char **pieces = play_pieces(1);
    struct store *laptop = open_store("laptop"), *desktop = open_store("desktop");
    for (size_t i = 0; i < 16; i++) {
        add(laptop, pieces[i]);
        add(desktop, pieces[PIECES - 1 - i]);
    }
    add(desktop, plain_hand);
    write_note(laptop, "Ada", "limps aces");
    write_note(desktop, "Ada", "folds to raises");
    require(store_set_mark(desktop, ROOM_POKERSTARS, span_of("7001"), true, &(struct error){0}));
    for (int round = 0; round < 2; round++) {
        require(store_merge(laptop, "desktop", &unheard, &(struct error){0}));
        require(store_merge(desktop, "laptop", &unheard, &(struct error){0}));
    }
    require(store_rebuild(laptop, &unheard, &(struct error){0}));

    assert_same_counters(counters_of(laptop, "Hero", &every_hand),
                         counted_by_hand(pieces, &every_hand));
    assert_same_counters(counters_of(desktop, "Hero", &every_hand),
                         counted_by_hand(pieces, &every_hand));
    assert_string_equal(note_on(laptop, "Ada"), "limps aces\nfolds to raises");
    assert_string_equal(note_on(desktop, "Ada"), "folds to raises\nlimps aces");
    struct hand_numbers marked;
    require(store_marked_hands(laptop, &marked, &(struct error){0}));
    keep(marked.items);
    assert_int_equal(marked.count, 1);
}

static const char *three_max_hands(int tournament, int count) {
    const char *hands = "";
    for (int i = 0; i < count; i++)
        hands = text(
            "%sPokerStars Hand #%d: Tournament #%d, $0.92+$0.08 USD Hold'em No Limit - Level I "
            "(10/20) - 2026/03/14 16:05:09 ET\nTable '%d 1' 3-max Seat #1 is the button\n"
            "Seat 1: Hero (500 in chips)\nSeat 2: Bo (500 in chips)\nSeat 3: Cy (500 in chips)\n"
            "Bo: posts small blind 10\nCy: posts big blind 20\n*** HOLE CARDS ***\n"
            "Dealt to Hero [7c 2d]\nHero: folds\nBo: folds\nUncalled bet (10) returned to Cy\n"
            "Cy collected 20 from pot\n*** SUMMARY ***\nTotal pot 20 | Rake 0\n\n\n\n",
            hands, tournament * 1000 + i, tournament, tournament);
    return hands;
}

static struct batch *summary_of_18_players(int tournament) {
    struct batch *batch = batch_new(text("summary %d", tournament));
    batch_add_summary(
        batch, room_get(ROOM_POKERSTARS),
        span_of(text("PokerStars Tournament #%d, No Limit Hold'em\nBuy-In: $0.92/$0.08 USD\n"
                     "18 players\nTotal Prize Pool: $16.56 USD\n",
                     tournament)),
        true);
    return batch;
}

static void add_summary_of_18_players(struct store *store, int tournament) {
    struct batch *batch = summary_of_18_players(tournament);
    require(store_add(store, batch, &(struct error){0}));
    batch_free(batch);
}

static void a_summary_turns_a_seeming_spin_into_a_tournament_whenever_it_comes(void **state) {
    struct store *store = open_store("db");
    add(store, three_max_hands(51, 120));
    add(store, three_max_hands(52, 130));
    add_summary_of_18_players(store, 52);
    add_summary_of_18_players(store, 53);
    add(store, three_max_hands(53, 7));
    for (int rebuilt = 0; rebuilt <= 1; rebuilt++) {
        struct filter spins = {.scope[SCOPE_FORMAT] = BIT(FORMAT_SPIN)};
        struct filter tournaments = {.scope[SCOPE_FORMAT] = BIT(FORMAT_TOURNAMENT)};
        assert_int_equal(counters_of(store, "Bo", &spins)->hands, 120);
        assert_int_equal(counters_of(store, "Bo", &tournaments)->hands, 137);
        assert_int_equal(faults_in(store), 0);
        require(store_rebuild(store, &unheard, &(struct error){0}));
    }
}

static void a_summary_also_moves_the_hands_that_share_its_transaction(void **state) {
    struct store *store = open_store("db");
    struct batch *batches[] = {batch_of(three_max_hands(51, 7)), summary_of_18_players(51)};
    bool stored = store_add_all(store, batches, COUNT_OF(batches), &(struct error){0});
    batch_free(batches[1]);
    assert_true(stored);
    struct filter tournaments = {.scope[SCOPE_FORMAT] = BIT(FORMAT_TOURNAMENT)};
    assert_int_equal(counters_of(store, "Bo", &tournaments)->hands, 7);
    assert_int_equal(faults_in(store), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(any_order_of_import_equals_a_rebuild),
        TEST(splits_sum_to_their_total),
        TEST(each_filter_leaves_the_hands_that_it_names),
        TEST(every_cell_of_the_tables_has_its_hands),
        TEST(the_latest_hands_are_the_head_of_the_whole_list),
        TEST(check_finds_each_kind_of_wrong_count_and_rebuild_mends_it),
        TEST(cached_counts_follow_new_hands_changed_hands_and_new_definitions),
        TEST(lists_run_on_through_a_large_database),
        TEST(a_rebuild_that_would_lose_a_hand_changes_nothing),
        TEST(merging_back_and_forth_settles_with_both_sides_whole),
        TEST(a_summary_turns_a_seeming_spin_into_a_tournament_whenever_it_comes),
        TEST(a_summary_also_moves_the_hands_that_share_its_transaction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
