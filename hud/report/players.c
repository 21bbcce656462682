// Each player's tables, in every scope and sum of scopes that the page can switch to.
#include <stdlib.h>

#include "core/equity/starting_hand.h"
#include "core/study/cell_hands.h"
#include "core/study/player_list.h"
#include "core/study/player_stats.h"
#include "hud/api/stats.h"
#include "hud/report/report_internal.h"

enum {
    MOST_PLAYERS = 1500,
    MOST_PLAYER_BYTES = 5 << 20,
    SHOWDOWNS_READ = 12000, // shared among the players, who each get at least
    FEWEST_SHOWDOWNS = 20,
    USUAL_FIGURE_BYTES = 5,
};

static json_t *cell_json(const struct player_stats *subject, struct stat_cell cell) {
    struct figures figures = player_stats_figures(subject, cell);
    if (stat_sample(cell.stat, figures.pair) == 0)
        return json_integer(0);
    int decimals = cell.stat->decimals;
    json_t *json = json_pack("[IIoooo]", (json_int_t)figures.pair.actions,
                             (json_int_t)figures.pair.opportunities,
                             json_figure_if(figures.has_value, figures.value, decimals),
                             json_figure_if(figures.has_interval, figures.interval.low, decimals),
                             json_figure_if(figures.has_interval, figures.interval.high, decimals),
                             json_figure_if(figures.has_estimate, figures.estimate, decimals));
    if (figures.has_impact)
        json_array_append_new(json, json_figure(figures.impact, 2));
    return json;
}

// Adds the sum of the scopes that the subject includes, unless it is there already.
static void add_sum(struct page_builder *builder, const struct player_stats *subject,
                    json_t *sums) {
    json_t *scopes = json_array();
    for (size_t i = 0; i < subject->profiles.count; i++)
        if (player_stats_include(subject, &subject->profiles.items[i]))
            json_array_append_new(scopes, json_integer((json_int_t)i));
    for (size_t i = 0; i < json_array_size(sums); i++)
        if (json_equal(scopes, json_object_get(json_array_get(sums, i), "scopes"))) {
            json_decref(scopes);
            return;
        }
    json_t *cells = json_array();
    for (int i = 0; i < builder->cell_count; i++)
        json_array_append_new(cells, cell_json(subject, builder->cells[i]));
    json_array_append_new(sums, json_pack("{so sI sI so}", "scopes", scopes, "hands",
                                          (json_int_t)subject->counters.hands, "doubtful",
                                          (json_int_t)subject->counters.doubtful, "cells", cells));
}

// Each scope alone, with all table sizes, with all formats, and with both.
static json_t *sums_json(struct page_builder *builder, struct player_stats *subject) {
    json_t *sums = json_array();
    int widenings = subject->profiles.count > 1 ? 4 : 1;
    for (size_t i = 0; i < subject->profiles.count; i++)
        for (int widened = 0; widened < widenings; widened++) {
            struct filter filter =
                filter_in_scope(&builder->filter, subject->profiles.items[i].scope);
            filter.scope[SCOPE_TABLE] &= widened & 1 ? 0 : ~0U;
            filter.scope[SCOPE_FORMAT] &= widened & 2 ? 0 : ~0U;
            if (attempt(builder, player_stats_choose(subject, builder->store, &filter, true,
                                                     &builder->error)))
                add_sum(builder, subject, sums);
        }
    return sums;
}

// The strongest thing that they did before the flop.
static const char *preflop_line(const struct hand *hand, int player) {
    const char *line = "none";
    int raises = 0;
    for (const struct action *action = hand->actions;
         action < hand->actions + hand->action_count && action->street == PREFLOP; action++) {
        raises += action->kind == ACTION_RAISE;
        if (action->player == player && action->kind == ACTION_RAISE)
            line = raises > 1 ? "reraise" : "raise";
        else if (action->player == player && action->kind == ACTION_CALL && !strstr(line, "raise"))
            line = raises ? "call" : "limp";
    }
    return line;
}

static json_t *shown_json(struct page_builder *builder, const struct account *account,
                          struct scope scope, size_t limit) {
    json_t *shown = json_array();
    struct cell_hands showdowns = {.showdowns_only = true};
    struct filter filter = filter_in_scope(&builder->filter, scope);
    struct hand_search search = cell_hands_search(&showdowns, &filter, limit + 1);
    struct hand_numbers found = {0};
    struct span name = span_of(account->name);
    if (scope.part[SCOPE_GAME] != GAME_OMAHA)
        (void)attempt(builder, store_search_hands(builder->store, account->room, name, &search,
                                                  &found, NULL, &builder->error));
    if (found.count > limit)
        note_cap(builder, "A player's grid shows their latest %zu showdowns in each scope.", limit);

    const struct hand *hand = &builder->stored.hand;
    for (size_t i = 0; i < MIN(found.count, limit) &&
                       attempt(builder, store_read_hand(builder->store, found.items[i].number,
                                                        &builder->stored, &builder->error));
         i++) {
        int player = stored_hand_find_player(&builder->stored, name);
        if (player != NOBODY && hand->players[player].hole.count == 2)
            json_array_append_new(shown,
                                  json_pack("[is]", starting_hand_of(&hand->players[player].hole),
                                            preflop_line(hand, player)));
    }
    free(found.items);
    return shown;
}

// An estimate, since printing the figures once more would be a tenth of the page's time.
static size_t size_of_sums(const json_t *sums) {
    size_t size = 0;
    for (size_t i = 0; i < json_array_size(sums); i++) {
        const json_t *cells = json_object_get(json_array_get(sums, i), "cells");
        for (size_t cell = 0; cell < json_array_size(cells); cell++)
            size +=
                strlen("0,") + USUAL_FIGURE_BYTES * json_array_size(json_array_get(cells, cell));
    }
    return size;
}

// Returns how much of the page it takes.
static size_t add_player(struct page_builder *builder, json_t *players,
                         const struct account *account, size_t showdowns) {
    struct player_stats subject = {.account = *account};
    struct filter filter = builder->filter;
    filter.scope[SCOPE_ROOM] = BIT(account->room);
    (void)attempt(builder, store_profiles(builder->store, span_of(account->name), &filter,
                                          &subject.profiles, &builder->error));
    json_t *scopes = json_array();
    for (size_t i = 0; i < subject.profiles.count; i++) {
        struct scope scope = subject.profiles.items[i].scope;
        json_t *json = scope_json(scope);
        json_object_set_new(json, "shown", shown_json(builder, account, scope, showdowns));
        if (account->hero)
            json_object_set_new(json, "examples", examples_json(builder, account, scope));
        json_array_append_new(scopes, json);
    }
    json_t *player =
        json_pack("{so ss sb so so}", "name", json_text(span_of(account->name)), "room",
                  scope_value_name(SCOPE_ROOM, (int)account->room), "hero", account->hero, "note",
                  note_json(builder, account->room, span_of(account->name)), "scopes", scopes);
    json_t *sums = sums_json(builder, &subject);
    size_t size = size_in_page(player) + size_of_sums(sums);
    json_object_set_new(player, "sums", sums);
    if (subject.profiles.count)
        json_array_append(players, player);
    json_decref(player);
    player_stats_destroy(&subject);
    return size;
}

// Where the players have many hands, fewer of them fit, and each gets more of the showdowns.
static size_t showdowns_each(const struct player_list *player_list) {
    for (size_t each = 640; each > FEWEST_SHOWDOWNS; each /= 2) {
        size_t total = 0;
        for (size_t i = 0; i < player_list->count; i++)
            total += MIN(player_list->items[i].pair.actions, each);
        if (total <= SHOWDOWNS_READ)
            return each;
    }
    return FEWEST_SHOWDOWNS;
}

json_t *players_section(struct page_builder *builder) {
    struct player_list player_list = {0};
    struct player_query query = {.search = "",
                                 .filter = builder->filter,
                                 .all_scopes = true,
                                 .stat = stat_find(span_of("wtsd")),
                                 .limit = MOST_PLAYERS};
    (void)attempt(builder, player_list_load(&player_list, builder->store, &query, &builder->error));
    size_t showdowns = showdowns_each(&player_list), bytes = 0;

    json_t *players = json_array();
    for (size_t i = 0; i < builder->heroes.count && bytes < MOST_PLAYER_BYTES; i++)
        bytes += add_player(builder, players, &builder->heroes.items[i], showdowns);
    for (size_t i = 0; i < player_list.count && bytes < MOST_PLAYER_BYTES; i++) {
        struct account account = {.room = player_list.items[i].scope.part[SCOPE_ROOM]};
        span_copy(span_of(player_list.items[i].name), account.name, sizeof account.name);
        if (!player_list.items[i].hero)
            bytes += add_player(builder, players, &account, showdowns);
    }
    if (json_array_size(players) < player_list.matched)
        note_cap(builder,
                 "Of %zu players, the %zu with the most hands are here. `pokerhud players` lists "
                 "them all.",
                 player_list.matched, json_array_size(players));
    player_list_destroy(&player_list);
    return players;
}
