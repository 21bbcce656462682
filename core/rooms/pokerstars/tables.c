// Which table a hand is from.
#include "core/rooms/tables.h"
#include "core/rooms/pokerstars/pokerstars.h"

// Windows of one fast-fold pool are "Arneb", "Arneb #2" and so on.
static void name_cash_table(struct span name, struct table_key *key) {
    key->number = 1;
    size_t hash = span_find_last(name, " #");
    struct span number = span_from(name, hash == SPAN_NONE ? name.size : hash + 2);
    if (span_is_number(number) && span_take_int(&number, &key->number))
        name.size = hash;
    span_copy(name, key->name, sizeof key->name);
}

// Only the file's name tells which of a pool's windows a fast-fold hand was played in.
static int pool_window_of(const struct table_key *pool, struct span file_name) {
    int number = 1;
    if (!span_skip_past(&file_name, pool->name))
        return ANY_TABLE;
    if (span_take(&file_name, " #"))
        span_take_int(&file_name, &number);
    return span_starts(file_name, " - ") ? number : ANY_TABLE;
}

void pokerstars_table_of_hand(const struct hand_header *header, struct span file_name,
                              struct table_key *key) {
    *key = (struct table_key){ROOM_POKERSTARS, .tournament = header->tournament.size};
    if (header->tournament.size) {
        table_key_set(key, header->tournament, ANY_TABLE);
        struct span table = header->table;
        if (!header->fast_fold && span_skip_past(&table, " "))
            span_take_int(&table, &key->number);
        return;
    }
    name_cash_table(header->table, key);
    if (header->fast_fold && key->name[0])
        key->number = pool_window_of(key, file_name);
}
