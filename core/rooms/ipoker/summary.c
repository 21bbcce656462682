// iPoker writes no summary, but fills in the header of a tournament's history when it ends.
#include <stdio.h>

#include "core/rooms/ipoker/ipoker.h"
#include "core/rooms/summary_draft.h"

// The header is cut from its document, and is not always well formed, so expat cannot have it.
static struct span field(struct span header, const char *name) {
    char tag[32];
    snprintf(tag, sizeof tag, "<%s>", name);
    if (!span_skip_past(&header, tag))
        return span_of("");
    return span_trim(span_take_until(&header, '<'));
}

// "Night Owl, 770000123" or "Night Owl (#770000123)"
static struct span id_in_table_name(struct span table) {
    size_t mark = span_find_last(table, "(#");
    mark = mark == SPAN_NONE ? span_find_last(table, ", ") : mark;
    struct span rest = span_from(table, mark == SPAN_NONE ? table.size : mark + 2);
    return span_take_digits(&rest);
}

// The sum in a field such as "$5+$0.50" or "Iscriviti[ €0,40 + €0,10 N2EF ]".
static bool read_sum(struct draft *draft, struct span text, const char *currency, money *sum,
                     const char **unit) {
    span_skip_past(&text, "[");
    money part;
    int parts = 0;
    for (*sum = 0; parts < MOST_PARTS && amount_take(&text, currency, &part, unit); parts++) {
        *sum += part;
        span_take(&text, "+");
    }
    draft_pass_over(draft, text);
    return parts > 0;
}

static void read_amounts(struct draft *draft, struct span header) {
    struct summary *summary = &draft->summary;
    char currency[sizeof summary->unit] = UNIT_PLAY_MONEY;
    struct span stated = field(header, "tournamentcurrency");
    if (!span_is(field(header, "mode"), "fun"))
        span_copy(stated.size ? stated : field(header, "currency"), currency, sizeof currency);

    // The total has the rebuys in it, and is in cash even where the buy-in is in points.
    const char *unit, *total_unit;
    bool priced = read_sum(draft, field(header, "buyin"), currency, &summary->buy_in, &unit);
    bool totalled =
        read_sum(draft, field(header, "totalbuyin"), currency, &summary->cost, &total_unit);
    if (totalled && (!priced || strcmp(unit, total_unit) != 0))
        summary->buy_in = summary->cost;
    summary->cost = MAX(summary->cost, summary->buy_in);
    summary->cost_known = priced || totalled;
    if (summary->cost_known)
        draft_note_unit(draft, summary->cost, totalled ? total_unit : unit);

    bool won = read_sum(draft, field(header, "win"), currency, &summary->prize, &unit);
    if (won)
        draft_note_unit(draft, summary->prize, unit);
    draft->winnings_known =
        won && span_to_int(field(header, "place"), 1, INT32_MAX, &summary->place);
}

static void unescape(struct span text, struct buffer *out) {
    static const char *const entities[] = {"&amp;", "&quot;", "&apos;", "&lt;", "&gt;"};
    while (text.size) {
        size_t i = 0;
        while (i < COUNT_OF(entities) && !span_take(&text, entities[i]))
            i++;
        buffer_add_byte(out, (unsigned char)(i < COUNT_OF(entities) ? "&\"'<>"[i] : text.data[0]));
        text = span_from(text, i == COUNT_OF(entities));
    }
}

static void read_summary(struct draft *draft, struct span text) {
    struct span id = field(text, "tournamentcode");
    struct buffer name = {0};
    unescape(field(text, "tournamentname"), &name);
    draft_set_title(draft, id.size ? id : id_in_table_name(field(text, "tablename")),
                    buffer_span(&name));
    draft->summary.spin =
        span_has(buffer_span(&name), "Twister") || span_has(text, "<rewarddrawn>");
    buffer_destroy(&name);
    draft_read_start(draft, field(text, "startdate"));
    read_amounts(draft, text);
}

const struct summary_format ipoker_summaries = {.read = read_summary};
