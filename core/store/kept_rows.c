#include "core/store/kept_rows.h"

#include <assert.h>
#include <stdlib.h>

void kept_rows_clear(struct kept_rows *kept) {
    for (size_t i = 0; i < kept->count; i++)
        free(kept->pages[i]);
    free(kept->pages);
    *kept = (struct kept_rows){0};
}

void kept_rows_add(struct kept_rows *kept, const struct rows *rows, const int64_t *tournaments) {
    assert(rows->hand_count > 0);
    size_t hands = (size_t)rows->hand_count;
    // What is not used is left untouched, and so mostly takes no memory.
    struct kept_page *page = reallocate(NULL, 1, sizeof *page);
    memcpy(&page->rows, rows, offsetof(struct rows, hands) + hands * sizeof *rows->hands);
    memcpy(page->tournaments, tournaments, hands * sizeof *tournaments);
    page->earliest = page->latest = rows->hands[0].played_at;
    for (size_t i = 1; i < hands; i++) {
        page->earliest = MIN(page->earliest, rows->hands[i].played_at);
        page->latest = MAX(page->latest, rows->hands[i].played_at);
    }
    kept->pages =
        array_grow(kept->pages, &kept->capacity, kept->count + 1, sizeof(struct kept_page *));
    kept->pages[kept->count++] = page;
    kept->hands += hands;
}

void kept_rows_reverse_from(struct kept_rows *kept, size_t first) {
    for (size_t end = kept->count; first + 1 < end; first++, end--) {
        struct kept_page *page = kept->pages[first];
        kept->pages[first] = kept->pages[end - 1];
        kept->pages[end - 1] = page;
    }
}
