#include "core/store/lists.h"

#include <stdlib.h>

struct number_set {
    uint64_t words[HANDS_PER_PIECE / 64];
};

struct piece_key {
    int64_t piece; // its first number, over HANDS_PER_PIECE
    int64_t owner;
    int64_t scope;
};

struct edit {
    struct piece_key key;
    struct number_set added;
    bool removes;
    struct number_set removed; // before any is added
    int64_t earliest, latest;
};

static void set_put(struct number_set *set, uint64_t offset) {
    set->words[offset / 64] |= UINT64_C(1) << offset % 64;
}

static size_t set_numbers(const struct number_set *set, int64_t first, int64_t *numbers) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        for (uint64_t rest = set->words[i]; rest; rest &= rest - 1)
            numbers[count++] = first + (int64_t)i * 64 + __builtin_ctzll(rest);
    return count;
}

// Each run is its start and its length, so that more can be appended without reading them.
static void add_runs(struct number_set *set, struct span runs) {
    for (uint64_t start, length;
         span_take_varint(&runs, &start) && span_take_varint(&runs, &length);)
        for (; length && start < HANDS_PER_PIECE; length--)
            set_put(set, start++);
}

// Returns how many numbers there are.
static size_t write_runs(const struct number_set *set, struct buffer *runs) {
    int64_t offsets[HANDS_PER_PIECE];
    size_t count = set_numbers(set, 0, offsets);
    runs->size = 0;
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && offsets[end] == offsets[end - 1] + 1)
            end++;
        buffer_add_varint(runs, (uint64_t)offsets[start]);
        buffer_add_varint(runs, end - start);
    }
    return count;
}

size_t piece_numbers(const struct hand_list *list, const struct piece *piece,
                     int64_t numbers[HANDS_PER_PIECE]) {
    struct number_set set = {0};
    add_runs(&set, (struct span){list->runs.data + piece->runs_start, piece->runs_size});
    return set_numbers(&set, piece->first, numbers);
}

void hand_list_destroy(struct hand_list *list) {
    free(list->pieces);
    buffer_destroy(&list->runs);
    *list = (struct hand_list){0};
}

#define PIECE_COLUMNS "scope, piece, hands, earliest, latest, runs"

static void add_piece(struct hand_list *list, sqlite3_stmt *row) {
    struct span runs = sql_bytes(row, 5);
    list->pieces = array_grow(list->pieces, &list->capacity, list->count + 1, sizeof *list->pieces);
    list->pieces[list->count++] =
        (struct piece){(uint32_t)sql_int(row, 0),
                       (int64_t)(uint32_t)sql_int(row, 1) * HANDS_PER_PIECE,
                       (uint32_t)sql_int(row, 2),
                       sql_int(row, 3),
                       sql_int(row, 4),
                       list->runs.size,
                       runs.size};
    buffer_reserve(&list->runs, runs.size);
    buffer_add(&list->runs, runs);
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_scope(const void *left, const void *right) {
    const struct piece *a = left, *b = right;
    return a->scope != b->scope ? compare(a->scope, b->scope) : compare(a->first, b->first);
}

void hand_list_load(struct hand_list *list, struct sql *sql, int64_t owner) {
    list->count = list->runs.size = 0;
    if (!owner)
        return;
    int64_t last = sql_first_int(sql, sql_bind(sql, "SELECT max(number) FROM hands", NULL));
    for (int64_t segment = 0; segment <= last / HANDS_PER_PIECE / PIECES_PER_SEGMENT; segment++) {
        sqlite3_stmt *row =
            sql_query(sql, "SELECT " PIECE_COLUMNS " FROM lists WHERE segment = ? AND owner = ?",
                      INT(segment), INT(owner));
        while (sql_row(sql, row))
            add_piece(list, row);
    }
    if (list->count)
        qsort(list->pieces, list->count, sizeof *list->pieces, by_scope);
}

void hand_lists_visit(struct sql *sql, list_visitor *visitor, void *context) {
    struct hand_list list = {0};
    sqlite3_stmt *row = sql_bind(
        sql, "SELECT " PIECE_COLUMNS ", owner FROM lists WHERE owner > 0 ORDER BY 7, 1, 2", NULL);
    for (bool more = sql_row(sql, row); more;) {
        int64_t player = sql_int(row, 6);
        list.count = list.runs.size = 0;
        for (; more && sql_int(row, 6) == player; more = sql_row(sql, row))
            add_piece(&list, row);
        visitor(context, player, &list);
    }
    hand_list_destroy(&list);
}

size_t hand_list_scope_end(const struct hand_list *list, size_t start) {
    size_t end = start;
    while (end < list->count && list->pieces[end].scope == list->pieces[start].scope)
        end++;
    return end;
}

static void edit_piece(struct list_edits *edits, int64_t owner, int64_t number,
                       const struct stored_record *record, bool adding) {
    const struct piece_key key = {number / HANDS_PER_PIECE, owner, record->scope};
    struct span key_bytes = {(const char *)&key, sizeof key};
    edits->pieces.value_size = sizeof(struct edit);
    struct edit *edit = map_find(&edits->pieces, key_bytes);
    if (!edit) {
        edit = map_add(&edits->pieces, key_bytes);
        edit->key = key;
        edit->earliest = edit->latest = record->played_at;
    }
    uint64_t offset = (uint64_t)number % HANDS_PER_PIECE;
    edit->earliest = MIN(edit->earliest, record->played_at);
    edit->latest = MAX(edit->latest, record->played_at);
    edit->removes |= !adding;
    edit->added.words[offset / 64] &= ~(UINT64_C(1) << offset % 64);
    set_put(adding ? &edit->added : &edit->removed, offset);
}

static void edit_lists(struct list_edits *edits, int64_t number, const struct stored_record *record,
                       bool adding) {
    if (record->tournament)
        edit_piece(edits, owner_of_tournament(record->tournament), number, record, adding);
    for (int i = 0; i < record->player_count; i++)
        if (record->players[i])
            edit_piece(edits, record->players[i], number, record, adding);
}

void lists_add_hand(struct list_edits *edits, int64_t number, const struct stored_record *record) {
    edit_lists(edits, number, record, true);
}

void lists_remove_hand(struct list_edits *edits, int64_t number,
                       const struct stored_record *record) {
    edit_lists(edits, number, record, false);
}

// Deletes the stored piece, and has the edit add again what is left of it.
static void take_out(struct sql *sql, struct edit *edit) {
    const struct piece_key *key = &edit->key;
    sqlite3_stmt *row = sql_query(sql,
                                  "DELETE FROM lists WHERE (segment, owner, scope, piece) ="
                                  " (?, ?, ?, ?) RETURNING earliest, latest, runs",
                                  INT(key->piece / PIECES_PER_SEGMENT), INT(key->owner),
                                  INT(key->scope), INT(key->piece));
    while (sql_row(sql, row)) {
        struct number_set stored = {0};
        add_runs(&stored, sql_bytes(row, 2));
        for (size_t i = 0; i < COUNT_OF(stored.words); i++)
            edit->added.words[i] |= stored.words[i] & ~edit->removed.words[i];
        edit->earliest = MIN(edit->earliest, sql_int(row, 0));
        edit->latest = MAX(edit->latest, sql_int(row, 1));
    }
}

static void write_edit(struct sql *sql, struct edit *edit, struct buffer *runs) {
    const struct piece_key *key = &edit->key;
    if (edit->removes)
        take_out(sql, edit);
    size_t hands = write_runs(&edit->added, runs);
    if (hands)
        sql_run(sql,
                "INSERT INTO lists VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE"
                " SET hands = hands + ?5, earliest = min(earliest, ?6), latest = max(latest, ?7),"
                " runs = CAST(runs || ?8 AS BLOB)",
                INT(key->piece / PIECES_PER_SEGMENT), INT(key->owner), INT(key->scope),
                INT(key->piece), INT(hands), INT(edit->earliest), INT(edit->latest),
                BLOB(buffer_span(runs)));
}

static int by_owner(const void *left, const void *right) {
    const struct edit *a = *(struct edit *const *)left, *b = *(struct edit *const *)right;
    return compare(a->key.owner, b->key.owner);
}

// In the table's order, so that each of its pages is visited once.
void lists_flush(struct list_edits *edits) {
    struct edit **ordered = allocate(edits->pieces.count + 1, sizeof(struct edit *));
    struct buffer runs = {0};
    size_t count = 0;
    for (struct edit *edit = NULL; (edit = map_next(&edits->pieces, edit));)
        ordered[count++] = edit;
    qsort(ordered, count, sizeof(struct edit *), by_owner);
    for (size_t i = 0; i < count; i++)
        write_edit(edits->sql, ordered[i], &runs);
    buffer_destroy(&runs);
    free(ordered);
    map_clear(&edits->pieces);
}
