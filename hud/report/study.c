// Tournament results, the score, the leaks and the ranges.
#include <stdlib.h>

#include "hud/api/leaks.h"
#include "hud/api/study_progress.h"
#include "hud/api/tournaments.h"
#include "hud/report/report_internal.h"

enum { MOST_TOURNAMENTS = 2000, HANDS_PER_LEAK = 12, MOST_MISTAKES = 200 };

static bool counts_in(const struct tournament *tournament, const json_t *total) {
    const struct summary *result = &tournament->result;
    const char *unit = json_string_value(json_object_get(total, "currency"));
    const char *format = json_string_value(json_object_get(total, "format"));
    return !result->gap && strcmp(result->unit, unit ? unit : "") == 0 &&
           result->spin == (strcmp(format, scope_value_name(SCOPE_FORMAT, FORMAT_SPIN)) == 0);
}

static json_t *curve_json(const struct tournaments *tournaments, const json_t *total) {
    json_t *points = json_array();
    size_t played = 0, count = (size_t)json_integer_value(json_object_get(total, "tournaments"));
    money net = 0;
    for (size_t i = 0; i < tournaments->count; i++) {
        const struct tournament *tournament = tournaments->list[i];
        if (!counts_in(tournament, total))
            continue;
        net += tournament_won(tournament) - tournament->result.cost;
        if (curve_keeps(played++, count))
            json_array_append_new(points, json_pack("[IIo]", (json_int_t)played,
                                                    (json_int_t)tournament->result.started_at,
                                                    json_figure((double)net / 100, 2)));
    }
    return points;
}

static void link_to_replayer(struct page_builder *builder, json_t *row) {
    struct hand_numbers found = {0};
    struct span id = span_of(json_string_value(json_object_get(row, "hand")));
    (void)attempt(builder, store_find_hands(builder->store, id, &found, &builder->error));
    for (size_t i = 0; i < found.count; i++) {
        int place = embed_hand(builder, found.items[i].number, false);
        if (place != NOT_EMBEDDED &&
            json_equal(json_object_get(json_array_get(builder->hands, (size_t)place), "room"),
                       json_object_get(row, "room")))
            json_object_set_new(row, "place", json_integer(place));
    }
    free(found.items);
}

static json_t *leaks_json(struct page_builder *builder, const struct study *study) {
    json_t *list = json_array();
    struct leak_request request = {.store = builder->store, .limit = HANDS_PER_LEAK};
    struct filter filter = builder->filter;
    struct leaks cash = {0};
    bool read = add_leaks_json(list, &study->leaks, &request);
    request.limit = MOST_MISTAKES;
    read = read && add_accuracy_json(list, &study->accuracy, &request);
    request.limit = HANDS_PER_LEAK;
    if (read && among(filter.scope[SCOPE_FORMAT], FORMAT_CASH))
        read = leaks_load_cash(&cash, builder->store, &builder->heroes, &filter, &request.error) &&
               add_leaks_json(list, &cash, &request);
    leaks_destroy(&cash);
    (void)attempt(builder, read || fail_with(&builder->error, "%s", request.error.message));

    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *hands = json_object_get(json_array_get(list, i), "hands");
        for (size_t hand = 0; hand < json_array_size(hands); hand++)
            link_to_replayer(builder, json_array_get(hands, hand));
    }
    return list;
}

json_t *study_section(struct page_builder *builder) {
    struct study study = {0};
    json_t *section = NULL;
    if (attempt(builder, study_load_with_progress(&study, builder->store, &builder->heroes,
                                                  &builder->filter, &builder->error))) {
        section = tournaments_json(&study);
        json_t *totals = json_object_get(section, "totals"), *curves = json_array();
        for (size_t i = 0; i < json_array_size(totals); i++)
            json_array_append_new(curves,
                                  curve_json(&study.tournaments, json_array_get(totals, i)));
        json_object_set_new(section, "curves", curves);
        json_object_set_new(section, "leaks", leaks_json(builder, &study));
        json_object_del(section, "unread"); // it holds paths, and the page may be passed around
        keep_latest_rows(builder, json_object_get(section, "list"), MOST_TOURNAMENTS,
                         "tournaments");
    }
    study_destroy(&study);
    return section ? section : json_null();
}
