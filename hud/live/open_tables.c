#include "hud/live/open_tables_internal.h"

#include <stdlib.h>
#include <xxhash.h>

#include "core/base/clock.h"
#include "hud/live/counting.h"
#include "hud/live/logged_seats.h"
#include "hud/live/player_data.h"
#include "tail/files.h"

// Longer than any break in a tournament.
enum { IDLE_TABLE_MS = 30 * 60 * 1000 };

void open_tables_destroy(struct open_tables *open) {
    free(open->tables);
    queue_clear(&open->waiting);
}

void open_tables_send(struct open_tables *open, struct message *message) {
    message->batch = open->write_queue->batches_received;
    if (message->kind == MESSAGE_READY && open->waiting.first)
        queue_push(&open->waiting, message);
    else
        mailbox_post(open->view, message);
}

static bool is_waiting(const struct open_tables *open, const struct snapshot *table) {
    for (const struct message *message = open->waiting.first; message; message = message->next)
        if (message->kind != MESSAGE_PLAYER_DATA && message->kind != MESSAGE_READY &&
            table_keys_equal(&message->table.key, &table->key))
            return true;
    return false;
}

static void send_or_hold(struct open_tables *open, struct message *message, bool counted) {
    if (counted && !(message->kind != MESSAGE_PLAYER_DATA && is_waiting(open, &message->table)))
        open_tables_send(open, message);
    else
        queue_push(&open->waiting, message);
}

struct open_table *open_table_for(struct open_tables *open, const struct table_key *key) {
    assert(open->count <= MAX_OPEN_TABLES);
    size_t place = 0; // of the longest idle
    for (size_t i = 0; i < open->count; i++) {
        if (table_keys_equal(&open->tables[i].last.key, key))
            return &open->tables[i];
        if (open->tables[i].last.written_ms < open->tables[place].last.written_ms)
            place = i;
    }
    if (open->count < MAX_OPEN_TABLES) {
        open->tables =
            array_grow(open->tables, &open->capacity, open->count + 1, sizeof *open->tables);
        place = open->count++;
    }
    open->tables[place] = (struct open_table){.last.key = *key};
    return &open->tables[place];
}

static bool stranger_has_heros_seat(const struct snapshot *table, const struct facts *facts) {
    const char *last_there = "";
    for (int i = 0; i < table->player_count; i++)
        if (table->players[i].seat == table->hero_seat)
            last_there = table->players[i].name;
    for (int i = 0; i < facts->player_count; i++)
        if (facts->players[i].seat == table->hero_seat)
            return !span_is(facts->players[i].name, last_there);
    return false;
}

// A hero who sits a hand out has no cards in it, but still has the seat that the table turns on.
static void seat_players(struct snapshot *table, const struct facts *facts) {
    assert(facts->player_count <= MAX_SEATS);
    if (facts->header.seats && facts->header.seats != table->stated_seats) {
        table->stated_seats = facts->header.seats;
        table->seats_used = 0;
    }
    if (facts->hero != NOBODY)
        table->hero_seat = facts->players[facts->hero].seat;
    else if (table->fast_fold || stranger_has_heros_seat(table, facts))
        table->hero_seat = 0;

    bool anyone_broke = false;
    for (int i = 0; i < facts->player_count; i++)
        anyone_broke |= facts->players[i].broke;
    table->player_count = facts->player_count;
    for (int i = 0; i < facts->player_count; i++) {
        const struct player_facts *dealt = &facts->players[i];
        struct seated_player *player = &table->players[i];
        *player = (struct seated_player){.seat = dealt->seat,
                                         .alias = dealt->alias,
                                         .stack = dealt->stack + dealt->net,
                                         .broke = dealt->broke,
                                         .shown = dealt->hole,
                                         .bounty = dealt->bounty,
                                         .bounty_may_have_risen = anyone_broke && dealt->net > 0};
        table->seats_used |= BIT(dealt->seat);
        span_copy(dealt->name, player->name, sizeof player->name);
    }
}

// `next` is the table's next hand, or NULL if it is closing.
static void drop_leavers(struct open_tables *open, const struct snapshot *table,
                         const struct facts *next) {
    for (int i = 0; i < table->player_count; i++)
        if (!next || facts_find_player(next, span_of(table->players[i].name)) == NOBODY)
            live_counts_drop(&open->write_queue->live_counts, table->players[i].name);
}

static void set_up(struct open_tables *open, struct snapshot *table) {
    enum { USUAL_SEATS = 6 };
    int seats = table->stated_seats || table->hand[0] ? table->stated_seats
                                                      : MAX(table->player_count, USUAL_SEATS);
    setup_files_set_up(open->setup_files, table->scope, seats, table->seats_used, &table->setup);
}

// Fails while some of its counts are still being made.
static bool bring_up_to_date(struct open_tables *open, struct snapshot *table) {
    struct live_counts *live_counts = &open->write_queue->live_counts;
    set_up(open, table);
    live_counts->incomplete = false;
    count_table(live_counts, table);
    write_queue_report_reads(open->write_queue);
    table->revision = 0;
    if (!live_counts->incomplete)
        table->revision = XXH3_64bits(table, sizeof *table);
    return !live_counts->incomplete;
}

static bool fill_player_data(struct open_tables *open, struct message *message) {
    struct live_counts *live_counts = &open->write_queue->live_counts;
    player_data_free(message->payload);
    live_counts->incomplete = false;
    message->payload = player_data_new(live_counts, &message->table, &message->request);
    message->free_payload = player_data_free;
    write_queue_report_reads(open->write_queue);
    return !live_counts->incomplete;
}

void open_tables_send_player_data(struct open_tables *open, const struct snapshot *table,
                                  const struct request *request) {
    struct message *message = message_new(MESSAGE_PLAYER_DATA, table);
    message->request = *request;
    send_or_hold(open, message, fill_player_data(open, message));
}

void open_tables_retry(struct open_tables *open) {
    struct message_queue queue = open->waiting;
    open->waiting = (struct message_queue){0};
    for (struct message *message; (message = queue_pop(&queue));)
        if (message->kind == MESSAGE_READY)
            open_tables_send(open, message);
        else if (message->kind == MESSAGE_PLAYER_DATA)
            send_or_hold(open, message, fill_player_data(open, message));
        else
            send_or_hold(open, message, bring_up_to_date(open, &message->table));
}

static uint64_t seats_hash(const struct snapshot *table) {
    uint64_t sum = 0; // so that the order of the players does not matter
    for (const struct seated_player *player = table->players;
         player < table->players + table->player_count; player++)
        if (still_at_table(table, player) && !is_hero(table, player))
            sum += XXH3_64bits_withSeed(player->name, strlen(player->name),
                                        (uint64_t)player->seat +
                                            XXH3_64bits(player->position, sizeof player->position));
    return sum;
}

// As it is to be shown, but not yet counted.
static struct message *present_state(struct open_tables *open, const struct open_table *table,
                                     enum message_kind kind) {
    struct message *message = message_new(kind, &table->last);
    if (table->logged.window && !span_is(span_of(table->logged.id), table->last.hand)) {
        set_up(open, &message->table);
        seat_logged_players(&message->table, &table->logged);
    }
    return message;
}

static void count_and_send(struct open_tables *open, struct open_table *table,
                           struct message *message, bool only_if_changed) {
    bool counted = bring_up_to_date(open, &message->table);
    uint64_t layout = XXH3_64bits(&message->table.setup.layout, sizeof(struct layout));
    if (only_if_changed && counted && message->table.revision == table->revision_sent) {
        message_free(message);
        return;
    }
    message->new_layout = only_if_changed && layout != table->layout_sent;
    table->revision_sent = message->table.revision;
    table->layout_sent = layout;
    table->seats_sent = seats_hash(&message->table);
    send_or_hold(open, message, counted);
}

void open_table_send_seats(struct open_tables *open, struct open_table *table, bool new_table) {
    struct message *message = present_state(open, table, MESSAGE_SEATS);
    if (new_table || seats_hash(&message->table) != table->seats_sent)
        count_and_send(open, table, message, false);
    else
        message_free(message);
}

void open_tables_show(struct open_tables *open, enum message_kind kind, const struct batch *batch,
                      const struct batch_entry *entry) {
    const struct hand_header *header = &entry->facts.header;
    struct table_key key;
    entry->reader->table_of_hand(header, span_of(path_name(batch->path)), &key);
    struct open_table *found = open_table_for(open, &key), aside = {.last.key = key};

    // An earlier file of the same table, such as last month's copied in, must not bring back its
    // players.
    uint64_t file = XXH3_64bits(batch->path, strlen(batch->path));
    if (found->last.hand[0] && file != found->last.file &&
        header->played_at < found->last.played_at) {
        if (kind == MESSAGE_OPENING)
            return;
        found = &aside;
        kind = MESSAGE_OLD_HAND;
    }

    struct snapshot *table = &found->last;
    table->marked &= span_is(header->id, table->hand);
    table->size_changed =
        table->player_count && table->scope.part[SCOPE_TABLE] != header->scope.part[SCOPE_TABLE];
    span_copy(header->table, table->table, sizeof table->table);
    span_copy(header->id, table->hand, sizeof table->hand);
    table->scope = header->scope;
    table->file = file;
    table->played_at = header->played_at;
    table->written_ms = batch->written_ms;
    table->unproven = batch->copied;
    table->fast_fold = header->fast_fold;
    table->in_doubt = entry->facts.in_doubt;
    table->currency = header->currency;
    table->big_blind = header->big_blind;
    table->orbit = entry->facts.orbit;
    drop_leavers(open, table, &entry->facts);
    seat_players(table, &entry->facts);
    count_and_send(open, found, message_new(kind, table), false);
    if (found->logged.window) // the next hand may have been dealt before this one was written
        open_table_send_seats(open, found, false);
}

struct snapshot *open_tables_recover(struct open_tables *open, const struct snapshot *seen) {
    struct snapshot *table = &open_table_for(open, &seen->key)->last;
    if (table->player_count == 0 && !seen->log_window)
        *table = *seen;
    return table;
}

void open_tables_drop_idle(struct open_tables *open) {
    for (size_t i = open->count; i-- > 0;)
        if (steady_clock_ms() - open->tables[i].last.written_ms > IDLE_TABLE_MS) {
            drop_leavers(open, &open->tables[i].last, NULL);
            open->tables[i] = open->tables[--open->count];
        }
}

// One that is unchanged is not sent, even as an opening.
static void refresh(struct open_tables *open, struct open_table *table, enum message_kind kind) {
    if (!is_waiting(open, &table->last))
        count_and_send(open, table, present_state(open, table, kind), true);
}

void open_tables_refresh(struct open_tables *open, enum message_kind kind) {
    for (size_t i = 0; i < open->count; i++)
        refresh(open, &open->tables[i], kind);
}

bool open_tables_refresh_next(struct open_tables *open) {
    if (open->next_refreshed >= open->count) {
        open->next_refreshed = 0;
        return false;
    }
    refresh(open, &open->tables[open->next_refreshed++], MESSAGE_REFRESH);
    return true;
}
