#include "hud/api/tournaments.h"

#include <stdlib.h>

#include "core/study/tournaments/phase.h"
#include "hud/api/hands.h"

static json_t *text_if_any(const char *text) {
    return text && text[0] ? json_text(span_of(text)) : json_null();
}

static json_t *count_if_any(int64_t count) {
    return count ? json_integer(count) : json_null();
}

// Always with two decimals, as prices are written: "4.00".
static json_t *json_cents(money amount) {
    return json_sprintf("%s%s", money_format(amount).text, amount % 100 ? "" : ".00");
}

static json_t *money_if(bool known, money amount) {
    return known ? json_cents(amount) : json_null();
}

static const char *format_name(bool spin) {
    return scope_value_name(SCOPE_FORMAT, spin ? FORMAT_SPIN : FORMAT_TOURNAMENT);
}

static json_t *note_on(const struct tournament *tournament) {
    struct buffer note = {0};
    tournament_explain(tournament, &note);
    json_t *json = text_if_any(buffer_string(&note));
    buffer_destroy(&note);
    return json;
}

json_t *tournament_json(const struct tournament *tournament) {
    static const char *const sources[] = {NULL, "hands", "summary", "typed"};
    const struct summary *result = &tournament->result;
    bool known = !result->gap;
    json_t *row = json_pack("{so so so so so so}", "id", text_if_any(result->id), "currency",
                            text_if_any(result->unit), "entries", count_if_any(result->entries),
                            "cost", money_if(result->cost_known, result->cost), "won",
                            money_if(known, tournament_won(tournament)), "place",
                            count_if_any(result->place));
    json_object_update_new(
        row, json_pack("{ss so ss so so so so so so}", "room",
                       scope_value_name(SCOPE_ROOM, (int)result->room), "name",
                       text_if_any(result->name), "format", format_name(result->spin), "started_at",
                       count_if_any(result->started_at), "buy_in",
                       money_if(result->cost_known, result->buy_in), "bounties",
                       money_if(tournament_knows_bounties(tournament), result->bounties), "ticket",
                       text_if_any(result->ticket), "entrants", count_if_any(result->entrants),
                       "places_paid", count_if_any(result->places_paid)));
    json_object_update_new(
        row, json_pack("{sb sb sI ss? so}", "knockout", result->knockout, "satellite",
                       result->satellite, "hands", (json_int_t)tournament->hands.count, "source",
                       sources[tournament->source], "note", note_on(tournament)));
    return row;
}

static json_t *returns_json(const struct returns *returns) {
    double roi;
    bool has_roi = return_on_buy_in(returns, &roi);
    json_t *row = json_pack("{so ss so* si si so so so}", "currency", text_if_any(returns->unit),
                            "format", format_name(returns->spin), "buy_in",
                            returns->buy_in == UNSTATED ? NULL : json_cents(returns->buy_in),
                            "tournaments", returns->tournaments, "entries", returns->entries,
                            "cost", json_cents(returns->cost), "won", json_cents(returns->won),
                            "net", json_cents(returns->won - returns->cost));
    json_object_update_new(
        row, json_pack("{so si so si so sb}", "bounties", json_cents(returns->bounties), "tickets",
                       returns->tickets, "roi", json_figure_if(has_roi, 100 * roi, 1), "cashes",
                       returns->in_the_money, "itm",
                       json_figure_if(returns->judged,
                                      100.0 * returns->in_the_money / MAX(returns->judged, 1), 1),
                       "warning", returns->tournaments < TRUSTED_TOURNAMENTS));
    return row;
}

static json_t *sums_json(const struct tournaments *tournaments, bool by_level) {
    struct returns_list sums = returns_of(tournaments, by_level);
    json_t *rows = json_array();
    for (size_t i = 0; i < sums.count; i++)
        json_array_append_new(rows, returns_json(&sums.items[i]));
    free(sums.items);
    return rows;
}

static json_t *basis_of(const struct score *score, enum score_part_id id) {
    struct buffer text = {0};
    score_explain(score, id, &text);
    json_t *basis = json_text(buffer_span(&text));
    buffer_destroy(&text);
    return basis;
}

static json_t *score_json(const struct score *score) {
    json_t *parts = json_array();
    for (enum score_part_id id = 0; id < SCORE_PARTS; id++) {
        const struct score_part *part = &score->parts[id];
        json_array_append_new(
            parts, json_pack("{ss so si so so so}", "id", part->id, "points",
                             json_figure(part->points, 1), "most", (int)part->most, "measure",
                             json_figure_if(part->has_data && id != PART_BASE, part->measure, 1),
                             "tournaments", count_if_any(part->tournaments), "basis",
                             basis_of(score, id)));
    }
    return json_pack("{so so}", "total", json_figure(score->total, 1), "parts", parts);
}

static json_t *bankroll_json(void) {
    json_t *rows = json_array();
    for (const struct bankroll *bankroll = bankrolls; bankroll->buy_ins; bankroll++)
        json_array_append_new(
            rows, json_pack("{si ss}", "buy_ins", bankroll->buy_ins, "for", bankroll->purpose));
    return rows;
}

json_t *tournaments_json(const struct study *study) {
    const struct tournaments *tournaments = &study->tournaments;
    json_t *list = json_array(), *unread = json_array();
    int missing = 0;
    for (size_t i = 0; i < tournaments->count; i++) {
        json_array_append_new(list, tournament_json(tournaments->list[i]));
        missing += tournaments->list[i]->result.gap != NULL;
    }
    for (size_t i = 0; i < tournaments->unread_count; i++)
        json_array_append_new(unread,
                              json_pack("{so ss}", "file", text_if_any(tournaments->unread[i].path),
                                        "reason", tournaments->unread[i].reason));
    return json_pack("{so so so si so so so}", "list", list, "totals",
                     sums_json(tournaments, false), "levels", sums_json(tournaments, true),
                     "missing", missing, "unread", unread, "score", score_json(&study->score),
                     "bankroll", bankroll_json());
}

json_t *tournament_hands_json(const struct tournament *tournament, struct store *store,
                              struct error *error) {
    json_t *rows = json_array();
    struct stored_hand stored = {0};
    for (size_t i = 0; rows && i < tournament->hands.count; i++) {
        const struct hand_ref *ref = &tournament->hands.items[i];
        int player;
        if (!hand_ref_read(ref, store, &stored, &player, error)) {
            json_decref(rows);
            rows = NULL;
            continue;
        }
        json_t *row = hand_row_json(&stored, player);
        json_object_update_new(
            row, json_pack("{so si ss?}", "level", count_if_any(stored.hand.header.level), "dealt",
                           stored.hand.player_count, "phase",
                           phase_name(phase_of(tournament, &stored.hand, ref->number))));
        json_array_append_new(rows, row);
    }
    stored_hand_destroy(&stored);
    return rows;
}
