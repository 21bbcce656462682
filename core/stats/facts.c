#include "core/stats/facts.h"

static void observe(struct player_facts *player, const struct statistic *stat,
                    const struct spot *spot) {
    observation taken = stat->is_action(spot) ? OBSERVED_TAKEN : 0;
    uint16_t *end = &player->street_end[spot->street];
    int start = spot->street == PREFLOP ? 0 : player->street_end[spot->street - 1];
    bool seen_on_this_street =
        *end > start && player->observations[*end - 1] >> OBSERVED_CODE_SHIFT == stat->code;
    if (seen_on_this_street && !(stat->flags & EACH_ACTION))
        player->observations[*end - 1] |= taken;
    else if (*end < MAX_OBSERVATIONS)
        player->observations[(*end)++] = (observation)(stat->code << OBSERVED_CODE_SHIFT | taken |
                                                       spot->in_position * OBSERVED_IN_POSITION);
}

// Each statistic in turn is asked about all the spots, so a player's observations of it are in a
// row.
static void ask_rules(struct facts *facts, unsigned moment, const struct spot *spots, int count) {
    for (const struct stat_group *const *group = stat_groups; *group && count; group++)
        for (const struct statistic *stat = (*group)->stats, *end = stat + (*group)->count;
             stat < end; stat++)
            for (int i = 0; (stat->moment & moment) && i < count; i++)
                if (stat->is_opportunity(&spots[i]))
                    observe(&facts->players[spots[i].me], stat, &spots[i]);
}

static void observe_streets(struct facts *facts, const struct story *story) {
    int next = 0;
    for (enum street street = PREFLOP; street < STREETS; street++) {
        for (int i = 0; i < facts->player_count; i++) {
            uint16_t *ends = facts->players[i].street_end;
            ends[street] = street == PREFLOP ? 0 : ends[street - 1];
        }
        if (street == PREFLOP)
            ask_rules(facts, PER_DEAL, story->deal, facts->player_count);
        if (street == FLOP)
            ask_rules(facts, PER_FLOP, story->flop, story->flop_count);
        int first = next;
        while (next < story->spot_count && story->spots[next].street == street)
            next++;
        ask_rules(facts, 1U << street, &story->spots[first], next - first);
    }
}

static money effective_stack(const struct hand *hand, int player) {
    money deepest_opponent = 0;
    for (int i = 0; i < hand->player_count; i++)
        if (i != player)
            deepest_opponent = MAX(deepest_opponent, hand->players[i].stack);
    money effective = MIN(hand->players[player].stack, deepest_opponent);
    return hand->cap ? MIN(effective, hand->cap) : effective;
}

// A blind may be short or missing in any one hand, so the header's stands for both.
static money orbit_cost(const struct hand *hand) {
    money small_blind = 0, antes = 0;
    for (int i = 0; i < hand->action_count && is_post(hand->actions[i].kind); i++) {
        const struct action *post = &hand->actions[i];
        antes += post->kind == POST_ANTE ? post->paid : 0;
        if (post->kind == POST_SMALL_BLIND && !post->all_in)
            small_blind = post->paid;
    }
    return hand->header.big_blind + (small_blind ? small_blind : hand->header.big_blind / 2) +
           antes;
}

static bool has_early_all_in(const struct hand *hand) {
    for (int i = 0; i < hand->action_count; i++)
        if (hand->actions[i].all_in && hand->actions[i].street < RIVER)
            return true;
    return false;
}

// Each takes a share of what the others left, so that the shares add up whatever the rounding.
static void share_rake(struct facts *facts, const struct hand *hand) {
    money rake = hand->rake, pots = 0;
    for (int i = 0; i < hand->player_count; i++)
        pots += hand->players[i].collected + hand->players[i].forfeited;
    for (int i = 0; i < hand->player_count; i++) {
        money won = hand->players[i].collected + hand->players[i].forfeited;
        money share = won && rake ? (money)((double)rake * ((double)won / (double)pots)) : 0;
        facts->players[i].rake = share;
        rake -= share;
        pots -= won;
    }
}

void facts_observe(struct facts *facts, const struct hand *hand) {
    struct story story;
    story_tell(&story, hand);

    const struct street_story *preflop = &story.streets[PREFLOP];
    facts->header = hand->header;
    facts->pot_type = preflop->second_bettor != NOBODY  ? POT_THREE_BET
                      : preflop->first_bettor != NOBODY ? POT_SINGLE_RAISED
                                                        : POT_LIMPED;
    facts->rake = hand->rake;
    facts->orbit = orbit_cost(hand);
    facts->hero = hand->hero;
    facts->player_count = hand->player_count;
    for (int i = 0; i < hand->player_count; i++) {
        struct player_facts *player = &facts->players[i];
        player->name = hand->players[i].name;
        player->alias = hand->players[i].alias;
        player->seat = hand->players[i].seat;
        player->hole = hand->players[i].hole;
        player->showdown = hand->players[i].showdown;
        player->all_in_showdown =
            player->showdown && !hand_is_in_doubt(hand) && has_early_all_in(hand);
        player->position = hand->players[i].position;
        player->stack = hand->players[i].stack;
        player->effective_stack = effective_stack(hand, i);
        player->in_doubt = hand_is_in_doubt(hand);
        player->broke = player_is_broke(hand, &hand->players[i]);
        player->net = hand->players[i].net;
    }
    share_rake(facts, hand);
    observe_streets(facts, &story);
}

const struct player_facts *facts_find_player(const struct facts *facts, struct span name) {
    for (int i = 0; i < facts->player_count; i++)
        if (span_equals(facts->players[i].name, name))
            return &facts->players[i];
    return NULL;
}

struct played_hand played_hand_of(const struct facts *facts, const struct player_facts *player) {
    const struct hand_header *header = &facts->header;
    return (struct played_hand){
        .scope = header->scope,
        .played_at = header->played_at,
        .tournament = header->tournament,
        .currency = header->currency,
        .big_blind = header->big_blind,
        .pot_type = facts->pot_type,
        .player = *player,
    };
}
