// A heading, and the player's own finish, whose amount has any bounties in it.
#include "core/base/text.h"
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/summary_headings.h"

// "Tournament #221000123, Night Owl, Hold'em No Limit"
static void read_heading(struct draft *draft, struct span line) {
    span_take(&line, "Tournament #");
    struct span id = span_take_digits(&line);
    if (!span_take(&line, ","))
        return;
    draft_set_title(draft, id, span_first(line, span_find_last(line, ",")));
    draft->summary.spin = span_has(line, "Spin&Gold") || span_has(line, "Spin & Gold");
    draft->summary.knockout = span_has_any_case(line, "bounty");
}

// "$0 Entry$9.35" is a place in the next day, which has no price, and the bounties won so far.
// "$55 Entry" is a ticket.
static void read_award(struct draft *draft, struct span award) {
    struct summary *summary = &draft->summary;
    struct span rest = award;
    money worth;
    if (!amount_take(&rest, "", &worth, &(const char *){0}) || !span_take(&rest, "Entry")) {
        draft_add_award(draft, award);
        return;
    }
    if (worth)
        draft_add_award(draft, span_first(award, (size_t)(rest.data - award.data)));
    summary->advanced |= worth == 0;
    span_take(&rest, "+");
    if (rest.size && !span_starts(rest, " to "))
        draft_add_award(draft, rest);
    draft->winnings_known = true;
}

// The total is mostly the award again. Where it is more, it has the bounties in it.
static void read_total(struct draft *draft, struct span award, struct span total) {
    struct summary *summary = &draft->summary;
    total.size -= span_ends(total, ".");
    if (span_equals(total, award))
        return;
    struct draft stated = *draft;
    stated.summary.prize = stated.summary.bounties = 0;
    read_award(&stated, total);
    money before = summary->prize + summary->bounties;
    money cash = stated.summary.prize + stated.summary.bounties;
    if (cash < before || (summary->ticket[0] && cash > before && !summary->knockout))
        draft_not_understood(draft, total);
    else
        *draft = stated;
}

// "You made 2 re-entries and received a total of $31.", or
// "You have re-entered 2 times, and have advanced to Day2 with 48,300 chips."
static void read_own_play(struct draft *draft, struct span award, struct span line) {
    struct summary *summary = &draft->summary;
    struct span rest = line;
    int again = number_before(line, "re-entr");
    if (span_skip_past(&rest, "re-entered "))
        again = count_in(span_take_digits(&rest));
    if (!again && span_has(line, "re-entered"))
        draft_not_understood(draft, line);
    summary->entries = MAX(summary->entries, 1 + again);
    summary->advanced |= span_has(line, " advanced to ");
    draft_add_purchases(draft, number_before(line, "rebuy") + number_before(line, "add-on"),
                        UNSTATED);
    draft_pass_over(draft, span_first(line, span_find(line, "received a total of ")));
    if (span_skip_past(&line, "received a total of "))
        read_total(draft, award, line);
}

static void read_line(struct draft *draft, struct span *award, struct span line) {
    struct summary *summary = &draft->summary;
    struct span rest = line;
    int number = 0;
    if (span_take(&rest, "Buy-in: ")) {
        int parts = draft_read_price(draft, rest, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(rest, "Free");
        summary->knockout |= parts > 2;
    } else if (span_take(&rest, "Total Prize Pool: ")) {
        draft_read_pool(draft, rest);
    } else if (span_take(&rest, "Tournament started ")) {
        draft_read_start(draft, rest);
    } else if (span_has(line, "You ")) {
        read_own_play(draft, *award, line);
    } else if (span_take_int(&rest, &number) && span_is(rest, " Players")) {
        summary->entrants = number;
    } else if (number && span_skip_past(&rest, " : Hero, ")) { // "1st : Hero, $0.75"
        summary->place = number;
        *award = rest;
        read_award(draft, rest);
    } else if (!number || !span_has(rest, " : ")) { // or it is another player's finish
        draft_pass_over(draft, line);
    }
}

static void read_summary(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    struct span award = span_of("");
    read_heading(draft, span_trim(span_take_line(&text)));
    while (text.size)
        read_line(draft, &award, span_trim(span_take_line(&text)));
    summary->cost = summary->buy_in * summary->entries;
    if (summary->knockout)
        summary->bounty_account = BOUNTIES_IN_PRIZE;
}

// "Tournament #221000123, Night Owl, Hold'em No Limit" names no room, so its next line decides.
static size_t find_start(struct span before, struct span after) {
    if (!heading_take_id(&after))
        return SPAN_NONE;
    span_take_line(&after);
    struct span next = utf8_trim(after);
    return span_starts(next, "Buy-in") ? before.size : SPAN_NONE;
}

const struct summary_format ggpoker_summaries = {
    .heading = {"Tournament", find_start},
    .read = read_summary,
    .how_to_save = "Download the summaries as well as the hands, and import both.",
};
