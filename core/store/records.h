// Hands' records, sixteen to a row in order of number, so that one player's hands are read at the
// speed of the disk and a stranger's cost a page each.
#pragma once

#include "core/hand/record.h"
#include "core/store/sql.h"

enum { RECORDS_PER_ROW = 16 };

// A record, and what is kept beside it.
struct stored_record {
    uint32_t scope; // packed
    int64_t played_at;
    int64_t tournament; // its number; 0 in cash games
    int player_count;
    int64_t players[MAX_SEATS]; // their ids; 0 for an alias
    struct span bytes;
};

// Keeps one row at hand. Set `sql`, and zero the rest.
struct records {
    struct sql *sql;
    bool loaded;
    bool changed;
    int64_t row;
    struct buffer bytes;
    struct {
        size_t start, size;
    } places[RECORDS_PER_ROW];
};

void records_destroy(struct records *records);

// The record's bytes are good until the next call. Fails, and dooms nothing, if it is damaged.
bool records_get(struct records *records, int64_t number, struct stored_record *record);

// Inside a write transaction, which must not end before records_flush().
void records_put(struct records *records, int64_t number, const struct stored_record *record);
void records_flush(struct records *records);
