// Whether new hands in a watched file are being played, or were copied in. A copy brings many old
// hands at once. A client adds one at a time, and that tells even when a clock is wrong.
#pragma once

#include "core/store/batch.h"

// How a file's latest hands came. A zeroed one is for a file that has just appeared.
struct arrival {
    size_t hands;  // since the file was last at rest
    bool appended; // to a file that had been at rest
    bool in_play;  // its last hands were judged to be live
};

// What has come in all files.
struct past_arrivals {
    int64_t clock_errors[ROOMS]; // of each room's last live hand, in seconds
    int64_t copying_until_ms;
};

// How far a file had been written and read.
enum extent { EXTENT_EMPTY, EXTENT_PARTIAL, EXTENT_WHOLE };

// The file has changed, after staying as it was for `idle_ms`.
void arrival_note_change(struct arrival *arrival, enum extent was, int64_t idle_ms, bool same_file);

// Takes a batch's new hands, from `first` on. `fresh` says that the file's own time is recent, and
// `more` that it holds further hands.
bool arrival_is_play(struct arrival *arrival, struct past_arrivals *past, const struct batch *batch,
                     size_t first, bool fresh, bool more);

// Whether a hand could have just been played, if its time is read in the wrong zone.
bool could_be_just_played(const struct hand_header *header);
