// Everything that reads outside text, as targets for libFuzzer and for replaying what it found.
// A target aborts where a law is broken, and leaves memory faults to the sanitizers.
#pragma once

#include "core/base/span.h"

typedef void seed_taker(void *context, const char *seed);

struct fuzz_target {
    const char *name;
    void (*run)(const struct fuzz_target *target, struct span input);
    void (*seed)(const struct fuzz_target *target, seed_taker *take, void *context);
    int room; // of a reader
};

// Ends in a zeroed one.
extern const struct fuzz_target fuzz_targets[];
