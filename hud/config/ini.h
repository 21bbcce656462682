// INI files. The first mistake stops the reading, and is reported with its file, line and setting,
// and with the nearest valid word.
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct ini_entry {
    const char *section;
    const char *key;
    const char *value;

    // If the file has given this section's key before, the first line that did, and its value.
    int earlier_line;
    const char *earlier_value;
};

// Fails with what is wrong; the caller adds where.
typedef bool entry_reader(void *context, const struct ini_entry *entry, struct error *error);

bool ini_load(const char *path, struct buffer *text, struct error *error);

// `path` is only for the message.
bool ini_scan(struct span text, const char *path, entry_reader *reader, void *context,
              struct error *error);

bool ini_read(const char *path, entry_reader *reader, void *context, struct error *error);

// Reads the shipped file at a path such as "layouts/seats/888.ini", and then the user's over it.
// Either may be missing.
bool ini_read_both(const char *relative_path, entry_reader *reader, void *context,
                   struct error *error);

// One setting of a struct. A list of them ends in a zeroed one.
struct ini_field {
    const char *section; // NULL for any
    const char *key;
    bool (*read)(const struct ini_field *field, const char *text, void *value, struct error *error);
    size_t offset;
    int lowest, highest;      // of a number; for text, `highest` is the size of its array
    const char *const *words; // of a choice
    bool adds_up;             // when it is given again
};

bool ini_number(const struct ini_field *field, const char *text, void *value, struct error *error);
bool ini_yes_no(const struct ini_field *field, const char *text, void *value, struct error *error);
bool ini_choice(const struct ini_field *field, const char *text, void *value, struct error *error);
bool ini_colour(const struct ini_field *field, const char *text, void *value, struct error *error);
bool ini_text(const struct ini_field *field, const char *text, void *value, struct error *error);

// For a setting that holds one value: fails if the file has given it another.
bool ini_check_once(const struct ini_entry *entry, struct error *error);

// Reads an entry into the field of `record` that it names.
bool ini_read_field(const struct ini_field *fields, void *record, const struct ini_entry *entry,
                    struct error *error);
