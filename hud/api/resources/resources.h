// The resources of the database. answers.h says what each takes.
#pragma once

#include "hud/api/resources/request.h"

extern const struct resource resources[];

// NULL if the list has none of that name and kind.
const struct resource *resource_find(const struct resource *list, const char *name, bool changes);
