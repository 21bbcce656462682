#include "core/study/tournaments/grade_book.h"

#include <math.h>
#include <stdlib.h>

#include "core/store/cached_grades.h"

enum { DEPTH_PARTS = 1000, LOSS_PARTS = 1000000 };
enum { DECIDED = 1, FACING_SHOVE = 2, WENT_ALL_IN = 4, VERDICT_SHIFT = 3 };

struct book_entry {
    int64_t number;
    uint32_t context;
    uint32_t flags;
    uint32_t depth, loss; // in parts of a big blind
};

static struct book_entry *add_entry(struct grade_book *book) {
    book->entries =
        array_grow(book->entries, &book->capacity, book->count + 1, sizeof *book->entries);
    return &book->entries[book->count++];
}

bool grade_book_open(struct grade_book *book, struct store *store, const struct account *account,
                     struct error *error) {
    struct buffer bytes = {0};
    *book = (struct grade_book){.account = account};
    bool read = store_cached_grades(store, account, GRADING_REVISION, &bytes, error);
    struct span rest = buffer_span(&bytes);
    uint64_t number = 0, context = 0, step, change, flags, depth, loss;
    while (span_take_varint(&rest, &step) && span_take_varint(&rest, &change) &&
           span_take_varint(&rest, &flags) && flags >> VERDICT_SHIFT < VERDICTS &&
           span_take_varint(&rest, &depth) && span_take_varint(&rest, &loss))
        *add_entry(book) =
            (struct book_entry){(int64_t)(number += step), (uint32_t)(context ^= change),
                                (uint32_t)flags, (uint32_t)depth, (uint32_t)loss};
    book->kept = book->count;
    buffer_destroy(&bytes);
    return read;
}

static int by_number(const void *left, const void *right) {
    const struct book_entry *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

bool grade_book_close(struct grade_book *book, struct store *store, struct error *error) {
    struct buffer bytes = {0};
    if (book->changed)
        qsort(book->entries, book->count, sizeof *book->entries, by_number);
    for (size_t i = 0; book->changed && i < book->count; i++) {
        const struct book_entry *entry = &book->entries[i];
        buffer_add_varint(&bytes, (uint64_t)(entry->number - (i ? entry[-1].number : 0)));
        buffer_add_varint(&bytes, entry->context ^ (i ? entry[-1].context : 0));
        buffer_add_varint(&bytes, entry->flags);
        buffer_add_varint(&bytes, entry->depth);
        buffer_add_varint(&bytes, entry->loss);
    }
    bool kept = !book->changed || store_cache_grades(store, book->account, GRADING_REVISION,
                                                     buffer_span(&bytes), error);
    buffer_destroy(&bytes);
    free(book->entries);
    *book = (struct grade_book){0};
    return kept;
}

static struct book_entry *kept_entry(const struct grade_book *book, int64_t number) {
    const struct book_entry sought = {.number = number};
    return book->kept ? bsearch(&sought, book->entries, book->kept, sizeof sought, by_number)
                      : NULL;
}

static struct grade grade_of(const struct book_entry *entry) {
    return (struct grade){entry->flags >> VERDICT_SHIFT, entry->flags & FACING_SHOVE,
                          entry->flags & WENT_ALL_IN, (double)entry->depth / DEPTH_PARTS,
                          (double)entry->loss / LOSS_PARTS};
}

bool grade_book_find(const struct grade_book *book, int64_t number, uint32_t context, bool *decided,
                     struct grade *grade) {
    const struct book_entry *entry = kept_entry(book, number);
    if (!entry || entry->context != context)
        return false;
    *decided = entry->flags & DECIDED;
    *grade = grade_of(entry);
    return true;
}

void grade_book_add(struct grade_book *book, int64_t number, uint32_t context, bool decided,
                    struct grade *grade) {
    struct book_entry *entry = kept_entry(book, number);
    entry = entry ? entry : add_entry(book);
    *entry = (struct book_entry){.number = number, .context = context};
    book->changed = true;
    if (!decided)
        return;
    entry->flags = (uint32_t)grade->verdict << VERDICT_SHIFT | DECIDED |
                   (grade->facing_shove ? FACING_SHOVE : 0U) |
                   (grade->went_all_in ? WENT_ALL_IN : 0U);
    // Only a graded decision shows its depth.
    entry->depth = (uint32_t)lround(fmax(fmin(grade->depth, DEEPEST_GRADED), 0) * DEPTH_PARTS);
    entry->loss = (uint32_t)lround(grade->loss * LOSS_PARTS);
    *grade = grade_of(entry);
}
