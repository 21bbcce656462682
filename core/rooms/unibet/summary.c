// A heading much like PokerStars', and then the finishers: "1: Unibet_00aa finished €4.00".
#include "core/rooms/unibet/summary.h"

#include "core/rooms/pattern.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/summary_headings.h"

// "Unibet Tournament #85600123, No Limit Holdem"
static size_t find_start(struct span before, struct span after) {
    return heading_take_id(&after) ? heading_find_last_words(before, "Unibet ") : SPAN_NONE;
}

static void read_finisher(struct draft *draft, const struct match *finisher) {
    struct summary *summary = &draft->summary;
    if (span_trim(finisher->rest).size)
        summary->places_paid = MAX(summary->places_paid, finisher->number);
    if (!span_has(finisher->texts[0], UNIBET_ACCOUNT))
        return;
    if (summary->place) { // which may be a second entry, at a price that is not stated
        draft_not_understood(draft, finisher->texts[0]);
        return;
    }
    summary->place = finisher->number;
    draft_add_award(draft, finisher->rest);
}

static void read_summary(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    struct match match;
    money pool = 0;
    if (pattern_match("%s#%s, ", span_take_line(&text), NULL, &match))
        draft_set_title(draft, match.texts[1], match.rest);
    while (text.size) {
        struct span line = span_trim(span_take_line(&text));
        if (span_take(&line, "Buy-In: ")) {
            int parts = draft_read_price(draft, line, &summary->buy_in);
            summary->cost = summary->buy_in;
            summary->cost_known = parts > 0;
            summary->knockout = parts > 2;
        } else if (span_take(&line, "Total Prize Pool: ")) {
            pool = draft_read_pool(draft, line);
        } else if (span_take(&line, "Tournament started ")) {
            draft_read_start(draft, line);
        } else if (pattern_match("%d players", line, NULL, &match)) {
            summary->entrants = match.number;
        } else if (pattern_match("%d: %l finished", line, NULL, &match)) {
            read_finisher(draft, &match);
        } else {
            draft_pass_over(draft, line);
        }
    }
    summary->spin = pool_is_of_a_spin(summary, pool);
}

const struct summary_format unibet_summaries = {
    .heading = {"Tournament", find_start},
    .read = read_summary,
    .how_to_save = "Export the tournament summaries as well as the hands, and import both.",
};
