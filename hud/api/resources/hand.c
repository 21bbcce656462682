// One hand, step by step, and what the player writes on it.
#include <stdlib.h>

#include "core/store/marks.h"
#include "core/study/replay.h"
#include "hud/api/hands.h"
#include "hud/api/resources/answers.h"

enum { LONGEST_TAG = 64, LONGEST_HAND_NOTE = 20000 };

// Hands open by their room and id whatever the filter, so the room is read from the scope alone.
static bool find_hand(struct request *request, struct stored_hand *stored) {
    struct span id = span_of(request_text(request, "id"));
    struct span scope = span_of(request_text(request, "scope")),
                room = span_take_until(&scope, '.');
    struct hand_numbers found;
    bool read = store_find_hands(request->store, id, &found, &request->error), same_room = false;
    for (size_t i = 0; read && !same_room && i < found.count; i++) {
        read = store_read_hand(request->store, found.items[i].number, stored, &request->error);
        same_room = read && span_is(room, scope_name(stored->hand.header.scope, SCOPE_ROOM));
    }
    free(found.items);
    return read && (same_room || fail_with(&request->error, "no hand of %.*s has the id %s",
                                           SPAN_ARGS(room), id.data));
}

static json_t *seats_json(const struct hand *hand, const struct replay_step *step) {
    static const char *const states[] = {[SEAT_IN] = "in", "folded", "all-in"};
    json_t *seats = json_array();
    for (const struct replay_seat *seat = step->seats; seat < step->seats + hand->player_count;
         seat++)
        json_array_append_new(
            seats, json_pack("{so so ss sb so}", "stack", json_money(seat->stack), "bet",
                             json_money_if(seat->bet, seat->bet), "state", states[seat->state],
                             "face_up", seat->face_up, "equity",
                             json_figure_if(step->has_equities && seat->state != SEAT_FOLDED,
                                            100 * seat->equity, 1)));
    return seats;
}

static json_t *step_json(const struct hand *hand, const struct replay_step *step) {
    static const char *const verbs[] = {
        [EVENT_DEAL] = "deal",           [EVENT_RETURN] = "takes back",
        [EVENT_SHOW] = "show",           [EVENT_WIN] = "wins",
        [EVENT_CASH_OUT] = "cashes out", [EVENT_FEE] = "pays a cash-out fee of"};
    json_t *pots = json_array();
    for (int i = 0; i < step->pot_count; i++)
        json_array_append_new(pots, json_money(step->pots[i]));
    json_t *json =
        json_pack("{ss si so ss so sb so so so}", "street",
                  split_word(SPLIT_STREET, (int)step->street), "board_cards", step->board_cards,
                  "player", step->player == NOBODY ? json_null() : json_integer(step->player),
                  "verb", step->action ? action_verb(step->action->kind) : verbs[step->event],
                  "amount", json_money_if(step->amount, step->amount), "all_in",
                  step->action && step->seats[step->player].state == SEAT_ALL_IN, "pot",
                  json_money(step->pot), "pots", pots, "seats", seats_json(hand, step));
    if (step->facing != NOBODY)
        json_object_set_new(json, "price",
                            json_pack("{si so so}", "player", step->facing, "call",
                                      json_money(step->to_call), "odds",
                                      json_figure(100 * step->odds, 1)));
    return json;
}

static json_t *replay_json(const struct stored_hand *stored) {
    const struct hand *hand = &stored->hand;
    struct replay replay = replay_of(hand);
    struct filter scope = filter_of_scope(hand->header.scope);
    json_t *players = json_array(), *steps = json_array(), *boards = json_array();
    for (int i = 0; i < hand->player_count; i++) {
        json_t *player = hand_player_json(hand, i);
        json_object_set_new(player, "alias", json_boolean(hand->players[i].alias));
        json_array_append_new(players, player);
    }
    for (size_t i = 0; i < replay.count; i++)
        json_array_append_new(steps, step_json(hand, &replay.steps[i]));
    for (int i = 0; i < MAX_BOARDS && hand->boards[i].count; i++)
        json_array_append_new(boards, cards_json(&hand->boards[i]));
    json_t *json = hand_row_json(stored, NOBODY);
    json_object_update_new(
        json, json_pack("{so ss so so so so so so sI}", "scope", scope_parameter_json(&scope),
                        "game", scope_name(hand->header.scope, SCOPE_GAME), "tournament",
                        json_text_if_any(hand->header.tournament), "hero",
                        hand->hero == NOBODY ? json_null() : json_integer(hand->hero), "rake",
                        json_money_if(!hand_is_in_doubt(hand), hand->rake), "boards", boards,
                        "players", players, "steps", steps, "dealt", (json_int_t)replay.dealt));
    free(replay.steps);
    return json;
}

json_t *hand_answer(struct request *request) {
    struct stored_hand stored = {0};
    struct buffer note = {0};
    const struct hand_header *header = &stored.hand.header;
    json_t *answer = NULL;
    if (find_hand(request, &stored) &&
        store_hand_note(request->store, header->scope.part[SCOPE_ROOM], header->id, &note,
                        &request->error)) {
        answer = replay_json(&stored);
        json_object_set_new(answer, "note", json_text_if_any(buffer_span(&note)));
    }
    buffer_destroy(&note);
    stored_hand_destroy(&stored);
    return answer;
}

static bool write_on(struct request *request, enum room_id room, struct span id) {
    struct store *store = request->store;
    struct error *error = &request->error;
    struct span tag = span_trim(span_of(request_text(request, "tag")));
    struct span untag = span_of(request_text(request, "untag"));
    struct span note = span_trim(span_of(request_text(request, "note")));
    if (tag.size > LONGEST_TAG || note.size > LONGEST_HAND_NOTE)
        return fail_with(error, "a tag has at most %d bytes, and a note %d", LONGEST_TAG,
                         LONGEST_HAND_NOTE);
    return (!json_object_get(request->parameters, "marked") ||
            store_set_mark(store, room, id, request_flag(request, "marked"), error)) &&
           (!tag.size || store_set_tag(store, room, id, tag, true, error)) &&
           (!untag.size || store_set_tag(store, room, id, untag, false, error)) &&
           (!json_object_get(request->parameters, "note") ||
            store_set_hand_note(store, room, id, note, error));
}

json_t *hand_change(struct request *request) {
    struct stored_hand stored = {0};
    const struct hand_header *header = &stored.hand.header;
    bool done = find_hand(request, &stored) &&
                write_on(request, header->scope.part[SCOPE_ROOM], header->id);
    stored_hand_destroy(&stored);
    return json_done_if(done);
}
