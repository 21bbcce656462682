#include "hud/api/hands.h"

#include "core/query/catalogue.h"
#include "hud/api/stats.h"

json_t *cards_json(const struct cards *cards) {
    struct buffer text = {0};
    cards_write(&text, cards->cards, cards->count);
    json_t *json = cards->count ? json_string(buffer_string(&text)) : json_null();
    buffer_destroy(&text);
    return json;
}

static json_t *in_big_blinds_json(const struct hand *hand, bool known, money amount) {
    money big_blind = hand->header.big_blind;
    return json_figure_if(known && big_blind, (double)amount / (double)MAX(big_blind, 1), 1);
}

json_t *hand_player_json(const struct hand *hand, int index) {
    const struct player *player = &hand->players[index];
    bool known = !hand_is_in_doubt(hand);
    return json_pack("{so ss so so so so so sb}", "name", json_text(player->name), "position",
                     position_name(player->position), "stack", json_money(player->stack),
                     "stack_bb", in_big_blinds_json(hand, true, player->stack), "cards",
                     cards_json(&player->hole), "net", json_money_if(known, player->net), "net_bb",
                     in_big_blinds_json(hand, known, player->net), "showdown", player->showdown);
}

json_t *hand_row_json(const struct stored_hand *stored, int player) {
    const struct hand *hand = &stored->hand;
    const struct hand_header *header = &hand->header;
    json_t *row = json_pack(
        "{ss so so ss so ss so so sb}", "room", scope_name(header->scope, SCOPE_ROOM), "hand",
        json_text(header->id), "played_at", json_time(header->played_at), "format",
        scope_name(header->scope, SCOPE_FORMAT), "table", json_text(header->table), "currency",
        currency_code(header->currency), "big_blind", json_money(header->big_blind), "board",
        cards_json(&hand->boards[0]), "marked", stored->marked);
    money pot = hand->added;
    for (int i = 0; i < hand->player_count; i++)
        pot += hand->players[i].invested - hand->players[i].returned;
    json_object_set_new(row, "pot_bb", in_big_blinds_json(hand, !hand_is_in_doubt(hand), pot));
    if (hand_is_in_doubt(hand))
        json_object_set_new(row, "doubt", json_text(span_of(hand->doubt)));
    json_t *tags = stored->tags.size ? json_array() : NULL;
    for (struct span rest = buffer_span(&stored->tags); rest.size;)
        json_array_append_new(tags, json_text(span_take_until(&rest, '\0')));
    if (tags)
        json_object_set_new(row, "tags", tags);
    if (player != NOBODY)
        json_object_update_new(row, hand_player_json(hand, player));
    return row;
}

const char *action_verb(enum action_kind kind) {
    static const char *const verbs[] = {
        [POST_ANTE] = "posts ante",  [POST_SMALL_BLIND] = "posts", [POST_BIG_BLIND] = "posts",
        [POST_LIVE] = "posts",       [POST_DEAD] = "posts dead",   [ACTION_FOLD] = "folds",
        [ACTION_CHECK] = "checks",   [ACTION_CALL] = "calls",      [ACTION_BET] = "bets",
        [ACTION_RAISE] = "raises to"};
    return verbs[kind];
}

static json_t *decisions_json(const struct hand *hand, int player, enum street street) {
    json_t *decisions = json_array();
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        if (action->player != player || action->street != street || is_post(action->kind))
            continue;
        json_array_append_new(
            decisions, json_sprintf("%s%s%s%s", action_verb(action->kind), action->paid ? " " : "",
                                    action->paid ? money_format(action->amount).text : "",
                                    action->all_in ? ", all-in" : ""));
    }
    return decisions;
}

// Those of the whole hand are told with the street on which they begin.
static json_t *opportunities_json(const struct played_hand *hand, enum street street) {
    const struct rows *rows = hand->evaluation->rows;
    json_t *opportunities = json_array();
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        const row_set *sets = evaluation_run(hand->evaluation, stat->program);
        for (row_set rest = sets[stat->opportunities] & rows_of_hand(hand); rest;) {
            int row = row_set_take(&rest);
            split_key key = row_key(rows, row, stat->key_source);
            if (split_key_part(key, SPLIT_STREET) == street)
                json_array_append_new(opportunities,
                                      json_pack("{ss sb sb}", "stat", stat->id, "taken",
                                                (sets[stat->actions] & row_bit(row)) != 0,
                                                "in_position", split_key_part(key, SPLIT_SIDE)));
        }
    }
    return opportunities;
}

static json_t *streets_json(const struct hand *hand, const struct played_hand *part, int player) {
    json_t *streets = json_array();
    for (enum street street = PREFLOP; street < STREETS; street++) {
        json_t *did = decisions_json(hand, player, street);
        json_t *could = opportunities_json(part, street);
        if (json_array_size(did) + json_array_size(could))
            json_array_append_new(streets, json_pack("{ss sO sO}", "street",
                                                     split_word(SPLIT_STREET, (int)street),
                                                     "decisions", did, "opportunities", could));
        json_decref(did);
        json_decref(could);
    }
    return streets;
}

json_t *hand_explained_json(struct stored_hand *stored) {
    const struct hand *hand = &stored->hand;
    json_t *json = hand_row_json(stored, NOBODY), *players = json_array();
    for (int i = 0; i < hand->player_count; i++) {
        json_t *player = hand_player_json(hand, i);
        json_object_set_new(player, "streets", streets_json(hand, stored_hand_part(stored, i), i));
        json_array_append_new(players, player);
    }
    json_object_set_new(json, "scope", scope_json(hand->header.scope));
    json_object_set_new(
        json, "pot",
        json_string(split_word(SPLIT_POT_TYPE, stored_hand_part(stored, 0)->pot_type)));
    json_object_set_new(json, "players", players);
    return json;
}
