#include "core/base/map.h"

#include <stdlib.h>
#include <xxhash.h>

#include "core/base/util.h"

struct map_entry {
    struct map_entry *next;
    uint32_t hash;
    uint32_t key_size;
    _Alignas(max_align_t) char value[]; // and then the key
};

static struct map_entry *entry_of(const void *value) {
    return (struct map_entry *)((const char *)value - offsetof(struct map_entry, value));
}

static uint32_t hash_of(struct span key) {
    return (uint32_t)XXH3_64bits(key.data, key.size);
}

static struct map_entry **bucket_of(const struct map *map, uint32_t hash) {
    return &map->buckets[hash & (map->bucket_count - 1)];
}

static void link_entry(struct map *map, struct map_entry *entry) {
    struct map_entry **bucket = bucket_of(map, entry->hash);
    entry->next = *bucket;
    *bucket = entry;
}

static void double_buckets(struct map *map) {
    struct map old = *map;
    map->bucket_count = MAX(old.bucket_count * 2, 16);
    map->buckets = allocate(map->bucket_count, sizeof(struct map_entry *));
    for (size_t i = 0; i < old.bucket_count; i++)
        for (struct map_entry *entry = old.buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(map, entry);
        }
    free(old.buckets);
}

void map_clear(struct map *map) {
    for (size_t i = 0; i < map->bucket_count; i++)
        for (struct map_entry *entry = map->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            free(entry);
        }
    free(map->buckets);
    *map = (struct map){.value_size = map->value_size};
}

void *map_find(const struct map *map, struct span key) {
    if (map->count == 0)
        return NULL;
    uint32_t hash = hash_of(key);
    for (struct map_entry *entry = *bucket_of(map, hash); entry; entry = entry->next)
        if (entry->hash == hash &&
            span_equals(key, (struct span){map_key(map, entry->value), entry->key_size}))
            return entry->value;
    return NULL;
}

void *map_add(struct map *map, struct span key) {
    assert(map->value_size > 0 && key.size <= UINT32_MAX);
    if (map->count == map->bucket_count)
        double_buckets(map);
    struct map_entry *entry = allocate(1, sizeof *entry + map->value_size + key.size + 1);
    entry->hash = hash_of(key);
    entry->key_size = (uint32_t)key.size;
    memcpy(entry->value + map->value_size, key.data, key.size);
    link_entry(map, entry);
    map->count++;
    return entry->value;
}

void map_remove(struct map *map, void *value) {
    assert(map->count > 0);
    struct map_entry *entry = entry_of(value);
    struct map_entry **link = bucket_of(map, entry->hash);
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    map->count--;
    free(entry);
}

const char *map_key(const struct map *map, const void *value) {
    return (const char *)value + map->value_size;
}

void *map_next(const struct map *map, const void *value) {
    size_t bucket = 0;
    if (value) {
        const struct map_entry *entry = entry_of(value);
        if (entry->next)
            return entry->next->value;
        bucket = (size_t)(bucket_of(map, entry->hash) - map->buckets) + 1;
    }
    for (; bucket < map->bucket_count; bucket++)
        if (map->buckets[bucket])
            return map->buckets[bucket]->value;
    return NULL;
}
