#include "core/rooms/summary.h"

#include <stdlib.h>

#include "core/base/text.h"

// One that was written later, or is not cut short, tells more.
static int fullest_first(const void *left, const void *right) {
    const struct summary *a = left, *b = right;
    const int64_t tells[][2] = {
        {a->entries, b->entries},
        {!a->gap, !b->gap},
        {a->cost, b->cost},
        {a->prize + a->bounties, b->prize + b->bounties},
        {(int64_t)strlen(a->ticket), (int64_t)strlen(b->ticket)},
        {a->advanced, b->advanced},
        {a->places_paid, b->places_paid},
        {a->entrants, b->entrants},
        {a->place != 0, b->place != 0},
        {-a->place, -b->place},
        {a->seconds_played, b->seconds_played},
        {a->started_at, b->started_at},
    };
    for (size_t i = 0; i < COUNT_OF(tells); i++)
        if (tells[i][0] != tells[i][1])
            return tells[i][0] > tells[i][1] ? -1 : 1;
    return strcmp(b->odd_text, a->odd_text);
}

static bool may_agree(int a, int b) {
    return a == b || !a || !b;
}

// Entries have no number. They differ in how long they lasted, and in the field when they ended.
static bool is_same_entry(const struct summary *a, const struct summary *b) {
    bool too_short_to_tell = !a->seconds_played && !a->place;
    return !a->of_one_entry || too_short_to_tell ||
           (may_agree(a->seconds_played, b->seconds_played) && may_agree(a->place, b->place) &&
            a->entrants == b->entrants);
}

static void add_entry(struct summary *sum, const struct summary *entry) {
    sum->entries++;
    sum->cost += entry->cost;
    sum->cost_known &= entry->cost_known;
    sum->prize += entry->prize;
    sum->bounties += entry->bounties;
    if (entry->bounties)
        sum->bounty_account = entry->bounty_account;
    sum->knockout |= entry->knockout;
    sum->satellite |= entry->satellite;
    if (!sum->ticket[0])
        memcpy(sum->ticket, entry->ticket, sizeof sum->ticket);
    // The field only grows, so the last entry saw the largest.
    if (entry->entrants > sum->entrants ||
        (entry->entrants == sum->entrants && entry->place < sum->place)) {
        sum->entrants = entry->entrants;
        sum->place = entry->place;
    }
    if (!sum->gap) {
        sum->gap = entry->gap || strcmp(sum->unit, entry->unit) == 0 ? entry->gap : MIXED_UNITS;
        memcpy(sum->odd_text, entry->odd_text, sizeof sum->odd_text);
    }
}

struct summary summaries_combine(struct summary *summaries, size_t count) {
    qsort(summaries, count, sizeof *summaries, fullest_first);
    struct summary sum = summaries[0];
    for (size_t i = 1, entries = 1; i < count && entries < MOST_COUNTED; i++) {
        size_t same = 0;
        while (same < entries && !is_same_entry(&summaries[i], &summaries[same]))
            same++;
        if (same < entries)
            continue;
        add_entry(&sum, &summaries[i]);
        summaries[entries++] = summaries[i];
    }
    return sum;
}

bool named_as_satellite(struct span name) {
    static const char *const marks[] = {"satellite", "qualif",        "ticket", "super sat",
                                        "megasat",   "mega sat",      "feeder", " seats",
                                        "step to",   "starting block"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_has_any_case(name, marks[i]))
            return true;
    return span_starts_any_case(name, "sat ");
}

bool named_as_knockout(struct span name) {
    static const char *const marks[] = {"bounty", "bounties", "knockout", "knock-out", "k.o."};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_has_any_case(name, marks[i]))
            return true;
    while (name.size) {
        struct span word = span_take_until(&name, ' ');
        span_take(&word, "[");
        span_take(&word, "(");
        span_take(&word, "P");
        if (span_take(&word, "KO") && (word.size == 0 || strchr("]),:", word.data[0])))
            return true;
    }
    return false;
}
