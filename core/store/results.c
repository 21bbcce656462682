#include "core/store/results.h"

#include "core/rooms/summary.h"
#include "core/store/store_internal.h"

static bool is_room(int64_t room) {
    return room >= 0 && room < ROOMS;
}

bool store_visit_summaries(struct store *store, summary_visitor *visitor, void *context,
                           struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT room, path, text, zone FROM summaries"
                                 " LEFT JOIN files ON files.id = file ORDER BY summaries.rowid",
                                 NULL);
    while (sql_row(sql, row))
        if (is_room(sql_int(row, 0)))
            visitor(context, (enum room_id)sql_int(row, 0), sql_bytes(row, 1), sql_bytes(row, 2),
                    zone_of(row, 3));
        else
            sql_damaged(sql, "summaries");
    return sql_end(sql, error);
}

bool store_summary_mentions(struct store *store, enum room_id room, struct span id, bool *found,
                            struct error *error) {
    struct sql *sql = &store->sql;
    *found =
        sql_first_int(sql, sql_query(sql,
                                     "SELECT 1 FROM summaries WHERE +room = ? AND instr(text, ?)"
                                     " ORDER BY rowid DESC LIMIT 1",
                                     INT(room), BLOB(id)));
    return sql_end(sql, error);
}

void typed_result_add_options(struct buffer *out, const struct typed_result *result) {
    if (result->cost != UNSTATED)
        buffer_printf(out, " --cost %s", money_format(result->cost).text);
    if (result->won != UNSTATED)
        buffer_printf(out, " --won %s", money_format(result->won).text);
    if (result->currency != UNSTATED)
        buffer_printf(out, " --currency %s",
                      result->currency == CURRENCY_CHIPS
                          ? UNIT_PLAY_MONEY
                          : currency_code((enum currency)result->currency));
    if (result->place != UNSTATED)
        buffer_printf(out, " --place %d", result->place);
    if (result->entrants != UNSTATED)
        buffer_printf(out, " --entrants %d", result->entrants);
}

bool store_set_typed_result(struct store *store, const struct typed_result *result,
                            struct error *error) {
    sql_run(&store->sql,
            "INSERT INTO typed_results (room, tournament, currency, cost, won, place, entrants)"
            " VALUES (?1, ?2, nullif(?3, -1), nullif(?4, -1), nullif(?5, -1), nullif(?6, -1),"
            "  nullif(?7, -1))"
            " ON CONFLICT (room, tournament) DO UPDATE SET"
            "  currency = ifnull(excluded.currency, currency), cost = ifnull(excluded.cost, cost),"
            "  won = ifnull(excluded.won, won), place = ifnull(excluded.place, place),"
            "  entrants = ifnull(excluded.entrants, entrants)",
            INT(result->room), TEXT(result->id), INT(result->currency), INT(result->cost),
            INT(result->won), INT(result->place), INT(result->entrants));
    return sql_end(&store->sql, error);
}

bool store_clear_typed_result(struct store *store, enum room_id room, struct span id,
                              struct error *error) {
    sql_run(&store->sql, "DELETE FROM typed_results WHERE room = ? AND tournament = ?", INT(room),
            TEXT(id));
    return sql_end(&store->sql, error);
}

bool store_visit_typed_results(struct store *store, typed_result_visitor *visitor, void *context,
                               struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row =
        sql_bind(sql,
                 "SELECT room, tournament, ifnull(currency, -1), ifnull(cost, -1), ifnull(won, -1),"
                 " ifnull(place, -1), ifnull(entrants, -1) FROM typed_results",
                 NULL);
    while (sql_row(sql, row))
        if (is_room(sql_int(row, 0)) && sql_int(row, 2) >= UNSTATED && sql_int(row, 2) < CURRENCIES)
            visitor(context,
                    &(struct typed_result){(enum room_id)sql_int(row, 0), sql_bytes(row, 1),
                                           (int)sql_int(row, 2), sql_int(row, 3), sql_int(row, 4),
                                           (int)sql_int(row, 5), (int)sql_int(row, 6)});
        else
            sql_damaged(sql, "typed results");
    return sql_end(sql, error);
}
