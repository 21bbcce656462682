// `pokerhud tournaments` for a player of spins, where nearly every hand has a decision to grade.
#include <sys/resource.h>

#include "core/sim/random.h"
#include "tail/files.h"
#include "tests/support/process.h"
#include "tests/support/tournament.h"

enum { SPINS = 50000, HANDS_EACH = 20, SPINS_PER_FILE = 100 };

static const char *random_hand(struct random *random, int spin, int number) {
    static const char *const lines[] = {"sff", "fsf", "fff", "rff", "fsc", "sf", "sc", "ff"};
    const char *choices = lines[random_below(random, COUNT_OF(lines))];
    const char *cards = text("%cc %c%c", "23456789TJQKA"[random_below(random, RANKS)],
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

// The texts are made in a scratch folder of their own, whose end frees them.
static void write_spins(const char *folder, int first, struct random *random) {
    require(enter_scratch(NULL) == 0);
    struct buffer hands = {0}, summaries = {0};
    for (int spin = first; spin < first + SPINS_PER_FILE; spin++) {
        for (int i = 0; i < HANDS_EACH; i++)
            buffer_add(&hands, span_of(random_hand(random, spin, spin * HANDS_EACH + i)));
        buffer_printf(&summaries, "%s\n\n",
                      replaced(summary_text(spin, 3, 1, 1 + spin % 3), "Pool: $30", "Pool: $22"));
    }
    write_file(text("%s/hands%d", folder, first), buffer_string(&hands));
    write_file(text("%s/summaries%d", folder, first), buffer_string(&summaries));
    buffer_destroy(&hands);
    buffer_destroy(&summaries);
    require(leave_scratch(NULL) == 0);
}

static double seconds_of(const char *command) {
    double start = children_seconds();
    require(pokerhud(command).status == 0);
    return children_seconds() - start;
}

int main(void) {
    char folder[] = "/tmp/pokerhud-spins-XXXXXX";
    require(mkdtemp(folder));
    struct random random = {1};
    for (int first = 1; first <= SPINS; first += SPINS_PER_FILE)
        write_spins(folder, first, &random);
    require(enter_scratch(NULL) == 0);
    require(pokerhud("import", folder).status == 0);
    folder_remove_flat(folder);

    printf("%d spins of %d hands, in processor time\n", SPINS, HANDS_EACH);
    printf("  tournaments, which grades them: %.1f s\n", seconds_of("tournaments"));
    printf("  tournaments again: %.1f s\n", seconds_of("tournaments"));
    printf("  leaks, which counts the field: %.1f s\n", seconds_of("leaks"));
    printf("  leaks again: %.1f s\n", seconds_of("leaks"));
    return leave_scratch(NULL);
}
