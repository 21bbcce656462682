#include "core/base/spelling.h"
#include "core/rooms/client_log.h"
#include "core/store/accounts_internal.h"

enum { MOST_REMEMBERED = 200000, MOST_SUGGESTIONS = 5 };

struct key {
    char bytes[1 + MAX_NAME_SIZE];
};

static struct span key_of(struct key *key, enum room_id room, struct span name) {
    name = span_first(name, MAX_NAME_SIZE);
    key->bytes[0] = (char)room;
    memcpy(key->bytes + 1, name.data, name.size);
    return (struct span){key->bytes, 1 + name.size};
}

int64_t player_id_find(struct store *store, enum room_id room, struct span name) {
    struct sql *sql = &store->sql;
    return sql_first_int(sql, sql_query(sql, "SELECT id FROM players WHERE name = ? AND room = ?",
                                        TEXT(name), INT(room)));
}

int64_t player_id_ensure(struct store *store, enum room_id room, struct span name) {
    struct key key_bytes;
    struct span key = key_of(&key_bytes, room, name);
    const int64_t *remembered = map_find(&store->player_ids, key);
    if (remembered)
        return *remembered;

    int64_t id = player_id_find(store, room, name);
    if (!id) {
        sql_run(&store->sql, "INSERT INTO players VALUES (NULL, ?, ?, 0)", INT(room), TEXT(name));
        id = sql_last_id(&store->sql);
    }
    if (store->player_ids.count == MOST_REMEMBERED)
        map_clear(&store->player_ids);
    *(int64_t *)map_add(&store->player_ids, key) = id;
    return id;
}

struct tournament tournament_ensure(struct store *store, enum room_id room, struct span id,
                                    bool as_spin) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_query(
        sql, "SELECT number, began_as_spin, not_spin FROM tournaments WHERE room = ? AND id = ?",
        INT(room), TEXT(id));
    if (sql_row(sql, row))
        return (struct tournament){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2)};
    sql_run(sql, "INSERT INTO tournaments VALUES (NULL, ?, ?, ?, 0)", INT(room), TEXT(id),
            INT(as_spin));
    return (struct tournament){sql_last_id(sql), as_spin, false};
}

struct account account_of(sqlite3_stmt *row) {
    struct account account = {.room = (enum room_id)sql_int(row, 0), .hero = sql_int(row, 2)};
    span_copy(sql_bytes(row, 1), account.name, sizeof account.name);
    return account;
}

static void insert(struct accounts *accounts, size_t place, struct account account) {
    accounts->items =
        array_grow(accounts->items, &accounts->capacity, accounts->count + 1, sizeof account);
    memmove(accounts->items + place + 1, accounts->items + place,
            (accounts->count++ - place) * sizeof account);
    accounts->items[place] = account;
}

bool store_heroes(struct store *store, struct accounts *heroes, struct error *error) {
    struct sql *sql = &store->sql;
    *heroes = (struct accounts){0};
    sqlite3_stmt *row =
        sql_bind(sql,
                 "SELECT room, name, hero FROM players WHERE hero ORDER BY"
                 " (SELECT sum(hands) FROM lists WHERE owner = id AND segment IN"
                 "  (WITH RECURSIVE each(n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM each"
                 "   WHERE n < (SELECT max(segment) FROM lists)) SELECT n FROM each)) DESC, name",
                 NULL);
    while (sql_row(sql, row))
        insert(heroes, heroes->count, account_of(row));
    return sql_end(sql, error);
}

bool store_accounts_named(struct store *store, struct span name, struct accounts *accounts,
                          struct error *error) {
    struct sql *sql = &store->sql;
    *accounts = (struct accounts){0};
    sqlite3_stmt *row =
        sql_query(sql, "SELECT room, name, hero FROM players WHERE name = ?", TEXT(name));
    while (sql_row(sql, row))
        insert(accounts, accounts->count, account_of(row));
    return sql_end(sql, error);
}

// The lower the liker: a slip of the fingers, or else a name that holds what was typed.
static int unlikeness(struct span typed, const char *name, int most_slips) {
    struct span candidate = span_of(name);
    size_t longer = MAX(typed.size, candidate.size), shorter = MIN(typed.size, candidate.size);
    int slips = longer - shorter > (size_t)most_slips ? INT32_MAX : edit_distance(typed, candidate);
    if (slips <= most_slips)
        return slips;
    char needle[MAX_NAME_SIZE + 1];
    span_copy(typed, needle, sizeof needle);
    return span_has_any_case(candidate, needle) ? most_slips + (int)(longer - shorter) : INT32_MAX;
}

bool store_similar_names(struct store *store, struct span name, struct accounts *similar,
                         struct error *error) {
    struct sql *sql = &store->sql;
    *similar = (struct accounts){0};
    int scores[MOST_SUGGESTIONS + 1] = {0}, most_slips = MIN(1 + (int)name.size / 5, 3);
    sqlite3_stmt *row = sql_bind(sql, "SELECT room, name, hero FROM players", NULL);
    while (sql_row(sql, row)) {
        struct account account = account_of(row);
        int score = unlikeness(name, account.name, most_slips);
        if (score == INT32_MAX)
            continue;
        size_t place = similar->count;
        for (; place > 0 && scores[place - 1] > score; place--)
            scores[place] = scores[place - 1];
        scores[place] = score;
        insert(similar, place, account);
        similar->count = MIN(similar->count, MOST_SUGGESTIONS);
    }
    return sql_end(sql, error);
}

bool store_restore_spaces(struct store *store, enum room_id room, char name[MAX_NAME_SIZE + 1],
                          struct error *error) {
    struct sql *sql = &store->sql;
    struct span word = span_first(span_of(name), strcspn(name, " "));
    if (word.size == strlen(name))
        return true;
    struct account found;
    int count = 0;
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT room, name, hero FROM players WHERE name > ?1 || ' ' AND "
                                  "name < ?1 || '!' AND room = ?2",
                                  TEXT(word), INT(room));
    while (sql_row(sql, row))
        if (logged_name_is(name, sql_bytes(row, 1)) && count++ == 0)
            found = account_of(row);
    bool read = sql_end(sql, error);
    if (read && count == 1)
        memcpy(name, found.name, sizeof found.name);
    return read;
}
