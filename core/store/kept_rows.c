#include "core/store/kept_rows.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/query/tally.h"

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

// One thread's part: it takes whichever page is next.
struct share {
    const struct kept_rows *kept;
    const struct filter *filter;
    const struct statistic *stats;
    size_t stat_count;
    atomic_size_t *next_page;
    struct evaluation evaluation;
    struct tally tally;
};

static void count_share(void *context) {
    struct share *share = context;
    for (size_t i; (i = (*share->next_page)++) < share->kept->count;) {
        const struct kept_page *page = share->kept->pages[i];
        if (!filter_wants_period(share->filter, page->earliest, page->latest))
            continue;
        evaluation_start(&share->evaluation, &page->rows);
        tally_add_rows(&share->tally, share->stats, share->stat_count, &share->evaluation,
                       filter_wanted_rows(share->filter, &share->evaluation));
    }
}

static bool has_lookups(const struct program *program) {
    for (size_t i = 0; i < program->count; i++)
        if (program->steps[i].kind == STEP_LOOKUP)
            return true;
    return false;
}

bool kept_rows_count(const struct kept_rows *kept, parallel_runner *run_together,
                     const struct filter *filter, const struct statistic *stats, size_t stat_count,
                     struct counters *counters) {
    assert(stat_count > 0);
    if (has_lookups(stats->program) || (filter->where && has_lookups(&filter->where->program)))
        return false;
    atomic_size_t next_page = 0;
    void *shares[PARALLEL_SHARES];
    for (int i = 0; i < PARALLEL_SHARES; i++) {
        struct share *share = shares[i] = allocate(1, sizeof *share);
        *share = (struct share){kept, filter, stats, stat_count, .next_page = &next_page};
    }
    run_together(count_share, shares);
    for (int i = 0; i < PARALLEL_SHARES; i++) {
        struct share *share = shares[i];
        tally_finish(&share->tally, counters);
        evaluation_destroy(&share->evaluation);
        free(share);
    }
    return true;
}
