// The numbers of each player's hands, and each tournament's, scope by scope.
//
// A row for each player in each hand would be most of an import's cost, so a list is kept in pieces
// that each cover 1,024 numbers. The pieces are in order of time first, by segments of 128 pieces,
// and of owner second. An import then writes only to the last segment, however large the database
// is, and reading a list takes one search in each.
#pragma once

#include "core/base/map.h"
#include "core/store/records.h"

enum { HANDS_PER_PIECE = 1024, PIECES_PER_SEGMENT = 128 };

// A list's owner is a player's id, or this.
static inline int64_t owner_of_tournament(int64_t number) {
    return -number;
}

struct piece {
    uint32_t scope;
    int64_t first; // number that it could hold
    uint32_t hands;
    int64_t earliest, latest; // no hand of it was played outside these times
    size_t runs_start, runs_size;
};

// In order of scope and number. A zeroed one is empty.
struct hand_list {
    struct piece *pieces;
    size_t count;
    size_t capacity;
    struct buffer runs;
};

void hand_list_destroy(struct hand_list *list);

// Replaces the list, inside a transaction.
void hand_list_load(struct hand_list *list, struct sql *sql, int64_t owner);

// Every player's list that is not empty, in order of id. Quicker than loading each.
typedef void list_visitor(void *context, int64_t player, const struct hand_list *list);
void hand_lists_visit(struct sql *sql, list_visitor *visitor, void *context);

// The index after the last piece in the scope of the piece at `start`.
size_t hand_list_scope_end(const struct hand_list *list, size_t start);

// Fills in a piece's numbers, rising. Returns how many there are.
size_t piece_numbers(const struct hand_list *list, const struct piece *piece,
                     int64_t numbers[HANDS_PER_PIECE]);

// Changes are gathered, so that each piece is written once. Set `sql`, and zero the rest.
struct list_edits {
    struct sql *sql;
    struct map pieces;
};

// Of the lists of the record's players and its tournament.
void lists_add_hand(struct list_edits *edits, int64_t number, const struct stored_record *record);
void lists_remove_hand(struct list_edits *edits, int64_t number,
                       const struct stored_record *record);

// Inside a write transaction. Leaves the edits empty.
void lists_flush(struct list_edits *edits);
