#include "core/stats/spot.h"

struct teller {
    struct story *story;
    const struct hand *hand;
    bool folded[MAX_SEATS];
    bool all_in[MAX_SEATS];
    bool owes_answer_to_shove[MAX_SEATS];
    bool shoved;
    bool opened_first_in;

    // Of the street being told.
    struct street_story *street;
    int last_to_act;
    int last_bettor;
    int bets;
    int callers;
};

static int last_to_act(const struct teller *t, bool counting_all_in) {
    int last = NOBODY;
    for (int i = 0; i < t->hand->player_count; i++)
        if (!t->folded[i] && (counting_all_in || !t->all_in[i]) &&
            (last == NOBODY || t->hand->players[i].order > t->hand->players[last].order))
            last = i;
    return last;
}

static enum aggressor_state aggressor_state(const struct teller *t) {
    int aggressor = t->street->aggressor;
    if (aggressor == NOBODY || t->folded[aggressor] || t->all_in[aggressor])
        return AGGRESSOR_OUT;
    const struct line *line = &t->street->lines[aggressor];
    if (line->decisions == 0)
        return AGGRESSOR_YET_TO_ACT;
    return line->last == ACTION_CHECK ? AGGRESSOR_CHECKED : AGGRESSOR_ACTED;
}

static void note_spot(struct teller *t, const struct action *action) {
    int me = action->player;
    struct spot *spot = &t->story->spots[t->story->spot_count++];
    *spot = (struct spot){
        .story = t->story,
        .me = me,
        .street = action->street,
        .in_position = me == (action->street == PREFLOP ? last_to_act(t, true) : t->last_to_act),
        .action = action,
        .so_far = t->street->lines[me],
        .bets = t->bets,
        .callers = t->callers,
        .opened_first_in = t->opened_first_in,
        .first_since_shove = t->owes_answer_to_shove[me],
        .aggressor = aggressor_state(t),
    };
    if (action->street == PREFLOP && spot->so_far.decisions == 0)
        t->story->deal[me].in_position = spot->in_position;
}

static void note_bet(struct teller *t, const struct action *action) {
    t->bets++;
    if (t->bets == 1)
        t->street->first_bettor = action->player;
    if (t->bets == 2)
        t->street->second_bettor = action->player;
    if (action->street == PREFLOP && t->bets == 1)
        t->opened_first_in = t->callers == 0;
    if (action->street == PREFLOP && action->all_in && !t->shoved) {
        t->shoved = true;
        for (int i = 0; i < t->hand->player_count; i++)
            t->owes_answer_to_shove[i] = i != action->player;
    }
    t->last_bettor = action->player;
    t->callers = 0;
}

static void tell_decision(struct teller *t, const struct action *action) {
    note_spot(t, action);
    struct line *line = &t->street->lines[action->player];
    line->decisions++;
    line->kinds |= KIND(action->kind);
    line->last = action->kind;
    line->faced_bet |= t->bets > 0;

    t->owes_answer_to_shove[action->player] = false;
    t->folded[action->player] = action->kind == ACTION_FOLD;
    t->callers += action->kind == ACTION_CALL;
    if (is_aggressive(action->kind))
        note_bet(t, action);
    t->street->checked_through = t->bets == 0;
}

static void open_street(struct teller *t, enum street street) {
    t->street = &t->story->streets[street];
    *t->street = (struct street_story){
        .first_bettor = NOBODY, .second_bettor = NOBODY, .aggressor = t->last_bettor};
    t->last_to_act = last_to_act(t, false);
    t->bets = 0;
    t->callers = 0;
    if (street > FLOP)
        return;

    // With everyone all-in, the flop still has a last player, so that a result has a side.
    int last = t->last_to_act != NOBODY ? t->last_to_act : last_to_act(t, true);
    struct story *story = t->story;
    for (int i = 0; i < t->hand->player_count; i++) {
        struct spot spot = {.story = story, .me = i, .street = street, .in_position = i == last};
        if (street == PREFLOP)
            story->deal[i] = spot;
        else if (t->hand->players[i].saw_flop)
            story->flop[story->flop_count++] = spot;
    }
}

void story_tell(struct story *story, const struct hand *hand) {
    story->hand = hand;
    story->spot_count = story->flop_count = 0;
    struct teller t = {.story = story, .hand = hand, .last_bettor = NOBODY};
    int next = 0;
    for (enum street street = PREFLOP; street < STREETS; street++) {
        open_street(&t, street);
        for (; next < hand->action_count && hand->actions[next].street == street; next++) {
            const struct action *action = &hand->actions[next];
            if (!is_post(action->kind))
                tell_decision(&t, action);
            t.all_in[action->player] |= action->all_in;
        }
    }
}
