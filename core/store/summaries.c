// Keeping tournament summaries' text.
#include <xxhash.h>

#include "core/store/internal.h"

void summary_add(struct store *store, enum room_id room, int64_t file, struct span text) {
    struct sql *sql = &store->sql;
    // An earlier state of the same file holds nothing that this does not.
    sql_run(sql,
            "DELETE FROM summaries WHERE file = ?1 AND length(text) < length(?2)"
            " AND text = substr(?2, 1, length(text))",
            INT(file), BLOB(text));
    sql_run(sql, "INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?)", INT(room),
            INT(XXH3_64bits(text.data, text.size)), INT(file), BLOB(text));
}
