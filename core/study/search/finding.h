// One spot where a player loses against folding, or acts unlike the field.
#pragma once

#include "core/query/figures.h"
#include "core/study/hand_refs.h"
#include "core/study/search/card_groups.h"

// In the order in which they are listed.
enum finding_kind {
    FINDING_LOSS,
    FINDING_DIFFERENCE,
    FINDING_SUSPECT, // it could well be luck
    FINDING_NONE,
};

enum { COSTLIEST_HANDS = 10 };

struct finding {
    enum finding_kind kind;
    const struct account *account;
    struct scope scope;
    struct stat_cell cell;
    const struct card_group *cards; // or NULL for any

    uint32_t hands;    // searched in its scope
    struct pair pair;  // the times taken, of all the opportunities
    struct pair field; // likewise; zeroed where it cannot be compared
    struct profit profit;
    double by_position[NO_POSITION]; // that profit in big blinds, where the cell has several seats
    double loss;                     // evidence, or 0 where none can be had
    double difference;               // likewise, and negative for too rarely
    double place; // of its statistic in the catalogue, from 0 to 1; the first are the best known
    bool of_loss; // it is the loss that is found or suspected, and not the difference

    size_t overlapping; // other cells that it stands for
    struct costly_hand {
        struct hand_ref ref;
        double profit; // in big blinds, from the decision on
        double net;
    } costliest[COSTLIEST_HANDS];
    size_t costliest_count;
};

// A zeroed one is empty.
struct findings {
    struct finding *items; // the caller frees these
    size_t count;
    size_t capacity;
    uint32_t hands;      // that were searched
    size_t spots;        // that were tested
    const char *refusal; // why nothing could be searched, or NULL
};

static inline bool finding_is_too_often(const struct finding *finding) {
    return finding->of_loss || finding->difference > 0;
}

// Of whichever it is about.
static inline double finding_evidence(const struct finding *finding) {
    return finding->of_loss ? finding->loss : MAX(finding->difference, -finding->difference);
}

// Each adds text: "Cold call, button, small pairs"; and what happens, how often, what it cost and
// how sure that is.
void finding_title(const struct finding *finding, struct buffer *out);
void finding_explain(const struct finding *finding, struct buffer *out);

// As `--where` takes it: the hands that show the habit.
void finding_expression(const struct finding *finding, struct buffer *out);
