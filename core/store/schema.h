// The tables, and the steps that bring any older file up to them.
#pragma once

#include "core/store/sql.h"

// Step N turns version N into version N + 1, and version 0 is an empty file. A released step is
// never edited.
struct schema {
    const char *const *steps;
    int version;
};

extern const struct schema current_schema;

// Leaves the file in WAL mode at the schema's version, or as it was. An older file is first copied
// to PATH.vN.backup. If it is only being read, a temporary copy is upgraded instead.
bool schema_apply(struct sql *sql, const struct schema *schema, struct error *error);

// Dooms the transaction if a newer program has upgraded or rebuilt the file.
void schema_check_not_newer(struct sql *sql);
