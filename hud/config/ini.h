// INI files, through inih. The first mistake stops the reading, and is reported with its file, line
// and setting.
#pragma once

#include "core/base/error.h"
#include "core/base/span.h"

struct ini_entry {
    const char *section;
    const char *key;
    const char *value;
};

// Fails with what is wrong; the caller adds where.
typedef bool entry_reader(void *context, const struct ini_entry *entry, struct error *error);

bool ini_read(const char *path, entry_reader *reader, void *context, struct error *error);

bool ini_is(const struct ini_entry *entry, const char *section, const char *key);
bool ini_int(const struct ini_entry *entry, int lowest, int highest, int *value,
             struct error *error);
bool ini_bool(const struct ini_entry *entry, bool *value, struct error *error);
