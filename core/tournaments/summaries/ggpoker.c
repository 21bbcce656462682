// A heading, and the player's own finish, whose amount has any bounties in it.
#include "core/tournaments/summaries/draft.h"

static void read_line(struct draft *draft, struct span line) {
    struct summary *summary = &draft->summary;
    struct span rest = line;
    int number = 0;
    if (span_take(&rest, "Buy-in: ")) {
        int parts = draft_take_sum(draft, &rest, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(rest, "Free");
        summary->knockout |= parts > 2;
    } else if (span_take(&rest, "Total Prize Pool: ")) {
        draft_read_pool(draft, rest);
    } else if (span_take(&rest, "Tournament started ")) {
        draft_read_start(draft, rest);
    } else if (span_starts(line, "You ")) {
        summary->entries = MAX(summary->entries, 1 + number_before(line, "re-entr"));
        if (!summary->ticket[0] && span_skip_past(&rest, "received a total of "))
            draft_take_amount(draft, &rest, &summary->prize);
    } else if (span_take_int(&rest, &number) && span_is(rest, " Players")) {
        summary->entrants = number;
    } else if (number && span_skip_past(&rest, " : Hero, ")) { // "1st : Hero, $0.75"
        summary->place = number;
        draft_add_award(draft, rest);
    }
}

static void finish(struct draft *draft, struct summaries *list) {
    struct summary *summary = &draft->summary;
    summary->cost = summary->buy_in * summary->entries;
    if (summary->knockout)
        summary->bounty_account = BOUNTIES_IN_PRIZE;
    draft_finish(draft, list);
}

void read_ggpoker_summaries(struct summaries *list, enum room_id room, struct span text,
                            const struct map *heroes) {
    (void)heroes;
    struct draft draft = {0};
    while (text.size) {
        struct span line = span_trim(span_take_line(&text));
        if (!span_take(&line, "Tournament #")) {
            read_line(&draft, line);
            continue;
        }
        // "Tournament #221000123, Night Owl, Hold'em No Limit"
        finish(&draft, list);
        struct span id = span_take_digits(&line);
        if (!span_take(&line, ","))
            id.size = 0; // it may have been cut short
        draft_init(&draft, room, id, span_first(line, span_find_last(line, ",")));
        draft.summary.spin = span_has(line, "Spin&Gold") || span_has(line, "Spin & Gold");
        draft.summary.knockout = span_has_any_case(line, "bounty");
    }
    finish(&draft, list);
}
