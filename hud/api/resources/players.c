// One player's tables, and the list of them all.
#include <stdlib.h>

#include "core/query/tables.h"
#include "core/store/notes.h"
#include "core/study/player_list.h"
#include "core/study/shown_hands.h"
#include "hud/api/resources/answers.h"
#include "hud/api/stats.h"

enum { LONGEST_NOTE = 20000 };

static const char *const listed_stats[] = {"vpip", "pfr", "three_bet", "afq", "wtsd"};

static const char *const seat_stats[] = {
    "vpip",          "pfr",       "three_bet",         "fold_to_three_bet", "steal",
    "fold_vs_steal", "cbet_flop", "fold_to_cbet_flop", "check_raise",       "af",
    "wtsd",          "wsd"};

// Adds who they are, with their note and label.
static bool add_identity(json_t *json, struct request *request, const struct account *account) {
    struct span name = span_of(account->name);
    struct buffer note = {0}, label = {0};
    bool read = store_note(request->store, account->room, name, &note, &request->error) &&
                store_label(request->store, account->room, name, &label, &request->error);
    json_object_update_new(json,
                           json_pack("{so ss sb so so}", "name", json_text(name), "room",
                                     scope_value_name(SCOPE_ROOM, (int)account->room), "hero",
                                     account->hero, "note", json_text_if_any(buffer_span(&note)),
                                     "label", json_text_if_any(buffer_span(&label))));
    buffer_destroy(&note);
    buffer_destroy(&label);
    return read;
}

// The first of the request's accounts that has hands under its filter, or else the first in its
// rooms. Destroy it even on failure.
static bool load_subject(struct request *request, struct player_stats *subject) {
    bool whole_scope = strchr(request_text(request, "scope"), '.');
    const struct account *first = NULL;
    *subject = (struct player_stats){0};
    for (size_t i = 0; i < request->accounts.count; i++) {
        const struct account *account = &request->accounts.items[i];
        struct filter filter = request->filter;
        if (!among(filter.scope[SCOPE_ROOM], account->room))
            continue;
        filter.scope[SCOPE_ROOM] = BIT(account->room);
        player_stats_destroy(subject);
        if (!(request_flag(request, "in_full") ? player_stats_load_in_full : player_stats_load)(
                subject, request->store, account->name, &filter, whole_scope, &request->error))
            return false;
        subject->account = *account;
        if (subject->counters.hands)
            return true;
        first = first ? first : account;
    }
    return first || fail_with(&request->error, "%s",
                              request_flag(request, "player")
                                  ? "nobody has that name, in the rooms that the filter leaves"
                                  : "no hand here says whose history it is; import your own "
                                    "histories, or widen the filter");
}

// Of their room, and as the options alone leave them.
static json_t *scopes_json(const struct request *request, const struct player_stats *subject) {
    json_t *scopes = json_array();
    for (size_t i = 0; i < subject->profiles.count; i++) {
        const struct profile *profile = &subject->profiles.items[i];
        if (profile->scope.part[SCOPE_ROOM] != subject->account.room ||
            !filter_wants_scope(&request->unscoped, profile->scope))
            continue;
        struct filter alone = filter_of_scope(profile->scope);
        json_t *scope = scope_json(profile->scope);
        json_object_update_new(scope,
                               json_pack("{sI so}", "hands", (json_int_t)profile->counters.hands,
                                         "scope", scope_parameter_json(&alone)));
        json_array_append_new(scopes, scope);
    }
    return scopes;
}

static json_t *heroes_json(const struct request *request) {
    json_t *list = json_array();
    struct accounts heroes = {0};
    store_heroes(request->store, &heroes, &(struct error){0});
    for (size_t i = 0; i < heroes.count; i++)
        if (among(request->unscoped.scope[SCOPE_ROOM], heroes.items[i].room))
            json_array_append_new(
                list, json_pack("{so ss}", "name", json_text(span_of(heroes.items[i].name)), "room",
                                scope_value_name(SCOPE_ROOM, (int)heroes.items[i].room)));
    free(heroes.items);
    return list;
}

// By each cell's name. Most players have nothing in most cells, and those are left out.
static void add_cells(json_t *cells, const struct player_stats *subject,
                      const struct stat_table *table) {
    struct stat_cell cell;
    for (const struct stat_row *row = table->rows; row->name; row++)
        for (const struct stat_column *column = stat_table_columns(table); column->heading;
             column++)
            if (stat_table_cell(row, column, &cell) &&
                counters_sum(&subject->counters, cell).opportunities)
                json_object_set_new(cells, stat_cell_name(cell).text, cell_json(subject, cell));
}

json_t *tables_answer(struct request *request) {
    struct player_stats subject;
    json_t *answer = NULL;
    if (load_subject(request, &subject)) {
        json_t *shown = json_array(), *cells = json_object();
        for (const struct stat_table *table = stat_tables(); table->name; table++)
            if (stat_table_is_shown(table, subject.formats)) {
                json_array_append_new(shown, json_string(table->name));
                add_cells(cells, &subject, table);
            }
        answer = json_pack("{sI sI sb so so so so so}", "hands", (json_int_t)subject.counters.hands,
                           "doubtful", (json_int_t)subject.counters.doubtful, "warning",
                           subject.counters.hands < CONVERGED_HANDS, "scope",
                           scope_parameter_json(&subject.filter), "scopes",
                           scopes_json(request, &subject), "heroes",
                           subject.account.hero ? heroes_json(request) : json_array(), "tables",
                           shown, "cells", cells);
        answer = json_keep_if(add_identity(answer, request, &subject.account), answer);
    }
    player_stats_destroy(&subject);
    return answer;
}

// The named player in the scope's room, who need not have played.
static bool named_account(struct request *request, struct account *account) {
    struct span name = span_of(request_text(request, "player"));
    *account = (struct account){0};
    span_copy(name, account->name, sizeof account->name);
    if (!request_room(request, &account->room))
        return false;
    for (size_t i = 0; i < request->accounts.count; i++)
        account->hero |=
            request->accounts.items[i].room == account->room && request->accounts.items[i].hero;
    return (name.size && name.size <= MAX_NAME_SIZE) ||
           fail_with(&request->error, "a name has from 1 to %d bytes", MAX_NAME_SIZE);
}

json_t *shown_answer(struct request *request) {
    struct account account;
    struct shown_hands shown;
    if (!named_account(request, &account) ||
        !shown_hands_count(&shown, request->store, &account, &request->filter, &request->error))
        return NULL;
    json_t *lines = json_object();
    for (enum preflop_line line = 0; line < PREFLOP_LINES; line++) {
        json_t *counts = json_object();
        for (int hand = 0; hand < STARTING_HANDS; hand++)
            if (shown.counts[line][hand])
                json_object_set_new(counts, starting_hand_name(hand).text,
                                    json_integer(shown.counts[line][hand]));
        json_object_set_new(lines, preflop_line_name(line), counts);
    }
    return json_pack("{so}", "lines", lines);
}

static void add_cell(json_t *cells, const struct counters *counters, struct stat_cell cell) {
    struct figures figures = figures_of(cell.stat, counters_pair(counters, cell));
    json_object_set_new(cells, stat_cell_name(cell).text, figures_json(cell.stat, &figures));
}

json_t *seat_answer(struct request *request) {
    struct account account;
    struct counters counters = {0};
    struct filter filter = every_hand; // as the HUD would show them
    memcpy(filter.scope, request->filter.scope, sizeof filter.scope);
    if (!named_account(request, &account) ||
        !store_counters(request->store, account.room, span_of(account.name), &filter, &counters,
                        &request->error))
        return NULL;
    json_t *cells = json_object();
    for (size_t i = 0; i < COUNT_OF(seat_stats); i++) {
        const struct statistic *stat = stat_find(span_of(seat_stats[i]));
        add_cell(cells, &counters, (struct stat_cell){.stat = stat});
        for (int pot = POT_LIMPED; pot <= POT_THREE_BET && !stat_is_preflop(stat); pot++)
            add_cell(cells, &counters,
                     (struct stat_cell){stat, {.part[SPLIT_POT_TYPE] = (uint8_t)BIT(pot)}});
    }
    json_t *answer = json_pack("{sI so}", "hands", (json_int_t)counters.hands, "cells", cells);
    counters_destroy(&counters);
    return json_keep_if(add_identity(answer, request, &account), answer);
}

static bool add_listed(json_t *list, struct request *request, const struct player_query *query,
                       const struct listed_player *entry) {
    struct account account = {entry->scope.part[SCOPE_ROOM], .hero = entry->hero};
    span_copy(span_of(entry->name), account.name, sizeof account.name);
    struct counters counters = {0};
    bool read = player_list_count(request->store, query, entry, &counters, &request->error);
    json_t *cells = json_object();
    for (size_t i = 0; i < COUNT_OF(listed_stats); i++)
        add_cell(cells, &counters, (struct stat_cell){.stat = stat_find(span_of(listed_stats[i]))});
    counters_destroy(&counters);
    json_t *row = json_pack("{sI ss ss so}", "hands", (json_int_t)entry->hands, "format",
                            scope_name(entry->scope, SCOPE_FORMAT), "table",
                            scope_name(entry->scope, SCOPE_TABLE), "cells", cells);
    json_array_append_new(list, row);
    return read && add_identity(row, request, &account);
}

json_t *players_answer(struct request *request) {
    const char *sort = request_text(request, "sort");
    struct player_query query = {.search = request_text(request, "search"),
                                 .in_notes = true,
                                 .filter = request->filter,
                                 .fewest_hands = (uint32_t)request_number(request, "fewest"),
                                 .stat = stat_find(span_of(sort)),
                                 .by_name = strcmp(sort, "name") == 0,
                                 .reversed = request_flag(request, "reverse"),
                                 .limit = request_page(request, SIZE_MAX / 4).end};
    query.by_stat = query.stat;
    struct player_list players;
    bool read = player_list_load(&players, request->store, &query, &request->error);
    json_t *list = json_array();
    for (size_t i = request_page(request, players.count).first; read && i < players.count; i++)
        read = add_listed(list, request, &query, &players.items[i]);
    json_t *answer = json_pack("{sI so}", "matched", (json_int_t)players.matched, "list", list);
    player_list_destroy(&players);
    return json_keep_if(read, answer);
}

json_t *note_change(struct request *request) {
    struct account account;
    struct span text = span_trim(span_of(request_text(request, "text")));
    return json_done_if(named_account(request, &account) &&
                        (text.size <= LONGEST_NOTE ||
                         fail_with(&request->error, "a note has at most %d bytes", LONGEST_NOTE)) &&
                        store_set_note(request->store,
                                       &(struct note){account.room, span_of(account.name), text},
                                       &request->error));
}
