// A change of filter in the app, over one player's million hands: what each view asks of the
// server.
#include <uv.h>

#include "tests/support/app.h"
#include "tests/support/measure.h"

enum { HANDS = 1000000, ROUNDS = 5 };

static const char *const filters[] = {
    "where=position == btn and cards in \"22-66\"",
    "where=took(vpip) and flop.paired and net < -10",
    "where=position in (co, btn)",
    "where=players > 1",
};

// The page asks for a view's resources one after another.
static const struct {
    const char *name;
    const char *resources[3];
} views[] = {{"Results", {"results?", "sittings?"}},
             {"by starting hand", {"results?", "breakdown?by=cards&limit=200&"}},
             {"Statistics", {"tables?"}},
             {"Hands", {"hands?"}},
             {"by net", {"hands?sort=net&"}}};

static double milliseconds_for(const struct app *app, const char *const *resources,
                               const char *filter) {
    uint64_t start = uv_hrtime();
    for (; *resources; resources++)
        require(app_get(app, text("%s%s", *resources, filter)).status == 200);
    return 1000 * seconds_since(start);
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    import_population(HANDS);

    struct app app = app_start();
    printf("The app, over %d hands\n  The first views after the import:", HANDS);
    for (size_t i = 0; i < COUNT_OF(views); i++)
        printf(" %s %.0f ms;", views[i].name, milliseconds_for(&app, views[i].resources, ""));
    for (size_t filter = 0; filter < COUNT_OF(filters); filter++) {
        printf("\n  %s:", filters[filter]);
        for (size_t i = 0; i < COUNT_OF(views); i++) {
            double times[ROUNDS];
            for (size_t round = 0; round < ROUNDS; round++)
                times[round] = milliseconds_for(&app, views[i].resources, filters[filter]);
            printf(" %s %.0f ms;", views[i].name, percentile(times, ROUNDS, 0.5));
        }
    }
    putchar('\n');
    return leave_scratch(NULL);
}
