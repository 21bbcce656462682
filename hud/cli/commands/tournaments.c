#include <stdlib.h>

#include "hud/api/study_progress.h"
#include "hud/api/tournaments.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"

enum { TOURNAMENTS_SHOWN = 15 };

static const struct option list_option = {"list", NULL, "List every tournament, and nothing else"};

static const struct column list_columns[] = {
    {"started_at", "Began", COLUMN_DATE, 0},
    {"room", "Room", COLUMN_TEXT, 0},
    {"id", "Id", COLUMN_TEXT, 0},
    {"name", "Name", COLUMN_TEXT, 0},
    {"format", NULL, COLUMN_TEXT, 0},
    {"currency", "In", COLUMN_TEXT, 0},
    {"buy_in", NULL, COLUMN_NUMBER, 0},
    {"entries", "Entries", COLUMN_NUMBER, 0},
    {"cost", "Cost", COLUMN_NUMBER, 0},
    {"won", "Won", COLUMN_NUMBER, 0},
    {"bounties", NULL, COLUMN_NUMBER, 0},
    {"ticket", NULL, COLUMN_TEXT, 0},
    {"place", "Place", COLUMN_NUMBER, 0},
    {"entrants", "Of", COLUMN_NUMBER, 0},
    {"hands", "Hands", COLUMN_NUMBER, 0},
    {"source", "From", COLUMN_TEXT, 0},
    {"note", NULL, COLUMN_TEXT, 0},
    {0},
};

static const struct column ticket_columns[] = {
    {"started_at", "Began", COLUMN_DATE, 0},
    {"id", "Id", COLUMN_TEXT, 0},
    {"ticket", "Ticket won, which is not counted as cash", COLUMN_TEXT, 0},
    {0},
};

static const struct column score_columns[] = {
    {"id", "Part", COLUMN_TEXT, 0},
    {"points", "Points", COLUMN_NUMBER, 1},
    {"most", "Of", COLUMN_NUMBER, 0},
    {"basis", "Why", COLUMN_TEXT, 0},
    {0},
};

static const struct column hand_columns[] = {
    {"played_at", "Played", COLUMN_DATE, 0},
    {"hand", "Hand", COLUMN_TEXT, 0},
    {"level", "Level", COLUMN_NUMBER, 0},
    {"phase", "Phase", COLUMN_TEXT, 0},
    {"dealt", "Dealt", COLUMN_NUMBER, 0},
    {"big_blind", "Blind", COLUMN_NUMBER, 0},
    {"stack", "Stack", COLUMN_NUMBER, 0},
    {"position", "Seat", COLUMN_TEXT, 0},
    {"cards", "Cards", COLUMN_TEXT, 0},
    {"net", "Chips won", COLUMN_NUMBER, 0},
    {0},
};

static void print_sums(const json_t *sums, bool by_level) {
    const struct column columns[] = {
        {"format", by_level ? "By level" : "In all", COLUMN_TEXT, 0},
        {"currency", "In", COLUMN_TEXT, 0},
        {"buy_in", by_level ? "Buy-in" : NULL, COLUMN_NUMBER, 0},
        {"tournaments", "Played", COLUMN_NUMBER, 0},
        {"entries", "Entries", COLUMN_NUMBER, 0},
        {"cost", "Cost", COLUMN_NUMBER, 0},
        {"won", "Won", COLUMN_NUMBER, 0},
        {"net", "Net", COLUMN_NUMBER, 0},
        {"roi", "ROI %", COLUMN_NUMBER, 1},
        {"itm", "ITM %", COLUMN_NUMBER, 1},
        {"tickets", "Tickets", COLUMN_NUMBER, 0},
        {"caveat", "", COLUMN_TEXT, 0},
        {0},
    };
    json_t *rows = json_deep_copy(sums);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        bool few = json_is_true(json_object_get(row, "warning"));
        json_object_set_new(row, "caveat", json_string(few ? "under 30: says little" : ""));
    }
    if (json_array_size(rows)) {
        putchar('\n');
        print_table(columns, rows, OUTPUT_TEXT);
    }
    json_decref(rows);
}

// The last few rows that have a value for `key`.
static void print_latest(const struct column *columns, const json_t *list, const char *key) {
    json_t *latest = json_array();
    size_t having = 0;
    for (size_t i = json_array_size(list); i-- > 0;)
        if (!json_is_null(json_object_get(json_array_get(list, i), key)) &&
            having++ < TOURNAMENTS_SHOWN)
            json_array_insert(latest, 0, json_array_get(list, i));
    if (having)
        print_table(columns, latest, OUTPUT_TEXT);
    if (having > TOURNAMENTS_SHOWN)
        printf(
            "The latest %d of %zu; --list shows every tournament, and --csv their tickets too.\n",
            TOURNAMENTS_SHOWN, having);
    json_decref(latest);
}

static void print_missing_bounties(const struct tournaments *tournaments) {
    size_t count = 0;
    for (size_t i = 0; i < tournaments->count; i++) {
        const struct summary *result = &tournaments->list[i]->result;
        count += !result->gap && result->knockout && result->bounty_account == BOUNTIES_UNSTATED;
    }
    if (count)
        printf("Knockouts whose bounties are missing from the sums: %zu. Import their hands.\n",
               count);
}

static void print_presumed_spins(const struct tournaments *tournaments) {
    size_t count = 0;
    for (size_t i = 0; i < tournaments->count; i++)
        count += tournament_is_presumed_spin(tournaments->list[i]);
    if (count)
        printf("Taken for spins by their 3-max tables, though they may be sit-and-gos: %zu. Import "
               "their summaries.\n",
               count);
}

static void print_overview(const struct study *study, const json_t *all) {
    json_t *list = json_object_get(all, "list"), *bankroll = json_object_get(all, "bankroll");
    json_int_t missing = json_integer_value(json_object_get(all, "missing"));
    print_latest(list_columns, list, "id");
    print_sums(json_object_get(all, "totals"), false);
    if (missing)
        printf("Results unknown, and left out of the sums: %lld of %zu. `pokerhud tournaments ID` "
               "says why, and `pokerhud result ID` takes one typed in.\n",
               (long long)missing, json_array_size(list));
    print_missing_bounties(&study->tournaments);
    print_presumed_spins(&study->tournaments);
    print_sums(json_object_get(all, "levels"), true);
    bool tickets = false;
    for (size_t i = 0; i < study->tournaments.count; i++)
        tickets |= study->tournaments.list[i]->result.ticket[0] != 0;
    if (tickets) {
        putchar('\n');
        print_latest(ticket_columns, list, "ticket");
    }

    printf("\nScore: %.0f of 200\n", study->score.total);
    print_table(score_columns, json_object_get(json_object_get(all, "score"), "parts"),
                OUTPUT_TEXT);
    printf("\nA bankroll, in buy-ins:");
    for (size_t i = 0; i < json_array_size(bankroll); i++) {
        json_t *row = json_array_get(bankroll, i);
        printf("%s %d for %s", i ? "," : "",
               (int)json_integer_value(json_object_get(row, "buy_ins")),
               json_string_value(json_object_get(row, "for")));
    }
    puts(".");
}

static void show_all(const struct invocation *call, const struct study *study, enum output output) {
    const struct tournaments *tournaments = &study->tournaments;
    for (size_t i = 0; i < tournaments->unread_count; i++)
        say("%s gives no result: %s", tournaments->unread[i].path, tournaments->unread[i].reason);
    if (tournaments->count == 0)
        say("no tournament matches");
    json_t *all = tournaments_json(study);
    if (output == OUTPUT_JSON)
        json_write_line(stdout, json_incref(all));
    else if (output == OUTPUT_CSV || option_value(call, &list_option))
        print_table(list_columns, json_object_get(all, "list"), output);
    else if (tournaments->count)
        print_overview(study, all);
    json_decref(all);
}

static void print_one(json_t *row, const json_t *hands) {
    json_t *rows = json_pack("[O]", row);
    print_table(list_columns, rows, OUTPUT_TEXT);
    json_decref(rows);
    for (const char *const *key = (const char *const[]){"ticket", "note", NULL}; *key; key++)
        if (json_is_string(json_object_get(row, *key))) {
            printf("%s: ", *key);
            print_text(span_of(json_string_value(json_object_get(row, *key))));
            putchar('\n');
        }
    if (json_array_size(hands)) {
        putchar('\n');
        print_table(hand_columns, hands, OUTPUT_TEXT);
    }
}

static bool show_one(const struct tournaments *tournaments, const char *typed, struct store *store,
                     enum output output, struct error *error) {
    const struct tournament *tournament;
    if (!tournaments_pick(tournaments, span_of(typed), &tournament, error))
        return false;
    if (!tournament)
        return fail_with(error, "no tournament has the id %s", typed);
    json_t *hands = tournament_hands_json(tournament, store, error);
    if (!hands)
        return false;
    json_t *row = tournament_json(tournament);
    if (output == OUTPUT_JSON)
        json_write_line(stdout, json_pack("{sO sO}", "tournament", row, "hands", hands));
    else if (output == OUTPUT_CSV)
        print_table(hand_columns, hands, output);
    else
        print_one(row, hands);
    json_decref(row);
    json_decref(hands);
    return true;
}

static enum exit_status run(const struct invocation *call) {
    struct filter filter;
    enum output output;
    if (!filter_from_options(call, &filter) || !output_from_options(call, &output))
        return STATUS_USAGE;
    struct store *store = open_database_to_review(database_path(call));
    if (!store)
        return STATUS_FAILED;

    struct accounts heroes;
    struct study study = {0};
    struct error error;
    bool done = store_heroes(store, &heroes, &error);
    if (done && call->arguments.count)
        done = tournaments_load(&study.tournaments, store, &heroes, &filter, &error) &&
               show_one(&study.tournaments, call->arguments.items[0], store, output, &error);
    else if (done)
        done = study_load_with_progress(&study, store, &heroes, &filter, &error);
    if (!done)
        say("%s", error.message);
    else if (call->arguments.count == 0)
        show_all(call, &study, output);
    study_destroy(&study);
    free(heroes.items);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command tournaments_command = {
    "tournaments",
    "[ID]",
    0,
    1,
    OPTIONS(FILTER_OPTIONS, &list_option, &json_option, &csv_option),
    "Show your tournament results and score, or one's hands",
    run};
