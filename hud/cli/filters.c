#include "hud/cli/filters.h"

#include "core/base/text.h"
#include "hud/api/filters.h"
#include "hud/base/json.h"
#include "hud/base/say.h"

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

bool filter_from_options(const struct invocation *call, struct filter *filter) {
    const struct option *const *option = call->command->options;
    while (*option && *option != &where_option)
        option++;
    if (*option && !use_own_statistics(call))
        return false;
    json_t *options = filter_options_json(call);
    struct filter_mistake mistake;
    bool sound = filter_read(filter, call->where, options, &mistake);
    if (!sound)
        say("%s", mistake.error.message);
    if (!sound && mistake.expression)
        point_at(span_of(mistake.expression), mistake.at);
    json_decref(options);
    return sound;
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
