// The reference of the query language, from the tables that the parser itself reads.
#pragma once

#include <stdbool.h>

// As Markdown tables, which docs/queries.md holds too; or as JSON.
void print_language(bool as_json);
