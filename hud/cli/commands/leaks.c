#include <stdlib.h>

#include "hud/api/leaks.h"
#include "hud/api/study_progress.h"
#include "hud/base/say.h"
#include "hud/cli/commands/leaks_ranked.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { HANDS_SHOWN = 5 };

static const struct option leak_option = {"leak", "ID", "Only this detector, with all its hands"};
static const struct option ranked_option = {"ranked", NULL,
                                            "Only the search of every spot, and no detector"};

struct finder {
    struct accounts accounts;
    struct filter filter;
    enum output output;
    struct leak_request request;
    json_t *list;
    bool printed; // anything yet
};

// Takes over the hands.
static void print_hands(const char *title, const char *id, json_t *hands, size_t count,
                        bool graded) {
    const struct column columns[] = {
        {"played_at", "Played", COLUMN_DATE, 0},
        {"hand", "Hand", COLUMN_TEXT, 0},
        {"position", "Seat", COLUMN_TEXT, 0},
        {"cards", "Cards", COLUMN_TEXT, 0},
        {"board", graded ? NULL : "Board", COLUMN_TEXT, 0},
        {"net_bb", graded ? NULL : "Net BB", COLUMN_NUMBER, 1},
        {graded ? "depth" : NULL, "Depth", COLUMN_NUMBER, 1}, // or else the last
        {"choice", "Choice", COLUMN_TEXT, 0},
        {"loss_bb", "Gave up BB", COLUMN_NUMBER, 2},
        {0},
    };
    printf("\n%s (--leak %s): the latest %zu of %zu hands\n", title, id, json_array_size(hands),
           count);
    print_table(columns, hands, OUTPUT_TEXT);
    json_decref(hands);
}

static bool shows_hands(const struct leak_request *request, const char *id, enum leak_state state) {
    return request->only ? leak_request_wants(request, id) : state == LEAK_FOUND;
}

static bool print_leak_hands(const struct leak *leak, struct leak_request *request) {
    const struct detector *detector = leak->detector;
    if (leak->hands.count == 0 || !shows_hands(request, detector->id, leak_state(leak)))
        return true;
    json_t *hands = json_array();
    bool read = add_leak_hands_json(hands, leak, request);
    print_hands(detector->title, detector->id, hands, leak->hands.count, false);
    return read;
}

static bool print_grades(const struct accuracy *accuracy, struct leak_request *request) {
    const char *heading = "\nPush-or-fold decisions that went ungraded:\n";
    for (enum verdict verdict = UNGRADED_TOO_DEEP; verdict < VERDICTS; verdict++)
        if (accuracy->counts[verdict]) {
            printf("%s%7d  %s\n", heading, accuracy->counts[verdict], verdict_text(verdict));
            heading = "";
        }
    if (!accuracy->mistake_count || !shows_hands(request, ACCURACY_ID, accuracy_state(accuracy)))
        return true;
    json_t *hands = json_array();
    bool read = add_mistakes_json(hands, accuracy, request);
    print_hands(ACCURACY_TITLE, ACCURACY_ID, hands, accuracy->mistake_count, true);
    return read;
}

static void print_heading(struct finder *finder, const char *family, const struct filter *of) {
    struct buffer line = {0};
    fputs(finder->printed ? "\n" : "", stdout);
    finder->printed = true;
    buffer_printf(&line, "%s of", family);
    for (size_t i = 0; i < finder->accounts.count; i++)
        buffer_printf(&line, "%s %s (%s)", i ? "," : "", finder->accounts.items[i].name,
                      scope_value_name(SCOPE_ROOM, (int)finder->accounts.items[i].room));
    buffer_add_byte(&line, ':');
    for (enum scope_part part = SCOPE_FORMAT; part < SCOPE_PARTS; part++)
        for (int value = 0; scope_value_name(part, value); value++)
            if (of->scope[part] & BIT(value))
                buffer_printf(&line, " %s", scope_value_name(part, value));
    print_text(buffer_span(&line));
    putchar('\n');
    buffer_destroy(&line);
}

static const struct column leak_columns[] = {
    {"format", NULL, COLUMN_TEXT, 0},
    {"id", NULL, COLUMN_TEXT, 0},
    {"title", "Detector", COLUMN_TEXT, 0},
    {"state", "State", COLUMN_TEXT, 0},
    {"sample", "Sample", COLUMN_NUMBER, 0},
    {"needs", NULL, COLUMN_NUMBER, 0},
    {"actions", NULL, COLUMN_NUMBER, 0},
    {"opportunities", NULL, COLUMN_NUMBER, 0},
    {"value", "%", COLUMN_NUMBER, 1},
    {"threshold", NULL, COLUMN_NUMBER, 0},
    {"chips", NULL, COLUMN_NUMBER, 0},
    {"net_bb", NULL, COLUMN_NUMBER, 1},
    {"why", "Why", COLUMN_TEXT, 0},
    {"doubtful", NULL, COLUMN_NUMBER, 0},
    {0},
};

static bool counts_any_hand(const struct leaks *leaks, const struct leak_request *request) {
    for (int i = 0; i < leaks->count; i++)
        if (leaks->items[i].sample && leak_request_wants(request, leaks->items[i].detector->id))
            return true;
    return false;
}

// Adds the detectors to the list, and in text, prints them. Cash games have no `accuracy`.
static bool take_family(struct finder *finder, const char *name, const struct filter *filter,
                        const struct leaks *leaks, const struct accuracy *accuracy) {
    struct leak_request *request = &finder->request;
    accuracy = leak_request_wants(request, ACCURACY_ID) ? accuracy : NULL;
    json_t *rows = json_array();
    bool read = add_leaks_json(rows, leaks, request) &&
                (!accuracy || add_accuracy_json(rows, accuracy, request));
    if (read && finder->output == OUTPUT_TEXT && json_array_size(rows)) {
        print_heading(finder, name, filter);
        if (counts_any_hand(leaks, request) || (accuracy && accuracy_graded(accuracy)))
            print_table(leak_columns, rows, OUTPUT_TEXT);
        else
            puts("No hand counts toward a detector yet.");
        for (int i = 0; read && i < leaks->count; i++)
            read = print_leak_hands(&leaks->items[i], request);
        read = read && (!accuracy || print_grades(accuracy, request));
    }
    json_array_extend(finder->list, rows);
    json_decref(rows);
    return read;
}

static bool find_in_tournaments(struct finder *finder) {
    struct leak_request *request = &finder->request;
    struct study study;
    bool read = study_load_with_progress(&study, request->store, &finder->accounts, &finder->filter,
                                         &request->error) &&
                take_family(finder, "Tournaments", &study.hands, &study.leaks, &study.accuracy);
    study_destroy(&study);
    return read;
}

static bool find_in_cash(struct finder *finder) {
    struct leak_request *request = &finder->request;
    struct filter filter = finder->filter;
    struct leaks leaks;
    bool read =
        leaks_load_cash(&leaks, request->store, &finder->accounts, &filter, &request->error) &&
        take_family(finder, "Cash games", &filter, &leaks, NULL);
    leaks_destroy(&leaks);
    return read;
}

// In JSON, it adds its fields to `json`.
static bool search(struct finder *finder, json_t *json) {
    struct store *store = finder->request.store;
    struct error *error = &finder->request.error;
    struct findings findings;
    bool read = findings_search(&findings, store, &finder->accounts, &finder->filter, error);
    if (read && finder->output == OUTPUT_JSON)
        read = json_object_update_new(json, findings_json(&findings, store, error)) == 0;
    else if (read)
        read = (finder->output == OUTPUT_CSV ? print_findings_csv : print_findings)(&findings,
                                                                                    store, error);
    finder->printed = true;
    free(findings.items);
    return read;
}

static bool detect(struct finder *finder, json_t *json) {
    unsigned formats = finder->filter.scope[SCOPE_FORMAT];
    if ((formats != BIT(FORMAT_CASH) && !find_in_tournaments(finder)) ||
        (among(formats, FORMAT_CASH) && !find_in_cash(finder)))
        return false;
    json_object_set(json, "list", finder->list);
    if (finder->output == OUTPUT_CSV)
        print_table(leak_columns, finder->list, OUTPUT_CSV);
    return true;
}

// A CSV file has room for one table.
static bool find(struct finder *finder, bool only_ranked) {
    bool searches = only_ranked || (!finder->request.only && finder->output != OUTPUT_CSV);
    json_t *json = json_object();
    bool read = (!searches || search(finder, json)) && (only_ranked || detect(finder, json));
    if (read && finder->output == OUTPUT_JSON)
        json_write_line(stdout, json_incref(json));
    json_decref(json);
    return read;
}

static bool check_id(const char *id) {
    struct buffer ids = {0};
    buffer_printf(&ids, " " ACCURACY_ID " ");
    const struct detector *const families[] = {tournament_detectors, cash_detectors};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const struct detector *detector = families[i]; detector->id; detector++)
            if (!span_has(buffer_span(&ids), detector->id))
                buffer_printf(&ids, "%s ", detector->id);
    char *word = string_format(" %s ", id);
    bool known = !strchr(id, ' ') && span_has(buffer_span(&ids), word);
    if (!known)
        say("--leak is one of these:%s", buffer_string(&ids));
    free(word);
    buffer_destroy(&ids);
    return known;
}

static enum exit_status run(const struct invocation *call) {
    struct finder finder = {0};
    const char *only = option_value(call, &leak_option);
    if (!filter_from_options(call, &finder.filter) || !output_from_options(call, &finder.output) ||
        (only && !check_id(only)))
        return STATUS_USAGE;
    struct store *store = open_database_to_review(database_path(call));
    finder.request =
        (struct leak_request){.store = store, .limit = only ? SIZE_MAX : HANDS_SHOWN, .only = only};
    finder.list = json_array();
    bool chosen = store && choose_accounts(call, store, &finder.filter, &finder.accounts);
    bool done = chosen && find(&finder, !only && option_value(call, &ranked_option));
    if (chosen && !done)
        say("%s", finder.request.error.message);
    json_decref(finder.list);
    free(finder.accounts.items);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command leaks_command = {
    "leaks",
    "[NAME]",
    0,
    1,
    OPTIONS(FILTER_OPTIONS, &ranked_option, &leak_option, &json_option, &csv_option),
    "Find what costs you most, and grade your shoves and calls",
    run};
