#include "core/study/evidence.h"

#include <math.h>
#include <stdlib.h>

// A call loses a little often and wins a lot rarely, so a sample that lacks its big win looks both
// bad and steady. The spread is therefore taken as if one pot of this many big blinds were to come.
#define UNSEEN_POT 30.0

double evidence_of_loss(const struct profit *profit) {
    return -profit_in_big_blinds(profit) / sqrt(profit_squares(profit) + UNSEEN_POT * UNSEEN_POT);
}

static double deviance_term(double seen, double expected) {
    return seen > 0 ? 2 * seen * log(seen / expected) : 0;
}

// The likelihood-ratio test of two frequencies, which stays sound where one is nearly 0. Half an
// action is given up, as counts are whole numbers.
static double evidence_of_more(double taken, double offered, double field_taken,
                               double field_offered, double odds) {
    double raised = odds * field_taken;
    field_taken = field_offered * raised / (raised + field_offered - field_taken);
    taken -= 0.5;
    if (taken / offered <= field_taken / field_offered)
        return 0;
    double shared = (taken + field_taken) / (offered + field_offered);
    return sqrt(fmax(deviance_term(taken, offered * shared) +
                         deviance_term(offered - taken, offered * (1 - shared)) +
                         deviance_term(field_taken, field_offered * shared) +
                         deviance_term(field_offered - field_taken, field_offered * (1 - shared)),
                     0));
}

double evidence_of_difference(struct pair own, struct pair field, double odds) {
    if (own.opportunities == 0 || field.opportunities == 0)
        return 0;
    return evidence_of_more(own.actions, own.opportunities, field.actions, field.opportunities,
                            odds) -
           evidence_of_more(own.opportunities - own.actions, own.opportunities,
                            field.opportunities - field.actions, field.opportunities, odds);
}

double chance_of(double evidence) {
    return erfc(evidence / sqrt(2)) / 2;
}

static int rising(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double highest_believable_chance(double *chances, size_t count, double false_share) {
    if (count)
        qsort(chances, count, sizeof *chances, rising);
    for (size_t rank = count; rank > 0; rank--)
        if (chances[rank - 1] <= false_share * (double)rank / (double)count)
            return chances[rank - 1];
    return -1;
}

bool cell_follow_filter(struct stat_cell *cell, const struct filter *filter) {
    const unsigned wanted[SPLIT_PARTS] = {[SPLIT_POSITION] = filter->positions,
                                          [SPLIT_POT_TYPE] = filter->pot_types,
                                          [SPLIT_BRACKET] = filter->brackets};
    bool follows = !filter->where && !filter->shallowest && !filter->deepest &&
                   !(stat_knows(cell->stat) & KNOWS_CARDS);
    for (enum split_part part = 0; part < SPLIT_PARTS; part++) {
        uint8_t *own = &cell->split.part[part], both = *own & (uint8_t)wanted[part];
        if (wanted[part] && stat_splits_by(cell->stat, part))
            *own = both ? both : *own ? *own : (uint8_t)wanted[part];
        else
            follows &= !wanted[part];
    }
    return follows;
}
