// The embedded hands, step by step, and the statistics of those seated in them.
#include "hud/api/hands.h"
#include "core/query/figures.h"
#include "hud/report/report_internal.h"

enum { MOST_HAND_BYTES = 6 << 20 };

static const char *const seat_stats[] = {"vpip",
                                         "pfr",
                                         "three_bet",
                                         "fold_to_three_bet",
                                         "steal",
                                         "fold_vs_steal",
                                         "cbet_flop",
                                         "cbet_turn",
                                         "fold_to_cbet_flop",
                                         "check_raise",
                                         "donk",
                                         "stab_flop",
                                         "af",
                                         "wtsd",
                                         "wsd"};

// Each statistic, and after a postflop one, the same in each pot type. Returns how many.
static int list_seat_cells(struct stat_cell *cells) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(seat_stats); i++) {
        const struct statistic *stat = stat_find(span_of(seat_stats[i]));
        cells[count++] = (struct stat_cell){.stat = stat};
        for (int pot = POT_LIMPED; pot <= POT_THREE_BET && !stat_is_preflop(stat); pot++)
            cells[count++] = (struct stat_cell){stat, {.part[SPLIT_POT_TYPE] = (uint8_t)BIT(pot)}};
    }
    return count;
}

json_t *seat_cells_section(void) {
    struct stat_cell cells[4 * COUNT_OF(seat_stats)];
    json_t *names = json_array();
    for (int i = 0, count = list_seat_cells(cells); i < count; i++)
        json_array_append_new(names, json_string(stat_cell_name(cells[i]).text));
    return names;
}

static json_t *seat_figures_json(const struct counters *counters) {
    struct stat_cell cells[4 * COUNT_OF(seat_stats)];
    json_t *all = json_array();
    for (int i = 0, count = list_seat_cells(cells); i < count; i++) {
        struct figures figures = figures_of(cells[i].stat, counters_pair(counters, cells[i]));
        json_array_append_new(all,
                              stat_sample(cells[i].stat, figures.pair) == 0
                                  ? json_integer(0)
                                  : json_pack("[IIo]", (json_int_t)figures.pair.actions,
                                              (json_int_t)figures.pair.opportunities,
                                              json_figure_if(figures.has_value, figures.value, 2)));
    }
    return all;
}

static int add_to(struct page_builder *builder, json_t *list, json_t *item) {
    builder->hand_bytes += size_in_page(item);
    json_array_append_new(list, item);
    return (int)json_array_size(list) - 1;
}

// Over all their hands in the scope, whatever the page's filter: what the HUD would show.
static int embed_seat(struct page_builder *builder, struct scope scope, struct span name) {
    char key_bytes[SCOPE_PARTS + MAX_NAME_SIZE];
    memcpy(key_bytes, scope.part, SCOPE_PARTS);
    memcpy(key_bytes + SCOPE_PARTS, name.data, name.size);
    struct span key = {key_bytes, SCOPE_PARTS + name.size};
    const int *known = map_find(&builder->seat_places, key);
    if (known)
        return *known;

    enum room_id room = scope.part[SCOPE_ROOM];
    struct filter filter = filter_of_scope(scope);
    struct counters counters = {0};
    (void)attempt(builder,
                  store_counters(builder->store, room, name, &filter, &counters, &builder->error));
    int place =
        add_to(builder, builder->seats,
               json_pack("{sI so so}", "hands", (json_int_t)counters.hands, "note",
                         note_json(builder, room, name), "cells", seat_figures_json(&counters)));
    counters_destroy(&counters);
    return *(int *)map_add(&builder->seat_places, key) = place;
}

static json_t *players_json(struct page_builder *builder, const struct hand *hand) {
    json_t *players = json_array();
    for (const struct player *player = hand->players; player < hand->players + hand->player_count;
         player++)
        json_array_append_new(
            players, json_pack("[ossooo]", json_text(player->name), position_name(player->position),
                               money_format(player->stack).text, cards_json(&player->hole),
                               json_money_if(!hand_is_in_doubt(hand), player->net),
                               player->alias ? json_null()
                                             : json_integer(embed_seat(builder, hand->header.scope,
                                                                       player->name))));
    return players;
}

struct stepper {
    json_t *steps;
    enum street street;
    money pot;
    money stacks[MAX_SEATS];
    money bets[MAX_SEATS];
};

static void add_step(struct stepper *stepper, int player, const char *verb, money amount,
                     money paid) {
    stepper->pot += paid;
    stepper->stacks[player] -= paid;
    json_array_append_new(
        stepper->steps,
        json_pack("[iisoooo]", stepper->street, player, verb,
                  amount ? json_money(amount) : json_null(), json_money(stepper->pot),
                  json_money(stepper->stacks[player]),
                  stepper->bets[player] ? json_money(stepper->bets[player]) : json_null()));
}

static void deal_until(struct stepper *stepper, enum street street) {
    while (stepper->street < street) {
        memset(stepper->bets, 0, sizeof stepper->bets);
        json_array_append_new(stepper->steps, json_pack("[i]", ++stepper->street));
    }
}

static void settle(struct stepper *stepper, const struct hand *hand) {
    for (int i = 0; i < hand->player_count; i++) {
        money returned = hand->players[i].returned;
        stepper->bets[i] = MAX(stepper->bets[i] - returned, 0);
        if (returned)
            add_step(stepper, i, "takes back", returned, -returned);
    }
    deal_until(stepper, hand->last_street);
    memset(stepper->bets, 0, sizeof stepper->bets);
    stepper->pot -= hand->rake;
    for (int i = 0; i < hand->player_count; i++) {
        const struct player *player = &hand->players[i];
        stepper->pot -= player->forfeited;
        stepper->stacks[i] += player->cash_out;
        if (player->cash_out)
            add_step(stepper, i, "cashes out", player->cash_out, 0);
        if (player->collected)
            add_step(stepper, i, "wins", player->collected, -player->collected);
    }
}

static json_t *steps_json(const struct hand *hand) {
    struct stepper stepper = {.steps = json_array(), .pot = hand->added};
    for (int i = 0; i < hand->player_count; i++)
        stepper.stacks[i] = hand->players[i].stack;
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        deal_until(&stepper, action->street);
        if (action->kind != POST_ANTE && action->kind != POST_DEAD)
            stepper.bets[action->player] += action->paid;
        add_step(&stepper, action->player, action_verb(action->kind),
                 action->kind == ACTION_RAISE ? action->amount : action->paid, action->paid);
    }
    settle(&stepper, hand);
    return stepper.steps;
}

static json_t *hand_json(struct page_builder *builder) {
    const struct hand *hand = &builder->stored.hand;
    json_t *json = hand_row_json(&builder->stored, NOBODY), *boards = json_array();
    for (int i = 1; i < MAX_BOARDS && hand->boards[i].count; i++)
        json_array_append_new(boards, cards_json(&hand->boards[i]));
    json_object_update_new(
        json, json_pack("{ss si so so so so}", "scope", scope_describe(hand->header.scope).text,
                        "hero", hand->hero, "rake",
                        json_money_if(!hand_is_in_doubt(hand), hand->rake), "other_boards", boards,
                        "players", players_json(builder, hand), "steps", steps_json(hand)));
    return json;
}

bool hands_are_full(const struct page_builder *builder) {
    return builder->hand_bytes >= MOST_HAND_BYTES;
}

int embed_hand(struct page_builder *builder, int64_t number, bool required) {
    struct span key = {(const char *)&number, sizeof number};
    const int *known = map_find(&builder->hand_places, key);
    if (known)
        return *known;
    if ((hands_are_full(builder) && !required) ||
        !attempt(builder,
                 store_read_hand(builder->store, number, &builder->stored, &builder->error)))
        return NOT_EMBEDDED;
    int place = add_to(builder, builder->hands, hand_json(builder));
    return *(int *)map_add(&builder->hand_places, key) = place;
}
