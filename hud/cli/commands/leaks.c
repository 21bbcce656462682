#include <stdlib.h>

#include "hud/api/leaks.h"
#include "hud/api/study_progress.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { HANDS_SHOWN = 5 };

static const struct option leak_option = {"leak", "ID", "Only this detector, with all its hands"};

struct finder {
    struct accounts accounts;
    struct filter filter;
    enum output output;
    struct leak_request request;
    json_t *list;
};

static const char *text_at(const json_t *row, const char *key) {
    return json_string_value(json_object_get(row, key));
}

static void print_hands(const json_t *leak) {
    bool graded = json_object_get(leak, "ungraded");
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
    json_t *hands = json_object_get(leak, "hands");
    printf("\n%s (--leak %s): the latest %zu of %d hands\n", text_at(leak, "title"),
           text_at(leak, "id"), json_array_size(hands),
           (int)json_integer_value(json_object_get(leak, "hand_count")));
    print_table(columns, hands, OUTPUT_TEXT);
}

static void print_ungraded(const json_t *reasons) {
    if (json_array_size(reasons))
        puts("\nPush-or-fold decisions that went ungraded:");
    for (size_t i = 0; i < json_array_size(reasons); i++) {
        json_t *reason = json_array_get(reasons, i);
        printf("%7d  %s\n", (int)json_integer_value(json_object_get(reason, "decisions")),
               text_at(reason, "why"));
    }
}

static void print_heading(const struct finder *finder, const char *family,
                          const struct filter *of) {
    struct buffer line = {0};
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

// Adds the detectors to the list, and in text, prints them.
static void take_family(struct finder *finder, json_t *family, const char *name,
                        const struct filter *filter) {
    bool any_hands = false;
    for (size_t i = 0; i < json_array_size(family); i++)
        any_hands |= json_integer_value(json_object_get(json_array_get(family, i), "sample")) > 0;

    if (finder->output == OUTPUT_TEXT && json_array_size(family)) {
        fputs(json_array_size(finder->list) ? "\n" : "", stdout);
        print_heading(finder, name, filter);
        if (any_hands)
            print_table(leak_columns, family, OUTPUT_TEXT);
        else
            puts("No hand counts toward a detector yet.");
        for (size_t i = 0; i < json_array_size(family); i++) {
            json_t *leak = json_array_get(family, i);
            print_ungraded(json_object_get(leak, "ungraded"));
            if (json_array_size(json_object_get(leak, "hands")) &&
                (finder->request.only || strcmp(text_at(leak, "state"), "found") == 0))
                print_hands(leak);
        }
    }
    json_array_extend(finder->list, family);
}

static bool find_in_tournaments(struct finder *finder) {
    struct leak_request *request = &finder->request;
    struct study study;
    json_t *family = json_array();
    bool read = study_load_with_progress(&study, request->store, &finder->accounts, &finder->filter,
                                         &request->error) &&
                add_leaks_json(family, &study.leaks, request) &&
                add_accuracy_json(family, &study.accuracy, request);
    if (read)
        take_family(finder, family, "Tournaments", &study.hands);
    json_decref(family);
    study_destroy(&study);
    return read;
}

static bool find_in_cash(struct finder *finder) {
    struct leak_request *request = &finder->request;
    struct filter filter = finder->filter;
    struct leaks leaks;
    json_t *family = json_array();
    bool read =
        leaks_load_cash(&leaks, request->store, &finder->accounts, &filter, &request->error) &&
        add_leaks_json(family, &leaks, request);
    if (read)
        take_family(finder, family, "Cash games", &filter);
    json_decref(family);
    leaks_destroy(&leaks);
    return read;
}

static bool find(struct finder *finder) {
    unsigned formats = finder->filter.scope[SCOPE_FORMAT];
    if ((formats != BIT(FORMAT_CASH) && !find_in_tournaments(finder)) ||
        (among(formats, FORMAT_CASH) && !find_in_cash(finder)))
        return false;
    if (finder->output == OUTPUT_JSON)
        json_write_line(stdout, json_pack("{sO}", "list", finder->list));
    else if (finder->output == OUTPUT_CSV)
        print_table(leak_columns, finder->list, OUTPUT_CSV);
    return true;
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
    bool done = chosen && find(&finder);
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
    OPTIONS(FILTER_OPTIONS, &leak_option, &json_option, &csv_option),
    "Look for costly habits, and grade your shoves and calls",
    run};
