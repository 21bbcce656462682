#include "core/hand/scope.h"

#include <assert.h>
#include <stdio.h>

// Each part has four bits. A room's number has outgrown them, and its other bits come after all.
enum { PART_BITS = 4, PART_MASK = (1 << PART_BITS) - 1, ALL_PARTS_BITS = SCOPE_PARTS * PART_BITS };

enum { MAX_VALUES = 32 };
static_assert((int)ROOMS < MAX_VALUES, "a filter has one bit of 32 for each room");

#define ROOM_NAME(id, name, definition) name,

static const struct {
    const char *name;
    const char *values[MAX_VALUES];
} parts[SCOPE_PARTS] = {
    [SCOPE_ROOM] = {"room", {EACH_ROOM(ROOM_NAME)}},
    [SCOPE_FORMAT] = {"format", {"cash", "tournament", "spin"}},
    [SCOPE_TABLE] = {"table", {"hu", "3max", "6max", "full"}},
    [SCOPE_GAME] = {"game", {"holdem", "shortdeck", "omaha"}},
    [SCOPE_MONEY] = {"money", {"real", "play"}},
};

enum table_size table_size_of(int dealt) {
    if (dealt <= 3)
        return dealt == 3 ? TABLE_3MAX : TABLE_HEADS_UP;
    return dealt <= 6 ? TABLE_6MAX : TABLE_FULL;
}

uint32_t scope_pack(struct scope scope) {
    uint32_t packed = (uint32_t)scope.part[SCOPE_ROOM] >> PART_BITS << ALL_PARTS_BITS;
    for (int part = 0; part < SCOPE_PARTS; part++)
        packed |= (uint32_t)(scope.part[part] & PART_MASK) << (part * PART_BITS);
    return packed;
}

bool scope_unpack(uint32_t packed, struct scope *scope) {
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++, packed >>= PART_BITS)
        scope->part[part] = packed & PART_MASK;
    scope->part[SCOPE_ROOM] |= (uint8_t)(packed << PART_BITS);
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        if (!scope_name(*scope, part))
            return false;
    return packed <= PART_MASK;
}

const char *scope_part_name(enum scope_part part) {
    return parts[part].name;
}

const char *scope_value_name(enum scope_part part, int value) {
    return value < MAX_VALUES ? parts[part].values[value] : NULL;
}

const char *scope_name(struct scope scope, enum scope_part part) {
    return scope_value_name(part, scope.part[part]);
}

struct scope_text scope_describe(struct scope scope) {
    struct scope_text out;
    snprintf(out.text, sizeof out.text, "%s %s %s %s %s", scope_name(scope, SCOPE_ROOM),
             scope_name(scope, SCOPE_FORMAT), scope_name(scope, SCOPE_TABLE),
             scope_name(scope, SCOPE_GAME), scope_name(scope, SCOPE_MONEY));
    return out;
}
