// Filing the pending entries in their players' logs. A log that has grown long is closed, and its
// counts join the player's sums. So reading a player costs the same however many hands they have,
// and the many who never fill a log need no sums at all.
#include "core/store/blocks.h"
#include "core/store/walk.h"

// Logs are kept short even for the hero, because one hand in a date filter's range has its whole
// log read, and live hands are scattered among those of an import.
enum { FULL_LOG = 1800, LONGEST_LOG = 4 << 10 };

struct filer {
    struct store *store;
    struct walk walk;

    // The row being added to.
    int64_t row; // 0 for a new one
    struct scope scope;
    int64_t hands;
    struct stamp last;
    struct buffer cells;
    struct buffer log;

    // Of the log being closed.
    int64_t earliest;
    int64_t latest;
};

static void load(struct filer *filer, const struct appearance *who) {
    struct sql *sql = &filer->store->sql;
    filer->walk.player = who->player;
    filer->row = filer->hands = 0;
    filer->last = (struct stamp){0};
    filer->cells.size = filer->log.size = 0;
    if (!scope_unpack(who->scope, &filer->scope))
        sql_damaged(sql, "scopes");
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT rowid, hands, last_hand, last_played_at, last_tournament,"
                                  " cells, open_log FROM counters WHERE player = ? AND scope = ?",
                                  INT(who->player), INT(who->scope));
    if (!sql_row(sql, row))
        return;
    filer->row = sql_int(row, 0);
    filer->hands = sql_int(row, 1);
    filer->last = (struct stamp){sql_int(row, 2), sql_int(row, 3), sql_int(row, 4)};
    buffer_add(&filer->cells, sql_bytes(row, 5));
    buffer_add(&filer->log, sql_bytes(row, 6));
    sqlite3_reset(row);
}

static void count_entry(void *context, struct entry *entry) {
    struct filer *filer = context;
    tally_add_hand(store_tally(filer->store), &entry->hand);
    filer->earliest = MIN(filer->earliest, entry->hand.played_at);
    filer->latest = MAX(filer->latest, entry->hand.played_at);
}

static void close_log(struct filer *filer) {
    struct sql *sql = &filer->store->sql;
    struct tally *tally = store_tally(filer->store);
    struct counters *sums = &filer->walk.sums;
    counters_clear(sums);
    if (filer->cells.size && !counters_unpack(sums, buffer_span(&filer->cells)))
        sql_damaged(sql, "counters");
    tally_add_counters(tally, sums);
    filer->earliest = INT64_MAX;
    filer->latest = INT64_MIN;
    walk_log(&filer->walk, filer->scope, buffer_span(&filer->log), count_entry, filer);
    tally_take(tally, sums);
    filer->cells.size = 0;
    counters_pack(sums, &filer->cells);

    sql_run(sql, "INSERT INTO logs VALUES (NULL, ?, ?, ?, ?, ?)", INT(filer->walk.player),
            INT(scope_pack(filer->scope)), INT(filer->earliest), INT(filer->latest),
            BLOB(compress_bytes(&filer->store->compression, buffer_span(&filer->log))));
    filer->log.size = 0;
    filer->last = (struct stamp){0};
}

static void save(struct filer *filer) {
    const struct sql_value values[] = {
        INT(filer->hands),
        INT(filer->last.hand),
        INT(filer->last.played_at),
        INT(filer->last.tournament),
        BLOB(buffer_span(&filer->cells)),
        BLOB(buffer_span(&filer->log)),
        INT(filer->row ? filer->row : filer->walk.player),
        INT(scope_pack(filer->scope)),
    };
    const char *statement =
        filer->row ? "UPDATE counters SET (hands, last_hand, last_played_at, last_tournament,"
                     " cells, open_log) = (?, ?, ?, ?, ?, ?) WHERE rowid = ?"
                   : "INSERT INTO counters VALUES (?7, ?8, ?1, ?2, ?3, ?4, ?5, ?6)";
    sql_row(&filer->store->sql, sql_bind(&filer->store->sql, statement, values));
}

// Files one player's run of appearances in one scope, and returns the index after it.
static size_t file_player(struct filer *filer, size_t next) {
    const struct pending *pending = &filer->walk.pending;
    const struct appearance *who = &pending->items[next];
    load(filer, who);
    for (; pending_is_of(pending, next, who->player, who->scope); next++) {
        log_add(&filer->log, filer->scope.part[SCOPE_FORMAT], &filer->last,
                pending->items[next].stamp, pending_body(pending, next));
        filer->hands++;
        if (filer->log.size >= LONGEST_LOG)
            close_log(filer);
    }
    if (filer->log.size >= FULL_LOG)
        close_log(filer);
    save(filer);
    return next;
}

static void file_tray(struct store *store, int tray) {
    struct filer filer = {.store = store, .walk = {.store = store, .filter = &every_hand}};
    pending_load_trays(store, BIT(tray), &filer.walk.pending);
    for (size_t next = 0; next < filer.walk.pending.count && !store->sql.failed;)
        next = file_player(&filer, next);
    sql_run(&store->sql, "DELETE FROM pending WHERE tray = ?", INT(tray));
    walk_destroy(&filer.walk);
    buffer_destroy(&filer.cells);
    buffer_destroy(&filer.log);
}

void file_pending(struct store *store) {
    for (int tray = 0; tray < TRAYS; tray++)
        file_tray(store, tray);
}

static bool commit_tray(struct store *store, int tray, struct error *error) {
    struct sql *sql = &store->sql;
    store_reconnect_if_read_only(store);
    if (sql_first_int(sql, sql_query(sql, "SELECT 1 FROM pending WHERE tray = ?", INT(tray)))) {
        sql_begin(sql, SQL_WRITE);
        file_tray(store, tray);
        pack_loose_hands(store);
    }
    if (!sql_end(sql, error))
        return false;
    store->tray_bytes[tray] = 0;
    store->hands_since_filing = 0;
    return true;
}

// The hero's fills several times as fast as the rest, and is the one that is read most.
static int fullest_tray(const struct store *store) {
    int fullest = 0;
    for (int tray = 1; tray < TRAYS; tray++)
        if (store->tray_bytes[tray] > store->tray_bytes[fullest])
            fullest = tray;
    return fullest;
}

bool store_file_some(struct store *store, int64_t hands_per_round, struct error *error) {
    return store->hands_since_filing * TRAYS < hands_per_round ||
           commit_tray(store, fullest_tray(store), error);
}

bool store_file_all(struct store *store, struct error *error) {
    for (int tray = 0; tray < TRAYS; tray++)
        if (!commit_tray(store, tray, error))
            return false;
    return true;
}
