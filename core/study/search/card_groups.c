#include "core/study/search/card_groups.h"

#include <assert.h>

#include "core/query/card_range.h"

const struct card_group card_groups[CARD_GROUPS] = {
    {"big pairs", "JJ+"},
    {"middle pairs", "77-TT"},
    {"small pairs", "22-66"},
    {"big aces", "AQ+"},
    {"suited broadways", "AJs-ATs, KTs+, QTs+, JTs"},
    {"offsuit broadways", "AJo-ATo, KTo+, QTo+, JTo"},
    {"small suited aces", "A9s-A2s"},
    {"small offsuit aces", "A9o-A2o"},
    {"suited connectors", "T9s-43s, J9s-53s"},
    {"offsuit connectors", "T9o-43o, J9o-53o"},
    {"other suited hands",
     "K9s-K2s, Q9s-Q2s, J8s-J2s, T7s-T2s, 96s-92s, 85s-82s, 74s-72s, 63s-62s, "
     "52s, 42s, 32s"},
    {"other offsuit hands", "K9o-K2o, Q9o-Q2o, J8o-J2o, T7o-T2o, 96o-92o, 85o-82o, 74o-72o, "
                            "63o-62o, 52o, 42o, 32o"},
};

void card_groups_of_hands(uint8_t groups[STARTING_HANDS]) {
    memset(groups, CARD_GROUPS, STARTING_HANDS);
    for (int group = 0; group < CARD_GROUPS; group++) {
        bool held[STARTING_HANDS] = {0};
        card_range_read(span_of(card_groups[group].range), held, &(struct span){0});
        for (int hand = 0; hand < STARTING_HANDS; hand++) {
            assert(!held[hand] || groups[hand] == CARD_GROUPS);
            groups[hand] = held[hand] ? (uint8_t)group : groups[hand];
        }
    }
    assert(!memchr(groups, CARD_GROUPS, STARTING_HANDS));
}
