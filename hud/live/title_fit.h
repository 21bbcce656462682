// Whether a window's title is that of a known table, by the rules of titles.ini.
#pragma once

#include "core/rooms/room.h"
#include "hud/config/title_rules.h"

// From the worst to the best.
enum title_verdict {
    TITLE_UNNAMED,
    TITLE_LONGER_NAME,
    TITLE_OTHER_TABLE,
    TITLE_OTHER_ROOM, // from here on, the title has the table's own name and number
    TITLE_LOOKALIKE,
    TITLE_NO_SIGN,
    TITLE_NAMED, // from here on, the window is the table's
    TITLE_SHAPED,
};

struct title_fit {
    enum title_verdict verdict;
    struct title_part name; // or the id
    int number;             // of the table that the title names, or ANY_TABLE
};

struct title_fit title_fit(const struct title_rules *rules, const struct title *title,
                           const struct table_key *table);

// Completes "the title …".
const char *title_verdict_text(enum title_verdict verdict);

// The room that has titles of this shape, whatever the table; or ALL_ROOMS if none has.
int title_room(const struct title_rules *rules, const struct title *title);

// Whether it is a lobby's, a replayer's or another program's.
bool title_is_lookalike(const struct title_rules *rules, int room, const struct title *title);

// Whether it has any sign of being about poker.
bool title_has_sign(const struct title_rules *rules, const struct title *title);

// Whether `now` differs from `then` only as a title does while its window stays at one table: in
// times, amounts, levels and added words.
bool title_only_ticked(const struct title_rules *rules, const struct title *then,
                       const struct title *now);
