// What is kept of a hand between its reading and its storing: who played, and its record.
#pragma once

#include "core/hand/hand.h"

struct player_facts {
    struct span name;
    bool alias;
    bool broke; // it left them with no chips
    int seat;
    struct cards hole;
    enum position position;
    money stack;
    money net; // 0 in a hand that is in doubt
    money bounty;
};

struct facts {
    struct hand_header header;
    struct buffer record; // see record.h
    int32_t fingerprint;  // the same for every copy that agrees on the play and the money
    bool in_doubt;
    money rake;
    money orbit; // what a round of the table costs in blinds and antes
    int hero;
    int player_count;
    struct player_facts players[MAX_SEATS];
};

// `hand` has been validated, and the facts borrow from the same text. They are zeroed, or were
// used.
void facts_observe(struct facts *facts, const struct hand *hand);
void facts_destroy(struct facts *facts);

// An index, or NOBODY.
int facts_find_player(const struct facts *facts, struct span name);
