#include "core/store/recorder.h"

#include <stdlib.h>

#include "core/store/accounts_internal.h"
#include "core/store/cache.h"
#include "core/store/stored_hand.h"

struct recorder recorder_start(struct store *store) {
    return (struct recorder){store, .records = {.sql = &store->sql}, .lists = {.sql = &store->sql},
                             .scope_growth = MAP_OF(int64_t)};
}

static void grow_scope(struct recorder *recorder, uint32_t scope, int hands) {
    struct span key = {(const char *)&scope, sizeof scope};
    int64_t *growth = map_find(&recorder->scope_growth, key);
    growth = growth ? growth : map_add(&recorder->scope_growth, key);
    *growth += hands;
}

static struct stored_record record_of(struct store *store, const struct facts *facts) {
    struct scope scope = facts->header.scope;
    enum room_id room = scope.part[SCOPE_ROOM];
    struct stored_record record = {.played_at = facts->header.played_at,
                                   .player_count = facts->player_count,
                                   .bytes = buffer_span(&facts->record)};
    if (scope.part[SCOPE_FORMAT] != FORMAT_CASH) {
        struct tournament tournament = tournament_ensure(store, room, facts->header.tournament,
                                                         scope.part[SCOPE_FORMAT] == FORMAT_SPIN);
        record.tournament = tournament.number;
        if (tournament.not_spin)
            scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
    }
    record.scope = scope_pack(scope);
    for (int i = 0; i < facts->player_count; i++)
        if (!facts->players[i].alias)
            record.players[i] = player_id_ensure(store, room, facts->players[i].name);
    return record;
}

static void put(struct recorder *recorder, int64_t number, const struct stored_record *record) {
    assert(number > 0);
    assert(record->player_count <= MAX_SEATS);
    records_put(&recorder->records, number, record);
    lists_add_hand(&recorder->lists, number, record);
    grow_scope(recorder, record->scope, 1);
}

void recorder_add(struct recorder *recorder, int64_t number, const struct facts *facts) {
    struct stored_record record = record_of(recorder->store, facts);
    put(recorder, number, &record);
}

void recorder_note_change(struct recorder *recorder, int64_t number) {
    recorder->changed = array_grow(recorder->changed, &recorder->changed_capacity,
                                   recorder->changed_count + 1, sizeof number);
    recorder->changed[recorder->changed_count++] = number;
}

void recorder_note_tournament(struct recorder *recorder, int64_t tournament) {
    struct hand_list list = {0};
    int64_t numbers[HANDS_PER_PIECE];
    lists_flush(&recorder->lists);
    hand_list_load(&list, &recorder->store->sql, owner_of_tournament(tournament));
    for (size_t piece = 0; piece < list.count; piece++)
        for (size_t i = 0, count = piece_numbers(&list, &list.pieces[piece], numbers); i < count;
             i++)
            recorder_note_change(recorder, numbers[i]);
    hand_list_destroy(&list);
}

static bool are_equal(const struct stored_record *a, const struct stored_record *b) {
    return a->scope == b->scope && a->played_at == b->played_at && a->tournament == b->tournament &&
           span_equals(a->bytes, b->bytes) &&
           memcmp(a->players, b->players, (size_t)a->player_count * sizeof *a->players) == 0;
}

static void drop_cached_counts(struct sql *sql, const struct stored_record *record) {
    for (int i = 0; i < record->player_count; i++)
        cache_drop(sql, record->players[i], record->scope);
}

static bool redo(struct recorder *recorder, int64_t number, const struct facts *facts) {
    struct sql *sql = &recorder->store->sql;
    struct stored_record old, new = record_of(recorder->store, facts);
    if (!records_get(&recorder->records, number, &old)) {
        store_fail_for_records(recorder->store);
        return false;
    }
    if (are_equal(&old, &new))
        return false;
    lists_remove_hand(&recorder->lists, number, &old);
    grow_scope(recorder, old.scope, -1);
    drop_cached_counts(sql, &old);
    drop_cached_counts(sql, &new);
    sql_run(sql, "DELETE FROM all_ins WHERE hand = ?", INT(number));
    put(recorder, number, &new);
    return true;
}

bool recorder_redo_changed(struct recorder *recorder) {
    struct store *store = recorder->store;
    if (recorder->changed_count == 0)
        return false;
    struct stored_hand *stored = allocate(1, sizeof *stored);
    struct facts facts = {0};
    bool any = false;
    for (size_t i = 0;
         i < recorder->changed_count && stored_hand_read(store, recorder->changed[i], stored);
         i++) {
        facts_observe(&facts, &stored->hand);
        any |= redo(recorder, recorder->changed[i], &facts);
    }
    if (any)
        note_rewrite(&store->sql);
    recorder->changed_count = 0;
    facts_destroy(&facts);
    stored_hand_destroy(stored);
    free(stored);
    return any;
}

void recorder_finish(struct recorder *recorder) {
    records_flush(&recorder->records);
    lists_flush(&recorder->lists);
    for (const int64_t *growth = NULL; (growth = map_next(&recorder->scope_growth, growth));) {
        uint32_t scope;
        memcpy(&scope, map_key(&recorder->scope_growth, growth), sizeof scope);
        sql_run(&recorder->store->sql,
                "INSERT INTO scopes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET hands = hands + ?2",
                INT(scope), INT(*growth));
    }
    records_destroy(&recorder->records);
    map_clear(&recorder->scope_growth);
    free(recorder->changed);
}
