// One account's grades, each worked out once and then kept in the database.
#pragma once

#include "core/study/tournaments/grading.h"

// A zeroed one is closed.
struct grade_book {
    const struct account *account;
    struct book_entry *entries; // those that were kept, by number, and then the new
    size_t kept, count, capacity;
    bool changed;
};

// Hold the store from opening to closing. Close it even on failure.
bool grade_book_open(struct grade_book *book, struct store *store, const struct account *account,
                     struct error *error);
bool grade_book_close(struct grade_book *book, struct store *store, struct error *error);

// What was found in a hand, if it was graded with this grading_context(). `decided` is false where
// the player had neither decision.
bool grade_book_find(const struct grade_book *book, int64_t number, uint32_t context, bool *decided,
                     struct grade *grade);

// Rounds the grade to what is kept of it.
void grade_book_add(struct grade_book *book, int64_t number, uint32_t context, bool decided,
                    struct grade *grade);
