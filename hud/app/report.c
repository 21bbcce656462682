// It follows the links that the page's views have, the likeliest first, until the file is full.
#include "hud/app/report.h"

#include <stdlib.h>
#include <time.h>

#include "core/study/breakdown.h"
#include "hud/api/filters.h"
#include "hud/app/answer_book.h"
#include "hud/app/page.h"
#include "hud/base/dates.h"
#include "hud/base/output_file.h"

enum {
    MOST_BYTES_AFTER_HANDS = 7 << 20,
    MOST_BYTES = 13 << 20,
    HANDS_SEARCHED = 5000, // the latest, for those behind each cell
    MOST_CELLS = 100000,   // in the opponents' tables, which are most of the time taken
    MOST_HANDS_BY_OPPONENT = 200000,
    MOST_TOURNAMENTS_OPENED = 20,
    MOST_SITTINGS_OPENED = 5,
    MOST_SHOWN_HANDS = 100000, // that are read for all the players' grids
};

#define ALL "100000"
#define LATEST_HANDS "300"
#define USUAL_MARKED_HANDS "200"
#define HANDS_OF_A_LINK "12"
#define HANDS_OF_A_CELL "4"
#define MOST_PLAYERS "500"
#define MOST_ROWS "1000"

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

#define each_in(item, object, key)                                                                 \
    for (size_t at = 0; ((item) = json_array_get(json_object_get(object, key), at)); at++)

// The page asks for a hand and its seats under no filter. Each seat costs a count of their hands.
static void add_hand(struct answer_book *book, const json_t *row, bool with_seats) {
    json_t *options = book->options, *player;
    book->options = NULL;
    json_t *hand = answer_book_ask(
        book, "hand",
        json_pack("{ss ss}", "id", text_at(row, "hand"), "scope", text_at(row, "room")), NULL);
    each_in(player, hand, "players") {
        if (with_seats && !json_is_true(json_object_get(player, "alias")))
            answer_book_add(book, "seat",
                            json_pack("{ss ss}", "player", text_at(player, "name"), "scope",
                                      text_at(hand, "scope")));
    }
    json_decref(hand);
    book->options = options;
}

// Takes over both. Hands that were not asked for by an option stop once their share is full.
static void add_list(struct answer_book *book, json_t *parameters, json_t *hidden, bool required) {
    json_t *list = NULL, *row;
    if (required || book->bytes < MOST_BYTES_AFTER_HANDS)
        list = answer_book_ask(book, "hands", json_incref(parameters), hidden);
    each_in(row, list, "list") add_hand(book, row, required);
    json_decref(list);
    json_decref(parameters);
    json_decref(hidden);
}

static json_t *limit(const char *count) {
    return json_pack("{ss}", "limit", count);
}

static json_t *time_text(const json_t *seconds) {
    return json_sprintf("%lld", json_integer_value(seconds));
}

static void add_money_kind(struct answer_book *book, const json_t *total) {
    const char *scope = text_at(total, "scope");
    json_t *hidden = limit(MOST_ROWS);
    answer_book_add(book, "results", json_pack("{ss}", "scope", scope));
    json_t *sittings = answer_book_ask(book, "sittings", json_pack("{ss}", "scope", scope), hidden);
    const json_t *list = json_object_get(sittings, "list");
    for (size_t i = 0; i < MIN(json_array_size(list), MOST_SITTINGS_OPENED); i++) {
        const json_t *sitting = json_array_get(list, i);
        add_list(book,
                 json_pack("{ss so so}", "scope", scope, "since",
                           time_text(json_object_get(sitting, "from")), "until",
                           time_text(json_object_get(sitting, "to"))),
                 limit(HANDS_OF_A_LINK), false);
    }
    json_decref(sittings);
    bool few = json_integer_value(json_object_get(total, "hands")) <= MOST_HANDS_BY_OPPONENT;
    for (const char *const *by = breakdown_words; *by; by++)
        if (few || by != &breakdown_words[BY_OPPONENT])
            json_decref(answer_book_ask(book, "breakdown",
                                        json_pack("{ss ss}", "scope", scope, "by", *by), hidden));
    json_decref(hidden);
}

static void add_findings(struct answer_book *book) {
    json_t *findings = answer_book_ask(book, "findings", json_object(), NULL), *finding, *row;
    for (const char *const *key = (const char *const[]){"ranked", "suspects", NULL}; *key; key++)
        each_in(finding, findings, *key) {
            for (size_t i = 0; (row = json_array_get(json_object_get(finding, "hands"), i)); i++)
                add_hand(book, row, false);
        }
    json_decref(findings);
}

// The first `count` among the latest hands.
static json_t *limit_since(const char *count, int64_t since) {
    return json_pack("{ss so}", "limit", count, "since", json_sprintf("%lld", (long long)since));
}

static void add_study(struct answer_book *book, int64_t since) {
    add_findings(book);
    json_t *leaks = answer_book_ask(book, "leaks", json_object(), NULL), *leak, *row;
    each_in(leak, leaks, "leaks") {
        if (json_integer_value(json_object_get(leak, "hand_count")))
            add_list(book,
                     json_pack("{ss ss*}", "leak", text_at(leak, "id"), "bracket",
                               text_at(leak, "bracket")),
                     limit_since(HANDS_OF_A_LINK,
                                 strcmp(text_at(leak, "format"), "cash") == 0 ? since : 0),
                     false);
        for (size_t i = 0; (row = json_array_get(json_object_get(leak, "hands"), i)); i++)
            add_hand(book, row, false);
    }
    json_decref(leaks);
    answer_book_add(book, "drill", json_object());
    json_t *tournaments = answer_book_ask(book, "tournaments", json_object(), NULL);
    const json_t *list = json_object_get(tournaments, "list");
    for (size_t age = 1; age <= MIN(json_array_size(list), MOST_TOURNAMENTS_OPENED); age++) {
        row = json_array_get(list, json_array_size(list) - age);
        answer_book_add(
            book, "tournament",
            json_pack("{ss* ss}", "id", text_at(row, "id"), "scope", text_at(row, "room")));
        add_list(
            book,
            json_pack("{ss* ss}", "tournament", text_at(row, "id"), "scope", text_at(row, "room")),
            limit(HANDS_OF_A_LINK), false);
    }
    json_decref(tournaments);
}

static void add_cell_hands(struct answer_book *book, const json_t *tables, int64_t since) {
    const char *cell;
    json_t *figures;
    json_object_foreach(json_object_get(tables, "cells"), cell, figures) {
        add_list(book,
                 json_pack("{ss ss so}", "player", text_at(tables, "name"), "scope",
                           text_at(tables, "scope"), "also", json_sprintf("had(%s)", cell)),
                 limit_since(HANDS_OF_A_CELL, since), false);
    }
}

// Their largest scope, any others, and the sum of those. Returns the first.
static json_t *add_player(struct answer_book *book, const char *name, const char *room) {
    json_t *tables =
        answer_book_ask(book, "tables", json_pack("{ss ss}", "player", name, "scope", room), NULL);
    json_t *scope;
    if (json_array_size(json_object_get(tables, "scopes")) < 2)
        return tables;
    for (size_t i = 1; (scope = json_array_get(json_object_get(tables, "scopes"), i)); i++)
        answer_book_add(book, "tables",
                        json_pack("{ss ss}", "player", name, "scope", text_at(scope, "scope")));
    answer_book_add(book, "tables",
                    json_pack("{ss so}", "player", name, "scope", json_sprintf("%s.....", room)));
    return tables;
}

static void add_heroes(struct answer_book *book, int64_t since) {
    json_t *first = answer_book_ask(book, "tables", json_object(), NULL), *hero;
    each_in(hero, first, "heroes") {
        json_t *tables = add_player(book, text_at(hero, "name"), text_at(hero, "room"));
        add_cell_hands(book, tables, since);
        json_decref(tables);
    }
    json_decref(first);
}

static void add_players(struct answer_book *book) {
    json_t *hidden = limit(MOST_PLAYERS), *player;
    json_t *players = answer_book_ask(book, "players", json_object(), hidden);
    json_int_t hands_read = 0;
    size_t cells = 0;
    each_in(player, players, "list") {
        if (book->bytes >= MOST_BYTES || cells >= MOST_CELLS)
            break;
        json_t *tables = add_player(book, text_at(player, "name"), text_at(player, "room"));
        json_int_t hands = json_integer_value(json_object_get(tables, "hands"));
        size_t scopes = json_array_size(json_object_get(tables, "scopes"));
        cells += json_object_size(json_object_get(tables, "cells")) * MIN(scopes, 3);
        if (hands && hands_read + hands <= MOST_SHOWN_HANDS) {
            hands_read += hands;
            answer_book_add(book, "shown",
                            json_pack("{ss ss}", "player", text_at(tables, "name"), "scope",
                                      text_at(tables, "scope")));
        }
        json_decref(tables);
    }
    json_decref(players);
    json_decref(hidden);
}

// The heroes' results under the book's filter, which are good until its next question.
static const struct hand_results *results_of(struct answer_book *book) {
    struct where where;
    struct filter filter;
    struct filter_mistake mistake = {0};
    struct accounts heroes = {0};
    struct api *api = book->api;
    where_init(&where);
    book->failed = !filter_read(&filter, &where, book->options, &mistake) ||
                   !store_heroes(api->store, &heroes, &mistake.error) ||
                   !kept_results_select(&api->kept, &api->selected, api->store, &heroes, &filter,
                                        &mistake.error);
    book->error = mistake.error;
    where_destroy(&where);
    free(heroes.items);
    return &api->selected;
}

// The page names the sitting by whole minutes, as the commands' options do.
static void narrow_to_last_sitting(json_t *options, const struct hand_results *results) {
    int64_t to = results->items[results->count - 1].played_at;
    int64_t from = results->items[results_last_sitting(results)].played_at;
    if (!to)
        return;
    json_object_set_new(options, "from", json_string(date_format(from).text));
    json_object_set_new(options, "to", json_string(date_format(to).text));
}

static void fill(struct answer_book *book, const struct report_plan *plan) {
    const struct hand_results *results = results_of(book);
    size_t count = results->count;
    int64_t since = count > HANDS_SEARCHED ? results->items[count - HANDS_SEARCHED].played_at : 0;
    if (count && plan->last_sitting)
        narrow_to_last_sitting(book->options, results);

    json_t *ids = json_array();
    for (size_t i = 0; i < plan->hand_ids->count; i++)
        json_array_append_new(ids, json_text(span_of(plan->hand_ids->items[i])));
    add_list(book, json_pack("{ss}", "only", "ids"), json_pack("{ss so}", "limit", ALL, "ids", ids),
             true);
    add_list(book, json_pack("{ss}", "only", "marked"),
             limit(plan->marked ? ALL : USUAL_MARKED_HANDS), true);
    add_list(book, json_object(), limit(plan->last_sitting ? ALL : LATEST_HANDS), true);

    answer_book_add(book, "catalogue", json_object());
    json_t *sums = answer_book_ask(book, "results", json_object(), NULL), *total;
    each_in(total, sums, "totals") add_money_kind(book, total);
    json_decref(sums);
    add_study(book, since);
    if (count)
        add_heroes(book, since);
    add_players(book);
}

bool report_write(struct api *api, const struct report_plan *plan, const char *path,
                  struct error *error) {
    if (!page_may_replace(path))
        return fail_with(error, "%s is there already and is not a report, so it is left as it is",
                         path);
    struct answer_book book = {api, json_deep_copy(plan->options), .answers = json_object()};
    api_reset(api);
    fill(&book, plan);
    json_t *report = json_pack("{sI so sb ss? so}", "written_at", (json_int_t)time(NULL), "filters",
                               book.options, "last_sitting", plan->last_sitting, "opening_list",
                               plan->hand_ids->count ? "ids"
                               : plan->marked        ? "marked"
                                                     : NULL,
                               "answers", book.answers);
    struct buffer page = {0};
    page_build(&page, report);
    *error = book.error;
    bool written = !book.failed && file_write_text(path, buffer_span(&page), error);
    buffer_destroy(&page);
    json_decref(report);
    return written;
}
