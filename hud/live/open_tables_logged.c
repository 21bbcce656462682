// What a client's log changes in the open tables.
#include "core/base/clock.h"
#include "hud/live/open_tables_internal.h"
#include "hud/live/wording.h"

// Longer than a player may think, with a time bank.
enum { QUIET_POOL_MS = 30 * 1000, QUIET_TABLE_MS = 3 * 60 * 1000 };

// Where a table has no history of its own, another of its tournament or its pool tells its kind.
static void describe_new_table(const struct open_tables *open, struct snapshot *table,
                               const struct logged_hand *hand) {
    const struct log_format *log = room_get(hand->key.room)->log;
    table->scope = hand->scope;
    table->fast_fold = hand->fast_fold;
    table->stated_seats = hand->most_seats;
    table->played_at = wall_clock_ms() / 1000;
    span_copy(span_of(hand->fast_fold ? phrase_of("Fast-fold window %d", hand->window).text
                                      : hand->key.name),
              table->table, sizeof table->table);
    for (const struct open_table *each = open->tables; each < open->tables + open->count; each++) {
        const struct snapshot *other = &each->last;
        bool kin = hand->fast_fold ? log->share_table(hand->id, other->hand)
                                   : strcmp(other->key.name, hand->key.name) == 0;
        if (!kin || other->key.room != hand->key.room || !other->hand[0])
            continue;
        table->scope = other->scope;
        table->stated_seats = other->stated_seats;
        table->currency = other->currency;
        if (hand->fast_fold)
            memcpy(table->table, other->table, sizeof table->table);
    }
}

// NULL if the log has not told which table it is.
static struct open_table *table_of_logged(struct open_tables *open,
                                          const struct logged_hand *hand) {
    const struct log_format *log = room_get(hand->key.room)->log;
    for (struct open_table *table = open->tables;
         !hand->fast_fold && table < open->tables + open->count; table++)
        if (table->last.key.room == hand->key.room && log->share_table(hand->id, table->last.hand))
            return table;
    return hand->fast_fold || hand->key.name[0] ? open_table_for(open, &hand->key) : NULL;
}

// Only the hero stays, and only where the next hand is sure to be theirs too.
static void clear_logged(struct open_table *table) {
    struct logged_hand *logged = &table->logged;
    logged->count = logged->placed = logged->blinds = 0;
    logged->complete = false;
    if (logged->fast_fold && logged->hero[0])
        memcpy(logged->names[logged->count++], logged->hero, sizeof logged->hero);
}

void open_tables_show_logged(struct open_tables *open, const struct logged_hand *hand) {
    struct open_table *table = table_of_logged(open, hand);
    if (!table)
        return;
    struct live_counts *live_counts = &open->write_queue->live_counts;
    bool new_table = !table->last.hand[0] && !table->logged.window;
    table->logged = *hand;
    table->logged_ms = steady_clock_ms();
    if (!table->last.hand[0]) {
        describe_new_table(open, &table->last, hand);
        table->last.written_ms = table->logged_ms;
    }
    if (hand->left || hand->count == 0)
        clear_logged(table);
    for (int i = 0; i < table->logged.count; i++)
        if (strcmp(table->logged.names[i], hand->hero) != 0)
            live_counts->failed |= !store_restore_spaces(
                live_counts->store, hand->key.room, table->logged.names[i], &live_counts->error);
    open_table_send_seats(open, table, new_table && table->logged.count);
}

void open_tables_drop_quiet(struct open_tables *open) {
    for (struct open_table *table = open->tables; table < open->tables + open->count; table++)
        if (table->logged.window &&
            steady_clock_ms() - table->logged_ms >
                (table->logged.fast_fold ? QUIET_POOL_MS : QUIET_TABLE_MS)) {
            clear_logged(table);
            open_table_send_seats(open, table, false);
        }
}
