// A stored hand, read again from its text with every action.
#pragma once

#include "core/query/single_hand.h"
#include "core/store/players.h"

// A zeroed one is ready, and may be used again and again.
struct stored_hand {
    struct hand hand;   // borrows from the text
    struct buffer text; // as it was stored, in UTF-8
    struct buffer path; // of the file that it came from
    bool marked;
    struct buffer tags; // each ends in a NUL

    struct facts facts;
    struct single_hand *single;
};

void stored_hand_destroy(struct stored_hand *stored);

// By the number that a played_hand or a search gave. Cards that only another hero's copy shows are
// filled in.
bool store_read_hand(struct store *store, int64_t number, struct stored_hand *stored,
                     struct error *error);

// The hands with this id, one for each room that has one. Their dates are not filled in.
bool store_find_hands(struct store *store, struct span id, struct hand_numbers *found,
                      struct error *error);

// The hands marked for review, the last stored first. Their dates are not filled in.
bool store_marked_hands(struct store *store, struct hand_numbers *found, struct error *error);

// The index of a player in the hand, or NOBODY.
int stored_hand_find_player(const struct stored_hand *stored, struct span name);

// That player's part, as a visitor would get it. Good until the next call.
const struct played_hand *stored_hand_part(struct stored_hand *stored, int player);
