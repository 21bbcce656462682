// Winnings: their sums, curves, sittings and breakdowns.
#include <stdlib.h>

#include "core/study/curve.h"
#include "hud/api/resources/answers.h"
#include "hud/api/winnings.h"

// NULL on failure. They are good until the next request.
static const struct hand_results *select_results(struct request *request,
                                                 const struct filter *filter) {
    struct api *api = request->api;
    return kept_results_select(&api->kept, &api->selected, request->store, &request->accounts,
                               filter, &request->error)
               ? &api->selected
               : NULL;
}

static json_t *money_kind_json(const struct winnings *winnings) {
    const struct hand_result *first = &winnings->first;
    struct filter filter = {.currencies = BIT(first->currency)};
    filter.scope[SCOPE_FORMAT] = BIT(first->scope.part[SCOPE_FORMAT]);
    filter.scope[SCOPE_MONEY] = BIT(first->scope.part[SCOPE_MONEY]);
    json_t *json = winnings_json(winnings);
    json_object_set_new(json, "scope", scope_parameter_json(&filter));
    return json;
}

static json_t *curve_json(const struct hand_results *results, const struct winnings *money_kind) {
    struct curve_point *points = allocate(MOST_CURVE_POINTS, sizeof *points);
    json_t *curve = json_array();
    for (size_t i = 0, count = curve_of(points, results, money_kind); i < count; i++) {
        json_t *sums = json_array(), *blinds = json_array();
        for (enum curve_line line = 0; line < CURVE_LINES; line++) {
            json_array_append_new(sums,
                                  json_money_if(!money_kind->mixes_levels, points[i].sums[line]));
            json_array_append_new(blinds, json_figure(points[i].blinds[line], 2));
        }
        json_array_append_new(
            curve, json_pack("{sI so so so so}", "hands", (json_int_t)points[i].hands, "from",
                             json_time(points[i].first_played_at), "to",
                             json_time(points[i].last_played_at), "money", sums, "bb", blinds));
    }
    free(points);
    return curve;
}

json_t *results_answer(struct request *request) {
    const struct hand_results *results = select_results(request, &request->unscoped);
    if (!results)
        return NULL;
    struct winnings_list kinds = {0};
    winnings_group(&kinds, results->items, results->count, BY_MONEY_KIND);
    json_t *totals = json_array();
    size_t chosen = 0;
    for (size_t i = 0; i < kinds.count; i++) {
        json_t *total = money_kind_json(&kinds.items[i]);
        if (json_equal(json_object_get(total, "scope"),
                       json_object_get(request->parameters, "scope")))
            chosen = i;
        json_array_append_new(totals, total);
    }
    json_t *answer =
        json_pack("{so sI so}", "totals", totals, "chosen", (json_int_t)chosen, "curve",
                  kinds.count ? curve_json(results, &kinds.items[chosen]) : json_array());
    free(kinds.items);
    return answer;
}

struct ranked_sitting {
    double rank;
    const struct winnings *sum;
};

static int by_rank(const void *left, const void *right) {
    const struct ranked_sitting *a = left, *b = right;
    return a->rank != b->rank ? (a->rank < b->rank ? -1 : 1)
                              : (a->sum < b->sum) - (a->sum > b->sum);
}

// Sittings are found among all the hands, as `winnings` finds them, and then narrowed to the scope.
json_t *sittings_answer(struct request *request) {
    int order;
    const struct hand_results *results;
    if (!request_choice(request, "sort", winnings_order_words, &order) ||
        !(results = select_results(request, &request->unscoped)))
        return NULL;
    struct winnings_list sums = {0};
    for (size_t first = 0, end; first < results->count; first = end) {
        end = results_sitting_end(results, first);
        winnings_group(&sums, results->items + first, end - first, BY_MONEY_KIND);
    }
    struct ranked_sitting *sittings = allocate(sums.count + 1, sizeof *sittings);
    size_t count = 0;
    for (size_t i = 0; i < sums.count; i++) {
        const struct winnings *sum = &sums.items[i];
        if (filter_wants_scope(&request->filter, sum->first.scope) &&
            among(request->filter.currencies, sum->first.currency))
            sittings[count++] = (struct ranked_sitting){
                winnings_rank(sum, (enum winnings_order)order, request_flag(request, "reverse")),
                sum};
    }
    qsort(sittings, count, sizeof *sittings, by_rank);
    json_t *list = json_array();
    struct list_page page = request_page(request, count);
    for (size_t i = page.first; i < page.end; i++)
        json_array_append_new(list, winnings_json(sittings[i].sum));
    free(sittings);
    free(sums.items);
    return json_pack("{sI so}", "matched", (json_int_t)count, "list", list);
}

// The parameters that list a group's hands; null where no filter can say which those are.
static json_t *link_json(const struct breakdown_group *group, enum breakdown_kind kind) {
    if (kind == BY_OPPONENT)
        return json_pack(
            "{so so}", "against", json_text(span_of(group->key)), "also",
            json_sprintf("room == %s", scope_name(group->winnings.first.scope, SCOPE_ROOM)));
    if (strcmp(group->key, "unknown") == 0)
        return json_null();
    if (kind == BY_MONTH)
        return json_pack("{ss}", "during", group->key);
    return json_pack("{so}", "also",
                     kind == BY_CARDS      ? json_sprintf("cards in \"%s\"", group->key)
                     : kind == BY_POSITION ? json_sprintf("position == %s", group->key)
                                           : json_sprintf("big_blind == %s", group->key));
}

json_t *breakdown_answer(struct request *request) {
    int kind, order;
    const struct hand_results *results;
    if (!request_choice(request, "by", breakdown_words, &kind) ||
        !request_choice(request, "sort", winnings_order_words, &order) ||
        !(results = select_results(request, &request->filter)))
        return NULL;
    struct breakdown breakdown;
    bool read = breakdown_load(&breakdown, (enum breakdown_kind)kind, request->store, results,
                               &request->accounts, &request->error);
    if (request_flag(request, "sort"))
        breakdown_sort(&breakdown, (enum winnings_order)order, request_flag(request, "reverse"));
    json_t *list = json_array();
    struct list_page page = request_page(request, breakdown.count);
    for (size_t i = page.first; i < page.end; i++) {
        json_t *row = breakdown_group_json(breakdown.list[i], (enum breakdown_kind)kind);
        json_object_set_new(row, "link", link_json(breakdown.list[i], (enum breakdown_kind)kind));
        json_array_append_new(list, row);
    }
    json_t *answer = json_pack("{sI so}", "matched", (json_int_t)breakdown.count, "list", list);
    breakdown_destroy(&breakdown);
    return json_keep_if(read, answer);
}
