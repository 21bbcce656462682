// A summary for each entry, with a field on each line.
#include "core/rooms/winamax/summary.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/summary_headings.h"

struct entry {
    money rebuy, addon;
    int rebuys, addons;
};

// Older files run two fields together: "Mode : ttType : normal".
static void read_kind(struct summary *summary, struct span line) {
    static const char *const satellites[] = {"qualifier", "wys", "freeroll100k",
                                             "winamaxpokertour"};
    summary->sit_and_go |= span_starts(line, "Mode : sng");
    if (!span_skip_past(&line, "Type : "))
        return;
    // Those whose buy-in has no part for the bounty never state the bounties won.
    if (span_is(line, "knockout") && !summary->knockout)
        summary->bounty_account = BOUNTIES_UNSTATED;
    summary->knockout |= span_is(line, "knockout");
    for (size_t i = 0; i < COUNT_OF(satellites); i++)
        summary->satellite |= span_is(line, satellites[i]);
}

// "2h 9min 4s", or 0 if it is cut short.
static int seconds_in(struct span text) {
    return span_ends(text, "s") ? number_before(text, "h") * 3600 +
                                      number_before(text, "min") * 60 + number_before(text, "s")
                                : 0;
}

static void read_line(struct draft *draft, struct entry *entry, struct span line) {
    struct summary *summary = &draft->summary;
    if (span_take(&line, "Buy-In : ")) {
        // An entry that only a ticket can buy costs no cash, as winning that ticket paid none.
        int parts = draft_read_price(draft, line, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(line, "Ticket") || span_starts(line, "Free");
        summary->knockout |= parts > 2;
    } else if (span_take(&line, "Rebuy cost : ")) {
        draft_read_price(draft, line, &entry->rebuy);
    } else if (span_take(&line, "Addon cost : ")) {
        draft_read_price(draft, line, &entry->addon);
    } else if (span_take(&line, "Your rebuys : ")) {
        entry->rebuys = count_in(line);
    } else if (span_take(&line, "Your addons : ")) {
        entry->addons = count_in(line);
    } else if (span_take(&line, "Registered players : ")) {
        span_take_int(&line, &summary->entrants);
    } else if (span_take(&line, "Prizepool : ")) {
        draft_read_pool(draft, line);
    } else if (span_take(&line, "Tournament started ")) {
        draft_read_start(draft, line);
    } else if (span_take(&line, "You played ")) {
        summary->seconds_played = seconds_in(line);
    } else if (span_take(&line, "You finished in ")) {
        draft->winnings_known = span_has(line, " place") && span_take_int(&line, &summary->place);
        draft_pass_over(draft, line);
    } else if (span_take(&line, "You won ")) {
        draft_add_award(draft, line);
    } else if (span_starts(line, "Mode : ") || span_starts(line, "Type : ")) {
        read_kind(summary, line);
    } else if (!span_starts(line, "Player : ") && !span_starts(line, "Levels : ")) {
        draft_pass_over(draft, line);
    }
}

// "Winamax Poker - Tournament summary : Night Owl(912345678) - Late Registration"
static void read_heading(struct draft *draft, struct span title) {
    size_t bracket = span_skip_past(&title, " summary : ") ? span_find_last(title, "(") : SPAN_NONE;
    if (bracket == SPAN_NONE)
        return;
    struct span after = span_from(title, bracket + 1), id = span_take_digits(&after);
    if (span_starts(after, ")"))
        draft_set_title(draft, id, span_first(title, bracket));
    draft->summary.spin = span_has_any_case(title, "Expresso");
}

static void read_summary(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    struct entry entry = {.rebuy = UNSTATED, .addon = UNSTATED};
    read_heading(draft, span_take_line(&text));
    while (text.size)
        read_line(draft, &entry, span_trim(span_take_line(&text)));
    summary->of_one_entry = true;
    summary->cost = summary->buy_in;
    draft_add_purchases(draft, entry.rebuys, entry.rebuy);
    draft_add_purchases(draft, entry.addons, entry.addon);
    if (summary->bounties)
        summary->bounty_account = BOUNTIES_STATED;
}

// "Winamax Poker - Tournament summary : Night Owl(912345678)"
static size_t find_start(struct span before, struct span after) {
    return heading_take_words(&after, " summary")
               ? heading_find_last_words(before, "Winamax Poker - ")
               : SPAN_NONE;
}

const struct summary_format winamax_summaries = {.heading = {"Tournament", find_start},
                                                 .read = read_summary};
