// What the parts of the page share while its data is gathered. assets/report/data.d.ts describes
// that data.
#pragma once

#include "core/base/map.h"
#include "core/store/stored_hand.h"
#include "core/study/results.h"
#include "hud/base/json.h"
#include "hud/report/report.h"

enum { MOST_CURVE_POINTS = 1200, NOT_EMBEDDED = -1 };

struct page_builder {
    struct store *store;
    struct filter filter;
    struct accounts heroes;
    struct hand_results results; // theirs, under the filter

    // The first failure sticks, and later reads are not made.
    bool failed;
    struct error error;

    // The distinct cells of the tables. The page knows each by its place here.
    struct stat_cell *cells;
    int cell_count;
    size_t cell_capacity;

    json_t *caps;
    json_t *hands;
    json_t *seats;
    struct map hand_places; // number → int
    struct map seat_places; // scope and name → int
    size_t hand_bytes;
    struct stored_hand stored;
};

// Runs a call that fills `builder->error`, unless one has failed already.
#define attempt(builder, call) (!((builder)->failed = (builder)->failed || !(call)))

// Tells the reader of something that was left out to keep the page small.
void note_cap(struct page_builder *builder, const char *format, ...) PRINTF_LIKE(2, 3);

// How much of the page a value will take.
size_t size_in_page(const json_t *value);

// Whether a curve of `count` points keeps this one. The last is always kept.
bool curve_keeps(size_t index, size_t count);

// Drops the first of the rows beyond `most`, and says so.
void keep_latest_rows(struct page_builder *builder, json_t *rows, size_t most, const char *what);

// The player's note, or null.
json_t *note_json(struct page_builder *builder, enum room_id room, struct span name);

// A hand's place among those embedded. One that is not `required` gets none once the page is full.
int embed_hand(struct page_builder *builder, int64_t number, bool required);
bool hands_are_full(const struct page_builder *builder);

// Each section's data. The first also fills `builder->cells`.
json_t *catalogue_section(struct page_builder *builder);
json_t *seat_cells_section(void);
json_t *winnings_section(struct page_builder *builder);
json_t *study_section(struct page_builder *builder);
json_t *players_section(struct page_builder *builder);

// For each cell, the places of a hero's latest hands in one scope: taken, and passed up.
json_t *examples_json(struct page_builder *builder, const struct account *hero, struct scope scope);
