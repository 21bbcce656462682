// The blinds that a tournament table's title states. They are the next hand's, where a history
// gives only the last one's.
#pragma once

#include "core/hand/money.h"

struct blinds {
    money small, big;
    money ante; // 0 where none is stated
};

// Only blinds that could follow `last_big_blind` count, which sets them apart from dates and
// stakes.
bool blinds_of_title(struct span title, money last_big_blind, struct blinds *blinds);
