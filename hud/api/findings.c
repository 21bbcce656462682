#include "hud/api/findings.h"

#include "core/study/evidence.h"
#include "hud/api/hands.h"
#include "hud/api/stats.h"

json_t *finding_hands_json(const struct finding *finding, size_t hand_count, struct store *store,
                           struct error *error) {
    json_t *hands = json_array();
    struct stored_hand stored = {0};
    for (size_t i = 0; hands && i < MIN(hand_count, finding->costliest_count); i++) {
        int player;
        if (hand_ref_read(&finding->costliest[i].ref, store, &stored, &player, error)) {
            json_t *row = hand_row_json(&stored, player);
            json_object_set_new(row, "profit", json_figure(finding->costliest[i].profit, 2));
            json_array_append_new(hands, row);
        } else {
            json_decref(hands);
            hands = NULL;
        }
    }
    stored_hand_destroy(&stored);
    return hands;
}

static json_t *text_by(void (*write)(const struct finding *, struct buffer *),
                       const struct finding *finding) {
    struct buffer text = {0};
    write(finding, &text);
    json_t *json = json_text(buffer_span(&text));
    buffer_destroy(&text);
    return json;
}

static json_t *percent_json(const struct statistic *stat, struct pair pair) {
    double value = 0;
    bool known = stat_value(stat, pair, 1, &value);
    return json_figure_if(known, value, 1);
}

json_t *finding_json(const struct finding *finding, size_t hand_count, struct store *store,
                     struct error *error) {
    json_t *hands = finding_hands_json(finding, hand_count, store, error);
    if (!hands)
        return NULL;
    const struct statistic *stat = finding->cell.stat;
    double cost = -profit_in_big_blinds(&finding->profit), margin = 0;
    bool costs = finding->of_loss && profit_margin(&finding->profit, &margin);
    json_t *json = json_pack(
        "{ss ss? ss so so so so so}", "cell", stat_cell_name(finding->cell).text, "cards",
        finding->cards ? finding->cards->range : NULL, "direction",
        finding_is_too_often(finding) ? "too often" : "too rarely", "cost_bb",
        json_figure_if(costs, cost, 1), "cost_low", json_figure_if(costs, cost - margin, 1),
        "cost_high", json_figure_if(costs, cost + margin, 1), "title",
        text_by(finding_title, finding), "why", text_by(finding_explain, finding));
    json_object_update_new(
        json,
        json_pack("{sI sI so so sf sI so so so so}", "actions", (json_int_t)finding->pair.actions,
                  "opportunities", (json_int_t)finding->pair.opportunities, "value",
                  percent_json(stat, finding->pair), "field", percent_json(stat, finding->field),
                  "chance", chance_of(finding_evidence(finding)), "overlapping",
                  (json_int_t)finding->overlapping, "player",
                  json_text(span_of(finding->account->name)), "scope", scope_json(finding->scope),
                  "where", text_by(finding_expression, finding), "hands", hands));
    return json;
}

json_t *findings_json(const struct findings *findings, struct store *store, struct error *error) {
    json_t *ranked = json_array(), *suspects = json_array();
    json_t *json = json_pack("{so so s{sI sI ss?}}", "ranked", ranked, "suspects", suspects,
                             "searched", "hands", (json_int_t)findings->hands, "spots",
                             (json_int_t)findings->spots, "refusal", findings->refusal);
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->items[i];
        json_t *row = finding_json(finding, COSTLIEST_HANDS, store, error);
        if (!row) {
            json_decref(json);
            return NULL;
        }
        json_array_append_new(finding->kind == FINDING_SUSPECT ? suspects : ranked, row);
    }
    return json;
}
