#include "hud/cli/commands/doctor_checks.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/cli/commands/doctor_names.h"
#include "hud/live/wording.h"
#include "tail/arrival.h"
#include "tail/history.h"

enum { BATCH_BYTES = 256 << 10, RECENT_FILES = 24, OLD_FILES = 3, MOST_FOLDERS = 10000 };
enum { FRESH_MS = 10 * 60 * 1000, NS_PER_MS = 1000000 };

void checkup_heading(struct checkup *checkup, const char *heading) {
    buffer_printf(&checkup->text, "%s\n", heading);
}

void report(struct checkup *checkup, enum finding finding, const char *format, ...) {
    static const char *const marks[] = {"ok", "", "PROBLEM"};
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_printf(&checkup->text, "  %-8s ", marks[finding]);
    utf8_add_printable(&checkup->text, span_of(text));
    buffer_add_byte(&checkup->text, '\n');
    checkup->problems += finding == FINDING_PROBLEM;
}

struct examination {
    struct names *names;
    size_t read, doubtful, skipped, refused;
    struct error first_refusal;
    const struct room *room;
    struct snapshot table; // of the last hand
    bool last_is_recent;
};

static bool examine(void *context, struct batch *batch) {
    struct examination *found = context;
    for (const struct batch_entry *entry = batch->entries; entry < batch->entries + batch->count;
         entry++) {
        const struct hand_header *header = &entry->facts.header;
        found->skipped += entry->result == RESULT_SKIPPED;
        if (entry->result == RESULT_REFUSED && found->refused++ == 0) {
            error_set(&found->first_refusal, 0, "line %" PRId64 ": %s", entry->line, entry->reason);
            screen_names_add_seated(found->names, room_get(header->scope.part[SCOPE_ROOM]),
                                    entry->text);
        }
        if (entry->result != RESULT_READ)
            continue;
        found->read++;
        found->doubtful += entry->doubt != NULL;
        for (int i = 0; i < entry->facts.player_count; i++)
            if (i == entry->facts.hero || entry == &batch->entries[batch->count - 1])
                screen_names_add(found->names, entry->facts.players[i].name);
        found->room = room_get(header->scope.part[SCOPE_ROOM]);
        found->last_is_recent = could_be_just_played(header);
        found->table.scope = header->scope;
        found->table.fast_fold = header->fast_fold;
        span_copy(header->table, found->table.table, sizeof found->table.table);
        if (found->room->live)
            found->room->table_of_hand(header, span_of(path_name(batch->path)), &found->table.key);
    }
    return true;
}

static void tell_hands(struct checkup *checkup, const char *path, struct examination *found,
                       bool in_play) {
    struct snapshot *table = &found->table;
    if (found->refused)
        report(checkup, FINDING_PROBLEM, "%s: %zu hand%s refused; the first on %s", path,
               found->refused, plural(found->refused), found->first_refusal.message);
    if (found->doubtful)
        report(checkup, FINDING_REMARK, "%s: %zu in doubt, with amounts that contradict each other",
               path, found->doubtful);
    if (found->skipped)
        report(checkup, FINDING_REMARK, "%s: %zu skipped, as cancelled or of a game not covered",
               path, found->skipped);
    if (!found->room)
        return;
    report(checkup, FINDING_FINE, "%s: %zu %s hand%s, the last at table %s (%s)", path, found->read,
           found->room->display_name, plural(found->read), table->table,
           scope_phrase(table, size_of(table), (struct period){0}).text);
    table->setup.rules =
        *setup_files_rules(&checkup->setup_files, scope_name(table->scope, SCOPE_ROOM));
    if (!found->room->live)
        report(checkup, FINDING_REMARK, "%s", room_notice(found->room, &table->setup.rules).text);
    else if (in_play)
        pairing_set_table(&checkup->pairing, table, true);
}

static bool is_fresh(int64_t modified_ns) {
    return wall_clock_ms() - modified_ns / NS_PER_MS < FRESH_MS;
}

void check_file(struct checkup *checkup, const char *path, enum file_choice choice) {
    struct examination *found = allocate(1, sizeof *found);
    found->names = &checkup->names;
    found->table.written_ms = steady_clock_ms();
    struct file_info info;
    bool fresh = file_inspect(path, &info) == 0 && is_fresh(info.modified_ns);
    struct error why;
    enum content content = history_read_all(path, BATCH_BYTES, examine, found, &why);
    bool in_play =
        choice == FILE_NAMED || (fresh && (choice == FILE_LATEST || found->last_is_recent));
    if (content == CONTENT_HANDS)
        tell_hands(checkup, path, found, in_play);
    else if (content == CONTENT_BLANK || content == CONTENT_JOURNAL)
        report(checkup, FINDING_REMARK, "%s: empty so far", path);
    else if (content == CONTENT_CLIENT_LOG)
        report(checkup, FINDING_FINE, "%s: %s", path, why.message);
    else if (content == CONTENT_SUMMARY)
        report(checkup, FINDING_FINE, "%s: a tournament's summary", path);
    else
        report(checkup, FINDING_PROBLEM, "%s: %s", path, why.message);
    free(found);
}

struct dated_files {
    struct dated_file {
        char *path;
        int64_t modified_ns;
    } * items;
    size_t count;
    size_t capacity;
};

// Adds a folder's files, and the folders in it that have not been seen by another name.
static void list_folder(const char *folder, struct dated_files *files, struct names *folders) {
    struct names names = {0};
    folder_list(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        struct file_info info = {0};
        if (!name_is_hidden(names.items[i]))
            file_inspect(path, &info);
        char *real = info.kind == FILE_FOLDER ? path_resolve(path) : NULL;
        if (real && !names_have(folders, real))
            names_add(folders, string_copy(real));
        if (info.kind == FILE_REGULAR) {
            files->items =
                array_grow(files->items, &files->capacity, files->count + 1, sizeof *files->items);
            files->items[files->count++] = (struct dated_file){string_copy(path), info.modified_ns};
        }
        free(real);
        free(path);
    }
    names_destroy(&names);
}

static int newer_first(const void *left, const void *right) {
    const struct dated_file *a = left, *b = right;
    return (a->modified_ns < b->modified_ns) - (a->modified_ns > b->modified_ns);
}

size_t check_folder(struct checkup *checkup, const char *path) {
    struct dated_files files = {0};
    struct names folders = {0};
    char *real = path_resolve(path);
    if (real)
        names_add(&folders, real);
    for (size_t i = 0; i < MIN(folders.count, MOST_FOLDERS); i++)
        list_folder(folders.items[i], &files, &folders);
    names_destroy(&folders);

    if (!file_exists(path, FILE_FOLDER))
        report(checkup, FINDING_PROBLEM, "%s: there is no such folder", path);
    else if (files.count == 0)
        report(checkup, FINDING_REMARK, "%s holds no hand histories yet", path);
    else
        report(checkup, FINDING_FINE, "%s holds %zu file%s; the latest follow", path, files.count,
               plural(files.count));
    if (files.count)
        qsort(files.items, files.count, sizeof *files.items, newer_first);
    for (size_t i = 0; i < files.count; i++) {
        if (i < (is_fresh(files.items[i].modified_ns) ? RECENT_FILES : OLD_FILES))
            check_file(checkup, files.items[i].path, i ? FILE_RECENT : FILE_LATEST);
        free(files.items[i].path);
    }
    free(files.items);
    return files.count;
}
