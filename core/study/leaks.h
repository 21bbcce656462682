// Leak detectors. Each counts one habit, and reports it only past a minimum count and a threshold,
// and where the chips can be traced, only if it lost them, in big blinds.
#pragma once

#include "core/query/figures.h"
#include "core/study/hand_refs.h"

enum leak_state { LEAK_NEEDS_HANDS, LEAK_CLEAR, LEAK_FOUND };

// What one hand is to a detector. The last three count toward its minimum.
enum hand_role { IRRELEVANT, NO_OPPORTUNITY, PASSED, TAKEN };

// Whose balance must be a loss.
enum gate { GATE_NONE, GATE_HABIT, GATE_ALL_OPPORTUNITIES };

struct leak;

struct detector {
    const char *id;
    const char *title;
    const char *sample_text; // what the minimum counts
    const char *share_text;  // what the threshold is of
    enum hand_role (*sight)(const struct leak *leak, const struct played_hand *hand);
    const char *cell; // the statistic that `sight` reads
    int minimum;
    enum { ABOVE, BELOW } side; // of the threshold, that the leak lies on
    int threshold;              // in percent
    enum gate gate;
    int least_opportunities; // in percent of the sample
    bool cash;               // its whole interval must clear the threshold
    const char *bracket;     // where detectors of one id each take a stack bracket
};

// Each ends in a zeroed one.
extern const struct detector tournament_detectors[], cash_detectors[];

struct leak {
    const struct detector *detector;
    struct stat_cell cell;
    const struct statistic *raised, *played, *saw_flop; // for the rules that need a second look

    int sample;
    struct pair pair;
    money net; // of the hands that the gate reads
    double net_in_blinds;
    money big_blind;        // of the last of them
    bool mixes_levels;      // so that `net` means nothing
    int doubtful;           // those of them that are left out of both
    struct hand_refs hands; // that show the habit
};

struct leaks {
    struct leak *items;
    int count;
};

void leaks_init(struct leaks *leaks, const struct detector *detectors);
void leaks_destroy(struct leaks *leaks);

void leaks_add_hand(struct leaks *leaks, const struct account *account,
                    const struct played_hand *hand);
void leaks_sort_hands(struct leaks *leaks);

enum leak_state leak_state(const struct leak *leak);

// Adds why it is in that state: "called: 31 of 180, above 12%, losing 40.5 BB".
void leak_explain(const struct leak *leak, struct buffer *out);

// Whether its balance is traced at all, and whether that also makes sense in chips.
static inline bool leak_has_net(const struct leak *leak) {
    return leak->detector->gate != GATE_NONE;
}

static inline bool leak_has_chips(const struct leak *leak) {
    return leak_has_net(leak) && !leak->detector->cash && !leak->mixes_levels;
}

// How many ids are found, however many brackets each is found in.
int leaks_open(const struct leaks *leaks);
bool leaks_any_judged(const struct leaks *leaks);

// Narrows a part that the filter leaves open to `preferred`, if the accounts have such hands.
bool leaks_prefer(struct filter *filter, enum scope_part part, unsigned preferred,
                  struct store *store, const struct accounts *accounts, struct error *error);

// The cash detectors over the accounts' hands. Their references are for Hold'em with four or more
// dealt in, so what `filter` leaves open is narrowed to that. Destroy them even on failure.
bool leaks_load_cash(struct leaks *leaks, struct store *store, const struct accounts *accounts,
                     struct filter *filter, struct error *error);
