#include "core/study/shown_hands.h"

const char *preflop_line_name(enum preflop_line line) {
    static const char *const names[PREFLOP_LINES] = {"none", "limp", "call", "raise", "reraise"};
    return names[line];
}

static enum preflop_line line_of(const struct played_hand *hand) {
    const struct decision *first = &hand->evaluation->rows->items[hand->first_row];
    enum preflop_line strongest = PREFLOP_NONE;
    for (const struct decision *each = first;
         each < first + hand->row_count && each->street == PREFLOP; each++) {
        enum preflop_line line = PREFLOP_NONE;
        if (each->action == ACTION_RAISE)
            line = each->raises ? PREFLOP_RERAISE : PREFLOP_RAISE;
        else if (each->action == ACTION_CALL)
            line = each->raises ? PREFLOP_CALL : PREFLOP_LIMP;
        strongest = MAX(strongest, line);
    }
    return strongest;
}

static void count_hand(void *context, const struct played_hand *hand) {
    struct shown_hands *shown = context;
    if (hand->showdown && played_starting_hand(hand) != UNKNOWN)
        shown->counts[line_of(hand)][played_starting_hand(hand)]++;
}

bool shown_hands_count(struct shown_hands *shown, struct store *store,
                       const struct account *account, const struct filter *filter,
                       struct error *error) {
    *shown = (struct shown_hands){0};
    return store_visit_hands(store, account->room, span_of(account->name), filter, count_hand,
                             shown, error);
}
