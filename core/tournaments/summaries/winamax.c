// One block for each entry: costs and winnings add up, and the last block has the final place.
#include "core/tournaments/summaries/draft.h"

#define HEADING "Winamax Poker - Tournament summary : "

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
    summary->knockout |= span_is(line, "knockout");
    for (size_t i = 0; i < COUNT_OF(satellites); i++)
        summary->satellite |= span_is(line, satellites[i]);
}

static void read_line(struct draft *draft, struct entry *entry, struct span line) {
    struct summary *summary = &draft->summary;
    if (span_take(&line, "Buy-In : ")) {
        // An entry that only a ticket can buy costs no cash, as winning that ticket paid none.
        int parts = draft_take_sum(draft, &line, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(line, "Ticket") || span_starts(line, "Free");
        summary->knockout |= parts > 2;
    } else if (span_take(&line, "Rebuy cost : ")) {
        draft_take_sum(draft, &line, &entry->rebuy);
    } else if (span_take(&line, "Addon cost : ")) {
        draft_take_sum(draft, &line, &entry->addon);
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
    } else if (span_take(&line, "You finished in ")) {
        draft->winnings_known = span_take_int(&line, &summary->place);
    } else if (span_take(&line, "You won ")) {
        draft_add_award(draft, line);
    } else {
        read_kind(summary, line);
    }
}

static void read_entry(struct draft *draft, struct span block) {
    struct entry entry = {0};
    draft->summary.place = 0;
    draft->winnings_known = false;
    while (block.size)
        read_line(draft, &entry, span_trim(span_take_line(&block)));
    draft->summary.cost +=
        draft->summary.buy_in + entry.rebuys * entry.rebuy + entry.addons * entry.addon;
}

void read_winamax_summaries(struct summaries *list, enum room_id room, struct span text,
                            const struct map *heroes) {
    (void)heroes;
    struct draft draft = {0};
    struct span previous = {0};
    while (span_skip_past(&text, HEADING)) {
        struct span block = span_trim(span_first(text, span_find(text, HEADING))), rest = block;
        // The client sometimes writes a block twice, the same to the second that was played.
        if (span_equals(block, previous))
            continue;
        previous = block;

        // "Night Owl(912345678) - Late Registration"
        struct span title = span_take_line(&rest);
        size_t bracket = span_find_last(title, "(");
        if (bracket == SPAN_NONE)
            continue;
        struct span after = span_from(title, bracket + 1), id = span_take_digits(&after);
        if (!span_starts(after, ")"))
            continue;
        if (span_is(id, draft.summary.id)) {
            draft.summary.entries++;
        } else {
            draft_finish(&draft, list);
            draft_init(&draft, room, id, span_first(title, bracket));
            draft.summary.spin = span_has_any_case(title, "Expresso");
        }
        read_entry(&draft, rest);
    }
    draft_finish(&draft, list);
}
