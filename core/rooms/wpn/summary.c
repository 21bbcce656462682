// An .ots file lists every entry's finish, and does not say whose it is. The buy-in and the number
// of the player's entry are only in its name: "TS20260412 T37000001 E2 NL Hold'em $5.00 +
// $0.50.ots".
#include <stdio.h>

#include "core/base/text.h"
#include "core/rooms/json_fields.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/wpn/wpn.h"

// The JSON of Open Tournament Summary. A converter's hand has the same key, in an inner object.
static size_t find_start(struct span before, struct span after) {
    static const char *const names[] = {"WinningPoker", "Winning Poker", "Cardroom",
                                        "ACR Poker",    "\"WPN\"",       NULL};
    size_t brace = span_find_last(before, "{");
    if (brace == SPAN_NONE)
        return SPAN_NONE;
    struct span key = span_trim(span_first(before, brace));
    bool outermost = !span_ends(key, ":") || span_ends(key, "\"ots\":");
    bool named = span_has_one_of(span_from(before, brace), names) || span_has_one_of(after, names);
    return outermost && named ? brace : SPAN_NONE;
}

// Removes the last name from a path, and gives it.
static struct span take_last_name(struct span *path) {
    size_t start = path->size;
    while (start > 0 && !strchr("/\\", path->data[start - 1]))
        start--;
    struct span name = span_from(*path, start);
    path->size = start ? start - 1 : 0;
    return name;
}

// Gives how many parts the price has. An upload may have left only "_E2_NL_Hold_em_5.00__0.50.ots".
static int read_file_name(struct summary *summary, struct span name) {
    if (!summary->id[0] || !span_skip_past(&name, summary->id))
        return 0;
    struct span entry = span_from(name, MIN(name.size, 1));
    int number = span_take(&entry, "E") ? count_in(span_take_digits(&entry)) : 0;
    summary->entries = MAX(number, 1);
    int parts = 0;
    while (name.size && parts < MOST_PARTS) {
        struct span rest = name;
        money part;
        enum currency sign;
        if (!money_take(&rest, &part, &sign)) {
            name = span_from(name, 1);
            continue;
        }
        if (part <= LARGEST_AMOUNT &&
            (sign || span_has(span_first(name, name.size - rest.size), "."))) {
            summary->buy_in += part;
            parts++;
        }
        name = rest;
    }
    return parts;
}

static void read_cost(struct draft *draft, const json_t *ots, struct span file_name) {
    struct summary *summary = &draft->summary;
    int parts = read_file_name(summary, file_name);
    if (!parts && json_object_get(ots, "buyin_amount")) { // as the format's standard has it
        money bounty = json_money_at(ots, "bounty_fee_amount");
        summary->buy_in =
            json_money_at(ots, "buyin_amount") + json_money_at(ots, "fee_amount") + bounty;
        parts = bounty ? 3 : 2;
    }
    summary->cost_known = parts > 0 && summary->buy_in <= LARGEST_AMOUNT;
    summary->buy_in = summary->cost_known ? summary->buy_in : 0;
    summary->knockout = parts > 2;
    struct span code = json_span_at(ots, "currency");
    span_copy(code.size ? code : span_of("USD"), summary->unit, sizeof summary->unit);
}

// The client keeps each account's summaries in a folder of its name, which settles it where the
// list has two of the player's names, or where no hand has told us any.
static struct span find_own_name(const struct draft *draft, const json_t *finishes,
                                 struct span folder) {
    struct span own = span_of("");
    for (size_t i = 0; i < json_array_size(finishes); i++) {
        struct span name = json_span_at(json_array_get(finishes, i), "player_name");
        if (name.size && span_equals(name, folder))
            return name;
        if (!own.size && draft->heroes && map_find(draft->heroes, name))
            own = name;
    }
    return own;
}

// Each of a player's entries is listed, and the last of them has the best place.
static void read_own_finishes(struct draft *draft, const json_t *finishes, struct span own) {
    struct summary *summary = &draft->summary;
    int entries = 0;
    money tickets = 0;
    for (size_t i = 0; i < json_array_size(finishes) && entries < MOST_COUNTED; i++) {
        const json_t *finish = json_array_get(finishes, i);
        if (!span_equals(json_span_at(finish, "player_name"), own))
            continue;
        int place = json_count_at(finish, "finish_position");
        if (json_is_true(json_object_get(finish, "still_playing")))
            summary->gap = "the summary was written while you were still playing";
        else if (place && (!summary->place || place < summary->place))
            summary->place = place;
        summary->prize += MIN(json_money_at(finish, "prize"), LARGEST_AMOUNT);
        tickets += MIN(json_money_at(finish, "ticket_value"), LARGEST_AMOUNT);
        entries++;
    }
    summary->entries = MAX(summary->entries, entries);
    draft->winnings_known = summary->place > 0;
    if (tickets)
        snprintf(summary->ticket, sizeof summary->ticket, "Ticket worth %s %s",
                 money_format(tickets).text, summary->unit);
}

// Those still playing are listed with no prize, so the last place paid is the lowest with one.
static void read_field(struct summary *summary, const json_t *ots, const json_t *finishes) {
    for (size_t i = 0; i < json_array_size(finishes); i++) {
        const json_t *finish = json_array_get(finishes, i);
        if (json_money_at(finish, "prize") || json_money_at(finish, "ticket_value"))
            summary->places_paid =
                MAX(summary->places_paid, json_count_at(finish, "finish_position"));
    }
    summary->entrants = json_count_at(ots, "player_count");
    summary->spin = pool_is_of_a_spin(summary, json_money_at(ots, "prize_pool"));
}

static void read_summary(struct draft *draft, struct span text) {
    struct summary *summary = &draft->summary;
    json_t *ots = json_loadb(text.data, text.size, JSON_DISABLE_EOF_CHECK, NULL);
    const json_t *finishes = json_object_get(ots, "tournament_finishes_and_winnings");
    struct span id = json_span_at(ots, "tournament_number"), path = draft->path;
    span_skip_past(&id, "#");
    draft_set_title(draft, id, json_span_at(ots, "tournament_name"));
    draft_read_start(draft, json_span_at(ots, "start_date_utc"));
    read_cost(draft, ots, take_last_name(&path));
    read_field(summary, ots, finishes);
    struct span own = find_own_name(draft, finishes, take_last_name(&path));
    if (own.size)
        read_own_finishes(draft, finishes, own);
    else
        summary->gap = "the summary does not say which finisher is you";
    summary->cost = summary->buy_in * summary->entries;
    json_decref(ots);
}

const struct summary_format wpn_summaries = {.heading = {"\"tournament_number\"", find_start},
                                             .read = read_summary};
