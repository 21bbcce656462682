// Keeping tournament summaries' text, and acting on those that say that a tournament was no spin.
#include <xxhash.h>

#include "core/store/recount.h"
#include "core/tournaments/summary.h"

static void deny_spin(struct store *store, enum room_id room, struct span id) {
    struct tournament tournament = tournament_ensure(store, room, id, false);
    if (tournament.not_spin)
        return;
    sql_run(&store->sql, "UPDATE tournaments SET not_spin = 1 WHERE number = ?",
            INT(tournament.number));
    if (tournament.began_as_spin)
        recount_as_tournament(store, room, tournament.number);
}

void summary_add(struct store *store, enum room_id room, int64_t file, struct span text,
                 struct assumed_zone zone) {
    struct sql *sql = &store->sql;
    // An earlier state of the same file holds nothing that this does not.
    sql_run(sql,
            "DELETE FROM summaries WHERE file = ?1 AND length(text) < length(?2)"
            " AND text = substr(?2, 1, length(text))",
            INT(file), BLOB(text));

    struct summaries summaries = {0};
    summaries_read(&summaries, room, text, NULL);
    if (!zone.used && summaries.count)
        zone = summaries.items[0].zone;
    sql_run(sql, "INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?, ?)", INT(room),
            INT(XXH3_64bits(text.data, text.size)), INT(file), BLOB(text), zone_value(zone));
    for (size_t i = 0; i < summaries.count; i++)
        if (summary_denies_spin(&summaries.items[i]))
            deny_spin(store, room, span_of(summaries.items[i].id));
    summaries_destroy(&summaries);
}
