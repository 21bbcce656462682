#include "core/rooms/summary_draft.h"

#include "core/rooms/timestamp.h"

void draft_set_title(struct draft *draft, struct span id, struct span name) {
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
        return MIXED_UNITS;
    if (!draft->summary.cost_known)
        return "the summary states no buy-in";
    return draft->winnings_known ? NULL : "the summary states no finish";
}

void draft_finish(struct draft *draft) {
    struct summary *summary = &draft->summary;
    if (!summary->gap)
        summary->gap = gap_in(draft);
    summary->knockout |= summary->bounties > 0;
    summary->sit_and_go |= summary->entrants > 0 && summary->entrants <= MAX_SEATS;
    summary->satellite |=
        !summary->spin && (summary->ticket[0] || named_as_satellite(span_of(summary->name)));
}

void draft_not_understood(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    if (summary->odd_text[0])
        return;
    summary->gap = "part of the summary is not understood";
    span_copy(text, summary->odd_text, sizeof summary->odd_text);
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

// A bare number is an amount of play money only among words that say so.
static bool holds_an_amount(struct span text) {
    bool of_money = span_mentions(text, " won ", "receive", "collect", "award", "bount", "paid",
                                  "refund", "cost", "prize");
    for (; text.size; text = span_from(text, 1)) {
        struct span rest = text;
        money amount;
        const char *unit;
        if (text.data[0] != ' ' && amount_take(&rest, NULL, &amount, &unit) && amount &&
            (unit || of_money))
            return true;
    }
    return false;
}

void draft_pass_over(struct draft *draft, struct span text) {
    enum { LONGEST_SENTENCE = 512 };
    if (holds_an_amount(span_first(text, LONGEST_SENTENCE)))
        draft_not_understood(draft, text);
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
int draft_read_price(struct draft *draft, struct span text, money *sum) {
    const char *unit = UNIT_PLAY_MONEY, *first_unit = NULL;
    int parts = 0;
    money total = 0, part;
    struct span rest = text;
    while (parts < MOST_PARTS && amount_take(&rest, unit, &part, &unit)) {
        if (part && strcmp(unit, UNIT_PLAY_MONEY) != 0) {
            draft->mixed_units |= first_unit && strcmp(first_unit, unit) != 0;
            first_unit = unit;
        }
        total += part;
        parts++;
        if (!span_take(&rest, "+") && !span_take(&rest, "/"))
            break;
    }
    if (!parts)
        return 0;
    *sum = total;
    draft_note_unit(draft, total, unit);
    if (holds_an_amount(span_first(rest, MAX_NAME_SIZE)))
        draft_not_understood(draft, text);
    return parts;
}

void draft_add_purchases(struct draft *draft, int count, money price) {
    draft->summary.cost += count * MAX(price, 0);
    if (count && price == UNSTATED) {
        draft->summary.cost_known = false;
        draft->summary.gap = "the summary states no price for your rebuys or add-ons";
    }
}

static bool names_a_ticket(struct span award) {
    return span_mentions(award, "ticket", "seat", "entry", "token", "package", "qualif", "freeroll",
                         "satellite");
}

// Consumes one sum of cash, if nothing but another award follows it.
static bool take_cash(struct draft *draft, struct span *award) {
    struct summary *summary = &draft->summary;
    struct span rest = *award;
    bool bounty = span_take(&rest, "Bounty");
    money amount;
    const char *unit;
    if (!amount_take(&rest, UNIT_PLAY_MONEY, &amount, &unit))
        return false;
    if (span_starts(rest, "(") && span_has(rest, "%)"))
        span_skip_past(&rest, "%)");
    span_take(&rest, "in ");
    bounty |=
        span_take(&rest, "bounty") || span_take(&rest, "Bounty") || span_take(&rest, "bounties");
    // Where the buy-in was cash, chips are what the player had left.
    if (span_take(&rest, "chips") && strcmp(summary->unit, UNIT_PLAY_MONEY) != 0)
        amount = 0;
    rest = span_trim(rest);
    if (rest.size && !span_take(&rest, "+") && !span_take(&rest, "and "))
        return false;
    draft_note_unit(draft, amount, unit);
    *(bounty ? &summary->bounties : &summary->prize) += amount;
    *award = rest;
    return true;
}

void draft_add_award(struct draft *draft, struct span award) {
    draft->winnings_known = true;
    award.size -= span_ends(award, ".");
    for (int parts = 0; (award = span_trim(award)).size; parts++) {
        if (parts < MOST_PARTS && take_cash(draft, &award))
            continue;
        struct span part = span_first(award, span_find(award, " + "));
        if (parts >= MOST_PARTS || !names_a_ticket(part)) {
            draft_not_understood(draft, award);
            return;
        }
        span_copy(part, draft->summary.ticket, sizeof draft->summary.ticket);
        award = span_from(award, part.size);
        span_take(&award, " + ");
    }
}

money draft_read_pool(struct draft *draft, struct span text) {
    money pool;
    const char *unit;
    if (!amount_take(&text, UNIT_PLAY_MONEY, &pool, &unit) || text.size)
        return 0;
    draft_note_unit(draft, 0, unit);
    return pool;
}

bool pool_is_of_a_spin(const struct summary *summary, money pool) {
    return summary->entrants == SPIN_PLAYERS &&
           (summary->buy_in == 0 || pool % summary->buy_in == 0);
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
