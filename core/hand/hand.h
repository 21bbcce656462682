// One hand of Hold'em or Omaha, the same for every room. A reader transcribes what the text says;
// hand_validate() checks it and derives the rest. Spans point into the hand's text, or into `kept`.
#pragma once

#include "core/base/error.h"
#include "core/hand/cards.h"
#include "core/hand/money.h"
#include "core/hand/scope.h"

enum { MAX_SEATS = 10, MAX_ACTIONS = 250, MAX_NAME_SIZE = 127, MAX_ID_SIZE = 63, NOBODY = -1 };

enum { MAX_BOARDS = 3, UNSTATED = -1 };

enum street { PREFLOP, FLOP, TURN, RIVER, STREETS };
enum position { POSITION_UTG, POSITION_MP, POSITION_CO, POSITION_BTN, POSITION_SB, POSITION_BB };

enum action_kind {
    POST_ANTE,
    POST_SMALL_BLIND,
    POST_BIG_BLIND,
    POST_LIVE, // a straddle, a button blind, or a big blind out of turn
    POST_DEAD, // goes to the pot, and counts toward no call
    ACTION_FOLD,
    ACTION_CHECK,
    ACTION_CALL,
    ACTION_BET,
    ACTION_RAISE,
};

struct action {
    enum action_kind kind;
    enum street street;
    int player;
    money amount; // the chips added; for a raise, the street's total raised to
    bool all_in;
    int line;
    uint16_t disconnected; // a bit for each seat that the room then treats as all-in

    // Derived.
    money paid;
    money pot_before;
    bool could_raise;
};

// What the text says of a player apart from the play, with which validation must agree.
struct statement {
    bool given;
    money amount;
};

struct player {
    struct span name;
    bool alias; // the room made the name up, and gives it to other people too
    int seat;
    money stack;
    money bounty; // on their head as the hand began, in the buy-in's money; or 0
    struct cards hole;
    money returned;  // an uncalled bet, where the text states it
    money collected; // from the pots
    bool cashed_out;
    money cash_out;  // by the room, outside the pots, for insurance too; negative if they pay
    money forfeited; // what the cards won of the pots, kept by the room after a cash-out
    int finished;    // the place in the tournament, where this hand states it; or 0
    money prize;     // for that place, where the hand has an `entry_cost`
    struct statement stated_bets, stated_winnings, stated_cash_out, stated_net;

    // Derived.
    enum position position;
    int order; // of acting after the flop, from 0
    money invested;
    money net; // 0 in a hand that is in doubt
    bool folded;
    bool all_in;
    bool saw_flop;
    bool showdown;
    bool won;
};

// How a time was read whose text names no zone. It is stored with the text, so that the time is the
// same on any computer.
struct assumed_zone {
    bool used;
    int offset; // seconds east of UTC
};

// Reads such a time as `wanted` was read. Nothing changes unless both were assumed.
static inline void change_assumed_zone(int64_t *time, struct assumed_zone *zone,
                                       struct assumed_zone wanted) {
    if (zone->used && wanted.used) {
        *time += zone->offset - wanted.offset;
        *zone = wanted;
    }
}

// Where and when a hand was played, and for what.
struct hand_header {
    struct scope scope;
    struct span id;
    struct span table;
    struct span tournament; // empty in cash games
    int64_t played_at;      // Unix seconds; 0 where the text does not say
    struct assumed_zone zone;
    int seats; // 0 where the text does not say
    bool fast_fold;
    enum currency currency; // of the amounts in the hand, so chips in a tournament
    money big_blind;
    bool forum_copy;   // whose id is made up, so that only its `likeness` tells which hand it is
    uint64_t likeness; // derived; see hand_likeness()
    int level;         // of a tournament's blinds, from 1; 0 where the text does not say
};

// Where neither the rake nor an uncalled bet is stated, the bet is taken to be as the room mostly
// has it, unless that implies a rake that no room takes.
enum uncalled_bets { UNCALLED_MOSTLY_LEFT_OUT, UNCALLED_MOSTLY_IN_WINNINGS };

struct hand {
    struct hand_header header;
    int button_seat; // 0 where the text does not say
    money cap;       // the most that a player can put in; 0 for no cap
    bool fixed_limit;
    bool hi_lo;
    bool knockout;               // a tournament hand that shows a bounty
    struct span tournament_name; // empty where the text does not say
    money entry_cost; // where a room has no summaries, and its hands tell the whole result
    enum currency entry_currency;
    enum uncalled_bets uncalled_bets;
    money stated_pot; // or UNSTATED
    money rake; // all that the room took, jackpot fees too; validation derives one that is UNSTATED
    money jackpot_allowance; // the fixed fee that an UNSTATED rake may include
    money added;             // to the pot by the room
    bool forfeits_unstated;  // what nobody collects was forfeited by those who cashed out
    char unread_amount[120]; // the first text that holds an amount and was not understood
    struct cards boards[MAX_BOARDS];
    enum street last_street;
    int hero; // whose history this is, or NOBODY

    bool bomb_pot; // derived: everyone paid in, and play began on the flop

    // Derived: the first way in which its amounts contradict each other, or nothing. Such a hand is
    // in doubt. Its decisions count, and its money does not.
    char doubt[256];

    int player_count; // after validation, only those dealt in, and in seat order
    struct player players[MAX_SEATS];
    size_t kept_size;
    int action_count;
    struct action actions[MAX_ACTIONS];
    char kept[2048]; // names and ids that the text does not hold as they are, such as escaped ones
};

static inline bool is_post(enum action_kind kind) {
    return kind < ACTION_FOLD;
}

static inline bool is_aggressive(enum action_kind kind) {
    return kind == ACTION_BET || kind == ACTION_RAISE;
}

static inline bool hand_is_in_doubt(const struct hand *hand) {
    return hand->doubt[0];
}

// Whether the hand left them with no chips.
static inline bool player_is_broke(const struct hand *hand, const struct player *player) {
    return hand_is_in_doubt(hand) ? player->all_in && player->showdown && !player->won
                                  : player->stack + player->net <= 0;
}

void hand_init(struct hand *hand);

// A copy within the hand. It is empty if there is no room, which only overlong names bring about.
struct span hand_keep(struct hand *hand, struct span text);
struct span hand_keep_format(struct hand *hand, const char *format, ...) PRINTF_LIKE(2, 3);

// Moves what is kept to memory that outlives the hand, which the caller frees; NULL if nothing is.
char *hand_detach(struct hand *hand);

// Fails when the seat or the name cannot be one of this table's.
bool hand_add_player(struct hand *hand, const struct player *player, struct error *error);
bool hand_add_action(struct hand *hand, const struct action *action, struct error *error);

// Only the first reason is kept.
void hand_doubt(struct hand *hand, const char *format, ...) PRINTF_LIKE(2, 3);

// Whether the same players made the same decisions in two validated hands, whatever the amounts.
bool hands_agree_on_play(const struct hand *a, const struct hand *b);

// A hash of what a forum's copy keeps of a validated hand, even with its names changed and its time
// in another zone: the stacks, the decisions, the cards that the hero saw, and the minute and
// second. Two hands with one likeness are the same if they are also of one day.
uint64_t hand_likeness(const struct hand *hand);
bool hands_are_of_one_day(const struct hand_header *a, const struct hand_header *b);

const char *position_name(enum position position);
