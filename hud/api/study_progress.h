// study_load(), with its progress on standard error if it takes long.
#pragma once

#include "core/study/tournaments/study.h"

bool study_load_with_progress(struct study *study, struct store *store,
                              const struct accounts *accounts, const struct filter *filter,
                              struct error *error);
