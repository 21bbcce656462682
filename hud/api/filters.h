// Reading a filter from its options, as the commands and the app both give them.
#pragma once

#include <jansson.h>

#include "core/query/filter.h"

struct filter_mistake {
    struct error error;
    const char *expression; // among the options, if the mistake is in one; or NULL
    size_t at;              // its offset there
};

// `options` holds text by each option's name, and for "where" may hold a list. Other keys are
// passed over. The filter borrows `where`, to which the expressions are added.
bool filter_read(struct filter *filter, struct where *where, const json_t *options,
                 struct filter_mistake *mistake);
