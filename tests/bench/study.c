// `pokerhud tournaments` for a player of spins, where nearly every hand has a decision to grade.
#include <sys/resource.h>

#include "core/sim/random.h"
#include "tests/support/process.h"
#include "tests/support/tournament.h"

enum { SPINS = 4000, HANDS_EACH = 20 };

static const char *random_hand(struct random *random, int spin, int number) {
    static const char *const lines[] = {"sff", "fsf", "fff", "rff", "fsc", "sf", "sc", "ff"};
    const char *choices = lines[random_below(random, COUNT_OF(lines))];
    const char *cards = text("%ch %c%c", "23456789TJQKA"[random_below(random, RANKS)],
                             "23456789TJQKA"[random_below(random, RANKS)], 'd');
    struct deal deal = {.choices = choices,
                        .hero = random_below(random, (int)strlen(choices)),
                        .cards = cards,
                        .number = number,
                        .tournament = spin,
                        .seats = 3};
    for (int i = 0; choices[i]; i++)
        deal.stacks[i] = 250 + random_below(random, 2500);
    return deal_text(deal);
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    struct random random = {1};
    for (int spin = 1; spin <= SPINS; spin++) {
        for (int i = 0; i < HANDS_EACH; i++)
            append_file(text("in/hands%d", spin),
                        random_hand(&random, spin, spin * HANDS_EACH + i));
        write_file(text("in/summary%d", spin),
                   replaced(summary_text(spin, 3, 1, 1 + spin % 3), "Pool: $30", "Pool: $22"));
    }
    require(pokerhud("import", "in").status == 0);

    double start = children_seconds();
    require(pokerhud("tournaments").status == 0);
    printf("Results, leaks, grades and score of %d spins of %d hands: %.1f s of processor time\n",
           SPINS, HANDS_EACH, children_seconds() - start);
    return leave_scratch(NULL);
}
