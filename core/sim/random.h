// SplitMix64. The same seed gives the same numbers on every system, which rand() does not promise.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

static inline int random_below(struct random *random, int limit) {
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

static inline bool random_percent(struct random *random, int percent) {
    return random_below(random, 100) < percent;
}
