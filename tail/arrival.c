#include "tail/arrival.h"

#include "core/base/clock.h"

enum {
    JUST_NOW_SECONDS = 5 * 60,
    WIDEST_ZONE_ERROR_SECONDS = 26 * 60 * 60,
    FEW_HANDS = 2, // a short hand may end before the one before it is noticed
    LONGEST_BREAK_MS = 30 * 60 * 1000,
    PAUSE_IN_COPYING_MS = 2000,
};

void arrival_note_change(struct arrival *arrival, enum extent was, int64_t idle_ms,
                         bool same_file) {
    // A copy fills its file as soon as it has made it, but may stall in the middle of a hand.
    static const int rest_ms[] = {
        [EXTENT_EMPTY] = 100, [EXTENT_PARTIAL] = 2000, [EXTENT_WHOLE] = 0};
    arrival->in_play &= idle_ms < LONGEST_BREAK_MS;
    if (idle_ms < rest_ms[was])
        return;
    // A sync replaces its file, but so may a client, and then it does so for every hand.
    arrival->appended = same_file || (arrival->hands == 1 && idle_ms < LONGEST_BREAK_MS);
    arrival->hands = 0;
}

// No copy comes from the future, so then it is our clock that is behind.
bool could_be_just_played(const struct hand_header *header) {
    return header->played_at >= wall_clock_ms() / 1000 - WIDEST_ZONE_ERROR_SECONDS;
}

static bool spans(int64_t earliest, int64_t latest, int64_t time) {
    return earliest - JUST_NOW_SECONDS <= time && time <= latest + JUST_NOW_SECONDS;
}

bool arrival_is_play(struct arrival *arrival, struct past_arrivals *past, const struct batch *batch,
                     size_t first, bool fresh, bool more) {
    // A hand that is refused has no time, but counts as much as any other towards how they came.
    const struct hand_header undated = {0}, *last = &undated;
    int64_t earliest = INT64_MAX, now = wall_clock_ms() / 1000;
    for (size_t i = first; i < batch->count; i++)
        if (batch->entries[i].result == RESULT_READ && batch->entries[i].facts.header.played_at) {
            last = &batch->entries[i].facts.header;
            earliest = MIN(earliest, last->played_at);
        }
    arrival->hands += batch->count - first;

    int64_t *error = &past->clock_errors[batch->entries[batch->count - 1].reader->id];
    bool just_played = last->played_at && (spans(earliest, last->played_at, now) ||
                                           spans(earliest, last->played_at, now + *error));
    bool recent = batch->entries[first].result == RESULT_READ
                      ? could_be_just_played(last)
                      : steady_clock_ms() >= past->copying_until_ms;
    bool one_by_one =
        arrival->appended ? arrival->hands <= FEW_HANDS : arrival->hands == 1 && recent;
    arrival->in_play = just_played || (fresh && (arrival->in_play || (one_by_one && !more)));
    if (!arrival->in_play)
        past->copying_until_ms = steady_clock_ms() + PAUSE_IN_COPYING_MS;
    else if (last->played_at)
        *error = last->played_at - now;
    return arrival->in_play;
}
