// The search for leaks over a million hands, and the field that it compares them with.
#include "tests/support/measure.h"

enum { HANDS = 1000000 };

static void time_twice(const char *what, const char *const *command) {
    double first = run_timed(command);
    printf("  %s: %.2f s, and then %.2f s\n", what, first, median_seconds(command));
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    import_population(HANDS);
    printf("Study of %d hands, the first time and once cached\n", HANDS);
    time_twice("leaks --json, which counts the field", ARGUMENTS(POKERHUD, "leaks", "--json"));
    time_twice("stats --json, which works out the all-ins", ARGUMENTS(POKERHUD, "stats", "--json"));
    time_twice("range", ARGUMENTS(POKERHUD, "range", "--stat=three_bet"));
    time_twice("range --field", ARGUMENTS(POKERHUD, "range", "--stat=three_bet", "--field"));
    return leave_scratch(NULL);
}
