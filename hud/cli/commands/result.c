// Typing in the result of a tournament whose summary is missing or incomplete.
#include <stdlib.h>

#include "core/store/results.h"
#include "core/study/tournaments/tournaments.h"
#include "hud/base/amounts.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/database.h"

static const struct option room_option = {"room", "ROOM", "Its room, if the id does not say"};
static const struct option cost_option = {"cost", "AMOUNT", "Every entry, fee, rebuy and add-on"};
static const struct option won_option = {"won", "AMOUNT", "The prize and bounties, in cash"};
static const struct option unit_option = {"currency", "CODE", "USD, EUR and so on, or play"};
static const struct option place_option = {"place", "N", "Where you finished"};
static const struct option entrants_option = {"entrants", "N", "The size of the field"};
static const struct option clear_option = {"clear", NULL, "Forget what was typed in"};

static const char *unit_name(int currency) {
    return currency == CURRENCY_CHIPS ? UNIT_PLAY_MONEY : currency_code((enum currency)currency);
}

static int currency_named(const char *word) {
    for (int currency = 0; currency < CURRENCIES; currency++)
        if (strlen(word) == strlen(unit_name(currency)) &&
            span_starts_any_case(span_of(word), unit_name(currency)))
            return currency;
    return UNSTATED;
}

// A symbol, as in "$5.50", gives the currency.
static bool read_amount(const struct invocation *call, const struct option *option, money *amount,
                        int *currency, struct error *error) {
    const char *word = option_value(call, option);
    if (!word)
        return true;
    enum currency symbol;
    if (!amount_parse(word, amount, &symbol, error))
        return fail_with(error, "--%s: %s", option->name, error->message);
    if (symbol != CURRENCY_CHIPS && *currency == UNSTATED)
        *currency = (int)symbol;
    return symbol == CURRENCY_CHIPS || (int)symbol == *currency ||
           fail_with(error, "the cost and the winnings must be in one currency");
}

static bool read_amounts(const struct invocation *call, struct typed_result *typed,
                         struct error *error) {
    const char *unit = option_value(call, &unit_option);
    typed->currency = unit ? currency_named(unit) : UNSTATED;
    if (unit && typed->currency == UNSTATED)
        return fail_with(error, "--currency needs a code such as USD or EUR, or \"play\"");
    if (!read_amount(call, &cost_option, &typed->cost, &typed->currency, error) ||
        !read_amount(call, &won_option, &typed->won, &typed->currency, error))
        return false;
    bool any = unit || typed->cost != UNSTATED || typed->won != UNSTATED ||
               typed->place != UNSTATED || typed->entrants != UNSTATED;
    if (typed->entrants != UNSTATED && typed->place > typed->entrants)
        return fail_with(error, "--place is beyond --entrants");
    return any != !!option_value(call, &clear_option) ||
           fail_with(error, "result needs either --cost and --won, or --clear");
}

// Between them, what is known and what is typed must make a whole result.
static bool check_whole(const struct summary *known, const struct typed_result *typed,
                        struct error *error) {
    if (typed->cost == UNSTATED && !known->cost_known)
        return fail_with(error, "its cost is unknown, so give --cost");
    if (typed->won == UNSTATED && known->gap)
        return fail_with(error, "its winnings are unknown, so give --won, even if 0");
    if (typed->currency == UNSTATED && !known->unit[0])
        return fail_with(error, "its currency is unknown, so give --currency");
    int place = typed->place == UNSTATED ? known->place : typed->place;
    int entrants = typed->entrants == UNSTATED ? known->entrants : typed->entrants;
    if ((typed->place != UNSTATED || typed->entrants != UNSTATED) && entrants && place > entrants)
        return fail_with(error,
                         "place %d is beyond a field of %d; give both --place and --entrants",
                         place, entrants);
    bool converts = typed->currency != UNSTATED && known->unit[0] &&
                    strcmp(known->unit, unit_name(typed->currency)) != 0;
    return !converts || (typed->cost != UNSTATED && typed->won != UNSTATED) ||
           fail_with(error, "its amounts are in %s; to change that, give both --cost and --won",
                     known->unit);
}

static bool record(struct store *store, const struct tournaments *tournaments, unsigned rooms,
                   bool clear, struct typed_result *typed, struct error *error) {
    const struct tournament *tournament;
    if (!tournaments_pick(tournaments, typed->id, &tournament, error))
        return false;
    span_take(&typed->id, "#");
    if (clear && (!tournament || tournament->source != SOURCE_TYPED))
        return fail_with(error, "no result was typed in for %s", typed->id.data);
    if (!tournament && __builtin_popcount(rooms) != 1)
        return fail_with(error, "no tournament has the id %s; to add one, name its --room",
                         typed->id.data);
    if (typed->id.size == 0 || typed->id.size > MAX_ID_SIZE)
        return fail_with(error, "an id has from 1 to %d characters", MAX_ID_SIZE);

    typed->room = tournament ? tournament->result.room : (enum room_id)__builtin_ctz(rooms);
    if (clear)
        return store_clear_typed_result(store, typed->room, typed->id, error);
    return check_whole(tournament ? &tournament->result : &(struct summary){.gap = "unknown"},
                       typed, error) &&
           store_set_typed_result(store, typed, error);
}

static enum exit_status run(const struct invocation *call) {
    struct typed_result typed = {.id = span_of(call->arguments.items[0]),
                                 .cost = UNSTATED,
                                 .won = UNSTATED,
                                 .place = UNSTATED,
                                 .entrants = UNSTATED};
    struct filter filter = every_hand;
    struct error error;
    const char *room = option_value(call, &room_option);
    for (int id = 0; room && scope_value_name(SCOPE_ROOM, id); id++)
        filter.scope[SCOPE_ROOM] |= strcmp(room, scope_value_name(SCOPE_ROOM, id)) ? 0 : BIT(id);
    if (!option_int(call, &place_option, 1, INT32_MAX, &typed.place) ||
        !option_int(call, &entrants_option, 2, INT32_MAX, &typed.entrants))
        return STATUS_USAGE;
    if (!read_amounts(call, &typed, &error) ||
        !(!room || filter.scope[SCOPE_ROOM] ||
          fail_with(&error, "there is no room \"%s\"", room))) {
        say("%s", error.message);
        return STATUS_USAGE;
    }
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;

    struct accounts heroes;
    struct tournaments tournaments = {0};
    bool clear = option_value(call, &clear_option);
    bool done = store_heroes(store, &heroes, &error) &&
                tournaments_load(&tournaments, store, &heroes, &filter, &error) &&
                record(store, &tournaments, filter.scope[SCOPE_ROOM], clear, &typed, &error);
    struct buffer as_read = {0};
    typed_result_add_options(&as_read, &typed);
    if (!done)
        say("%s", error.message);
    else if (clear)
        say("the result of %s is forgotten", typed.id.data);
    else
        say("the result of %s is stored:%s", typed.id.data, buffer_string(&as_read));
    buffer_destroy(&as_read);
    tournaments_destroy(&tournaments);
    free(heroes.items);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command result_command = {"result",
                                       "ID",
                                       1,
                                       1,
                                       OPTIONS(&cost_option, &won_option, &unit_option,
                                               &place_option, &entrants_option, &room_option,
                                               &clear_option),
                                       "Type in a tournament's result",
                                       run};
