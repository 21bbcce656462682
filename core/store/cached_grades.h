// The bytes in which core/study keeps an account's tournament grades. They are dropped when one of
// the account's hands changes. Hold the store from reading them to keeping them.
#pragma once

#include "core/store/accounts.h"

// Leaves `bytes` empty if none of that revision are kept.
bool store_cached_grades(struct store *store, const struct account *account, uint64_t revision,
                         struct buffer *bytes, struct error *error);

bool store_cache_grades(struct store *store, const struct account *account, uint64_t revision,
                        struct span bytes, struct error *error);
