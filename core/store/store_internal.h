// What the store's own files share.
#pragma once

#include "core/base/map.h"
#include "core/rooms/zone.h"
#include "core/store/compression.h"
#include "core/store/sql.h"
#include "core/store/store.h"

struct store {
    struct sql sql;
    char *real_path;
    int busy_timeout_ms;
    bool in_bulk;
    bool delegates_checkpoints;
    size_t hands_this_turn;
    int64_t data_version;
    struct hands_version version; // as this connection last saw or left it
    bool overtaken;               // another changed it between this one's writes
    struct map player_ids;        // room and name → int64_t
    struct map kept_rows;         // player and scope → struct kept_rows; zeroed if none are kept
    parallel_runner *run_together;
    struct map fresh_priors;
    struct unsaved_counts *unsaved;
    size_t unsaved_bytes;
    struct compression compression;
    struct buffer block_text; // of the block last read
    uint64_t block_hash;
};

// A file that was opened read-only stays so for that connection, whatever its permissions become.
void store_reconnect_if_read_only(struct store *store);

// These three, inside a transaction. The last is for a change to hands that were stored before.
struct hands_version hands_version_of(struct sql *sql);
void store_fail_for_records(struct store *store);
void note_rewrite(struct sql *sql);

void drop_kept_rows(struct store *store);
void drop_unsaved_counts(struct store *store);
void drop_fresh_priors(struct store *store);

// As store_add(), but the file's cursor stays where it is.
bool store_add_text(struct store *store, struct batch *batch, struct error *error);

// Inside a write transaction. Returns the number of a tournament that it shows to be no spin, and
// whose hands were recorded as one's; or 0.
int64_t summary_add(struct store *store, int64_t file, const struct summary_record *summary);

// As store_read_hand(), inside a transaction.
struct stored_hand;
bool stored_hand_read(struct store *store, int64_t number, struct stored_hand *stored);

// The reader of a stored text, which need not be its room's. NULL if there is none.
const struct room *reader_of(struct span text, int64_t stored_room);

// A `zone` column holds the offset that was assumed for a text's times, or NULL.
static inline struct sql_value zone_value(struct assumed_zone zone) {
    return zone.used ? INT(zone.offset) : (struct sql_value){.type = SQL_NULL};
}

static inline struct assumed_zone zone_of(sqlite3_stmt *row, int column) {
    bool used = sqlite3_column_type(row, column) != SQLITE_NULL;
    return (struct assumed_zone){used, (int)(sql_int(row, column) % DAY_SECONDS)};
}

// Changes with the readers, and with what a record holds.
int64_t derivation_revision(void);
