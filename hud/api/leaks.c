#include "hud/api/leaks.h"

#include "hud/api/hands.h"

static const char *const states[] = {"needs_hands", "clear", "found"};

// Takes `more`, which may be NULL, as further fields.
static bool add_hand(json_t *hands, const struct hand_ref *ref, json_t *more,
                     struct leak_request *request) {
    struct stored_hand stored = {0};
    int player;
    bool read = hand_ref_read(ref, request->store, &stored, &player, &request->error);
    if (read) {
        json_t *row = hand_row_json(&stored, player);
        if (more)
            json_object_update(row, more);
        json_array_append_new(hands, row);
    }
    json_decref(more);
    stored_hand_destroy(&stored);
    return read;
}

static json_t *counts_json(struct pair pair, int sample, int minimum) {
    struct figures figures = figures_of(stat_find(span_of("vpip")), pair);
    return json_pack("{si si si si si so so so}", "sample", sample, "minimum", minimum, "needs",
                     MAX(minimum - sample, 0), "actions", (int)pair.actions, "opportunities",
                     (int)pair.opportunities, "value",
                     json_figure_if(figures.has_value, figures.value, 1), "low",
                     json_figure_if(figures.has_interval, figures.interval.low, 1), "high",
                     json_figure_if(figures.has_interval, figures.interval.high, 1));
}

bool add_leak_hands_json(json_t *hands, const struct leak *leak, struct leak_request *request) {
    bool read = true;
    for (size_t i = leak->hands.count; read && i-- > 0 && json_array_size(hands) < request->limit;)
        read = add_hand(hands, &leak->hands.items[i], NULL, request);
    return read;
}

static bool add_leak(json_t *list, const struct leak *leak, struct leak_request *request) {
    const struct detector *detector = leak->detector;
    bool traced = leak_has_net(leak);
    struct buffer why = {0};
    leak_explain(leak, &why);
    json_t *hands = json_array();
    json_t *row =
        json_pack("{ss ss ss? ss ss ss}", "id", detector->id, "format",
                  detector->cash ? "cash" : "tournament", "bracket", detector->bracket, "title",
                  detector->title, "state", states[leak_state(leak)], "why", buffer_string(&why));
    buffer_destroy(&why);
    json_object_update_new(row, counts_json(leak->pair, leak->sample, detector->minimum));
    json_object_update_new(row,
                           json_pack("{si ss so so si sI so}", "threshold", detector->threshold,
                                     "side", detector->side == ABOVE ? "above" : "below", "chips",
                                     json_money_if(leak_has_chips(leak), leak->net), "net_bb",
                                     json_figure_if(traced, leak->net_in_blinds, 1), "doubtful",
                                     traced ? leak->doubtful : 0, "hand_count",
                                     (json_int_t)leak->hands.count, "hands", hands));
    json_array_append_new(list, row);
    return add_leak_hands_json(hands, leak, request);
}

bool add_leaks_json(json_t *list, const struct leaks *leaks, struct leak_request *request) {
    bool read = true;
    for (int i = 0; read && i < leaks->count; i++)
        read = !leak_request_wants(request, leaks->items[i].detector->id) ||
               add_leak(list, &leaks->items[i], request);
    return read;
}

static json_t *ungraded_json(const struct accuracy *accuracy) {
    json_t *reasons = json_array();
    for (enum verdict verdict = UNGRADED_TOO_DEEP; verdict < VERDICTS; verdict++)
        if (accuracy->counts[verdict])
            json_array_append_new(reasons, json_pack("{ss si ss}", "id", verdict_id(verdict),
                                                     "decisions", accuracy->counts[verdict], "why",
                                                     verdict_text(verdict)));
    return reasons;
}

static json_t *grade_json(const struct grade *grade) {
    return json_pack("{ss ss so so}", "choice", grade_choice(grade), "verdict",
                     verdict_id(grade->verdict), "depth", json_figure(grade->depth, 1), "loss_bb",
                     json_figure(grade->loss, 2));
}

bool add_mistakes_json(json_t *hands, const struct accuracy *accuracy,
                       struct leak_request *request) {
    bool read = true;
    for (size_t i = accuracy->mistake_count;
         read && i-- > 0 && json_array_size(hands) < request->limit;)
        read = add_hand(hands, &accuracy->mistakes[i].hand,
                        grade_json(&accuracy->mistakes[i].grade), request);
    return read;
}

bool add_accuracy_json(json_t *list, const struct accuracy *accuracy,
                       struct leak_request *request) {
    if (!leak_request_wants(request, ACCURACY_ID))
        return true;
    enum leak_state state = accuracy_state(accuracy);
    int graded = accuracy_graded(accuracy);
    json_t *hands = json_array();
    struct buffer why = {0};
    accuracy_explain(accuracy, &why);
    json_t *row =
        json_pack("{ss ss sn ss ss ss}", "id", ACCURACY_ID, "format", "tournament", "bracket",
                  "title", ACCURACY_TITLE, "state", states[state], "why", buffer_string(&why));
    buffer_destroy(&why);
    struct pair pair = {(uint32_t)accuracy->counts[VERDICT_RIGHT], (uint32_t)graded};
    json_object_update_new(row, counts_json(pair, graded, FEWEST_GRADED));
    json_object_update_new(
        row,
        json_pack("{si ss ss? si si so sI so}", "threshold", ACCURATE_PERCENT, "side", "below",
                  "leaning", state == LEAK_FOUND ? verdict_id(accuracy_leaning(accuracy)) : NULL,
                  "too_loose", accuracy->counts[VERDICT_TOO_LOOSE], "too_tight",
                  accuracy->counts[VERDICT_TOO_TIGHT], "ungraded", ungraded_json(accuracy),
                  "hand_count", (json_int_t)accuracy->mistake_count, "hands", hands));
    json_array_append_new(list, row);
    return add_mistakes_json(hands, accuracy, request);
}
