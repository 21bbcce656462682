#include "core/store/walk.h"

void walk_destroy(struct walk *walk) {
    pending_destroy(&walk->pending);
    counters_destroy(&walk->sums);
    buffer_destroy(&walk->closed_log);
}

void walk_start(struct walk *walk, int64_t player) {
    walk->player = player;
    walk->last_scope = -1;
}

static bool step_scope(struct walk *walk) {
    struct sql *sql = &walk->store->sql;
    int64_t next = INT64_MAX;
    sqlite3_stmt *row = sql_query(
        sql, "SELECT scope FROM counters WHERE player = ? AND scope > ? ORDER BY scope LIMIT 1",
        INT(walk->player), INT(walk->last_scope));
    if (sql_row(sql, row))
        next = sql_int(row, 0);
    const struct pending *pending = &walk->pending;
    size_t index = pending_seek(pending, walk->player, (uint32_t)(walk->last_scope + 1));
    if (index < pending->count && pending->items[index].player == walk->player)
        next = MIN(next, pending->items[index].scope);
    walk->last_scope = next;
    return next != INT64_MAX && !sql->failed;
}

bool walk_next_scope(struct walk *walk, struct scope *scope) {
    while (step_scope(walk)) {
        if (!scope_unpack((uint32_t)walk->last_scope, scope))
            sql_damaged(&walk->store->sql, "scopes");
        else if (filter_wants_scope(walk->filter, *scope))
            return true;
    }
    return false;
}

static void start_entry(struct entry *entry, struct scope scope) {
    memset(entry, 0, sizeof *entry);
    entry->hand.scope = scope;
}

void walk_log(struct walk *walk, struct scope scope, struct span log, entry_taker *take,
              void *context) {
    struct entry entry;
    start_entry(&entry, scope);
    for (struct stamp last = {0}; log.size;) {
        if (!log_take(&log, &last, &entry)) {
            sql_damaged(&walk->store->sql, "entries");
            return;
        }
        if (filter_wants_hand(walk->filter, &entry.hand))
            take(context, &entry);
    }
}

static void walk_pending(struct walk *walk, struct scope scope, entry_taker *take, void *context) {
    const struct pending *pending = &walk->pending;
    uint32_t packed = scope_pack(scope);
    struct entry entry;
    start_entry(&entry, scope);
    for (size_t i = pending_seek(pending, walk->player, packed);
         pending_is_of(pending, i, walk->player, packed); i++) {
        struct span body = pending_body(pending, i);
        if (!entry_take(&body, pending->items[i].stamp, &entry))
            sql_damaged(&walk->store->sql, "entries");
        else if (filter_wants_hand(walk->filter, &entry.hand))
            take(context, &entry);
    }
}

static void walk_closed_logs(struct walk *walk, struct scope scope, entry_taker *take,
                             void *context) {
    struct sql *sql = &walk->store->sql;
    const struct filter *filter = walk->filter;
    sqlite3_stmt *row = sql_query(
        sql,
        "SELECT id, latest FROM logs WHERE player = ? AND scope = ? AND latest >= ?"
        " AND earliest <= ? ORDER BY latest DESC",
        INT(walk->player), INT(scope_pack(scope)), INT(filter->from ? filter->from : INT64_MIN),
        INT(filter->to ? filter->to : INT64_MAX));
    while (sql_row(sql, row) && (!filter->from || sql_int(row, 1) >= filter->from)) {
        sqlite3_stmt *log =
            sql_query(sql, "SELECT entries FROM logs WHERE id = ?", INT(sql_int(row, 0)));
        if (sql_row(sql, log) &&
            decompress_bytes(&walk->store->compression, sql_bytes(log, 0), &walk->closed_log))
            walk_log(walk, scope, buffer_span(&walk->closed_log), take, context);
        else
            sql_damaged(sql, "entries");
    }
}

// With `use_sums`, the closed logs are left unread and `walk->sums` stands for them.
static void walk_scope(struct walk *walk, struct scope scope, bool use_sums, entry_taker *take,
                       void *context) {
    struct sql *sql = &walk->store->sql;
    counters_clear(&walk->sums);
    walk_pending(walk, scope, take, context);
    sqlite3_stmt *row =
        sql_query(sql, "SELECT cells, open_log FROM counters WHERE player = ? AND scope = ?",
                  INT(walk->player), INT(scope_pack(scope)));
    if (!sql_row(sql, row))
        return;
    walk_log(walk, scope, sql_bytes(row, 1), take, context);
    struct span cells = sql_bytes(row, 0);
    if (cells.size == 0)
        return;
    if (!use_sums)
        walk_closed_logs(walk, scope, take, context);
    else if (!counters_unpack(&walk->sums, cells))
        sql_damaged(sql, "counters");
}

void walk_hands(struct walk *walk, struct scope scope, entry_taker *take, void *context) {
    walk_scope(walk, scope, false, take, context);
}

static void add_to_tally(void *tally, struct entry *entry) {
    tally_add_hand(tally, &entry->hand);
}

void walk_counts(struct walk *walk, struct scope scope, struct tally *tally) {
    walk_scope(walk, scope, filter_takes_whole_scopes(walk->filter), add_to_tally, tally);
    tally_add_counters(tally, &walk->sums);
}

static void add_to_totals(void *totals, struct entry *entry) {
    totals_add_hand(totals, &entry->hand.player);
}

void walk_totals(struct walk *walk, struct scope scope, struct totals *totals) {
    walk_scope(walk, scope, filter_takes_whole_scopes(walk->filter), add_to_totals, totals);
    totals_add_counters(totals, &walk->sums);
}
