#include "core/query/split.h"

const struct split_word split_words[] = {
    {"preflop", "PREFLOP", "Preflop", SPLIT_STREET, BIT(PREFLOP)},
    {"flop", "FLOP", "Flop", SPLIT_STREET, BIT(FLOP)},
    {"turn", "TURN", "Turn", SPLIT_STREET, BIT(TURN)},
    {"river", "RIVER", "River", SPLIT_STREET, BIT(RIVER)},
    {"utg", "UTG", "Under the gun", SPLIT_POSITION, BIT(POSITION_UTG)},
    {"mp", "MP", "Middle", SPLIT_POSITION, BIT(POSITION_MP)},
    {"co", "CO", "Cutoff", SPLIT_POSITION, BIT(POSITION_CO)},
    {"btn", "BTN", "Button", SPLIT_POSITION, BIT(POSITION_BTN)},
    {"sb", "SB", "Small blind", SPLIT_POSITION, BIT(POSITION_SB)},
    {"bb", "BB", "Big blind", SPLIT_POSITION, BIT(POSITION_BB)},
    {"limped", "LIMPED", "Limped", SPLIT_POT_TYPE, BIT(POT_LIMPED)},
    {"srp", "SRP", "Single-raised", SPLIT_POT_TYPE, BIT(POT_SINGLE_RAISED)},
    {"3bp", "3BP", "3-bet or more", SPLIT_POT_TYPE, BIT(POT_THREE_BET)},
    {"oop", "OOP", "Out of position", SPLIT_SIDE, BIT(OUT_OF_POSITION)},
    {"ip", "IP", "In position", SPLIT_SIDE, BIT(IN_POSITION)},
    {"under10", "<10", "Under 10 bb", SPLIT_BRACKET, BIT(BRACKET_UNDER_10)},
    {"under15", "<15", "Under 15 bb", SPLIT_BRACKET, BIT(BRACKET_UNDER_10) | BIT(BRACKET_10_TO_15)},
    {"15to25", "15–25", "15 to 25 bb", SPLIT_BRACKET, BIT(BRACKET_15_TO_25)},
    {"25to40", "25–40", "25 to 40 bb", SPLIT_BRACKET, BIT(BRACKET_25_TO_40)},
    {"over40", ">40", "Over 40 bb", SPLIT_BRACKET, BIT(BRACKET_OVER_40)},
    {"vs_utg", "vUTG", "Against the early seats", SPLIT_OPENER, BIT(POSITION_UTG)},
    {"vs_mp", "vMP", "Against the middle seats", SPLIT_OPENER, BIT(POSITION_MP)},
    {"vs_co", "vCO", "Against the cutoff", SPLIT_OPENER, BIT(POSITION_CO)},
    {"vs_btn", "vBTN", "Against the button", SPLIT_OPENER, BIT(POSITION_BTN)},
    {"vs_sb", "vSB", "Against the small blind", SPLIT_OPENER, BIT(POSITION_SB)},
    {"vs_bb", "vBB", "Against the big blind", SPLIT_OPENER, BIT(POSITION_BB)},
    {"oop_vs_raiser", "OOPvR", "Before the raiser", SPLIT_SIDE_TO_RAISER, BIT(OUT_OF_POSITION)},
    {"ip_vs_raiser", "IPvR", "After the raiser", SPLIT_SIDE_TO_RAISER, BIT(IN_POSITION)},
    {"heads_up", "HU", "Two", SPLIT_MULTIWAY, BIT(false)},
    {"multiway", "MW", "Three or more", SPLIT_MULTIWAY, BIT(true)},
    {"small", "SMALL", "Up to 40% of the pot", SPLIT_SIZE, BIT(BET_SMALL)},
    {"medium", "MEDIUM", "Up to 75%", SPLIT_SIZE, BIT(BET_MEDIUM)},
    {"large", "LARGE", "Over 75%", SPLIT_SIZE, BIT(BET_LARGE)},
    {0},
};

const char *split_part_title(enum split_part part) {
    static const char *const titles[SPLIT_PARTS] = {"Street",
                                                    "Position",
                                                    "Pot",
                                                    "Side",
                                                    "Effective stack",
                                                    "Opener",
                                                    "Side against the raiser",
                                                    "Players on the flop",
                                                    "Bet faced"};
    return titles[part];
}

bool split_holds(const struct split *split, split_key key) {
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        if (!among(split->part[part], split_key_part(key, part)))
            return false;
    return true;
}

bool split_is_total(const struct split *split) {
    return memcmp(split, &(struct split){0}, sizeof *split) == 0;
}

static bool is_wanted(const struct split *split, const struct split_word *word) {
    return word->word && (split->part[word->part] & word->values) == word->values;
}

// A word that lies within another, as under10 in under15, comes just before it.
const struct split_word *split_next_word(const struct split *split, const struct split_word *word) {
    for (word = word ? word + 1 : split_words; word->word; word++) {
        bool within_next = word[1].part == word->part && (word[1].values & word->values);
        if (is_wanted(split, word) && !(within_next && is_wanted(split, word + 1)))
            return word;
    }
    return NULL;
}

const char *split_word(enum split_part part, int value) {
    for (const struct split_word *word = split_words; word->word && value < ANY_SPLIT_VALUE; word++)
        if (word->part == part && word->values == BIT(value))
            return word->word;
    return NULL;
}

enum bracket bracket_of(money effective_stack, money big_blind) {
    if (effective_stack >= 25 * big_blind)
        return effective_stack <= 40 * big_blind ? BRACKET_25_TO_40 : BRACKET_OVER_40;
    if (effective_stack >= 15 * big_blind)
        return BRACKET_15_TO_25;
    return effective_stack >= 10 * big_blind ? BRACKET_10_TO_15 : BRACKET_UNDER_10;
}

enum bet_size bet_size_of(money bet, money pot) {
    return 5 * bet <= 2 * pot ? BET_SMALL : 4 * bet > 3 * pot ? BET_LARGE : BET_MEDIUM;
}
