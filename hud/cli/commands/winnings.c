#include <stdlib.h>

#include "hud/api/hands.h"
#include "hud/api/winnings.h"
#include "hud/base/progress.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { SITTINGS_SHOWN = 10 };

static const struct option sittings_option = {"sittings", NULL, "List every sitting"};
static const struct option all_ins_option = {
    "all-ins", NULL, "List the hands that all-in EV adjusts, and by how much"};
static const struct option multiway_option = {"multiway", NULL,
                                              "Adjust all-ins of three or more players too"};

static const struct option by_option = {"by", "KEY",
                                        "List them by cards, position, stakes, month or opponent"};

#define AMOUNT(key, heading)                                                                       \
    { key, heading, COLUMN_NUMBER, 0 }
#define RATE(key, heading)                                                                         \
    { key, heading, COLUMN_NUMBER, 2 }
#define WORD(key, heading)                                                                         \
    { key, heading, COLUMN_TEXT, 0 }

static const struct column line_columns[] = {
    WORD("player", "Player"),
    WORD("room", "Room"),
    WORD("format", "Format"),
    WORD("table", "Table"),
    WORD("game", "Game"),
    WORD("money", "Money"),
    WORD("currency", "In"),
    AMOUNT("hands", "Hands"),
    AMOUNT("net", "Net"),
    RATE("bb_per_100", "BB/100"),
    RATE("bb_per_100_low", "95% from"),
    RATE("bb_per_100_high", "to"),
    AMOUNT("ev", NULL),
    RATE("ev_bb_per_100", "EV BB/100"),
    AMOUNT("net_per_100", NULL),
    AMOUNT("showdown", NULL),
    AMOUNT("non_showdown", NULL),
    AMOUNT("rake", NULL),
    AMOUNT("net_per_hour", NULL),
    AMOUNT("hands_per_hour", NULL),
    IN_DOUBT_COLUMN,
    RATE("net_bb", NULL),
    RATE("ev_bb", NULL),
    {0},
};

static const struct column total_columns[] = {
    WORD("format", "In all"),
    WORD("money", "Money"),
    WORD("currency", "In"),
    AMOUNT("hands", "Hands"),
    AMOUNT("net", "Net"),
    AMOUNT("ev", "All-in EV"),
    RATE("net_bb", "Net BB"),
    RATE("bb_per_100", "BB/100"),
    AMOUNT("net_per_100", "Net/100"),
    AMOUNT("showdown", "Showdown"),
    AMOUNT("non_showdown", "Non-showdown"),
    AMOUNT("rake", "Rake"),
    AMOUNT("net_per_hour", "Net/h"),
    AMOUNT("hands_per_hour", "Hands/h"),
    IN_DOUBT_COLUMN,
    {0},
};

static const struct column sitting_columns[] = {
    AMOUNT("sitting", "Sitting"),
    {"from", "Began", COLUMN_DATE, 0},
    AMOUNT("minutes", "Minutes"),
    WORD("format", "Format"),
    WORD("money", "Money"),
    WORD("currency", "In"),
    AMOUNT("hands", "Hands"),
    AMOUNT("net", "Net"),
    AMOUNT("ev", "All-in EV"),
    RATE("bb_per_100", "BB/100"),
    AMOUNT("net_per_hour", "Net/h"),
    AMOUNT("hands_per_hour", "Hands/h"),
    IN_DOUBT_COLUMN,
    RATE("net_bb", "Net BB"),
    RATE("ev_bb", NULL),
    {0},
};

static const struct column group_columns[] = {
    WORD("key", "By"),
    WORD("room", NULL),
    WORD("format", "Format"),
    WORD("money", "Money"),
    WORD("currency", "In"),
    AMOUNT("hands", "Hands"),
    AMOUNT("net", "Net"),
    AMOUNT("ev", "All-in EV"),
    RATE("net_bb", "Net BB"),
    RATE("ev_bb", NULL),
    RATE("bb_per_100", "BB/100"),
    RATE("bb_per_100_low", "95% from"),
    RATE("bb_per_100_high", "to"),
    AMOUNT("showdown", NULL),
    AMOUNT("non_showdown", NULL),
    AMOUNT("rake", NULL),
    IN_DOUBT_COLUMN,
    {0},
};

static const struct column all_in_columns[] = {
    {"played_at", "Played", COLUMN_DATE, 0},
    WORD("room", NULL),
    WORD("hand", "Hand"),
    WORD("name", NULL),
    WORD("cards", "Cards"),
    WORD("board", "Board"),
    WORD("street", "All-in"),
    RATE("equity", "Equity"),
    WORD("currency", "In"),
    AMOUNT("net", "Net"),
    AMOUNT("ev", "EV"),
    AMOUNT("adjustment", "Adjusted by"),
    {0},
};

struct books {
    struct store *store;
    struct accounts accounts;
    struct hand_results results;
    struct error error;
};

static void on_progress(void *progress, size_t done, size_t total) {
    progress_report(progress, (int64_t)done, (int64_t)total);
}

// NULL if a hand cannot be read.
static json_t *all_ins_json(struct books *books) {
    json_t *rows = json_array();
    struct stored_hand stored = {0};
    for (size_t i = 0; rows && i < books->results.count; i++) {
        const struct hand_result *result = &books->results.items[i];
        if (!result->adjusted)
            continue;
        if (!store_read_hand(books->store, result->number, &stored, &books->error)) {
            json_decref(rows);
            rows = NULL;
            continue;
        }
        struct span name = span_of(books->accounts.items[result->account].name);
        json_t *row = hand_row_json(&stored, stored_hand_find_player(&stored, name));
        json_object_update_new(row, json_pack("{ss so so so}", "street",
                                              split_word(SPLIT_STREET, result->street), "equity",
                                              json_figure(100.0 * result->equity, 2), "ev",
                                              json_money(result->expected), "adjustment",
                                              json_money(result->expected - result->net)));
        json_array_append_new(rows, row);
    }
    stored_hand_destroy(&stored);
    return rows;
}

static void print_overview(const json_t *all) {
    json_t *sittings = json_object_get(all, "sittings"), *latest = json_array();
    size_t count = json_array_size(sittings);
    for (size_t i = count - MIN(count, SITTINGS_SHOWN); i < count; i++)
        json_array_append(latest, json_array_get(sittings, i));
    print_table(line_columns, json_object_get(all, "list"), OUTPUT_TEXT);
    putchar('\n');
    print_table(total_columns, json_object_get(all, "totals"), OUTPUT_TEXT);
    putchar('\n');
    print_table(sitting_columns, latest, OUTPUT_TEXT);
    puts(
        "\nThe latest sittings are shown; --sittings lists all, and --all-ins the hands behind the "
        "EV.\nChips are not money, and those of different levels add up only in big blinds. "
        "`pokerhud tournaments` has the prizes.");
    if (column_is_shown(&(struct column)IN_DOUBT_COLUMN, json_object_get(all, "totals")))
        puts("Hands in doubt have amounts that contradict each other, and are in no sum of money.");
    json_decref(latest);
}

static bool print(const struct invocation *call, struct books *books, enum output output) {
    json_t *all_ins = option_value(call, &all_ins_option) ? all_ins_json(books) : NULL;
    if (option_value(call, &all_ins_option) && !all_ins)
        return false;
    json_t *all =
        json_pack("{so so so so*}", "list", winnings_lines_json(&books->results, &books->accounts),
                  "totals", winnings_totals_json(&books->results), "sittings",
                  sittings_json(&books->results), "all_ins", all_ins);
    if (books->results.count == 0)
        say("no hand matches");
    if (output == OUTPUT_JSON)
        json_write_line(stdout, json_incref(all));
    else if (all_ins)
        print_table(all_in_columns, all_ins, output);
    else if (option_value(call, &sittings_option))
        print_table(sitting_columns, json_object_get(all, "sittings"), output);
    else if (output == OUTPUT_CSV)
        print_table(line_columns, json_object_get(all, "list"), output);
    else if (books->results.count)
        print_overview(all);
    json_decref(all);
    return true;
}

static bool print_groups(struct books *books, enum breakdown_kind kind, enum output output) {
    struct breakdown breakdown;
    bool read = breakdown_load(&breakdown, kind, books->store, &books->results, &books->accounts,
                               &books->error);
    if (read) {
        struct list_printer list = list_start(group_columns, output, "groups", breakdown.count);
        for (size_t i = 0; i < breakdown.count; i++)
            list_add(&list, breakdown_group_json(breakdown.list[i], kind));
        list_finish(&list, true);
    }
    if (books->results.count == 0)
        say("no hand matches");
    breakdown_destroy(&breakdown);
    return read;
}

static bool read_breakdown(const struct invocation *call, enum breakdown_kind *kind) {
    const char *key = option_value(call, &by_option);
    bool other_list = option_value(call, &sittings_option) || option_value(call, &all_ins_option);
    for (*kind = 0; breakdown_words[*kind]; ++*kind)
        if (!key || (!other_list && span_is_any_case(span_of(key), breakdown_words[*kind])))
            return true;
    say(other_list ? "--by is a list of its own; leave out --sittings and --all-ins"
                   : "--by is cards, position, stakes, month or opponent");
    return false;
}

static enum exit_status run(const struct invocation *call) {
    struct filter filter;
    enum output output;
    enum breakdown_kind kind;
    if (!filter_from_options(call, &filter) || !output_from_options(call, &output) ||
        !read_breakdown(call, &kind))
        return STATUS_USAGE;
    struct books books = {.store = open_database_to_review(database_path(call))};
    struct all_in_plan plan = {option_value(call, &multiway_option), on_progress,
                               &(struct progress){.what = "all-ins worked out"}};
    bool chosen = books.store && choose_accounts(call, books.store, &filter, &books.accounts);
    bool done =
        chosen &&
        results_gather(&books.results, books.store, &books.accounts, &filter, &books.error) &&
        results_adjust(&books.results, books.store, &books.accounts, &plan, &books.error) &&
        (option_value(call, &by_option) ? print_groups(&books, kind, output)
                                        : print(call, &books, output));
    if (chosen && !done)
        say("%s", books.error.message);
    store_close(books.store);
    free(books.accounts.items);
    free(books.results.items);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command winnings_command = {"winnings",
                                         "[NAME]",
                                         0,
                                         1,
                                         OPTIONS(FILTER_OPTIONS, &by_option, &sittings_option,
                                                 &all_ins_option, &multiway_option, &json_option,
                                                 &csv_option),
                                         "Show your winnings, all-in EV and sittings",
                                         run};
