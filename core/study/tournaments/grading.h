// Grades two kinds of decision against the push-or-fold equilibrium of the very spot: shove or fold
// first in, and call or fold in the big blind against a lone shove. A false mistake is worse than
// none, so whatever that game does not describe goes ungraded, with its reason.
#pragma once

#include "core/equity/push_fold.h"
#include "core/study/tournaments/tournaments.h"

// A choice that gives up no more than this many big blinds is right.
#define GRADING_TOLERANCE 0.1

enum { DEEPEST_GRADED = 20 };

// Raise it when a hand could get another grade, and those that were kept are worked out again.
enum { GRADING_REVISION = 1 };

enum verdict {
    VERDICT_RIGHT,
    VERDICT_TOO_LOOSE,
    VERDICT_TOO_TIGHT,
    UNGRADED_TOO_DEEP,
    UNGRADED_OTHER_GAME,
    UNGRADED_KNOCKOUT,
    UNGRADED_SATELLITE,
    UNGRADED_PRIZES,
    UNGRADED_SMALL_RAISE,
    UNGRADED_LIMP,
    UNGRADED_TOO_SHORT,
    UNGRADED_ODD_BLINDS,
    UNGRADED_AWAY,
    UNGRADED_NO_CARDS,
    VERDICTS,
};

const char *verdict_id(enum verdict verdict);
const char *verdict_text(enum verdict verdict);

struct grade {
    enum verdict verdict;
    bool facing_shove;
    bool went_all_in;
    double depth; // the most that the shove puts at stake, in big blinds
    double loss;  // in big blinds, of a mistake
};

// What the player did: "shove", "fold to a shove".
const char *grade_choice(const struct grade *grade);

// Remembers the spots that it has solved. A zeroed one is ready.
struct grader {
    struct push_solver *solver;
    struct map solved;
};

void grader_destroy(struct grader *grader);

// False if the player had neither decision. `number` is the hand's in the database.
bool grade_hand(struct grader *grader, const struct tournament *tournament,
                const struct stored_hand *stored, int64_t number, int player, struct grade *grade);

// A hash of all that grade_hand() reads of a tournament.
uint32_t grading_context(const struct tournament *tournament);
