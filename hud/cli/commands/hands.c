#include <stdlib.h>

#include "core/base/text.h"
#include "core/query/figures.h"
#include "core/study/cell_hands.h"
#include "hud/api/hands.h"
#include "hud/base/output_file.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { USUAL_LIMIT = 50 };

static const struct option stat_option = {
    "stat", "CELL", "The hands behind a cell, such as three_bet or cbet_flop.srp.ip"};
static const struct option taken_option = {"taken", NULL, "Only those where the action was taken"};
static const struct option passed_option = {"passed", NULL, "Only those where it was passed up"};
static const struct option showdown_option = {"showdown", NULL,
                                              "Only those that the player showed down"};
static const struct option marked_option = {"marked", NULL, "The hands marked for review, instead"};
static const struct option hand_option = {"hand", "ID", "That one hand, instead"};
static const struct option limit_option = {"limit", "N",
                                           "How many; 0 for all, as in every output but the list"};
static const struct option sort_option = {
    "sort", "KEY",
    "time, the latest first; net in big blinds, the worst first; or pot, the largest"};
static const struct option reverse_option = {"reverse", NULL, "Sort the other way"};
static const struct option text_option = {"text", NULL, "Print their original text"};
static const struct option out_option = {"out", "FILE", "Write their original text to a new file"};

struct listing {
    const struct invocation *call;
    struct store *store;
    struct filter filter;
    struct cell_hands cell_hands;
    struct hand_search search;
    enum output output;
    bool as_text;
    int limit;

    struct player_stats subject; // with no name, each hand's own hero is meant
    struct hand_numbers found;
    size_t matched;
    struct stored_hand stored;
    struct error error;
};

static bool read_evidence(const struct invocation *call, struct cell_hands *cell_hands) {
    const char *cell = option_value(call, &stat_option);
    bool taken = option_value(call, &taken_option), passed = option_value(call, &passed_option);
    *cell_hands = (struct cell_hands){.showdowns_only = option_value(call, &showdown_option)};
    if (taken != passed)
        cell_hands->answer = taken ? ANSWER_TAKEN : ANSWER_PASSED;
    struct error error;
    bool sound = cell ? stat_cell_parse(span_of(cell), &cell_hands->cell, &error)
                      : !(taken || passed) || fail_with(&error, "--taken and --passed need --stat");
    if (!sound)
        say("%s", error.message);
    return sound;
}

static const char *const sort_words[] = {[BY_TIME] = "time", [BY_NET] = "net", [BY_POT] = "pot"};

static bool read_search(struct listing *listing) {
    const char *key = option_value(listing->call, &sort_option);
    struct hand_search *search = &listing->search;
    *search = cell_hands_search(&listing->cell_hands, &listing->filter, (size_t)listing->limit);
    search->reversed = option_value(listing->call, &reverse_option);
    for (; search->order < COUNT_OF(sort_words); search->order++)
        if (!key || span_is_any_case(span_of(key), sort_words[search->order]))
            return true;
    say("--sort is time, net or pot");
    return false;
}

static bool read_options(struct listing *listing) {
    const struct invocation *call = listing->call;
    if (!output_from_options(call, &listing->output))
        return false;
    listing->as_text = option_value(call, &text_option) || option_value(call, &out_option);
    listing->limit = listing->output == OUTPUT_TEXT && !listing->as_text ? USUAL_LIMIT : 0;
    if (listing->as_text && listing->output != OUTPUT_TEXT) {
        say("--text and --out give the original text, not JSON or CSV");
        return false;
    }
    return filter_from_options(call, &listing->filter) &&
           read_evidence(call, &listing->cell_hands) &&
           option_int(call, &limit_option, 0, INT32_MAX, &listing->limit) && read_search(listing);
}

static int player_meant(const struct listing *listing) {
    const char *name = listing->subject.account.name;
    return name[0] ? stored_hand_find_player(&listing->stored, span_of(name))
                   : listing->stored.hand.hero;
}

// Hands found by id or by mark have not met the filters yet.
static bool sift(struct listing *listing) {
    const struct hand_search *search = &listing->search;
    struct hand_numbers *found = &listing->found;
    size_t kept = 0;
    if (listing->call->arguments.count)
        span_copy(span_of(listing->call->arguments.items[0]), listing->subject.account.name,
                  sizeof listing->subject.account.name);
    for (size_t i = 0; i < found->count; i++) {
        if (!store_read_hand(listing->store, found->items[i].number, &listing->stored,
                             &listing->error))
            return false;
        int player = player_meant(listing);
        const struct played_hand *hand = stored_hand_part(&listing->stored, MAX(player, 0));
        if ((player != NOBODY || !listing->call->arguments.count) &&
            filter_wants_hand(&search->filter, hand) && search->also(search->context, hand))
            found->items[kept++] = (struct dated_hand){hand->played_at, found->items[i].number,
                                                       hand_search_rank(search, hand)};
    }
    listing->matched = found->count = kept;
    hand_search_sort(search, found);
    return true;
}

// An empty message has been said already.
static bool find(struct listing *listing) {
    const struct invocation *call = listing->call;
    struct store *store = listing->store;
    struct error *error = &listing->error;
    if (option_value(call, &hand_option)) {
        struct span id = span_of(option_value(call, &hand_option));
        span_take(&id, "#");
        return store_find_hands(store, id, &listing->found, error) &&
               (listing->found.count || fail_with(error, "no hand has the id %s", id.data)) &&
               sift(listing);
    }
    if (option_value(call, &marked_option))
        return store_marked_hands(store, &listing->found, error) && sift(listing);

    struct player_stats *subject = &listing->subject;
    if (!choose_player(call, store, &listing->filter, subject))
        return false;
    listing->search.filter = subject->filter;
    return store_search_hands(store, subject->account.room, span_of(subject->account.name),
                              &listing->search, &listing->found, &listing->matched, error);
}

static void write_hand(FILE *out, struct span text, bool for_terminal) {
    if (!for_terminal) {
        fwrite(text.data, 1, text.size, out);
        fputs(text.size && text.data[text.size - 1] == '\n' ? "\n\n" : "\n\n\n", out);
        return;
    }
    for (text = span_trim(text); text.size; putchar('\n'))
        print_text(span_take_line(&text));
    fputs("\n\n\n", stdout);
}

// Oldest first, as a client writes them, unless --sort says otherwise.
static bool write_hands(void *context, FILE *out, struct error *error) {
    struct listing *listing = context;
    bool as_listed = option_value(listing->call, &sort_option) || listing->search.reversed;
    for (size_t i = 0, count = listing->found.count; i < count; i++) {
        if (!store_read_hand(listing->store,
                             listing->found.items[as_listed ? i : count - 1 - i].number,
                             &listing->stored, error))
            return false;
        write_hand(out, buffer_span(&listing->stored.text), out == stdout);
    }
    return true;
}

// A file that is there already could be a history.
static bool export_hands(struct listing *listing, const char *path) {
    if (file_inspect(path, &(struct file_info){0}) == 0)
        return fail_with(&listing->error, "%s is there already, and is left as it is", path);
    if (!file_write_whole(path, write_hands, listing, &listing->error))
        return false;
    say("hands written to %s: %zu", path, listing->found.count);
    return true;
}

static json_t *row_json(struct listing *listing) {
    int player = player_meant(listing);
    json_t *row = hand_row_json(&listing->stored, player);
    struct stat_cell cell = listing->cell_hands.cell;
    if (cell.stat && player != NOBODY) {
        const struct played_hand *hand = stored_hand_part(&listing->stored, MAX(player, 0));
        struct pair pair = hand_pair(hand, cell);
        json_object_update_new(row, json_pack("{sb si si}", "taken", pair.actions > 0, "actions",
                                              (int)pair.actions, "opportunities",
                                              (int)pair.opportunities));
    }
    if (listing->search.order == BY_POT && !hand_is_in_doubt(&listing->stored.hand)) {
        const struct played_hand *hand = stored_hand_part(&listing->stored, MAX(player, 0));
        json_object_set_new(row, "pot_bb",
                            json_figure((double)hand->pot / (double)MAX(hand->big_blind, 1), 1));
    }
    return row;
}

static void print_footing(const struct listing *listing) {
    const struct player_stats *subject = &listing->subject;
    static const char *const firsts[][2] = {[BY_TIME] = {"newest", "oldest"},
                                            [BY_NET] = {"worst", "best"},
                                            [BY_POT] = {"largest pot", "smallest pot"}};
    printf("\n%zu of %zu hands, %s first", listing->found.count, listing->matched,
           firsts[listing->search.order][listing->search.reversed]);
    for (size_t i = 0; i < subject->profiles.count; i++)
        if (player_stats_include(subject, &subject->profiles.items[i]))
            printf("; %s", scope_describe(subject->profiles.items[i].scope).text);
    puts(".\n`pokerhud explain ID` shows how one was counted, and --text prints them.");
}

static bool print_list(struct listing *listing) {
    const struct column columns[] = {
        {"played_at", "Played", COLUMN_DATE, 0},
        {"room", NULL, COLUMN_TEXT, 0},
        {"hand", "Hand", COLUMN_TEXT, 0},
        {"table", NULL, COLUMN_TEXT, 0},
        {"name", NULL, COLUMN_TEXT, 0},
        {"big_blind", "Blind", COLUMN_NUMBER, 0},
        {"currency", "In", COLUMN_TEXT, 0},
        {"position", "Seat", COLUMN_TEXT, 0},
        {"cards", "Cards", COLUMN_TEXT, 0},
        {"board", "Board", COLUMN_TEXT, 0},
        {"net", "Net", COLUMN_NUMBER, 0},
        {"net_bb", "BB", COLUMN_NUMBER, 1},
        {"taken", listing->cell_hands.cell.stat ? "Taken" : NULL, COLUMN_TEXT, 0},
        {listing->search.order == BY_POT ? "pot_bb" : NULL, "Pot BB", COLUMN_NUMBER, 1},
        {0},
    };
    struct list_printer list = list_start(columns, listing->output, "list", listing->matched);
    bool read = true;
    for (size_t i = 0; read && i < listing->found.count; i++) {
        read = store_read_hand(listing->store, listing->found.items[i].number, &listing->stored,
                               &listing->error);
        if (read)
            list_add(&list, row_json(listing));
    }
    list_finish(&list, read);
    if (read && listing->matched && listing->output == OUTPUT_TEXT)
        print_footing(listing);
    return read;
}

static bool list(struct listing *listing) {
    if (!find(listing))
        return false;
    if (listing->matched == 0)
        say("no hand matches");
    const char *path = option_value(listing->call, &out_option);
    if (path)
        return export_hands(listing, path);
    return listing->as_text ? write_hands(listing, stdout, &listing->error) : print_list(listing);
}

static enum exit_status run(const struct invocation *call) {
    struct listing listing = {.call = call};
    if (!read_options(&listing))
        return STATUS_USAGE;
    listing.store = open_database_to_review(database_path(call));
    bool done = listing.store && list(&listing);
    if (!done && listing.error.message[0])
        say("%s", listing.error.message);
    store_close(listing.store);
    player_stats_destroy(&listing.subject);
    stored_hand_destroy(&listing.stored);
    free(listing.found.items);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command hands_command = {
    "hands",
    "[NAME]",
    0,
    1,
    OPTIONS(FILTER_OPTIONS, &all_option, &stat_option, &taken_option, &passed_option,
            &showdown_option, &marked_option, &hand_option, &limit_option, &sort_option,
            &reverse_option, &text_option, &out_option, &json_option, &csv_option),
    "List, print or export the hands behind a number",
    run};
