#include "core/tournaments/summaries/draft.h"

#include "core/rooms/timestamp.h"

void draft_init(struct draft *draft, enum room_id room, struct span id, struct span name) {
    *draft = (struct draft){.summary = {.room = room, .entries = 1}};
    span_copy(id, draft->summary.id, sizeof draft->summary.id);
    span_copy(span_trim(name), draft->summary.name, sizeof draft->summary.name);
}

void draft_read_start(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    if (timestamp_take(&text, &summary->started_at, &summary->zone))
        zone_assume_for_room(summary->room, &summary->started_at, &summary->zone);
    else if (text.size)
        summary->gap = "the summary's date is not a possible one";
}

static const char *gap_in(const struct draft *draft) {
    if (draft->mixed_units)
        return "the summary's amounts are in different currencies";
    if (!draft->summary.cost_known)
        return "the summary states no buy-in";
    return draft->winnings_known ? NULL : "the summary states no finish";
}

void draft_finish(struct draft *draft, struct summaries *list) {
    struct summary *summary = &draft->summary;
    if (!summary->id[0])
        return;
    if (!summary->gap)
        summary->gap = gap_in(draft);
    summary->knockout |= summary->bounties > 0;
    summary->sit_and_go |= summary->entrants > 0 && summary->entrants <= MAX_SEATS;
    summary->satellite |=
        !summary->spin && (summary->ticket[0] || named_as_satellite(span_of(summary->name)));
    list->items = grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] = *summary;
}

static const char *take_unit(struct span *text) {
    struct span rest = span_trim(*text);
    const char *unit = span_take(&rest, "FPP") || span_take(&rest, "SC") || span_take(&rest, "Pts")
                           ? UNIT_POINTS
                           : NULL;
    for (enum currency currency = CURRENCY_USD; !unit && currency < CURRENCIES; currency++)
        if (currency != CURRENCY_OTHER && span_take(&rest, currency_code(currency)))
            unit = currency_code(currency);
    if (unit)
        *text = rest;
    return unit;
}

bool amount_take(struct span *text, const char *bare_unit, money *amount, const char **unit) {
    struct span rest = *text;
    const char *before = take_unit(&rest);
    enum currency symbol;
    rest = span_trim(rest);
    if (!money_take(&rest, amount, &symbol) || *amount > LARGEST_AMOUNT)
        return false;
    const char *after = take_unit(&rest);
    *unit = before ? before : after ? after : symbol ? currency_code(symbol) : bare_unit;
    *text = span_trim(rest);
    return true;
}

void draft_note_unit(struct draft *draft, money amount, const char *unit) {
    char *own = draft->summary.unit;
    if (draft->unit_settled)
        draft->mixed_units |= amount != 0 && strcmp(own, unit) != 0;
    else if (amount != 0 || !own[0] || strcmp(own, UNIT_PLAY_MONEY) == 0)
        span_copy(span_of(unit), own, sizeof draft->summary.unit);
    draft->unit_settled |= amount != 0;
}

bool draft_take_amount(struct draft *draft, struct span *text, money *amount) {
    const char *unit;
    if (!amount_take(text, UNIT_PLAY_MONEY, amount, &unit))
        return false;
    draft_note_unit(draft, *amount, unit);
    return true;
}

// One unit may serve all the parts, as in "$10.00/1.00 USD".
int draft_take_sum(struct draft *draft, struct span *text, money *sum) {
    const char *unit = UNIT_PLAY_MONEY;
    int parts = 0;
    money total = 0, part;
    while (parts < MOST_PARTS && amount_take(text, unit, &part, &unit)) {
        total += part;
        parts++;
        if (!span_take(text, "+") && !span_take(text, "/"))
            break;
    }
    if (parts) {
        *sum = total;
        draft_note_unit(draft, total, unit);
    }
    return parts;
}

void draft_add_award(struct draft *draft, struct span award) {
    struct summary *summary = &draft->summary;
    while (award.size) {
        struct span part = span_trim(span_first(award, span_find(award, " + "))), rest = part;
        if (!span_skip_past(&award, " + "))
            award.size = 0;
        bool bounty = span_take(&rest, "Bounty");
        money amount;
        const char *unit;
        if (amount_take(&rest, UNIT_PLAY_MONEY, &amount, &unit) &&
            (rest.size == 0 || (span_starts(rest, "(") && span_has(rest, "%)")))) {
            draft_note_unit(draft, amount, unit);
            *(bounty ? &summary->bounties : &summary->prize) += amount;
        } else {
            span_copy(part, summary->ticket, sizeof summary->ticket);
        }
    }
    draft->winnings_known = true;
}

money draft_read_pool(struct draft *draft, struct span text) {
    money pool;
    const char *unit;
    if (!amount_take(&text, UNIT_PLAY_MONEY, &pool, &unit) || text.size)
        return 0;
    draft_note_unit(draft, 0, unit);
    return pool;
}

int count_in(struct span text) {
    int count;
    return span_to_int(text, 0, MOST_COUNTED, &count) ? count : 0;
}

int number_before(struct span line, const char *word) {
    size_t at = span_find(line, word);
    struct span before = span_trim(span_first(line, at == SPAN_NONE ? 0 : at));
    size_t start = before.size;
    while (start > 0 && is_digit(before.data[start - 1]))
        start--;
    return count_in(span_from(before, start));
}
