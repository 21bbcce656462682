// 888poker: an id, the prices, and "Ada finished 7/254 and won $50.80". No name and no date.
#include "core/rooms/pacific/summary.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/summary_headings.h"

struct prices {
    money rebuy, addon;
};

static void read_finish(struct draft *draft, struct span rest) {
    struct summary *summary = &draft->summary;
    draft->winnings_known = span_take_int(&rest, &summary->place) && span_take(&rest, "/") &&
                            span_take_int(&rest, &summary->entrants);
    if (span_take(&rest, " and won "))
        draft_add_award(draft, rest);
    else
        draft_pass_over(draft, rest);
}

static void read_purchases(struct draft *draft, const struct prices *prices, struct span rest) {
    int again = number_before(rest, "re-entr");
    draft->summary.entries += again;
    draft_add_purchases(draft, again, draft->summary.buy_in);
    draft_add_purchases(draft, number_before(rest, "rebuy"), prices->rebuy);
    draft_add_purchases(draft, number_before(rest, "add-on"), prices->addon);
    draft_pass_over(draft, rest);
}

static void read_line(struct draft *draft, struct prices *prices, struct span line) {
    struct summary *summary = &draft->summary;
    size_t finished = span_find_last(line, " finished ");
    if (span_take(&line, "Tournament ID: ")) {
        draft_set_title(draft, span_take_digits(&line), span_of(""));
    } else if (span_take(&line, "Buy-In: ")) {
        int parts = draft_read_price(draft, line, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(line, "Free");
        summary->cost = summary->buy_in;
        summary->knockout = parts > 2;
    } else if (span_take(&line, "Rebuy: ")) {
        draft_read_price(draft, line, &prices->rebuy);
    } else if (span_take(&line, "Add-On: ")) {
        draft_read_price(draft, line, &prices->addon);
    } else if (finished != SPAN_NONE) {
        read_finish(draft, span_from(line, finished + strlen(" finished ")));
    } else if (span_skip_past(&line, " performed ")) {
        read_purchases(draft, prices, line);
    } else {
        draft_pass_over(draft, line);
    }
}

static void read_summary(struct draft *draft, struct span text) {
    struct prices prices = {UNSTATED, UNSTATED};
    const char *id = draft->summary.id;
    bool ends_in_id = false;
    while (text.size) {
        struct span line = span_take_line(&text);
        read_line(draft, &prices, span_trim(line));
        ends_in_id = span_ends(line, id) && span_starts(line, "Tournament ID: ");
    }
    if (ends_in_id) // which may have been cut short
        draft->summary.id[0] = '\0';
}

static struct span last_line(struct span text) {
    size_t start = text.size;
    while (start > 0 && text.data[start - 1] != '\n' && text.data[start - 1] != '\r')
        start--;
    return span_from(text, start);
}

// "***** Cassava Tournament Summary *****"
static size_t find_start(struct span before, struct span after) {
    if (!heading_take_words(&after, " Summary *****"))
        return SPAN_NONE;
    struct span line = last_line(before);
    size_t stars = span_find_last(line, "*****");
    return stars == SPAN_NONE ? stars : before.size - line.size + stars;
}

const struct summary_format pacific_summaries = {.heading = {"Tournament", find_start},
                                                 .read = read_summary};
