#include "hud/cli/filters.h"

#include "hud/cli/amounts.h"
#include "hud/dates.h"
#include "hud/json.h"
#include "hud/say.h"

const struct option room_option = {"room", "ROOM,...", "pokerstars, winamax and so on"};
const struct option format_option = {"format", "FORMAT,...", "cash, tournament or spin"};
const struct option table_option = {"table", "SIZE,...",
                                    "hu, 3max, 6max or full, by the players dealt in"};
const struct option game_option = {"game", "GAME,...", "holdem, shortdeck or omaha"};
const struct option money_option = {"money", "KIND,...", "real or play"};
const struct option currency_option = {"currency", "CODE,...", "USD, EUR and so on, or chips"};
const struct option from_option = {"from", "DATE",
                                   "From 2026, 2026-03, 2026-03-14 or \"2026-03-14 21:05\""};
const struct option to_option = {"to", "DATE", "Up to the end of this year, month, day or minute"};
const struct option stakes_option = {"stakes", "BLIND",
                                     "The big blind: 0.10, 0.05/0.10, NL10, or a range, 0.10-0.50"};
const struct option position_option = {"position", "SEAT,...", "utg, mp, co, btn, sb or bb"};
const struct option pot_option = {"pot", "TYPE,...", "limped, srp (one raise) or 3bp (more)"};
const struct option stack_option = {
    "stack", "RANGE,...",
    "Effective big blinds: 10-20, -15, 100-, or under15, 15to25, 25to40, over40"};

// The word for each value of a set, and NULL past the last.
typedef const char *value_namer(int part, int value);

static const char *scope_word(int part, int value) {
    return scope_value_name((enum scope_part)part, value);
}

static const char *hand_word(int part, int value) {
    return split_word((enum split_part)part, value);
}

static const char *currency_word(int part, int value) {
    (void)part;
    return value < CURRENCIES ? currency_code((enum currency)value) : NULL;
}

static bool is_word(struct span typed, const char *word) {
    return typed.size == strlen(word) && span_starts_any_case(typed, word);
}

static bool read_set(const struct invocation *call, const struct option *option, value_namer *name,
                     int part, unsigned *set) {
    const char *given = option_value(call, option);
    for (struct span rest = span_of(given ? given : ""); rest.size;) {
        struct span typed = span_trim(span_take_until(&rest, ','));
        int value = 0;
        while (name(part, value) && !is_word(typed, name(part, value)))
            value++;
        if (name(part, value)) {
            *set |= BIT(value);
            continue;
        }
        struct buffer choices = {0};
        for (value = 0; name(part, value); value++)
            buffer_printf(&choices, " %s", name(part, value));
        say("--%s is one of these, or several with commas between:%s", option->name,
            buffer_string(&choices));
        buffer_destroy(&choices);
        return false;
    }
    return true;
}

static bool read_date(const struct invocation *call, const struct option *option, int64_t *first,
                      int64_t *last) {
    const char *given = option_value(call, option);
    if (!given || date_parse(span_of(given), first, last))
        return true;
    say("--%s needs a date such as 2026-03, 2026-03-14 or \"2026-03-14 21:05\"", option->name);
    return false;
}

static bool read_dates(const struct invocation *call, struct filter *filter) {
    int64_t unused;
    if (!read_date(call, &from_option, &filter->from, &unused) ||
        !read_date(call, &to_option, &unused, &filter->to))
        return false;
    if (filter->to && filter->from > filter->to)
        say("--from is after --to");
    return !filter->to || filter->from <= filter->to;
}

static bool read_stakes(const struct invocation *call, struct filter *filter) {
    const char *given = option_value(call, &stakes_option);
    struct amount_range range;
    struct error error;
    if (!given)
        return true;
    if (!stakes_parse(given, &range, &error)) {
        say("--stakes: %s", error.message);
        return false;
    }
    filter->lowest_big_blind = range.lowest;
    filter->highest_big_blind = range.highest;
    if (range.of_cash_game && !filter->scope[SCOPE_FORMAT])
        filter->scope[SCOPE_FORMAT] = BIT(FORMAT_CASH);
    if (range.of_omaha && !filter->scope[SCOPE_GAME])
        filter->scope[SCOPE_GAME] = BIT(GAME_OMAHA);
    if (range.currency == CURRENCY_CHIPS)
        return true;
    if (filter->currencies && filter->currencies != BIT(range.currency)) {
        say("--stakes is in %s, and --currency says otherwise", currency_code(range.currency));
        return false;
    }
    filter->currencies = BIT(range.currency);
    return true;
}

static bool read_stack(const struct invocation *call, struct filter *filter) {
    const char *given = option_value(call, &stack_option);
    struct amount_range range;
    struct error error;
    if (!given || span_mentions(span_of(given), "under", "to", "over"))
        return read_set(call, &stack_option, hand_word, SPLIT_BRACKET, &filter->brackets);
    if (!stack_range_parse(given, &range, &error)) {
        say("--stack: %s", error.message);
        return false;
    }
    filter->shallowest = range.lowest;
    filter->deepest = range.highest;
    return true;
}

bool filter_from_options(const struct invocation *call, struct filter *filter) {
    static const struct option *const of_part[SCOPE_PARTS] = {
        &room_option, &format_option, &table_option, &game_option, &money_option};
    *filter = every_hand;
    for (int part = 0; part < SCOPE_PARTS; part++)
        if (!read_set(call, of_part[part], scope_word, part, &filter->scope[part]))
            return false;
    return read_set(call, &currency_option, currency_word, 0, &filter->currencies) &&
           read_set(call, &position_option, hand_word, SPLIT_POSITION, &filter->positions) &&
           read_set(call, &pot_option, hand_word, SPLIT_POT_TYPE, &filter->pot_types) &&
           read_dates(call, filter) && read_stakes(call, filter) && read_stack(call, filter);
}

json_t *filter_options_json(const struct invocation *call) {
    json_t *options = json_object();
    for (const struct option *const *option = OPTIONS(FILTER_OPTIONS); *option; option++)
        if (option_value(call, *option))
            json_object_set_new(options, (*option)->name,
                                json_text(span_of(option_value(call, *option))));
    return options;
}

void add_filter_options(struct buffer *out, const struct invocation *call) {
    for (const struct option *const *option = OPTIONS(FILTER_OPTIONS); *option; option++) {
        const char *given = option_value(call, *option);
        const char *quote = given && strpbrk(given, " $") ? "'" : "";
        if (given)
            buffer_printf(out, " --%s %s%s%s", (*option)->name, quote, given, quote);
    }
}
