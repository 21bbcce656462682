// 888poker: an id, the prices, and "Ada finished 7/254 and won $50.80". No name and no date.
#include "core/tournaments/summaries/draft.h"

struct reading {
    struct draft draft;
    money rebuy, addon;
};

static void read_finish(struct draft *draft, struct span rest) {
    struct summary *summary = &draft->summary;
    draft->winnings_known = span_take_int(&rest, &summary->place) && span_take(&rest, "/") &&
                            span_take_int(&rest, &summary->entrants);
    if (span_take(&rest, " and won "))
        draft_add_award(draft, rest);
}

static void read_line(struct reading *reading, struct span line) {
    struct draft *draft = &reading->draft;
    struct summary *summary = &draft->summary;
    size_t finished = span_find_last(line, " finished ");
    if (span_take(&line, "Buy-In: ")) {
        int parts = draft_take_sum(draft, &line, &summary->buy_in);
        summary->cost_known = parts > 0 || span_starts(line, "Free");
        summary->cost = summary->buy_in;
        summary->knockout = parts > 2;
    } else if (span_take(&line, "Rebuy: ")) {
        draft_take_sum(draft, &line, &reading->rebuy);
    } else if (span_take(&line, "Add-On: ")) {
        draft_take_sum(draft, &line, &reading->addon);
    } else if (finished != SPAN_NONE) {
        read_finish(draft, span_from(line, finished + strlen(" finished ")));
    } else if (span_skip_past(&line, " performed ")) {
        int again = number_before(line, "re-entr");
        summary->entries += again;
        summary->cost += again * summary->buy_in + number_before(line, "rebuy") * reading->rebuy +
                         number_before(line, "add-on") * reading->addon;
    }
}

void read_888_summaries(struct summaries *list, enum room_id room, struct span text,
                        const struct map *heroes) {
    (void)heroes;
    struct reading reading = {0};
    while (text.size) {
        struct span line = span_trim(span_take_line(&text));
        if (span_take(&line, "Tournament ID: ")) {
            draft_finish(&reading.draft, list);
            reading = (struct reading){0};
            draft_init(&reading.draft, room, span_take_digits(&line), span_of(""));
        } else {
            read_line(&reading, line);
        }
    }
    draft_finish(&reading.draft, list);
}
