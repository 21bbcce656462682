#include "hud/live/open_tables.h"

#include <stdlib.h>
#include <xxhash.h>

#include "tail/files.h"

// Longer than any break in a tournament.
enum { IDLE_TABLE_MS = 30 * 60 * 1000, USUAL_FULL_TABLE = 9 };

void open_tables_destroy(struct open_tables *open) {
    free(open->tables);
}

void open_tables_send(struct open_tables *open, enum message_kind kind,
                      const struct snapshot *table) {
    struct message *message = allocate(1, sizeof *message);
    message->kind = kind;
    message->batch = open->ledger->batches_received;
    if (table)
        message->table = *table;
    mailbox_post(open->view, message);
}

static struct snapshot *table_for(struct open_tables *open, const struct table_key *key) {
    size_t place = 0; // of the longest idle
    for (size_t i = 0; i < open->count; i++) {
        if (table_keys_equal(&open->tables[i].key, key))
            return &open->tables[i];
        if (open->tables[i].written_ms < open->tables[place].written_ms)
            place = i;
    }
    if (open->count < MAX_OPEN_TABLES) {
        open->tables = grow(open->tables, &open->capacity, open->count + 1, sizeof *open->tables);
        place = open->count++;
    }
    open->tables[place] = (struct snapshot){.key = *key};
    return &open->tables[place];
}

// A hero who sits a hand out has no cards in it, but still has the seat that the table turns on.
static void seat_players(struct snapshot *table, const struct facts *facts) {
    int last_seat = facts->players[facts->player_count - 1].seat;
    table->seats = MAX(facts->header.seats ? facts->header.seats : USUAL_FULL_TABLE, last_seat);
    if (facts->hero != NOBODY)
        table->hero_seat = facts->players[facts->hero].seat;
    else if (table->fast_fold || table->hero_seat > table->seats)
        table->hero_seat = 0;

    table->player_count = facts->player_count;
    for (int i = 0; i < facts->player_count; i++) {
        struct seated_player *player = &table->players[i];
        player->seat = facts->players[i].seat;
        span_copy(facts->players[i].name, player->name, sizeof player->name);
    }
}

void open_tables_show(struct open_tables *open, enum message_kind kind, const struct batch *batch,
                      const struct record *record) {
    const struct hand_header *header = &record->facts.header;
    struct table_key key;
    batch->room->table_of_hand(header, span_of(path_name(batch->path)), &key);
    struct snapshot *table = table_for(open, &key);

    // An earlier file of the same table, such as last month's copied in, must not bring back its
    // players.
    uint64_t file = XXH3_64bits(batch->path, strlen(batch->path));
    struct snapshot aside = {.key = key};
    if (file != table->file && header->played_at < table->played_at) {
        if (kind == MESSAGE_OPENING)
            return;
        table = &aside;
        kind = MESSAGE_OLD_HAND;
    }

    span_copy(header->table, table->table, sizeof table->table);
    span_copy(header->id, table->hand, sizeof table->hand);
    table->scope = header->scope;
    table->file = file;
    table->played_at = header->played_at;
    table->written_ms = batch->written_ms;
    table->fast_fold = header->fast_fold;
    seat_players(table, &record->facts);
    ledger_count(open->ledger, table, record);
    open_tables_send(open, kind, table);
}

static bool same_counts(const struct snapshot *a, const struct snapshot *b) {
    for (int i = 0; i < a->player_count; i++)
        if (a->players[i].totals.hands != b->players[i].totals.hands)
            return false;
    return true;
}

void open_tables_refresh(struct open_tables *open, enum message_kind kind) {
    for (size_t i = open->count; i-- > 0;) {
        struct snapshot *table = &open->tables[i];
        if (wall_clock_ms() - table->written_ms > IDLE_TABLE_MS) {
            *table = open->tables[--open->count];
            continue;
        }
        struct snapshot before = *table;
        ledger_count(open->ledger, table, NULL);
        if (!same_counts(&before, table))
            open_tables_send(open, kind, table);
    }
}
