#include "tail/import.h"

#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/commands/import_by_room.h"
#include "hud/cli/database.h"

static const struct option notes_room_option = {"room", "ROOM",
                                                "The room of notes in a CSV file that names none"};

struct tally {
    json_int_t hands[RESULT_REFUSED + 1];
    json_int_t doubtful; // of those imported
    json_int_t unread_files;
    json_int_t summaries;
    json_int_t notes;
    bool found_any;
    bool pokerstars_spins, pokerstars_summaries;
    char last_tournament[MAX_ID_SIZE + 1]; // its entries' summaries count as one
    struct by_room by_room;
    struct progress_bar bar;
};

static void on_stored(void *context, const struct batch *batch, double share_done) {
    struct tally *tally = context;
    for (size_t i = 0; i < batch->count; i++) {
        tally->hands[batch->entries[i].result]++;
        if (batch->entries[i].result != RESULT_IMPORTED)
            continue;
        tally->doubtful += batch->entries[i].facts.in_doubt;
        const uint8_t *scope = batch->entries[i].facts.header.scope.part;
        tally->pokerstars_spins |=
            scope[SCOPE_ROOM] == ROOM_POKERSTARS && scope[SCOPE_FORMAT] == FORMAT_SPIN;
        by_room_add(&tally->by_room, &batch->entries[i].facts);
    }
    for (size_t i = 0; i < batch->summary_count; i++) {
        const char *tournament = batch->summaries[i].tournament;
        tally->summaries +=
            !batch->summaries[i].of_one_entry || strcmp(tournament, tally->last_tournament) != 0;
        tally->pokerstars_summaries |= batch->summaries[i].room == ROOM_POKERSTARS;
        memcpy(tally->last_tournament, tournament, sizeof tally->last_tournament);
    }
    tally->found_any |= batch->count || batch->summary_count;
    say_refusals(batch);
    say_progress(&tally->bar, share_done,
                 tally->hands[RESULT_IMPORTED] + tally->hands[RESULT_DUPLICATE]);
}

static void on_merged_notes(void *context, size_t changed) {
    struct tally *tally = context;
    tally->notes += (json_int_t)changed;
    tally->found_any = true;
}

static void on_not_read(void *context, const char *path, const char *why) {
    struct tally *tally = context;
    tally->unread_files++;
    say("%s: %s", path, why);
}

static void on_remark(void *context, const char *path, const char *message) {
    (void)context;
    say("%s: %s", path, message);
}

static void report(const struct tally *tally, bool as_json) {
    const json_int_t *hands = tally->hands;
    json_t *rows = by_room_json(&tally->by_room);
    if (!tally->found_any && !tally->unread_files)
        say("no hands were found there");
    if (as_json) {
        json_write_line(
            stdout, json_pack("{sI sI sI sI sI sI sI sI so}", "imported", hands[RESULT_IMPORTED],
                              "duplicates", hands[RESULT_DUPLICATE], "skipped",
                              hands[RESULT_SKIPPED], "refused", hands[RESULT_REFUSED], "doubtful",
                              tally->doubtful, "unread_files", tally->unread_files, "summaries",
                              tally->summaries, "notes", tally->notes, "rooms", rows));
        return;
    }
    printf("%lld imported, %lld duplicates, %lld skipped (cancelled, or not Hold'em or Omaha), "
           "%lld refused\n",
           hands[RESULT_IMPORTED], hands[RESULT_DUPLICATE], hands[RESULT_SKIPPED],
           hands[RESULT_REFUSED]);
    if (tally->doubtful)
        printf("In doubt: %lld of those imported. Their decisions count, and their money is in no "
               "sum; `pokerhud parse` gives the reasons\n",
               tally->doubtful);
    if (tally->summaries)
        printf("Tournament summaries: %lld\n", tally->summaries);
    if (tally->pokerstars_spins && !tally->pokerstars_summaries)
        printf("PokerStars' 3-max tournaments count as spins unless their summaries say that they "
               "are not, so import those too\n");
    if (tally->notes)
        printf("Notes added or extended: %lld\n", tally->notes);
    if (json_array_size(rows))
        putchar('\n');
    by_room_print(rows);
    json_decref(rows);
}

static bool choose_notes_room(const struct invocation *call, int *room) {
    const char *name = option_value(call, &notes_room_option);
    *room = name ? (int)room_of_site(span_of(name)) : NO_ROOM;
    if (*room != ROOM_OTHER || strcmp(name, "other") == 0)
        return true;
    say("--room: there is no room named \"%s\"; try pokerstars, winamax, wpn, 888 or ipoker", name);
    return false;
}

static enum exit_status run(const struct invocation *call) {
    int notes_room;
    if (!choose_notes_room(call, &notes_room))
        return STATUS_USAGE;
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct tally tally = {0};
    struct error error;
    bool finished = import_paths(
        store, call->arguments.items, call->arguments.count, notes_room,
        &(struct import_listener){&tally, on_stored, on_merged_notes, on_not_read, on_remark, NULL},
        &error);
    store_close(store);
    say_progress_end(&tally.bar);
    if (!finished)
        say("%s. The hands counted below are stored; import again for the rest", error.message);
    report(&tally, option_value(call, &json_option));
    return finished && !tally.hands[RESULT_REFUSED] && !tally.unread_files ? STATUS_DONE
                                                                           : STATUS_FAILED;
}

const struct command import_command = {
    "import",
    "PATH...",
    1,
    SIZE_MAX,
    OPTIONS(&json_option, &notes_room_option),
    "Store the hands in files, folders and zip archives, notes, or another database",
    run};
