#include "core/rooms/tables.h"

void table_key_set(struct table_key *key, struct span name, int number) {
    span_copy(span_trim(name), key->name, sizeof key->name);
    key->number = number;
}

static bool is_tournament_id(struct span text) {
    return text.size >= SHORTEST_TOURNAMENT_ID && span_is_number(text);
}

struct span last_long_number(struct span text) {
    struct span found = span_of("");
    for (; text.size; text = span_from(text, MIN(text.size, 1))) {
        struct span digits = span_take_digits(&text);
        found = is_tournament_id(digits) ? digits : found;
    }
    return found;
}

void table_by_name_or_id(const struct hand_header *header, struct span file_name,
                         struct table_key *key) {
    (void)file_name;
    *key = (struct table_key){.room = header->scope.part[SCOPE_ROOM],
                              .tournament = header->tournament.size};
    if (!header->tournament.size) {
        table_key_set(key, header->table, header->fast_fold ? ANY_TABLE : 1);
        return;
    }
    table_key_set(key, header->tournament, ANY_TABLE);
    size_t start = header->table.size;
    while (start && is_digit(header->table.data[start - 1]))
        start--;
    struct span number = span_from(header->table, start);
    if (header->scope.part[SCOPE_FORMAT] != FORMAT_SPIN) // which has one table, named or not
        span_take_int(&number, &key->number);
}
