#include "core/hand/scope.h"

#include <stdio.h>

enum { BITS_PER_PART = 4, MAX_VALUES = 1 << BITS_PER_PART };

static const struct {
    const char *name;
    const char *values[MAX_VALUES];
} parts[SCOPE_PARTS] = {
    [SCOPE_ROOM] = {"room",
                    {"pokerstars", "winamax", "wpn", "888", "ipoker", "ggpoker", "partypoker",
                     "pokerth", "runitonce", "pokermaster", "pokerbros", "other"}},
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
    uint32_t packed = 0;
    for (int part = 0; part < SCOPE_PARTS; part++)
        packed |= (uint32_t)scope.part[part] << (part * BITS_PER_PART);
    return packed;
}

bool scope_unpack(uint32_t packed, struct scope *scope) {
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++, packed >>= BITS_PER_PART) {
        scope->part[part] = packed % MAX_VALUES;
        if (!scope_name(*scope, part))
            return false;
    }
    return packed == 0;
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
