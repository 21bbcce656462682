// Expressions once they are parsed: steps that each make a set of rows from earlier ones. Equal
// steps are one step, so a hundred statistics cost little more than the parts that they share.
#pragma once

#include "core/base/map.h"
#include "core/query/fields.h"

enum step_kind {
    STEP_NEVER,
    STEP_DECISIONS,
    STEP_HAND_STARTS,
    STEP_RANGE,   // a one-byte field is from `low` to `high`
    STEP_COMPARE, // two of the three below
    STEP_NUMBER,
    STEP_FIELD,
    STEP_COUNT, // of the rows of `a` in the hand
    STEP_SPLIT,
    STEP_LOOKUP,
    STEP_NOT,
    STEP_AND,
    STEP_OR,
    STEP_ANY, // these three look for a row of `a` in the hand, or with `by_street`, on the street
    STEP_EARLIER,
    STEP_LATER,
};

// Which orders of two values pass. An unknown value is in none.
enum comparison { LESS = 1, EQUAL = 2, GREATER = 4 };

// What a record cannot tell.
enum lookup_kind { LOOKUP_PLAYER, LOOKUP_TOURNAMENT, LOOKUP_MARK, LOOKUP_TAG };

// Whose key places an opportunity: the decision's, or one of the whole hand's.
enum key_source { KEY_OF_DEAL = PREFLOP, KEY_OF_FLOP = FLOP, KEY_OF_DECISION };

// What a step depends on, beyond what everyone at the table could see as the player decided.
enum hidden_knowledge {
    KNOWS_CARDS = 1,  // an opponent's are known only when they are shown
    KNOWS_FLOP = 2,   // how the first round ended, and what came
    KNOWS_FUTURE = 4, // decisions that may be later ones
    KNOWS_RESULT = 8, // or how far the player got
};

struct step {
    enum step_kind kind;
    int a, b; // earlier steps
    const struct field *field;
    uint8_t low, high;
    unsigned comparison;
    double number;
    bool by_street;
    struct split split;
    enum key_source key_source;
    enum lookup_kind lookup;
    char *text; // of a lookup; the program's own

    // Worked out as it is added.
    uint64_t hash;    // of its meaning, the same in any program
    bool of_decision; // otherwise it is the same for all the rows of a hand
    bool needs_flop;  // it holds only if the player saw one
    unsigned knows;   // of enum hidden_knowledge
    moments may_hold, may_fail;
};

// Step 0 is STEP_NEVER, so that a failed parse has something to return.
struct program {
    struct step *steps;
    size_t count;
    size_t capacity;
    struct map known; // hash → int
};

void program_init(struct program *program);
void program_destroy(struct program *program);

// The steps that one is made of, itself included: a bit for each, in `step / 64 + 1` words. The
// caller frees them.
uint64_t *program_needs(const struct program *program, int step);

// Each returns the number of a step. The first takes over the step's text.
int program_add(struct program *program, struct step step);
int program_not(struct program *program, int a);
int program_and(struct program *program, int a, int b);
int program_or(struct program *program, int a, int b);
int program_at_decisions(struct program *program, int a);

// Holds where a one-byte field has one of the values marked.
int program_among(struct program *program, const struct field *field, const bool wanted[UNKNOWN]);

// `a` itself if it is about the hand, or else that it holds at one of the player's decisions.
int program_of_hand(struct program *program, int a);

static inline bool comparison_holds(unsigned comparison, double left, double right) {
    return comparison & ((left < right ? LESS : 0U) | (left == right ? EQUAL : 0U) |
                         (left > right ? GREATER : 0U));
}
