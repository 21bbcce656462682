// Tournament results, each tournament, and the push-or-fold drill.
#include <stdlib.h>

#include "core/study/curve.h"
#include "core/study/tournaments/drill.h"
#include "hud/api/resources/answers.h"
#include "hud/api/study_progress.h"
#include "hud/api/tournaments.h"

// Made from assets/ranges by embed.cmake: a line of JSON for each chart.
extern const unsigned char page_ranges[];

// Adds its profit as it ran up, and how many of its kind it leaves out.
static void add_curve(json_t *total, const struct returns *returns, const struct tournaments *all) {
    json_t *points = json_array();
    size_t played = 0;
    int missing = 0;
    money net = 0;
    for (size_t i = 0; i < all->count; i++) {
        const struct summary *result = &all->list[i]->result;
        if (!returns_are_of(returns, all->list[i]))
            continue;
        missing += result->gap != NULL;
        if (result->gap)
            continue;
        net += tournament_won(all->list[i]) - result->cost;
        if (curve_keeps(played++, (size_t)returns->tournaments))
            json_array_append_new(points,
                                  json_pack("{sI so so ss so}", "tournaments", (json_int_t)played,
                                            "started_at", json_time(result->started_at), "net",
                                            json_money(net), "room",
                                            scope_value_name(SCOPE_ROOM, (int)result->room), "id",
                                            json_text(span_of(result->id))));
    }
    json_object_update_new(total, json_pack("{so si}", "curve", points, "missing", missing));
}

json_t *tournaments_answer(struct request *request) {
    struct study study;
    json_t *answer = NULL;
    if (study_load_with_progress(&study, request->store, &request->accounts, &request->filter,
                                 &request->error)) {
        answer = tournaments_json(&study);
        json_object_del(answer, "unread"); // it holds paths, and a report may be passed around
        struct returns_list sums = returns_of(&study.tournaments, false);
        for (size_t i = 0; i < sums.count; i++)
            add_curve(json_array_get(json_object_get(answer, "totals"), i), &sums.items[i],
                      &study.tournaments);
        free(sums.items);
    }
    study_destroy(&study);
    return answer;
}

json_t *tournament_answer(struct request *request) {
    struct tournaments all = {0};
    struct filter filter = every_hand;
    const char *id = request_text(request, "id");
    enum room_id room;
    json_t *answer = NULL;
    filter.scope[SCOPE_ROOM] = request->filter.scope[SCOPE_ROOM];
    if (request_room(request, &room) &&
        tournaments_load(&all, request->store, &request->accounts, &filter, &request->error)) {
        const struct tournament *tournament = tournaments_find(&all, room, span_of(id));
        json_t *hands =
            tournament ? tournament_hands_json(tournament, request->store, &request->error) : NULL;
        if (hands)
            answer = json_pack("{so so}", "result", tournament_json(tournament), "hands", hands);
        else if (!tournament)
            error_set(&request->error, 0, "no tournament has the id %s", id);
    }
    tournaments_destroy(&all);
    return answer;
}

static json_t *load_charts(void) {
    json_t *charts = json_array();
    for (struct span rest = span_of((const char *)page_ranges); rest.size;) {
        struct span line = span_take_line(&rest);
        json_array_append_new(charts, json_loadb(line.data, line.size, 0, NULL));
    }
    return charts;
}

static struct drill_spot spot_of(const json_t *chart, const char *kind) {
    const char *position = json_string_value(json_object_get(chart, "position"));
    struct drill_spot spot = {.facing_shove = strcmp(kind, "shove") != 0,
                              .stack = json_number_value(json_object_get(chart, "stack"))};
    while (spot.shover < POSITION_BB && strcmp(position_name(spot.shover), position) != 0)
        spot.shover++;
    return spot;
}

static json_t *questions_json(const json_t *chart) {
    struct range range;
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        range.plays[hand] = json_number_value(json_object_get(json_object_get(chart, "hands"),
                                                              starting_hand_name(hand).text)) /
                            100;
    json_t *weights = json_array(), *play = json_array(), *fold = json_array();
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        json_array_append_new(weights, json_integer(drill_hand_weight(&range, hand)));
        json_array_append_new(play, json_boolean(drill_is_right(&range, hand, true)));
        json_array_append_new(fold, json_boolean(drill_is_right(&range, hand, false)));
    }
    return json_pack("{so so so}", "weights", weights, "may_play", play, "may_fold", fold);
}

// The charts of a bubble are shown, and never asked: no decision there is graded.
json_t *drill_answer(struct request *request) {
    json_t *charts = load_charts(), *asked = json_array();
    struct drill_spot *spots = allocate(json_array_size(charts), sizeof *spots);
    for (size_t i = 0; i < json_array_size(charts); i++) {
        json_t *chart = json_array_get(charts, i);
        const char *kind = json_string_value(json_object_get(chart, "kind"));
        if (strcmp(kind, "call_icm") == 0)
            continue;
        spots[json_array_size(asked)] = spot_of(chart, kind);
        json_array_append(asked, chart);
    }
    struct study study;
    bool read = study_load_with_progress(&study, request->store, &request->accounts,
                                         &request->filter, &request->error) &&
                drill_weigh_spots(spots, json_array_size(asked), &study.accuracy, request->store,
                                  &request->error);
    for (size_t i = 0; i < json_array_size(asked); i++) {
        json_t *drill = questions_json(json_array_get(asked, i));
        json_object_set_new(drill, "weight", json_figure(spots[i].weight, 2));
        json_object_set_new(json_array_get(asked, i), "drill", drill);
    }
    study_destroy(&study);
    json_decref(asked);
    free(spots);
    return json_keep_if(read,
                        json_pack("{so si}", "charts", charts, "mistake_weight", MISTAKE_WEIGHT));
}
