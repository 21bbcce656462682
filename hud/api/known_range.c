#include "hud/api/known_range.h"

#include "core/query/fields.h"

json_t *made_hands_json(const struct known_range *range) {
    const struct field_type *words = field_find(span_of("made"))->type;
    json_t *rows = json_array();
    for (int size = 0; size <= NO_BET; size++) {
        json_t *row =
            json_pack("{ss}", "size", size == NO_BET ? "none" : split_word(SPLIT_SIZE, size));
        uint32_t known = 0;
        for (int made = 0; made < MADE_HANDS; made++) {
            json_object_set_new(row, words->word(made), json_integer(range->made[size][made]));
            known += range->made[size][made];
        }
        json_object_set_new(row, "draws", json_integer(range->draws[size]));
        json_object_set_new(row, "known", json_integer(known));
        if (known)
            json_array_append(rows, row);
        json_decref(row);
    }
    return rows;
}

static json_t *counts_json(const uint32_t counts[STARTING_HANDS]) {
    json_t *json = json_object();
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        if (counts[hand])
            json_object_set_new(json, starting_hand_name(hand).text, json_integer(counts[hand]));
    return json;
}

json_t *known_range_json(const struct known_range *range) {
    struct buffer note = {0};
    known_range_explain(range, &note);
    json_t *json =
        json_pack("{sI sI sI sb ss so so? so}", "actions", (json_int_t)range->actions, "known",
                  (json_int_t)range->known, "opportunities", (json_int_t)range->opportunities,
                  "biased", known_range_is_biased(range), "note", buffer_string(&note), "cards",
                  counts_json(range->cards), "offered",
                  known_range_has_frequencies(range) ? counts_json(range->offered) : NULL, "made",
                  made_hands_json(range));
    buffer_destroy(&note);
    return json;
}
