// However hands and summaries are put into files, and however those are written, the database is
// the same.
#include "core/base/text.h"
#include "core/sim/random.h"
#include "core/store/refusals.h"
#include "tail/history.h"
#include "tests/support/process.h"
#include "tests/support/rooms.h"

enum { SEEDS = 20 / THINNING, MOST_TEXTS = 48 };

// Every hand and tournament in one has an id that starts so.
#define ID "7001"

static const char pokerth_hand[] =
    "PokerTH log of 2026-03-14 21:05:09, game " ID ", hand 17: blinds 10/20, button 1\n"
    "Seat 1: Cy (5000) [As Kd]\nSeat 2: Bo (5000) []\nBoard: []\n"
    "Round 0, seat 1 posts small blind 10\nRound 0, seat 2 posts big blind 20\n"
    "Round 0, seat 1 bets 50\nRound 0, seat 2 folds\nRound 0, seat 1 wins 80\n";

static const char pacific_summary[] =
    "***** Cassava Tournament Summary *****\nTournament ID: " ID "\nBuy-In: $5 + $0.50\n"
    "Cy finished 3/60 and won $20.50\n";

struct texts {
    const char *items[MOST_TEXTS];
    size_t count;
};

static const char *with_id(const char *contents, const char *old_id) {
    return replaced(contents, old_id, ID);
}

// A room lists the hands of one hero.
static const char *played_by_cy(const char *sample) {
    return replaced(sample_file(sample), "Wren", "Cy");
}

static struct texts every_kind_of_text(void) {
    const char *stars = sample_file("stars-summaries-joined") + strlen(UTF8_BOM);
    const char *unraked = replaced(ipoker_game, "0,62", "0,65");
    const char *ipoker_tournament = replaced(
        ipoker_session(text("%s%s", unraked, replaced(unraked, ID, ID "9"))), "<tablesize>",
        "<tournamentcode>" ID "</tournamentcode><place>2</place><buyin>€5+€0,50</buyin>"
        "<win>12,50</win><tablesize>");
    const char *const items[] = {
        plain_hand,
        with_id(replaced(sample_file("stars-double-spaced"), "\n\n", "\n"), "7002"),
        spanish_hand,
        with_id(winamax_hand, "501"),
        wpn_hand,
        with_id(wpn_old_hand, "7002"),
        pacific_hand,
        with_id(sample_file("888-side-pot"), "7003"),
        ggpoker_hand,
        partypoker_hand,
        with_id(sample_file("party-single-spaced"), "7004"),
        open_hand,
        ipoker_session(ipoker_game),
        ipoker_tournament,
        pokerth_hand,
        with_id(up_to(stars, UTF8_BOM), "8001"),
        with_id(sample_file("winamax-reentry-once"), "9001"),
        with_id(sample_file("gg-day1-advanced"), "710000101"),
        pacific_summary,
        with_id(sample_file("ignition"), "4900000901"),
        with_id(sample_file("coinpoker"), "7000000801"),
        with_id(sample_file("betclic"), "0000000000000000000001"),
        with_id(sample_file("unibet"), "1800000701"),
        with_id(sample_file("clubgg"), "900000507"),
        with_id(sample_file("pppoker"), "270000000304"),
        with_id(played_by_cy("stars-skin-hand"), "270000000301"),
        with_id(played_by_cy("stars-french"), "270000000311"),
        with_id(played_by_cy("stars-portuguese"), "270000000312"),
        with_id(played_by_cy("stars-russian"), "270000000313"),
        with_id(with_id(played_by_cy("ipoker-root"), "11200000601"), "1200000601"),
        with_id(sample_file("stars-skin-summary"), "4100000203"),
        with_id(sample_file("unibet-summary"), "85600123"),
        with_id(sample_file("wpn-summary"), "37000001"),
    };
    struct texts texts = {.count = COUNT_OF(items)};
    for (size_t i = 0; i < texts.count; i++)
        texts.items[i] = replaced(items[i], ID, text(ID "%02zu", i));
    return texts;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

// Hands of one second are listed in the order in which they came.
static void add_sorted_rows(struct buffer *out, json_t *rows) {
    size_t count = json_array_size(rows);
    char **lines = keep(allocate(count + 1, sizeof *lines));
    for (size_t i = 0; i < count; i++)
        lines[i] = keep(json_dumps(json_array_get(rows, i), JSON_COMPACT));
    qsort(lines, count, sizeof *lines, compare_strings);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%s\n", lines[i]);
}

static json_t *ask(const char *database, const char *command, const char *option) {
    return parse_json(pokerhud(command, "--json", "--db", database, option).out);
}

// The hero's hands, every tournament, everyone's statistics, and what `check` says.
static const char *contents_of(const char *database) {
    struct buffer out = {0};
    json_t *tournaments = ask(database, "tournaments", NULL);
    const char *winnings = pokerhud("winnings", "--json", "--db", database).out;
    for (enum room_id room = 0; room < room_count(); room++) {
        const char *name = scope_value_name(SCOPE_ROOM, (int)room);
        if (!strstr(winnings, text("\"room\":\"%s\"", name)))
            continue;
        struct outcome hands =
            pokerhud("hands", "--json", "--db", database, "--all", "--limit=0", "--room", name);
        add_sorted_rows(&out, json_at(parse_json(hands.out), "list"));
    }
    add_sorted_rows(&out, json_at(tournaments, "list"));
    add_sorted_rows(&out, json_at(tournaments, "unread"));
    add_sorted_rows(&out, json_at(ask(database, "players", "--limit=0"), "list"));
    buffer_printf(&out, "%s", pokerhud("check", "--json", "--db", database).out);
    return keep((char *)buffer_string(&out));
}

// Names the first line that differs, since there may be thousands.
static void check_same(const char *contents, const char *expected, const char *label) {
    for (struct span a = span_of(contents), b = span_of(expected); a.size || b.size;) {
        struct span got = span_take_line(&a), wanted = span_take_line(&b);
        if (!span_equals(got, wanted))
            fail_msg("%s:\n%.*s\nis not\n%.*s", label, SPAN_ARGS(got), SPAN_ARGS(wanted));
    }
}

static void import_cleanly(const char *path, const char *database) {
    struct outcome import = pokerhud("import", path, "--db", database);
    assert_string_equal(import.err, "");
    assert_int_equal(import.status, 0);
}

static void add_as_utf16(struct buffer *out, struct span utf8, bool big_endian) {
    while (utf8.size) {
        uint32_t character = utf8_take(&utf8);
        buffer_add_byte(out, big_endian ? character >> 8 : character & 0xFF);
        buffer_add_byte(out, big_endian ? character & 0xFF : character >> 8);
    }
}

// As an editor, a mail program or a forum might leave it.
static void add_as_saved(struct buffer *file, const char *original, struct random *random) {
    const char *line_end = random_percent(random, 30) ? "\r\n" : "\n";
    int spacing = random_percent(random, 25), stray_percent = random_percent(random, 40) ? 20 : 0;
    bool utf16 = random_percent(random, 15);
    struct buffer saved = {0};
    if (utf16 || random_percent(random, 30))
        buffer_add(&saved, span_of(UTF8_BOM));
    for (struct span rest = span_trim(span_of(original)); rest.size;) {
        buffer_add(&saved, span_take_line(&rest));
        int ends = 1 + spacing + (random_percent(random, stray_percent) ? 2 : 0);
        for (ends = rest.size ? ends : random_below(random, 4); ends > 0; ends--)
            buffer_add(&saved, span_of(line_end));
        if (rest.size && random_percent(random, stray_percent / 4))
            buffer_add(&saved, span_of(UTF8_BOM));
    }
    if (utf16)
        add_as_utf16(file, buffer_span(&saved), random_percent(random, 50));
    else
        buffer_add(file, buffer_span(&saved));
    buffer_destroy(&saved);
}

static void append_bytes(const char *path, struct span bytes) {
    FILE *file = fopen(path, "ab");
    require(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0);
}

static void catch_up(struct history *history, struct store *store, enum ending ending,
                     size_t budget) {
    for (bool more = true; more;) {
        struct history_read read = history_read(history, ending, budget);
        require(!read.batch || store_add(store, read.batch, &(struct error){0}));
        batch_free(read.batch);
        more = read.more;
    }
}

static void restart(struct history *history, struct store *store) {
    history_destroy(history);
    *history = (struct history){.path = history->path};
    require(store_cursor(store, history->path, &history->cursor, &(struct error){0}));
}

// In pieces, with pauses and restarts of the HUD between some.
static void write_and_follow(const char *path, struct span bytes, struct store *store,
                             struct random *random) {
    struct history history = {.path = path};
    write_file(path, "");
    while (bytes.size) {
        struct span piece = span_first(bytes, 1 + (size_t)random_below(random, 400));
        append_bytes(path, piece);
        bytes = span_from(bytes, piece.size);
        catch_up(&history, store, random_percent(random, 50) ? ENDING_QUIET : ENDING_GROWING,
                 100 + (size_t)random_below(random, 3000));
        if (random_percent(random, 10))
            restart(&history, store);
    }
    catch_up(&history, store, ENDING_FINAL, 4096);
    history_destroy(&history);
}

static void repeat_and_shuffle(struct texts *texts, struct random *random) {
    for (size_t originals = texts->count; texts->count < MOST_TEXTS; texts->count++)
        texts->items[texts->count] = texts->items[random_below(random, (int)originals)];
    for (size_t i = texts->count; i > 1; i--) {
        const char **chosen = &texts->items[random_below(random, (int)i)], *last = *chosen;
        *chosen = texts->items[i - 1];
        texts->items[i - 1] = last;
    }
}

static void the_same_texts_give_the_same_database(void **state) {
    struct texts clean = every_kind_of_text();
    for (size_t i = 0; i < clean.count; i++)
        write_file(text("clean/%zu", i), clean.items[i]);
    import_cleanly("clean", "clean.db");
    const char *expected = contents_of("clean.db");
    assert_contains(expected, "\"sound\":true,\"hands\":27,");
    assert_in_range(occurrences(expected, "\"net_bb\""), 26, INT32_MAX);
    assert_int_equal(occurrences(expected, "\"source\":\"summary\""), 9);

    // Each of Winamax's entries may be in a file of its own.
    for (size_t i = 0; i < clean.count; i++)
        if (span_has(span_of(clean.items[i]), "Tournament summary")) {
            clean.items[clean.count++] = strstr(clean.items[i], "\nWinamax");
            clean.items[i] = up_to(clean.items[i], "\nWinamax");
            break;
        }

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct random random = {seed};
        struct texts texts = clean;
        const char *folder = text("seed %d", (int)seed);
        const char *live = text("%s live.db", folder), *imported = text("%s.db", folder);
        struct store *store = open_store(live);
        struct buffer file = {0};
        repeat_and_shuffle(&texts, &random);
        for (size_t i = 0; i < texts.count; i++) {
            add_as_saved(&file, texts.items[i], &random);
            if (i + 1 < texts.count && random_percent(&random, 85))
                continue;
            write_and_follow(text("%s/%zu", folder, i), buffer_span(&file), store, &random);
            file.size = 0;
        }
        buffer_destroy(&file);
        import_cleanly(folder, imported);
        check_same(contents_of(imported), expected, imported);
        check_same(contents_of(live), expected, live);
    }
}

static void fail_on_refusal(void *context, const struct refusal *refusal) {
    fail_msg("%.*s: %.*s", SPAN_ARGS(refusal->path), SPAN_ARGS(refusal->reason));
}

// Each cut has ids of its own, so that one database takes them all.
static void check_every_cut(const char *original, const char *next, int number) {
    const char *cut_db = text("cut %d.db", number), *whole_db = text("whole %d.db", number);
    struct store *store = open_store(cut_db);
    const char *whole_path = text("whole %d", number);
    const char *pattern = text("%s%s", original, next);
    size_t last_cut = strlen(replaced(original, ID, ID "0000")) + 60;
    for (size_t cut = 1; cut < last_cut; cut += THINNING) {
        struct span whole = span_of(replaced(pattern, ID, text(ID "%04zu", cut)));
        append_bytes(whole_path, whole);
        struct history history = {.path = text("cut %d at %zu", number, cut)};
        append_bytes(history.path, span_first(whole, cut));
        catch_up(&history, store, ENDING_QUIET, 4096);
        catch_up(&history, store, ENDING_FINAL, 4096);
        if (cut % 2)
            restart(&history, store);
        append_bytes(history.path, span_from(whole, cut));
        catch_up(&history, store, ENDING_FINAL, 4096);
        history_destroy(&history);
        remove(history.path);
    }
    import_cleanly(whole_path, whole_db);
    check_same(contents_of(cut_db), contents_of(whole_db), cut_db);
    int64_t refused = -1;
    require(store_visit_refusals(store, 1, fail_on_refusal, NULL, &refused, &(struct error){0}));
    assert_int_equal(refused, 0);
}

static void a_file_cut_at_any_byte_and_completed_equals_the_whole(void **state) {
    struct texts texts = every_kind_of_text();
    for (size_t i = 0; i < texts.count; i++)
        check_every_cut(texts.items[i], texts.items[(i + 1) % texts.count], (int)i);
}

static json_t *import_case(const char *name, const char *command) {
    const char *database = text("%s.db", name);
    import_cleanly(text(SOURCE_DIR "/tests/hands/%s.txt", name), database);
    return json_at(ask(database, command, NULL), "list");
}

static const char *results_in(const char *name) {
    const char *results = "";
    json_t *list = import_case(name, "tournaments");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *row = json_array_get(list, i);
        results = text("%s%s %s: %dx %s, won %s in place %d. ", results, string_at(row, "room"),
                       string_at(row, "id"), int_at(row, "entries"), string_at(row, "cost"),
                       string_at(row, "won"), int_at(row, "place"));
    }
    return results;
}

#define NIGHT_OWL "winamax 9001: 2x 10.00, won 90.00 in place 3. "

static void joined_summaries_keep_their_own_results(void **state) {
    assert_string_equal(results_in("stars-summaries-joined"),
                        "pokerstars 8001: 1x 1.00, won 1.84 in place 1. "
                        "pokerstars 8002: 1x 100.00, won 0.00 in place 2. ");
    assert_string_equal(results_in("winamax-reentry-twice"), NIGHT_OWL);
    assert_string_equal(results_in("two-rooms-summaries"),
                        "ggpoker 9002: 1x 0.25, won 0.00 in place 2. " NIGHT_OWL);
    assert_string_equal(results_in("hands-then-summary"), NIGHT_OWL);
    assert_string_equal(string_at(import_case("hands-then-summary", "hands"), "0.hand"), "7001");
}

static void a_double_spaced_hand_is_whole(void **state) {
    assert_string_equal(string_at(import_case("party-double-spaced", "hands"), "0.net"), "0.43");
    assert_string_equal(string_at(import_case("888-double-spaced", "hands"), "0.net"), "-9.55");
    import_case("stars-double-spaced", "hands");
    assert_contains(pokerhud("hands", "--text", "--db=stars-double-spaced.db").out,
                    "showed [Qc Qh] and lost");
}

static void a_hand_taken_at_a_pause_ends_as_the_whole_one(void **state) {
    const char *hand = sample_file("888-side-pot");
    write_file("hands/a", "");
    start_hud("--headless", "--watch=hands");
    append_file("hands/a", up_to(hand, "Cy collected"));
    await(strstr(pokerhud("hands", "--json").out, "\"net\":\"-10.50\""));
    append_file("hands/a", strstr(hand, "Cy collected"));
    await(strstr(pokerhud("hands", "--json").out, "\"net\":\"-9.55\""));

    write_file("cut short", up_to(hand, "Cy collected"));
    assert_contains(pokerhud("import", "cut short").out, "1 duplicates");
    assert_contains(pokerhud("hands", "--json").out, "\"net\":\"-9.55\"");
    assert_int_equal(hands_of("Cy"), 1);
    assert_int_equal(pokerhud("check").status, 0);
}

static void the_start_of_the_next_hand_leaves_no_doubt_behind(void **state) {
    const char *both = text("%.*s\n%s", SPAN_ARGS(span_trim(span_of(pacific_hand))), winamax_hand);
    write_file("hands",
               text("%sWinamax Poker - Tournament \"Owl\" buyIn: 1€", up_to(both, "Winamax")));
    assert_int_equal(int_at(parse_json(pokerhud("import", "hands", "--json").out), "doubtful"), 1);
    write_file("hands", both);
    assert_int_equal(pokerhud("import", "hands").status, 0);
    assert_contains(pokerhud("hands", "--room=888", "--json").out, "\"net\":\"-0.30\"");
}

static void a_broken_hand_takes_no_other_rooms_with_it(void **state) {
    struct texts texts = every_kind_of_text();
    for (size_t i = 0; i < texts.count; i++) {
        const struct batch *alone = batch_of(texts.items[i]);
        const struct batch *joined = batch_of(text("%.300s%s", plain_hand, texts.items[i]));
        assert_int_equal(joined->entries[0].result, RESULT_REFUSED);
        assert_int_equal(joined->count, alone->count + 1);
        assert_int_equal(joined->summary_count, alone->summary_count);
    }
}

static void a_hand_with_no_header_is_refused_after_any_text(void **state) {
    struct texts texts = every_kind_of_text();
    const char *unknown = replaced(plain_hand, "PokerStars Hand #", "Atlantis deal ");
    for (size_t i = 0; i < texts.count; i++) {
        const struct batch *alone = batch_of(texts.items[i]);
        const struct batch *joined = batch_of(text("%s\n\n%s", texts.items[i], unknown));
        assert_int_equal(joined->count, alone->count + 1);
        assert_int_equal(joined->entries[alone->count].result, RESULT_REFUSED);
        assert_true(!alone->count || joined->entries[0].result == RESULT_READ);
    }
}

static void a_summary_with_no_heading_is_refused_and_spoils_no_other(void **state) {
    struct texts texts = every_kind_of_text();
    const char *unknown = "Atlantis Cup 5\nBuy-In: $9/$1 USD\nYou won $30\n\n";
    for (size_t i = 0; i < texts.count; i++) {
        const struct batch *alone = batch_of(texts.items[i]);
        const struct batch *joined = batch_of(text("%s\n\n%s", texts.items[i], unknown));
        assert_int_equal(joined->count, alone->count + 1);
        assert_contains(joined->entries[alone->count].reason, "looks like a tournament summary");
        for (size_t j = 0; j < alone->summary_count; j++)
            assert_true(span_equals(buffer_span(&joined->summaries[j].text),
                                    buffer_span(&alone->summaries[j].text)));
    }
}

static void a_summary_may_have_been_through_a_word_processor(void **state) {
    struct texts texts = every_kind_of_text();
    for (size_t i = 0; i < texts.count; i++) {
        const struct batch *clean = batch_of(texts.items[i]);
        if (clean->count || texts.items[i][0] == '{')
            continue;
        const char *typeset =
            strstr(texts.items[i], " - ") ? replaced(texts.items[i], " - ", " – ") : texts.items[i];
        const struct batch *batch = batch_of(replaced(typeset, " ", NO_BREAK_SPACE));
        assert_int_equal(batch->summary_count, clean->summary_count);
        assert_string_equal(batch->summaries->tournament, clean->summaries->tournament);
    }
}

static void a_line_of_a_hand_may_have_no_break_spaces(void **state) {
    const char *typeset = "Dealt" NO_BREAK_SPACE "to" NO_BREAK_SPACE;
    assert_int_equal(read_hand(replaced(pacific_hand, "Dealt to ", typeset))->hero,
                     read_hand(pacific_hand)->hero);
}

static void a_header_in_chat_begins_nothing(void **state) {
    struct texts texts = every_kind_of_text();
    for (size_t i = 0; i < texts.count; i++) {
        struct span rest = span_of(texts.items[i]), first = span_take_line(&rest);
        const char *chat = text("Bo said, \"see %.*s\"\nBo said, \"%.*s\"\nBo: folds",
                                SPAN_ARGS(first), SPAN_ARGS(span_take_line(&rest)));
        const struct batch *batch = batch_of(replaced(plain_hand, "Bo: folds", chat));
        assert_int_equal(batch->count + batch->summary_count, 1);
        assert_int_equal(batch->entries[0].result, RESULT_READ);
    }
}

static void an_empty_or_zeroed_file_is_named(void **state) {
    write_file("hands/empty", "");
    write_file("hands/blank", UTF8_BOM "\r\n\r\n");
    append_bytes("hands/zeroed", (struct span){keep(allocate(5000, 1)), 5000});
    write_zip("hands/zip", ARGUMENTS("member", "", "good", plain_hand));
    struct outcome import = pokerhud("import", "hands", "--json");
    assert_int_equal(int_at(parse_json(import.out), "unread_files"), 4);
    assert_int_equal(int_at(parse_json(import.out), "imported"), 1);
    assert_contains(import.err, "empty: not read: the file is empty");
    assert_contains(import.err, "zeroed: not read: it starts with nothing but zero bytes");
}

static void an_old_file_that_is_copied_in_opens_no_table(void **state) {
    write_file("hands/live", "");
    start_hud("--headless", "--watch=hands");
    write_file("hands/old", sample_file("old-file"));
    await(strstr(pokerhud("hands", "--json").out, "\"net\""));
    append_file("hands/live", replaced(played_now(plain_hand), ID, "42"));
    assert_string_equal(string_at(await_hand(1), "hand"), "42");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_same_texts_give_the_same_database),
        TEST(a_file_cut_at_any_byte_and_completed_equals_the_whole),
        TEST(joined_summaries_keep_their_own_results),
        TEST(a_double_spaced_hand_is_whole),
        TEST(a_hand_taken_at_a_pause_ends_as_the_whole_one),
        TEST(the_start_of_the_next_hand_leaves_no_doubt_behind),
        TEST(a_broken_hand_takes_no_other_rooms_with_it),
        TEST(a_hand_with_no_header_is_refused_after_any_text),
        TEST(a_summary_with_no_heading_is_refused_and_spoils_no_other),
        TEST(a_summary_may_have_been_through_a_word_processor),
        TEST(a_line_of_a_hand_may_have_no_break_spaces),
        TEST(a_header_in_chat_begins_nothing),
        TEST(an_empty_or_zeroed_file_is_named),
        TEST(an_old_file_that_is_copied_in_opens_no_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
