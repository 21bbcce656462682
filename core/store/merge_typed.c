// Merging what the player typed in: notes, marks and tournaments' results. Where the two databases
// disagree, ours stands, and the listener is told what the other has.
#include <stdlib.h>

#include "core/store/marks.h"
#include "core/store/merge_internal.h"
#include "core/store/moved_sites.h"
#include "core/store/notes.h"
#include "core/store/results.h"
#include "core/store/store_internal.h"

// A first merge may bring thousands of notes on players who have none here.
enum { MOST_NEW_NOTES_NAMED = 20 };

// `to` is held, so a failure sticks to it and is reported at the end.
struct merger {
    struct store *to;
    struct error ignored;
    struct buffer remarks; // each ends in a NUL; they wait for the commit
    struct map results;    // ours, by room and id
    size_t notes_changed;
    size_t notes_new;
};

#define add_remark(merger, ...)                                                                    \
    (buffer_printf(&(merger)->remarks, __VA_ARGS__), buffer_add_byte(&(merger)->remarks, '\0'))

static const char *room_name(enum room_id room) {
    const char *name = scope_value_name(SCOPE_ROOM, (int)room);
    return name ? name : "?";
}

static void merge_note(void *context, const struct note *note) {
    struct merger *merger = context;
    struct buffer ours = {0};
    bool cleared;
    size_t changed = 0;
    store_note(merger->to, note->room, note->name, &ours, &merger->ignored);
    store_note_was_cleared(merger->to, note->room, note->name, &cleared, &merger->ignored);
    if (!cleared)
        store_merge_notes(merger->to, note, 1, &changed, &merger->ignored);
    merger->notes_changed += changed;

    if (cleared)
        add_remark(merger, "your note on %.*s (%s) stays cleared; that database has: %.*s",
                   SPAN_ARGS(note->name), room_name(note->room), SPAN_ARGS(note->text));
    else if (changed && (ours.size || ++merger->notes_new <= MOST_NEW_NOTES_NAMED))
        add_remark(merger, "%s note on %.*s (%s): %.*s", ours.size ? "extended your" : "added a",
                   SPAN_ARGS(note->name), room_name(note->room), SPAN_ARGS(note->text));
    buffer_destroy(&ours);
}

static void merge_marks(struct merger *merger, struct sql *from) {
    int added = 0;
    sqlite3_stmt *row = sql_bind(from, "SELECT room, id FROM marks", NULL);
    while (sql_row(from, row))
        if (store_set_mark(merger->to, (enum room_id)sql_int(row, 0), sql_bytes(row, 1), true,
                           &merger->ignored))
            added += sqlite3_changes(merger->to->sql.db);
    if (added)
        add_remark(merger, "hands newly marked: %d", added);
    row = sql_bind(from, "SELECT room, id, tag FROM tags", NULL);
    while (sql_row(from, row))
        store_set_tag(merger->to, (enum room_id)sql_int(row, 0), sql_bytes(row, 1),
                      sql_bytes(row, 2), true, &merger->ignored);
}

// Theirs goes below ours, unless that holds it already or was cleared.
static void merge_hand_notes(struct merger *merger, struct sql *from) {
    int changed = 0;
    sqlite3_stmt *row =
        sql_bind(from, "SELECT room, id, text FROM hand_notes WHERE text != ''", NULL);
    while (sql_row(from, row)) {
        sql_copy_row(&merger->to->sql,
                     "INSERT INTO hand_notes VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text ="
                     " iif(instr(excluded.text, text), '', text || char(10)) || excluded.text"
                     " WHERE text != '' AND NOT instr(text, excluded.text)",
                     row);
        changed += sqlite3_changes(merger->to->sql.db);
    }
    if (changed)
        add_remark(merger, "notes on hands added or extended: %d", changed);
}

// A label that was cleared keeps its row, and so stays cleared.
static void merge_labels(struct merger *merger, struct sql *from) {
    sqlite3_stmt *row =
        sql_bind(from, "SELECT room, name, colour FROM labels WHERE colour != ''", NULL);
    while (sql_row(from, row)) {
        enum room_id room = (enum room_id)sql_int(row, 0);
        struct buffer ours = {0};
        sql_copy_row(&merger->to->sql, "INSERT OR IGNORE INTO labels VALUES (?, ?, ?)", row);
        store_label(merger->to, room, sql_bytes(row, 1), &ours, &merger->ignored);
        if (!span_equals(buffer_span(&ours), sql_bytes(row, 2)))
            add_remark(merger, "your label on %.*s (%s) stays as it is; that database has: %.*s",
                       SPAN_ARGS(sql_bytes(row, 1)), room_name(room), SPAN_ARGS(sql_bytes(row, 2)));
        buffer_destroy(&ours);
    }
}

static struct span key_of(const struct typed_result *result, struct buffer *key) {
    buffer_add_byte(key, result->room);
    buffer_add(key, result->id);
    return buffer_span(key);
}

static void remember_result(void *context, const struct typed_result *result) {
    struct merger *merger = context;
    struct buffer key = {0};
    *(struct typed_result *)map_add(&merger->results, key_of(result, &key)) = *result;
    buffer_destroy(&key);
}

enum agreement { SAME, THEY_HAVE_MORE, DIFFERENT };

static enum agreement compare(const struct typed_result *ours, const struct typed_result *theirs) {
    const int64_t pairs[][2] = {{ours->currency, theirs->currency},
                                {ours->cost, theirs->cost},
                                {ours->won, theirs->won},
                                {ours->place, theirs->place},
                                {ours->entrants, theirs->entrants}};
    enum agreement agreement = SAME;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (pairs[i][1] != UNSTATED && pairs[i][1] != pairs[i][0])
            agreement = MAX(agreement, pairs[i][0] == UNSTATED ? THEY_HAVE_MORE : DIFFERENT);
    return agreement;
}

static void merge_result(void *context, const struct typed_result *theirs) {
    struct merger *merger = context;
    struct buffer key = {0}, options = {0};
    const struct typed_result *ours = map_find(&merger->results, key_of(theirs, &key));
    enum agreement agreement = ours ? compare(ours, theirs) : THEY_HAVE_MORE;
    typed_result_add_options(&options, theirs);
    if (agreement == THEY_HAVE_MORE) {
        store_set_typed_result(merger->to, theirs, &merger->ignored);
        add_remark(merger, "added the typed result of tournament %.*s (%s):%s",
                   SPAN_ARGS(theirs->id), room_name(theirs->room), buffer_string(&options));
    } else if (agreement == DIFFERENT) {
        add_remark(merger,
                   "the typed results of tournament %.*s (%s) differ, and yours is kept; that "
                   "database has:%s",
                   SPAN_ARGS(theirs->id), room_name(theirs->room), buffer_string(&options));
    }
    buffer_destroy(&key);
    buffer_destroy(&options);
}

bool merge_typed(struct store *from, struct store *to, const struct merge_listener *listener,
                 struct error *error) {
    struct merger merger = {.to = to, .results = MAP_OF(struct typed_result)};
    sql_hold(&to->sql, SQL_WRITE);
    store_visit_notes(from, merge_note, &merger, &merger.ignored);
    if (merger.notes_new > MOST_NEW_NOTES_NAMED)
        add_remark(&merger, "added notes on %zu more players",
                   merger.notes_new - MOST_NEW_NOTES_NAMED);
    merge_marks(&merger, &from->sql);
    merge_hand_notes(&merger, &from->sql);
    merge_labels(&merger, &from->sql);
    store_visit_typed_results(to, remember_result, &merger, &merger.ignored);
    store_visit_typed_results(from, merge_result, &merger, &merger.ignored);
    move_typed_to_own_rooms(&to->sql);

    bool merged = sql_release(&to->sql, error);
    for (struct span rest = buffer_span(&merger.remarks); merged && rest.size;)
        listener->remark(listener->context, span_take_until(&rest, '\0').data);
    if (merged && merger.notes_changed)
        listener->merged_notes(listener->context, merger.notes_changed);
    buffer_destroy(&merger.remarks);
    map_clear(&merger.results);
    return merged;
}
