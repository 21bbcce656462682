#include "core/study/tournaments/grading.h"

#include <math.h>
#include <xxhash.h>

#include "core/study/tournaments/phase.h"

// A raise of this much of the stack at stake leaves nothing to fold.
#define AS_GOOD_AS_ALL_IN 0.9

// A choice that is this far ahead in a spot of about the same size needs no solve of its own.
#define CLEAR_LEAD 0.3

// Below the second depth, a shove into more than two players is often called twice.
enum { SHALLOWEST_GRADED = 2, SHALLOWEST_WITH_MANY_BEHIND = 5 };

static const char *const verdicts[VERDICTS][2] = {
    [VERDICT_RIGHT] = {"right", "right"},
    [VERDICT_TOO_LOOSE] = {"too_loose", "too loose"},
    [VERDICT_TOO_TIGHT] = {"too_tight", "too tight"},
    [UNGRADED_TOO_DEEP] = {"too_deep", "more than 20 big blinds deep"},
    [UNGRADED_OTHER_GAME] = {"other_game", "not no-limit Hold'em"},
    [UNGRADED_KNOCKOUT] = {"knockout", "in a knockout, where bounties change the ranges"},
    [UNGRADED_SATELLITE] = {"satellite", "in a satellite"},
    [UNGRADED_PRIZES] = {"prizes", "near enough to the prizes that chips are not the measure"},
    [UNGRADED_SMALL_RAISE] = {"small_raise", "a raise short of all-in, which no range here covers"},
    [UNGRADED_LIMP] = {"limp", "a limp, which no range here covers"},
    [UNGRADED_TOO_SHORT] = {"too_short", "so short that several callers are likely"},
    [UNGRADED_ODD_BLINDS] = {"odd_blinds", "a blind was missing, extra or all-in"},
    [UNGRADED_AWAY] = {"away", "someone was sitting out or timed out"},
    [UNGRADED_NO_CARDS] = {"no_cards", "your cards are not in the history"},
};

const char *verdict_id(enum verdict verdict) {
    return verdicts[verdict][0];
}

const char *verdict_text(enum verdict verdict) {
    return verdicts[verdict][1];
}

const char *grade_choice(const struct grade *grade) {
    static const char *const choices[2][2] = {{"fold", "shove"}, {"fold to a shove", "call"}};
    return choices[grade->facing_shove][grade->went_all_in];
}

struct graded_spot {
    const struct action *opening; // the shover's, or the player's own when first in
    const struct action *choice;
    struct push_spot spot;
    double depth;
    bool odd_blinds;
};

static bool find_decision(const struct hand *hand, int player, struct graded_spot *decision) {
    *decision = (struct graded_spot){0};
    const struct action *end = hand->actions + hand->action_count;
    bool big_blind = hand->players[player].position == POSITION_BB;
    for (const struct action *action = hand->actions; action < end && action->street == PREFLOP;
         action++) {
        if (is_post(action->kind) || (action->kind == ACTION_FOLD && action->player != player))
            continue;
        if (action->player == player) {
            decision->choice = action;
            if (big_blind)
                return decision->opening;
            decision->opening = action;
            return true;
        }
        if (!big_blind || decision->opening || action->kind != ACTION_RAISE)
            return false;
        decision->opening = action;
    }
    return false;
}

static void lay_out_spot(const struct hand *hand, struct graded_spot *decision) {
    double big_blind = (double)hand->header.big_blind, antes[MAX_SEATS] = {0},
           posted[MAX_SEATS] = {0};
    struct push_spot *spot = &decision->spot;
    for (int i = 0; i < hand->action_count && is_post(hand->actions[i].kind); i++) {
        const struct action *post = &hand->actions[i];
        bool dead = post->kind == POST_ANTE || post->kind == POST_DEAD;
        (dead ? antes : posted)[post->player] += (double)post->paid / big_blind;
        spot->antes += dead ? (double)post->paid / big_blind : 0;
        decision->odd_blinds |= post->all_in || post->kind == POST_LIVE;
    }

    bool reached_big_blind = false;
    for (int i = decision->opening->player; !reached_big_blind && spot->count < hand->player_count;
         i = (i + 1) % hand->player_count) {
        double stack = (double)hand->players[i].stack / big_blind - antes[i];
        if (spot->count > 0) {
            stack = MIN(stack, spot->stacks[SHOVER]);
            decision->depth = MAX(decision->depth, stack);
        }
        spot->stacks[spot->count] = stack;
        spot->posted[spot->count++] = posted[i];
        reached_big_blind = hand->players[i].position == POSITION_BB;
    }
    spot->stacks[SHOVER] = decision->depth;
    decision->odd_blinds |= !reached_big_blind || spot->posted[spot->count - 1] != 1;
}

static bool is_shove(const struct hand *hand, const struct graded_spot *decision) {
    const struct action *opening = decision->opening;
    return opening->kind == ACTION_RAISE &&
           (double)opening->amount / (double)hand->header.big_blind >=
               AS_GOOD_AS_ALL_IN * decision->depth;
}

// Chips are the measure where one prize is left to play for. Otherwise they are not in a
// sit-and-go, in a late phase, or at a table so short that few players can be left.
static bool prizes_outweigh_chips(const struct tournament *tournament, const struct hand *hand,
                                  int64_t number) {
    const struct summary *result = &tournament->result;
    if (result->spin || hand->player_count == 2 ||
        (result->places_paid == 1 && is_single_table(tournament, hand)))
        return false;
    return result->sit_and_go || phase_of(tournament, hand, number) >= PHASE_BUBBLE ||
           is_at_final_table(tournament, hand, number) ||
           3 * hand->player_count <= 2 * hand->header.seats;
}

// VERDICT_RIGHT if nothing stands in the way.
static enum verdict obstacle(const struct tournament *tournament, const struct stored_hand *stored,
                             int64_t number, const struct graded_spot *decision) {
    const struct hand *hand = &stored->hand;
    struct span text = buffer_span(&stored->text);
    enum action_kind choice = decision->choice->kind;
    bool first_in = decision->choice == decision->opening;
    bool applies[VERDICTS] = {
        [UNGRADED_TOO_DEEP] = decision->depth > DEEPEST_GRADED,
        [UNGRADED_OTHER_GAME] =
            hand->header.scope.part[SCOPE_GAME] != GAME_HOLDEM || hand->fixed_limit,
        [UNGRADED_KNOCKOUT] = tournament->result.knockout || hand->knockout ||
                              named_as_knockout(span_of(tournament->result.name)),
        [UNGRADED_SATELLITE] = tournament->result.satellite,
        [UNGRADED_PRIZES] = prizes_outweigh_chips(tournament, hand, number),
        [UNGRADED_SMALL_RAISE] = first_in && choice == ACTION_RAISE && !is_shove(hand, decision),
        [UNGRADED_LIMP] = first_in && choice == ACTION_CALL && decision->depth > 1,
        [UNGRADED_TOO_SHORT] =
            decision->depth <
            (decision->spot.count > 3 ? SHALLOWEST_WITH_MANY_BEHIND : SHALLOWEST_GRADED),
        [UNGRADED_ODD_BLINDS] = decision->odd_blinds,
        [UNGRADED_AWAY] = span_has(text, " is sitting out") || span_has(text, " has timed out"),
        [UNGRADED_NO_CARDS] = hand->players[decision->choice->player].hole.count != 2,
    };
    for (enum verdict verdict = UNGRADED_TOO_DEEP; verdict < VERDICTS; verdict++)
        if (applies[verdict])
            return verdict;
    return VERDICT_RIGHT;
}

static double nearest(double amount, double step) {
    return round(amount / step) * step;
}

struct solved_spot {
    float gains[2][STARTING_HANDS]; // the shover's, and the big blind's
};

// What going all-in gains over folding, with the stacks and antes rounded to these steps.
static double gain_in(struct grader *grader, const struct push_spot *exact, double stack_step,
                      double ante_step, bool facing_shove, int holding) {
    struct push_spot spot;
    memset(&spot, 0, sizeof spot); // its padding is part of the key
    spot.count = exact->count;
    spot.antes = nearest(exact->antes, ante_step);
    for (int i = 0; i < spot.count; i++) {
        spot.posted[i] = nearest(exact->posted[i], 0.05);
        spot.stacks[i] = MAX(nearest(exact->stacks[i], stack_step), spot.posted[i]);
    }
    if (!grader->solver)
        *grader = (struct grader){push_solver_new(), MAP_OF(struct solved_spot)};
    struct span key = {(const char *)&spot, sizeof spot};
    struct solved_spot *solved = map_find(&grader->solved, key);
    if (!solved) {
        struct push_solution solution;
        push_solve(grader->solver, &spot, PUSH_QUICK, &solution);
        solved = map_add(&grader->solved, key);
        for (int hand = 0; hand < STARTING_HANDS; hand++) {
            solved->gains[false][hand] = (float)solution.gains[SHOVER][hand];
            solved->gains[true][hand] = (float)solution.gains[spot.count - 1][hand];
        }
    }
    return solved->gains[facing_shove][holding];
}

// A very short stack behind would, in a game of one caller, shield the shover from the others. So a
// mistake must also be one if everybody had the full depth.
static double loss_of(struct grader *grader, const struct graded_spot *decision,
                      const struct grade *grade, int holding) {
    const struct push_spot *exact = &decision->spot;
    struct push_spot even = *exact;
    int last = even.count - 1;
    for (int i = 0; i < even.count; i++)
        even.stacks[i] = decision->depth;
    double sign = grade->went_all_in ? -1 : 1;
    bool facing = grade->facing_shove;
    if (facing)
        even.stacks[last] = exact->stacks[last];

    if (sign * gain_in(grader, &even, 1, 0.25, facing, holding) < -CLEAR_LEAD)
        return 0;
    double loss = sign * gain_in(grader, exact, 0.25, 0.05, facing, holding);
    if (loss <= GRADING_TOLERANCE ||
        sign * gain_in(grader, &even, 0.25, 0.05, facing, holding) <= GRADING_TOLERANCE)
        return 0;
    return loss;
}

bool grade_hand(struct grader *grader, const struct tournament *tournament,
                const struct stored_hand *stored, int64_t number, int player, struct grade *grade) {
    const struct hand *hand = &stored->hand;
    struct graded_spot decision;
    if (hand->header.big_blind <= 0 || !find_decision(hand, player, &decision))
        return false;
    lay_out_spot(hand, &decision);
    *grade = (struct grade){.facing_shove = decision.choice != decision.opening,
                            .went_all_in = decision.choice->kind != ACTION_FOLD,
                            .depth = decision.depth};
    if (grade->facing_shove && !is_shove(hand, &decision))
        return false;

    grade->verdict = obstacle(tournament, stored, number, &decision);
    if (grade->verdict == VERDICT_RIGHT)
        grade->loss =
            loss_of(grader, &decision, grade, starting_hand_of(&hand->players[player].hole));
    if (grade->loss > 0)
        grade->verdict = grade->went_all_in ? VERDICT_TOO_LOOSE : VERDICT_TOO_TIGHT;
    return true;
}

void grader_destroy(struct grader *grader) {
    push_solver_free(grader->solver);
    map_clear(&grader->solved);
}

uint32_t grading_context(const struct tournament *tournament) {
    const struct summary *result = &tournament->result;
    const int64_t read[] = {result->spin,
                            result->sit_and_go,
                            result->knockout,
                            result->satellite,
                            result->entrants,
                            result->places_paid,
                            result->place,
                            result->prize,
                            result->bounty_account,
                            !result->gap,
                            tournament->summarised,
                            tournament->ending_hand,
                            tournament->final_table_hand,
                            tournament->final_table_at};
    return (uint32_t)XXH3_64bits_withSeed(result->name, strlen(result->name),
                                          XXH3_64bits(read, sizeof read));
}
