#include "core/query/fields.h"

#include <assert.h>
#include <math.h>

#include "core/equity/made_hand.h"

#define WORD_FUNCTION(name, ...)                                                                   \
    static const char *name(int value) {                                                           \
        static const char *const words[MOST_WORDS] = {__VA_ARGS__};                                \
        return words[value];                                                                       \
    }

WORD_FUNCTION(truth_word, "false", "true")
WORD_FUNCTION(position_word, "utg", "mp", "co", "btn", "sb", "bb", "none")
WORD_FUNCTION(street_word, "preflop", "flop", "turn", "river")
WORD_FUNCTION(pot_word, "limped", "srp", "3bp")
WORD_FUNCTION(rank_word, "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A")
WORD_FUNCTION(action_word, [NO_ACTION] = "none", [ACTION_FOLD] = "fold", "check", "call", "bet",
              "raise")
WORD_FUNCTION(aggressor_word, "none", "me", "out", "waiting", "checked", "acted")
WORD_FUNCTION(made_word, "nothing", "weak_pair", "middle_pair", "top_pair", "overpair", "two_pair",
              "trips", "straight", "flush", "full_house", "quads", "straight_flush")

#define SCOPE_WORD_FUNCTION(name, part)                                                            \
    static const char *name(int value) {                                                           \
        return scope_value_name(part, value);                                                      \
    }

SCOPE_WORD_FUNCTION(room_word, SCOPE_ROOM)
SCOPE_WORD_FUNCTION(format_word, SCOPE_FORMAT)
SCOPE_WORD_FUNCTION(table_word, SCOPE_TABLE)
SCOPE_WORD_FUNCTION(game_word, SCOPE_GAME)
SCOPE_WORD_FUNCTION(money_word, SCOPE_MONEY)

static_assert((int)CURRENCIES <= MOST_WORDS, "each currency has a word");

static const char *currency_word(int value) {
    return value < CURRENCIES ? currency_code((enum currency)value) : NULL;
}

static const struct field_type truths = {"true or false", TYPE_TRUTH, truth_word, 0};
static const struct field_type counts = {"a number", TYPE_COUNT, NULL, UNKNOWN};
static const struct field_type numbers = {"a number", TYPE_NUMBER, NULL, UNKNOWN};
static const struct field_type starting_hands = {"a range of cards", TYPE_CARDS, NULL, 0};
static const struct field_type positions = {"a position", TYPE_WORD, position_word, NO_POSITION};
static const struct field_type streets = {"a street", TYPE_WORD, street_word, STREETS};
static const struct field_type pots = {"a kind of pot", TYPE_WORD, pot_word, UNKNOWN};
static const struct field_type ranks = {"a rank", TYPE_WORD, rank_word, RANKS};
static const struct field_type actions = {"an action", TYPE_WORD, action_word, 0};
static const struct field_type aggressors = {"an aggressor's state", TYPE_WORD, aggressor_word, 0};
static const struct field_type made_hands = {"a made hand", TYPE_WORD, made_word, UNKNOWN};
static const struct field_type rooms = {"a room", TYPE_WORD, room_word, 0};
static const struct field_type formats = {"a format", TYPE_WORD, format_word, 0};
static const struct field_type tables = {"a size of table", TYPE_WORD, table_word, UNKNOWN};
static const struct field_type games = {"a game", TYPE_WORD, game_word, 0};
static const struct field_type kinds_of_money = {"a kind of money", TYPE_WORD, money_word, 0};
static const struct field_type currencies = {"a currency", TYPE_WORD, currency_word, 0};

#define COMPUTE(name, expression)                                                                  \
    static double name(const struct played_hand *hand, const struct decision *decision) {          \
        (void)hand, (void)decision;                                                                \
        return expression;                                                                         \
    }

static double in_big_blinds(const struct played_hand *hand, money amount) {
    return hand->big_blind ? (double)amount / (double)hand->big_blind : NAN;
}

// How many different ranks, or suits, the flop has.
static int count_different(const struct played_hand *hand, int (*part)(card)) {
    const card *flop = hand->board.cards;
    return __builtin_popcount(BIT(part(flop[0])) | BIT(part(flop[1])) | BIT(part(flop[2])));
}

static int highest_on_flop(const struct played_hand *hand) {
    const card *flop = hand->board.cards;
    return card_rank(MAX(flop[0], MAX(flop[1], flop[2])));
}

static double of_flop(const struct played_hand *hand, int value) {
    return hand->flop_players && hand->board.count >= 3 ? (double)value : NAN;
}

static enum game game_of(const struct played_hand *hand) {
    return hand->scope.part[SCOPE_GAME];
}

// The board as it stood at a decision. False before the flop, and where cards are not known.
static bool board_at(const struct played_hand *hand, const struct decision *decision,
                     struct cards *board) {
    *board = hand->board;
    board->count = decision->street + 2;
    return decision->street > PREFLOP && board->count <= hand->board.count &&
           hand->hole.count >= (game_of(hand) == GAME_OMAHA ? 4 : 2);
}

static double made(const struct played_hand *hand, const struct decision *decision) {
    struct cards board;
    return board_at(hand, decision, &board)
               ? (double)made_hand_of(game_of(hand), &hand->hole, &board)
               : NAN;
}

static double draw(const struct played_hand *hand, const struct decision *decision,
                   bool (*has_draw)(enum game, const struct cards *, const struct cards *)) {
    struct cards board;
    if (!board_at(hand, decision, &board))
        return NAN;
    return decision->street < RIVER && has_draw(game_of(hand), &hand->hole, &board);
}

COMPUTE(stack, in_big_blinds(hand, hand->effective_stack))
COMPUTE(net, hand->in_doubt ? NAN : in_big_blinds(hand, hand->net))
COMPUTE(big_blind, (double)hand->big_blind / 100)
COMPUTE(cards, played_starting_hand(hand))
COMPUTE(flop_players, hand->flop_players ? (double)hand->flop_players : NAN)
COMPUTE(flop_paired, of_flop(hand, count_different(hand, card_rank) < 3))
COMPUTE(flop_monotone, of_flop(hand, count_different(hand, card_suit) == 1))
COMPUTE(flop_two_tone, of_flop(hand, count_different(hand, card_suit) == 2))
COMPUTE(flop_rainbow, of_flop(hand, count_different(hand, card_suit) == 3))
COMPUTE(flop_connected, of_flop(hand, flop_is_connected(game_of(hand), &hand->board)))
COMPUTE(flop_high, of_flop(hand, highest_on_flop(hand)))
COMPUTE(size, decision->size)
COMPUTE(facing, decision->facing)
COMPUTE(to, decision->to)
COMPUTE(spr, decision->spr)
COMPUTE(flush_draw, draw(hand, decision, has_flush_draw))
COMPUTE(straight_draw, draw(hand, decision, has_straight_draw))

#define OF_HAND(member) false, offsetof(struct played_hand, member), NULL
#define OF_DECISION(member) true, offsetof(struct decision, member), NULL
#define FROM_HAND(function) false, 0, function
#define FROM_DECISION(function) true, 0, function
#define ONLY(known) (moments)(EVERY_MOMENT ^ (known))

const struct field fields[] = {
    {"position", &positions, OF_HAND(position), "Their position", 0},
    {"players", &counts, OF_HAND(players), "How many were dealt in", 0},
    {"stack", &numbers, FROM_HAND(stack), "Their effective stack, in big blinds", 0},
    {"cards", &starting_hands, FROM_HAND(cards),
     "Their two cards, as in `cards in \"TT+, AQs+, 76s, A5o-A2o\"`", 0},
    {"net", &numbers, FROM_HAND(net), "Their result, in big blinds", 0},
    {"won", &truths, OF_HAND(won), "They won a share of a pot", 0},
    {"pot", &pots, OF_HAND(pot_type), "No raise before the flop, one, or more", 0},
    {"opener", &positions, OF_HAND(opener), "Who made the first raise", 0},
    {"limpers", &counts, OF_HAND(limpers), "Calls before the first raise", 0},
    {"open_callers", &counts, OF_HAND(open_callers), "Calls between it and the second", 0},
    {"preflop_raiser", &truths, OF_HAND(raised_last), "They raised last, and a flop came", 0},
    {"flop.players", &counts, FROM_HAND(flop_players), "How many reached it, all-in or not", 0},
    {"flop.paired", &truths, FROM_HAND(flop_paired), "Two or three cards share a rank", 0},
    {"flop.monotone", &truths, FROM_HAND(flop_monotone), "It has one suit", 0},
    {"flop.two_tone", &truths, FROM_HAND(flop_two_tone), "Two suits", 0},
    {"flop.rainbow", &truths, FROM_HAND(flop_rainbow), "Three suits", 0},
    {"flop.connected", &truths, FROM_HAND(flop_connected), "Two cards can make a straight of it",
     0},
    {"flop.high", &ranks, FROM_HAND(flop_high), "Its highest rank", 0},
    {"flop.checked", &truths, OF_HAND(checked_through[FLOP]), "It had decisions, and no bet", 0},
    {"turn.checked", &truths, OF_HAND(checked_through[TURN]), "Likewise", 0},
    {"river.checked", &truths, OF_HAND(checked_through[RIVER]), "Likewise", 0},
    {"fast_fold", &truths, OF_HAND(fast_fold), "It was played in a fast-fold pool", 0},
    {"bomb_pot", &truths, OF_HAND(bomb_pot), "Everyone paid in, and play began on the flop", 0},
    {"in_doubt", &truths, OF_HAND(in_doubt), "Its amounts contradict each other", 0},
    {"big_blind", &numbers, FROM_HAND(big_blind), "In money or chips", 0},
    {"currency", &currencies, OF_HAND(currency), "As for `--currency`", 0},
    {"room", &rooms, OF_HAND(scope.part[SCOPE_ROOM]), "As for `--room`", 0},
    {"format", &formats, OF_HAND(scope.part[SCOPE_FORMAT]), "As for `--format`", 0},
    {"table", &tables, OF_HAND(scope.part[SCOPE_TABLE]), "As for `--table`", 0},
    {"game", &games, OF_HAND(scope.part[SCOPE_GAME]), "As for `--game`", 0},
    {"money", &kinds_of_money, OF_HAND(scope.part[SCOPE_MONEY]), "As for `--money`", 0},
    {"(reached)", &streets, OF_HAND(reached), NULL, 0},
    {"(showdown)", &truths, OF_HAND(showdown), NULL, 0},

    {"street", &streets, OF_DECISION(street), "When it is made", 0},
    {"action", &actions, OF_DECISION(action), "What they did", 0},
    {"all_in", &truths, OF_DECISION(all_in), "It put them all-in", 0},
    {"decisions", &counts, OF_DECISION(decisions), "Theirs before it, on this street", 0},
    {"previous", &actions, OF_DECISION(previous), "The last of those", 0},
    {"raises", &counts, OF_DECISION(raises),
     "Bets and raises before it on this street. Blinds are not counted", 0},
    {"shoves", &counts, OF_DECISION(shoves), "Those of them that were all-in raises", 0},
    {"versus", &positions, OF_DECISION(versus), "The last to bet or raise on this street", 0},
    {"callers", &counts, OF_DECISION(callers), "Calls since then, or limps if nobody has", 0},
    {"caller", &positions, OF_DECISION(caller), "The last of those callers", 0},
    {"opponents", &counts, OF_DECISION(opponents), "Others who have not folded", 0},
    {"ip", &truths, OF_DECISION(ip), "They are in position", 0},
    {"can_raise", &truths, OF_DECISION(can_raise), "They are able to raise", 0},
    {"aggressor", &aggressors, OF_DECISION(aggressor),
     "Where the last to bet or raise on an earlier street stands; `out` is folded or all-in", 0},
    {"aggressor_bet", &truths, OF_DECISION(aggressor_bet), "That player has bet this street", 0},
    {"barrels", &counts, OF_DECISION(barrels),
     "The last preflop raiser's bets so far, in an unbroken run of streets from the flop", 0},
    {"size", &numbers, FROM_DECISION(size), "Of their bet: percent of the pot before it",
     ONLY(AFTER_THE_FLOP &BEFORE_A_BET)},
    {"facing", &numbers, FROM_DECISION(facing), "That size of this street's bet, once it is made",
     ONLY(AFTER_THE_FLOP &AFTER_A_BET)},
    {"to", &numbers, FROM_DECISION(to), "Of their raise: the total, in big blinds", 0},
    {"spr", &numbers, FROM_DECISION(spr), "Effective stack over the pot, as the street begins", 0},
    {"made", &made_hands, FROM_DECISION(made), "What their cards make, after the flop",
     ONLY(AFTER_THE_FLOP)},
    {"flush_draw", &truths, FROM_DECISION(flush_draw), "One more card could give them a flush",
     ONLY(AFTER_THE_FLOP)},
    {"straight_draw", &truths, FROM_DECISION(straight_draw), "Or a straight", ONLY(AFTER_THE_FLOP)},
    {0},
};

static_assert(COUNT_OF(fields) <= MOST_FIELDS, "an evaluation has a column for each");

const struct field *field_find(struct span name) {
    for (const struct field *field = fields; field->name; field++)
        if (span_is_any_case(name, field->name))
            return field;
    return NULL;
}

void field_read_bytes(const struct field *field, const struct rows *rows, uint8_t *values) {
    const struct decision *items = rows->items;
    size_t offset = field->offset;
    int count = rows->count;
    if (field->compute)
        for (int i = 0; i < count; i++) {
            double value = field->compute(&rows->hands[items[i].hand], &items[i]);
            values[i] = is_nan(value) ? UNKNOWN : (uint8_t)value;
        }
    else if (field->of_decision)
        for (int i = 0; i < count; i++)
            values[i] = ((const uint8_t *)&items[i])[offset];
    else
        for (int i = 0; i < count; i++)
            values[i] = ((const uint8_t *)&rows->hands[items[i].hand])[offset];
}

void field_read_numbers(const struct field *field, const struct rows *rows, double *values) {
    uint8_t bytes[MAX_ROWS_AT_ONCE];
    if (!field->compute)
        field_read_bytes(field, rows, bytes);
    for (int i = 0; i < rows->count; i++)
        values[i] = field->compute
                        ? field->compute(&rows->hands[rows->items[i].hand], &rows->items[i])
                        : bytes[i];
}
