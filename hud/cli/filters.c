#include "hud/cli/filters.h"

#include "core/base/text.h"
#include "hud/base/dates.h"
#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/amounts.h"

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
    "Effective big blinds: 10-20, -15, 100-, or under10, under15, 15to25, 25to40, over40"};
const struct option where_option = {
    "where", "EXPR...", "Only hands in which it holds, as in 'position == btn and net < -20'"};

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

static bool read_set(const struct invocation *call, const struct option *option, value_namer *name,
                     int part, unsigned *set) {
    const char *given = option_value(call, option);
    for (struct span rest = span_of(given ? given : ""); rest.size;) {
        struct span typed = span_trim(span_take_until(&rest, ','));
        int value = 0;
        while (name(part, value) && !span_is_any_case(typed, name(part, value)))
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

static bool read_brackets(struct span given, unsigned *brackets) {
    while (given.size) {
        struct span typed = span_trim(span_take_until(&given, ','));
        const struct split_word *word = split_words;
        while (word->word && !(word->part == SPLIT_BRACKET && span_is_any_case(typed, word->word)))
            word++;
        if (!word->word) {
            say("--stack is a range such as 10-20, or one of these, or several with commas "
                "between: under10 under15 15to25 25to40 over40");
            return false;
        }
        *brackets |= word->values;
    }
    return true;
}

static bool read_stack(const struct invocation *call, struct filter *filter) {
    const char *given = option_value(call, &stack_option);
    struct amount_range range;
    struct error error;
    if (!given || span_mentions(span_of(given), "under", "to", "over"))
        return read_brackets(span_of(given ? given : ""), &filter->brackets);
    if (!stack_range_parse(given, &range, &error)) {
        say("--stack: %s", error.message);
        return false;
    }
    filter->shallowest = range.lowest;
    filter->deepest = range.highest;
    return true;
}

// Shows the part of the expression around the mistake, and points at it.
static void point_at(struct span text, size_t at) {
    enum { BEFORE = 50, AFTER = 30 };
    struct span before = span_first(text, at);
    while (before.size > BEFORE)
        utf8_take(&before);
    char after[AFTER];
    span_copy(span_from(text, at), after, sizeof after);
    say("  %.*s%s", SPAN_ARGS(before), after);
    say("  %*s^", utf8_columns(before), "");
}

static bool read_where(const struct invocation *call, struct filter *filter) {
    const struct option *const *option = call->command->options;
    while (*option && *option != &where_option)
        option++;
    bool sound = !*option || use_own_statistics(call);
    struct names texts = {0};
    option_values(call, &where_option, &texts);
    for (size_t i = 0; sound && i < texts.count; i++) {
        struct error error;
        size_t at;
        filter->where = call->where;
        sound = where_add(call->where, texts.items[i], &at, &error);
        if (!sound) {
            say("--where: %s", error.message);
            point_at(span_of(texts.items[i]), at);
        }
    }
    names_destroy(&texts);
    return sound;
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
           read_dates(call, filter) && read_stakes(call, filter) && read_stack(call, filter) &&
           read_where(call, filter);
}

// Each --where stays apart. Joined by "and", they would have to hold at the same decision.
static json_t *values_json(const struct invocation *call, const struct option *option) {
    struct names values = {0};
    json_t *list = json_array();
    option_values(call, option, &values);
    for (size_t i = 0; i < values.count && (i == 0 || option == &where_option); i++)
        json_array_append_new(list, json_text(span_of(values.items[i])));
    names_destroy(&values);
    return list;
}

json_t *filter_options_json(const struct invocation *call) {
    json_t *options = json_object();
    for (const struct option *const *option = OPTIONS(FILTER_OPTIONS); *option; option++) {
        json_t *values = values_json(call, *option);
        if (json_array_size(values))
            json_object_set(options, (*option)->name,
                            json_array_size(values) > 1 ? values : json_array_get(values, 0));
        json_decref(values);
    }
    return options;
}

void add_filter_options(struct buffer *out, const struct invocation *call) {
    for (const struct option *const *option = OPTIONS(FILTER_OPTIONS); *option; option++) {
        json_t *values = values_json(call, *option);
        for (size_t i = 0; i < json_array_size(values); i++) {
            const char *given = json_string_value(json_array_get(values, i));
            const char *quote = strpbrk(given, " $(<>") ? "'" : "";
            buffer_printf(out, " --%s %s%s%s", (*option)->name, quote, given, quote);
        }
        json_decref(values);
    }
}
