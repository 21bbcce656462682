// What a room's summary file says of a tournament. Summaries are stored as text, and read whenever
// they are wanted.
#pragma once

#include "core/base/map.h"
#include "core/hand/hand.h"

// Besides a currency's code, amounts can be in one of these.
#define UNIT_PLAY_MONEY "play"
#define UNIT_POINTS "points"

// Beyond these a text is not believed, which keeps every sum far from overflow.
enum { MOST_COUNTED = 999, MOST_PARTS = 4 };
#define LARGEST_AMOUNT ((money)10000000000000)

#define MIXED_UNITS "the summary's amounts are in different currencies"

// A zero, or an empty text, is something that the summary does not say.
struct summary {
    enum room_id room;
    char id[MAX_ID_SIZE + 1];
    char name[MAX_NAME_SIZE + 1];
    int64_t started_at; // Unix seconds
    struct assumed_zone zone;
    bool spin, sit_and_go, knockout, satellite;
    bool only_watched;
    int entrants;
    int places_paid;

    char unit[8]; // of every amount below
    money buy_in; // one entry, with its fee and bounty
    int entries;
    money cost; // of every entry, rebuy and add-on
    bool cost_known;

    int place;
    int seconds_played;
    bool of_one_entry; // the room writes a summary for each
    bool advanced;     // to a later day, which has a summary of its own
    money prize;
    money bounties;
    enum {
        BOUNTIES_STATED,
        BOUNTIES_UNSTATED,
        BOUNTIES_FROM_HANDS,
        BOUNTIES_IN_PRIZE
    } bounty_account;
    char ticket[MAX_NAME_SIZE + 1];
    const char *gap; // why the result is unknown, or NULL when cost and winnings are both known
    char odd_text[MAX_NAME_SIZE + 1]; // what was not understood, where that is the gap
};

bool summaries_are_read(enum room_id room);

// Reads one framed summary, and fails if it has no tournament's id. `heroes`, which may be NULL,
// has the player's own names as its keys, for one that lists every finisher and does not say whose
// it is. `path` is its file's, where a room may state the buy-in.
bool summary_read(struct summary *summary, enum room_id room, struct span text, struct span path,
                  const struct map *heroes);

// One result from all the summaries of a tournament, whatever their order. Each entry counts once,
// by its fullest copy. Reorders them.
struct summary summaries_combine(struct summary *summaries, size_t count);

// PokerStars' hands do not tell a spin from another tournament at a 3-max table. This does.
static inline bool summary_denies_spin(const struct summary *summary) {
    return summary->room == ROOM_POKERSTARS && summary->entrants > 0 && !summary->spin;
}

// For summaries that leave bounties out: those that a hand's text awards to `player`.
money bounties_in_hand(struct span text, struct span player);

// Whether a tournament's name marks it as one.
bool named_as_satellite(struct span name);
bool named_as_knockout(struct span name);
