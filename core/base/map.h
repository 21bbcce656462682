// A hash table from byte strings, which it copies, to fixed-size values, which it holds.
// A value stays where it is until its key is removed.
#pragma once

#include "core/base/span.h"

struct map {
    size_t value_size;
    struct map_entry **buckets;
    size_t bucket_count;
    size_t count;
};

#define MAP_OF(type) ((struct map){.value_size = sizeof(type)})

// Leaves the map empty and ready for use again.
void map_clear(struct map *map);

void *map_find(const struct map *map, struct span key);

// Returns the zeroed value of a key that was not in the map.
void *map_add(struct map *map, struct span key);

void map_remove(struct map *map, void *value);

// A value's key, with a NUL after it.
const char *map_key(const struct map *map, const void *value);

// The value after `value`, or the first after NULL. Adding a key starts the order anew.
void *map_next(const struct map *map, const void *value);
