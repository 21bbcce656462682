// How a simulated player decides. The aim is statistics that look like people's, not good poker.
#pragma once

#include "core/hand/hand.h"
#include "core/sim/random.h"

enum style { STYLE_SOLID, STYLE_ROCK, STYLE_LOOSE, STYLE_STATION, STYLE_MANIAC, STYLES };

struct situation {
    enum street street;
    const card *hole;
    const card *board;
    int board_count;
    int bets;       // and raises, on this street
    bool late;      // on or next to the button
    bool aggressor; // bet or raised last
    money to_call;
    money pot;
};

// ACTION_FOLD, ACTION_CALL or ACTION_RAISE. With nothing to call, the first two mean a check.
enum action_kind style_decide(enum style style, const struct situation *situation,
                              struct random *random);
