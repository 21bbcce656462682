#include "core/store/pending.h"

#include <stdlib.h>

void pending_destroy(struct pending *pending) {
    free(pending->items);
    buffer_destroy(&pending->bodies);
}

static int tray_of(int64_t player) {
    return (int)((uint64_t)player % TRAYS);
}

void pending_add(struct pending_writer *writer, int64_t player, uint32_t scope, struct stamp stamp,
                 struct span body) {
    struct tray *tray = &writer->trays[tray_of(player)];
    buffer_add_signed_varint(&tray->entries, player);
    buffer_add_varint(&tray->entries, scope);
    stamp_add(&tray->entries, true, &tray->last, stamp);
    buffer_add_varint(&tray->entries, body.size);
    buffer_add(&tray->entries, body);
}

void pending_write(struct pending_writer *writer, struct store *store) {
    for (int i = 0; i < TRAYS; i++) {
        struct buffer *entries = &writer->trays[i].entries;
        if (entries->size)
            sql_run(&store->sql, "INSERT INTO pending VALUES (?, ?)", INT(i),
                    BLOB(buffer_span(entries)));
        store->tray_bytes[i] += entries->size;
        buffer_destroy(entries);
    }
    *writer = (struct pending_writer){0};
}

// Whose appearances to load.
struct wanted {
    tray_set trays;
    const int64_t *players; // or NULL for all in the trays
    int count;
};

static bool is_wanted(int64_t player, const struct wanted *wanted) {
    for (int i = 0; i < wanted->count; i++)
        if (wanted->players[i] == player)
            return true;
    return !wanted->players;
}

static bool load_row(struct span row, int tray, const struct wanted *wanted,
                     struct pending *pending) {
    struct appearance seen = {0};
    for (uint64_t scope, size; row.size; row = span_from(row, (size_t)size)) {
        if (!span_take_signed_varint(&row, &seen.player) || tray_of(seen.player) != tray ||
            !span_take_varint(&row, &scope) || !stamp_take(&row, true, &seen.stamp) ||
            !span_take_varint(&row, &size) || size > row.size)
            return false;
        if (!is_wanted(seen.player, wanted))
            continue;
        seen.scope = (uint32_t)scope;
        seen.body_start = pending->bodies.size;
        seen.body_size = (uint32_t)size;
        buffer_add(&pending->bodies, span_first(row, (size_t)size));
        pending->items = grow(pending->items, &pending->capacity, pending->count + 1, sizeof seen);
        pending->items[pending->count++] = seen;
    }
    return true;
}

static int compare(const void *left, const void *right) {
    const struct appearance *a = left, *b = right;
    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    if (a->scope != b->scope)
        return a->scope < b->scope ? -1 : 1;
    return (a->stamp.hand > b->stamp.hand) - (a->stamp.hand < b->stamp.hand);
}

static void load(struct sql *sql, const struct wanted *wanted, struct pending *pending) {
    pending->count = pending->bodies.size = 0;
    for (int tray = 0; tray < TRAYS; tray++) {
        if (!(wanted->trays & BIT(tray)))
            continue;
        sqlite3_stmt *row = sql_query(sql, "SELECT entries FROM pending WHERE tray = ?", INT(tray));
        while (sql_row(sql, row))
            if (!load_row(sql_bytes(row, 0), tray, wanted, pending))
                sql_damaged(sql, "entries");
    }
    if (pending->count)
        qsort(pending->items, pending->count, sizeof *pending->items, compare);
}

void pending_load(struct store *store, const int64_t *players, int count, struct pending *pending) {
    struct wanted wanted = {0, players, count};
    for (int i = 0; i < count; i++)
        wanted.trays |= BIT(tray_of(players[i]));
    load(&store->sql, &wanted, pending);
}

void pending_load_trays(struct store *store, tray_set trays, struct pending *pending) {
    load(&store->sql, &(struct wanted){.trays = trays}, pending);
}

size_t pending_seek(const struct pending *pending, int64_t player, uint32_t scope) {
    struct appearance sought = {.player = player, .scope = scope};
    size_t low = 0;
    for (size_t high = pending->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare(&pending->items[middle], &sought) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
