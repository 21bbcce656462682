// The filter options, which are the same on every command that reads hands back.
#pragma once

#include <jansson.h>

#include "core/query/filter.h"
#include "hud/cli/command.h"

extern const struct option room_option, format_option, table_option, game_option, money_option,
    currency_option, from_option, to_option, stakes_option, position_option, pot_option,
    stack_option, where_option;

#define FILTER_OPTIONS                                                                             \
    &room_option, &format_option, &table_option, &game_option, &money_option, &currency_option,    \
        &from_option, &to_option, &stakes_option, &position_option, &pot_option, &stack_option,    \
        &where_option

// Says what is wrong itself. For a command that takes --where, it first reads stats.ini.
bool filter_from_options(const struct invocation *call, struct filter *filter);

// Each filter option that was given, by its name.
json_t *filter_options_json(const struct invocation *call);

// Adds the filter options as they were given, each after a space.
void add_filter_options(struct buffer *out, const struct invocation *call);
