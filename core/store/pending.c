#include "core/store/pending.h"

#include <stdlib.h>

void pending_destroy(struct pending *pending) {
    free(pending->items);
    buffer_destroy(&pending->bodies);
}

void pending_pack_hand(struct buffer *row, uint32_t scope, struct stamp stamp) {
    buffer_add_varint(row, scope);
    buffer_add_signed_varint(row, stamp.hand);
    buffer_add_signed_varint(row, stamp.played_at);
    buffer_add_signed_varint(row, stamp.tournament);
}

void pending_pack_player(struct buffer *row, int64_t player, struct span body) {
    buffer_add_signed_varint(row, player);
    buffer_add_varint(row, body.size);
    buffer_add(row, body);
}

void pending_pack_end(struct buffer *row) {
    buffer_add_signed_varint(row, 0);
}

static bool is_wanted(int64_t player, const int64_t *players, int count) {
    for (int i = 0; i < count; i++)
        if (players[i] == player)
            return true;
    return !players;
}

static bool take_hand(struct span *row, const int64_t *players, int count,
                      struct pending *pending) {
    struct appearance seen = {0};
    uint64_t scope, size;
    if (!span_take_varint(row, &scope) || !span_take_signed_varint(row, &seen.stamp.hand) ||
        !span_take_signed_varint(row, &seen.stamp.played_at) ||
        !span_take_signed_varint(row, &seen.stamp.tournament))
        return false;
    seen.scope = (uint32_t)scope;

    while (span_take_signed_varint(row, &seen.player)) {
        if (seen.player == 0)
            return true;
        if (!span_take_varint(row, &size) || size > row->size)
            return false;
        if (is_wanted(seen.player, players, count)) {
            seen.body_start = pending->bodies.size;
            seen.body_size = (uint32_t)size;
            buffer_add(&pending->bodies, span_first(*row, (size_t)size));
            pending->items =
                grow(pending->items, &pending->capacity, pending->count + 1, sizeof seen);
            pending->items[pending->count++] = seen;
        }
        *row = span_from(*row, (size_t)size);
    }
    return false;
}

static int compare(const void *left, const void *right) {
    const struct appearance *a = left, *b = right;
    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    if (a->scope != b->scope)
        return a->scope < b->scope ? -1 : 1;
    return (a->stamp.hand > b->stamp.hand) - (a->stamp.hand < b->stamp.hand);
}

void pending_load(struct store *store, const int64_t *players, int count, struct pending *pending) {
    struct sql *sql = &store->sql;
    pending->count = pending->bodies.size = 0;
    sqlite3_stmt *row = sql_bind(sql, "SELECT entries FROM pending", NULL);
    while (sql_row(sql, row))
        for (struct span bytes = sql_bytes(row, 0); bytes.size && !sql->failed;)
            if (!take_hand(&bytes, players, count, pending))
                sql_damaged(sql, "entries");
    if (pending->count)
        qsort(pending->items, pending->count, sizeof *pending->items, compare);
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
