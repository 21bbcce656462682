#include "hud/api/filters.h"

#include "hud/base/amounts.h"
#include "hud/base/dates.h"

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

static const char *value_of(const json_t *options, const char *name) {
    return json_string_value(json_object_get(options, name));
}

static bool read_set(const json_t *options, const char *option, value_namer *name, int part,
                     unsigned *set, struct error *error) {
    const char *given = value_of(options, option);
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
        error_set(error, 0, "--%s is one of these, or several with commas between:%s", option,
                  buffer_string(&choices));
        buffer_destroy(&choices);
        return false;
    }
    return true;
}

static bool read_date(const json_t *options, const char *option, int64_t *first, int64_t *last,
                      struct error *error) {
    const char *given = value_of(options, option);
    return !given || date_parse(span_of(given), first, last) ||
           fail_with(error, "--%s needs a date such as 2026-03, 2026-03-14 or \"2026-03-14 21:05\"",
                     option);
}

static bool read_dates(const json_t *options, struct filter *filter, struct error *error) {
    int64_t unused;
    return read_date(options, "from", &filter->from, &unused, error) &&
           read_date(options, "to", &unused, &filter->to, error) &&
           (!filter->to || filter->from <= filter->to || fail_with(error, "--from is after --to"));
}

static bool read_stakes(const char *given, struct filter *filter, struct error *error) {
    struct amount_range range;
    if (!given)
        return true;
    if (!stakes_parse(given, &range, error))
        return fail_with(error, "--stakes: %s", error->message);
    filter->lowest_big_blind = range.lowest;
    filter->highest_big_blind = range.highest;
    if (range.of_cash_game && !filter->scope[SCOPE_FORMAT])
        filter->scope[SCOPE_FORMAT] = BIT(FORMAT_CASH);
    if (range.of_omaha && !filter->scope[SCOPE_GAME])
        filter->scope[SCOPE_GAME] = BIT(GAME_OMAHA);
    if (range.currency == CURRENCY_CHIPS)
        return true;
    if (filter->currencies && filter->currencies != BIT(range.currency))
        return fail_with(error, "--stakes is in %s, and --currency says otherwise",
                         currency_code(range.currency));
    filter->currencies = BIT(range.currency);
    return true;
}

static bool read_brackets(struct span given, unsigned *brackets, struct error *error) {
    while (given.size) {
        struct span typed = span_trim(span_take_until(&given, ','));
        const struct split_word *word = split_words;
        while (word->word && !(word->part == SPLIT_BRACKET && span_is_any_case(typed, word->word)))
            word++;
        if (!word->word)
            return fail_with(error,
                             "--stack is a range such as 10-20, or one of these, or several with "
                             "commas between: under10 under15 15to25 25to40 over40");
        *brackets |= word->values;
    }
    return true;
}

static bool read_stack(const char *given, struct filter *filter, struct error *error) {
    struct amount_range range;
    if (!given || span_mentions(span_of(given), "under", "to", "over"))
        return read_brackets(span_of(given ? given : ""), &filter->brackets, error);
    if (!stack_range_parse(given, &range, error))
        return fail_with(error, "--stack: %s", error->message);
    filter->shallowest = range.lowest;
    filter->deepest = range.highest;
    return true;
}

static bool read_where(const json_t *given, struct filter *filter, struct where *where,
                       struct filter_mistake *mistake) {
    bool several = json_is_array(given);
    for (size_t i = 0; i < (several ? json_array_size(given) : json_is_string(given)); i++) {
        const char *text = json_string_value(several ? json_array_get(given, i) : given);
        filter->where = where;
        if (text && !where_add(where, text, &mistake->at, &mistake->error)) {
            mistake->expression = text;
            return fail_with(&mistake->error, "--where: %s", mistake->error.message);
        }
    }
    return true;
}

bool filter_read(struct filter *filter, struct where *where, const json_t *options,
                 struct filter_mistake *mistake) {
    struct error *error = &mistake->error;
    *filter = every_hand;
    mistake->expression = NULL;
    for (int part = 0; part < SCOPE_PARTS; part++)
        if (!read_set(options, scope_part_name((enum scope_part)part), scope_word, part,
                      &filter->scope[part], error))
            return false;
    return read_set(options, "currency", currency_word, 0, &filter->currencies, error) &&
           read_set(options, "position", hand_word, SPLIT_POSITION, &filter->positions, error) &&
           read_set(options, "pot", hand_word, SPLIT_POT_TYPE, &filter->pot_types, error) &&
           read_dates(options, filter, error) &&
           read_stakes(value_of(options, "stakes"), filter, error) &&
           read_stack(value_of(options, "stack"), filter, error) &&
           read_where(json_object_get(options, "where"), filter, where, mistake);
}
