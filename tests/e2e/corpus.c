// Real hands against counts from an independent implementation. The corpus is not part of the
// project; docs/development.md says what it holds, and without it this test is skipped.
#include <zlib.h>

#include "core/base/map.h"
#include "core/hand/money.h"
#include "tail/files.h"
#include "tests/support/corpus.h"
#include "tests/support/process.h"

static char *corpus;

static money signed_money(const char *amount_text) {
    struct span rest = span_of(amount_text);
    bool negative = span_take(&rest, "-");
    money amount;
    require(money_take(&rest, &amount, NULL) && rest.size == 0);
    return negative ? -amount : amount;
}

static bool same_hand(json_t *ours, json_t *expected) {
    json_t *players = json_object_get(ours, "players"), *player;
    json_t *theirs = json_object_get(expected, "players");
    bool same = json_array_size(players) == json_object_size(theirs);
    size_t i;
    json_array_foreach(players, i, player) {
        json_t *other = json_object_get(theirs, json_string_value(json_object_get(player, "name")));
        same =
            same && other &&
            json_equal(json_object_get(player, "position"), json_object_get(other, "position")) &&
            json_equal(json_object_get(player, "stats"), json_object_get(other, "stats")) &&
            signed_money(json_string_value(json_object_get(player, "net"))) ==
                signed_money(json_string_value(json_object_get(other, "net")));
    }
    return same;
}

// Hand id → the line that `parse` printed for it.
static void parse_folder(const char *folder, struct map *lines) {
    struct names files = {0};
    require(folder_list(folder, &files) == 0);
    const char **arguments = keep(allocate(files.count + 3, sizeof *arguments));
    arguments[0] = POKERHUD;
    arguments[1] = "parse";
    for (size_t i = 0; i < files.count; i++)
        arguments[i + 2] = keep(path_join(folder, files.items[i]));
    names_destroy(&files);

    struct outcome parse = process_end(process_start(arguments), 0);
    assert_int_equal(parse.status, 0);
    for (struct span rest = span_of(parse.out); rest.size;) {
        struct span line = span_take_line(&rest), after = line;
        if (!span_skip_past(&after, "\"hand\":\""))
            continue;
        struct span id = span_take_until(&after, '"');
        if (!map_find(lines, id))
            *(struct span *)map_add(lines, id) = line;
    }
}

// The finer statistics are in a second file, with the same hands in the same order.
static void add_more(json_t *expected, gzFile more) {
    static char line[1 << 16];
    require(gzgets(more, line, sizeof line));
    json_t *hand = json_loads(line, 0, NULL), *stats;
    const char *name;
    require(json_equal(json_object_get(hand, "hand"), json_object_get(expected, "hand")));
    json_object_foreach(json_object_get(hand, "players"), name, stats) {
        json_t *player = json_object_get(json_object_get(expected, "players"), name);
        require(json_object_update(json_object_get(player, "stats"), stats) == 0);
    }
    json_decref(hand);
}

static int count_differences(const char *name, const struct map *lines, int *compared) {
    static char line[1 << 16];
    gzFile file = gzopen(text("%s/expected/%s.jsonl.gz", corpus, name), "rb");
    gzFile more = gzopen(text("%s/expected-more/%s.jsonl.gz", corpus, name), "rb");
    require(file && more);
    int differences = 0;
    for (; gzgets(file, line, sizeof line); ++*compared) {
        json_t *expected = json_loads(line, 0, NULL);
        add_more(expected, more);
        const char *id = json_string_value(json_object_get(expected, "hand"));
        const struct span *printed = map_find(lines, span_of(id));
        json_t *ours = printed ? json_loadb(printed->data, printed->size, 0, NULL) : NULL;
        if (!ours || !same_hand(ours, expected)) {
            print_error("hand %s differs\n", id);
            differences++;
        }
        json_decref(ours);
        json_decref(expected);
    }
    gzclose(file);
    gzclose(more);
    return differences;
}

static void check_folder(const char *name) {
    const char *folder = text("%s/played/%s", corpus, name);
    struct map lines = MAP_OF(struct span);
    parse_folder(folder, &lines);
    int compared = 0, distinct = (int)lines.count;
    int differences = count_differences(name, &lines, &compared);
    map_clear(&lines);
    print_message("%s: %d hands compared\n", name, compared);
    assert_int_equal(differences, 0);
    assert_true(compared > 0);

    json_t *first = parse_json(pokerhud("import", folder, "--json").out);
    assert_int_equal(int_at(first, "imported"), distinct);
    assert_int_equal(int_at(first, "refused"), 0);
    assert_int_equal(int_at(parse_json(pokerhud("import", folder, "--json").out), "imported"), 0);
}

static void pokerstars_2025(void **state) {
    check_folder("pokerstars-2025");
}

static void pokerstars_2026(void **state) {
    check_folder("pokerstars-2026");
}

static void pluribus(void **state) {
    check_folder("pluribus");
}

static void winamax(void **state) {
    check_folder("winamax");
}

static void every_other_room_that_was_played(void **state) {
    static const struct {
        const char *folder;
        int hands;
    } rooms[] = {{"888", 1161},
                 {"ggpoker", 2613},
                 {"ggpoker-spins", 300},
                 {"winamax-2026", 42},
                 {"open-hand-history", 5},
                 {"pokerth", 236},
                 {"ignition", 1838},
                 {"coinpoker", 130},
                 {"wpn-2026", 13},
                 {"pokerstars-spanish", 7}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        struct outcome import = pokerhud("import", text("%s/played/%s", corpus, rooms[i].folder),
                                         text("--db=%zu.db", i), "--json");
        assert_int_equal(import.status, 0);
        assert_int_equal(int_at(parse_json(import.out), "imported"), rooms[i].hands);
        // One of CoinPoker's pays out less than its pot, less its rake.
        assert_int_equal(int_at(parse_json(import.out), "doubtful"),
                         strcmp(rooms[i].folder, "coinpoker") == 0);
    }
}

static int count_in_edge_cases(const char *room, const char *line_start) {
    static const char script[] = "exec \"$0\" parse \"$1\"/edge-cases/*/\"$2\"/*";
    const char *out =
        process_end(process_start(ARGUMENTS("sh", "-c", script, POKERHUD, corpus, room)), 0).out;
    return occurrences(out, line_start);
}

// Those refused are cut short, contradict themselves, or were damaged when their names were
// changed.
static void edge_cases(void **state) {
    static const struct {
        const char *room;
        int read, refused;
    } rooms[] = {{"pokerstars", 781, 8}, {"winamax", 69, 1},   {"wpn", 47, 1},
                 {"888", 323, 3},        {"ipoker", 440, 32},  {"ggpoker", 100, 0},
                 {"partypoker", 100, 5}, {"ignition", 605, 0}, {"unibet", 2, 0}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        assert_in_range(count_in_edge_cases(rooms[i].room, "{\"room\":"), rooms[i].read, INT32_MAX);
        assert_in_range(count_in_edge_cases(rooms[i].room, "{\"refused\":"), 0, rooms[i].refused);
    }
}

int main(void) {
    corpus = corpus_folder(".");
    if (!corpus) {
        puts("There is no corpus. Set POKERHUD_CORPUS to its folder.");
        return may_skip() ? EXIT_SKIPPED : EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {TEST(pokerstars_2025),
                                       TEST(pokerstars_2026),
                                       TEST(pluribus),
                                       TEST(winamax),
                                       TEST(every_other_room_that_was_played),
                                       TEST(edge_cases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
