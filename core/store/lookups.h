// What an expression asks of a stored hand that its record cannot tell: who else played it, its
// tournament, and how it is marked. Each question is answered once, for all the hands.
#pragma once

#include "core/query/evaluation.h"
#include "core/store/store_internal.h"

struct stored_lookups {
    struct store *store;
    struct map answers; // by the step's hash
};

// For use inside one transaction.
struct lookups stored_lookups_init(struct stored_lookups *lookups, struct store *store);
void stored_lookups_destroy(struct stored_lookups *lookups);
