#include <stdlib.h>

#include "core/study/player_list.h"
#include "hud/api/stats.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { USUAL_LIMIT = 50 };

static const struct option sort_option = {"sort", "KEY", "hands, name, or any statistic's id"};
static const struct option reverse_option = {"reverse", NULL, "Sort the other way"};
static const struct option fewest_option = {"min-hands", "N", "Leave out those with fewer hands"};
static const struct option limit_option = {"limit", "N", "How many; 0 for all, as in JSON and CSV"};

static const char *const usual_stats[] = {"vpip",      "pfr", "three_bet", "fold_to_three_bet",
                                          "cbet_flop", "af",  "wtsd"};

static const struct column first_columns[] = {
    {"name", "Name", COLUMN_TEXT, 0},     {"room", "Room", COLUMN_TEXT, 0},
    {"format", "Format", COLUMN_TEXT, 0}, {"table", "Table", COLUMN_TEXT, 0},
    {"game", NULL, COLUMN_TEXT, 0},       {"money", NULL, COLUMN_TEXT, 0},
    {"hero", NULL, COLUMN_TEXT, 0},       {"hands", "Hands", COLUMN_NUMBER, 0},
    {"warning", NULL, COLUMN_TEXT, 0},
};

static bool read_query(const struct invocation *call, enum output output,
                       struct player_query *query) {
    const char *key = option_value(call, &sort_option);
    int limit = output == OUTPUT_TEXT ? USUAL_LIMIT : 0, fewest = 0;
    struct filter filter;
    if (!filter_from_options(call, &filter))
        return false;
    *query = (struct player_query){
        .filter = filter,
        .search = call->arguments.count ? call->arguments.items[0] : "",
        .all_scopes = option_value(call, &all_option),
        .by_name = key && strcmp(key, "name") == 0,
        .stat = key ? stat_find(span_of(key)) : NULL,
        .reversed = option_value(call, &reverse_option),
    };
    query->by_stat = query->stat;
    if (key && !query->by_name && !query->by_stat && strcmp(key, "hands") != 0) {
        say("--sort is hands, name, or a statistic's id, such as %s",
            stat_nearest(span_of(key))->id);
        return false;
    }
    if (!option_int(call, &limit_option, 0, INT32_MAX, &limit) ||
        !option_int(call, &fewest_option, 0, INT32_MAX, &fewest))
        return false;
    query->limit = (size_t)limit;
    query->fewest_hands = (uint32_t)fewest;
    return true;
}

// The text shows a few statistics and the one sorted by; JSON and CSV have them all.
static struct column *columns_for(const struct player_query *query) {
    struct column *columns = allocate(
        COUNT_OF(first_columns) + catalogue_current()->definitions.stat_count + 1, sizeof *columns);
    struct column *column = columns + COUNT_OF(first_columns);
    memcpy(columns, first_columns, sizeof first_columns);
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        bool shown = stat == query->stat;
        for (size_t i = 0; i < COUNT_OF(usual_stats); i++)
            shown |= strcmp(usual_stats[i], stat->id) == 0;
        *column++ =
            (struct column){stat->id, shown ? stat->label : NULL, COLUMN_NUMBER, stat->decimals};
    }
    return columns;
}

static json_t *value_json(const struct statistic *stat, const struct counters *counters,
                          enum output output) {
    struct figures figures =
        figures_of(stat, counters_pair(counters, (struct stat_cell){.stat = stat}));
    if (output != OUTPUT_TEXT)
        return json_figure_if(figures.has_value, figures.value, stat->decimals);
    return json_sprintf("%s%s", stat_format(stat, figures.pair, stat->decimals).text,
                        figures.has_value && figures.dimmed ? "~" : " ");
}

static json_t *row_json(const struct listed_player *entry, const struct counters *counters,
                        enum output output) {
    json_t *row = json_pack("{so}", "name", json_text(span_of(entry->name)));
    json_object_update_new(row, scope_json(entry->scope));
    for (enum scope_part part = SCOPE_FORMAT; part < SCOPE_PARTS; part++)
        if (entry->mixed & BIT(part))
            json_object_set_new(row, scope_part_name(part), json_string("all"));
    json_object_update_new(row, json_pack("{sb sI sb}", "hero", entry->hero, "hands",
                                          (json_int_t)counters->hands, "warning",
                                          counters->hands < CONVERGED_HANDS));
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        json_object_set_new(row, stat->id, value_json(stat, counters, output));
    return row;
}

static bool print(struct store *store, const struct player_list *player_list,
                  const struct player_query *query, enum output output, struct error *error) {
    struct column *columns = columns_for(query);
    struct list_printer list = list_start(columns, output, "list", player_list->matched);
    struct counters counters = {0};
    bool read = true;
    for (size_t i = 0; read && i < player_list->count; i++) {
        read = player_list_count(store, query, &player_list->items[i], &counters, error);
        if (read)
            list_add(&list, row_json(&player_list->items[i], &counters, output));
    }
    list_finish(&list, read);
    counters_destroy(&counters);
    if (read && output == OUTPUT_TEXT && player_list->count)
        printf(
            "\n%zu of %zu players. ~ rests on under %d opportunities; under %d hands, a player's "
            "frequencies have not converged.\n",
            player_list->count, player_list->matched, SETTLED_OPPORTUNITIES, CONVERGED_HANDS);
    if (player_list->count == 0)
        say("no player matches");
    free(columns);
    return read;
}

static enum exit_status run(const struct invocation *call) {
    struct player_query query;
    enum output output;
    if (!output_from_options(call, &output) || !read_query(call, output, &query))
        return STATUS_USAGE;
    struct store *store = open_database_to_review(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct player_list player_list;
    struct error error;
    bool held = store_hold(store);
    bool read = player_list_load(&player_list, store, &query, &error) &&
                print(store, &player_list, &query, output, &error);
    read = store_release(store, held, &error) && read;
    store_close(store);
    if (!read)
        say("%s", error.message);
    player_list_destroy(&player_list);
    return read ? STATUS_DONE : STATUS_FAILED;
}

const struct command players_command = {"players",
                                        "[TEXT]",
                                        0,
                                        1,
                                        OPTIONS(FILTER_OPTIONS, &all_option, &sort_option,
                                                &reverse_option, &fewest_option, &limit_option,
                                                &json_option, &csv_option),
                                        "List players, or those whose names hold TEXT",
                                        run};
