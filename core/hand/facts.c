#include "core/hand/facts.h"

#include <xxhash.h>

#include "core/hand/record.h"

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

// Cards are left out, since a copy may show more, and so are aliases, since each export makes up
// its own. Copies also differ on chips that nobody could call.
static int32_t fingerprint_of(const struct hand *hand) {
    uint8_t decisions[MAX_ACTIONS];
    size_t count = 0;
    money deepest = 0, second_deepest = 0;
    for (int i = 0; i < hand->action_count; i++)
        if (!is_post(hand->actions[i].kind))
            decisions[count++] =
                (uint8_t)(hand->actions[i].player << 4 | (int)hand->actions[i].kind);
    for (int i = 0; i < hand->player_count; i++) {
        second_deepest = MAX(second_deepest, MIN(deepest, hand->players[i].stack));
        deepest = MAX(deepest, hand->players[i].stack);
    }
    const int64_t stakes[] = {hand->header.big_blind, hand->header.currency, hand->rake,
                              hand_is_in_doubt(hand)};
    uint64_t hash = XXH3_64bits_withSeed(decisions, count, XXH3_64bits(stakes, sizeof stakes));
    for (const struct player *player = hand->players; player < hand->players + hand->player_count;
         player++) {
        const int64_t part[] = {player->position, MIN(player->stack, second_deepest), player->net,
                                player->won};
        hash = XXH3_64bits_withSeed(part, sizeof part, hash);
        if (!player->alias)
            hash = XXH3_64bits_withSeed(player->name.data, player->name.size, hash);
    }
    return (int32_t)hash;
}

void facts_observe(struct facts *facts, const struct hand *hand) {
    assert(hand->player_count >= 2 && hand->player_count <= MAX_SEATS);
    assert(hand->hero == NOBODY || hand->hero < hand->player_count);
    enum { USUAL_RECORD = 128 };
    facts->header = hand->header;
    facts->record.size = 0;
    buffer_reserve(&facts->record, USUAL_RECORD);
    record_write(&facts->record, hand);
    facts->fingerprint = fingerprint_of(hand);
    facts->in_doubt = hand_is_in_doubt(hand);
    facts->rake = hand->rake;
    facts->orbit = orbit_cost(hand);
    facts->hero = hand->hero;
    facts->player_count = hand->player_count;
    for (int i = 0; i < hand->player_count; i++) {
        const struct player *player = &hand->players[i];
        facts->players[i] =
            (struct player_facts){player->name,  player->alias, player_is_broke(hand, player),
                                  player->seat,  player->hole,  player->position,
                                  player->stack, player->net,   player->bounty};
    }
}

void facts_destroy(struct facts *facts) {
    buffer_destroy(&facts->record);
}

int facts_find_player(const struct facts *facts, struct span name) {
    for (int i = 0; i < facts->player_count; i++)
        if (span_equals(facts->players[i].name, name))
            return i;
    return NOBODY;
}
