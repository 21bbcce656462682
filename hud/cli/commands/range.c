#include <inttypes.h>
#include <stdlib.h>

#include "core/query/catalogue.h"
#include "hud/api/known_range.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

static const struct option stat_option = {
    "stat", "CELL", "The cards with which that was done, such as three_bet.btn"};
static const struct option passed_option = {"passed", NULL, "Those with which it was not, instead"};
static const struct option field_option = {"field", NULL, "Of all the opponents there, instead"};
static const struct option regulars_option = {"regulars", NULL,
                                              "Of those with 500 hands or more, instead"};

static const struct column made_columns[] = {
    {"size", "Bet", COLUMN_TEXT, 0},
    {"known", "Known", COLUMN_NUMBER, 0},
    {"nothing", "Nothing", COLUMN_NUMBER, 0},
    {"weak_pair", "Weak pair", COLUMN_NUMBER, 0},
    {"middle_pair", "Middle", COLUMN_NUMBER, 0},
    {"top_pair", "Top", COLUMN_NUMBER, 0},
    {"overpair", "Overpair", COLUMN_RARE_COUNT, 0},
    {"two_pair", "Two pair", COLUMN_RARE_COUNT, 0},
    {"trips", "Trips", COLUMN_RARE_COUNT, 0},
    {"straight", "Straight", COLUMN_RARE_COUNT, 0},
    {"flush", "Flush", COLUMN_RARE_COUNT, 0},
    {"full_house", "Full house", COLUMN_RARE_COUNT, 0},
    {"quads", "Quads", COLUMN_RARE_COUNT, 0},
    {"straight_flush", "Straight flush", COLUMN_RARE_COUNT, 0},
    {"draws", "With a draw", COLUMN_RARE_COUNT, 0},
    {0},
};

static void print_grid(const struct known_range *range) {
    uint32_t most = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        most = MAX(most, range->cards[hand]);
    int width = snprintf(NULL, 0, "AKs %" PRIu32 "  ", most);
    for (int hand = 0; most && hand < STARTING_HANDS; hand++) {
        char cell[24] = ".";
        if (range->cards[hand])
            snprintf(cell, sizeof cell, "%-3s %" PRIu32, starting_hand_name(hand).text,
                     range->cards[hand]);
        bool last = hand % RANKS == RANKS - 1;
        printf("%s%-*s%s", hand ? "" : "\n", last ? 0 : width, cell, last ? "\n" : "");
    }
}

static void print_for_people(const struct range_request *request, const struct known_range *range) {
    if (request->whose == RANGE_OF_PLAYER)
        print_text(span_of(request->accounts->items[0].name));
    else
        fputs(request->whose == RANGE_OF_FIELD ? "The field" : "The regulars", stdout);
    const char *before = " in ";
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        for (int value = 0; scope_value_name(part, value); value++)
            if (request->filter.scope[part] & BIT(value)) {
                printf("%s%s", before, scope_value_name(part, value));
                before = " ";
            }
    if (request->cell.stat)
        printf(": %s %s %" PRIu32 " times in %" PRIu32 "\n", stat_cell_name(request->cell).text,
               request->passed ? "passed up" : "taken", range->actions, range->opportunities);
    else
        printf(": %" PRIu32 " hands\n", range->actions);
    struct buffer note = {0};
    known_range_explain(range, &note);
    print_paragraph(buffer_span(&note), 0);
    buffer_destroy(&note);
    print_grid(range);
    json_t *made = made_hands_json(range);
    if (json_array_size(made)) {
        puts("\nAfter the flop, by the bet made or faced (small is up to 40% of the pot, and large "
             "over 75%):");
        print_table(made_columns, made, OUTPUT_TEXT);
    }
    json_decref(made);
}

static bool read_request(const struct invocation *call, struct range_request *request) {
    const char *cell = option_value(call, &stat_option);
    request->passed = option_value(call, &passed_option);
    request->whose = option_value(call, &regulars_option) ? RANGE_OF_REGULARS
                     : option_value(call, &field_option)  ? RANGE_OF_FIELD
                                                          : RANGE_OF_PLAYER;
    struct error error;
    bool sound = cell ? stat_cell_parse(span_of(cell), &request->cell, &error)
                      : !request->passed || fail_with(&error, "--passed needs --stat");
    if (!sound)
        say("%s", error.message);
    return sound;
}

static bool has_hero(struct store *store, const struct filter *filter) {
    struct accounts heroes = {0};
    bool found = false;
    store_heroes(store, &heroes, &(struct error){0});
    for (size_t i = 0; i < heroes.count; i++)
        found |= among(filter->scope[SCOPE_ROOM], heroes.items[i].room);
    free(heroes.items);
    return found;
}

// The field's is where the player has most hands, whatever else is asked of each hand. Among hands
// that were only watched, the filter alone decides.
static bool choose_scope(const struct invocation *call, struct store *store,
                         struct range_request *request, struct player_stats *subject) {
    struct filter *filter = &request->filter, of_scopes = {0};
    bool of_player = request->whose == RANGE_OF_PLAYER;
    if (!of_player && call->arguments.count == 0 && !has_hero(store, filter))
        return true;
    memcpy(of_scopes.scope, filter->scope, sizeof filter->scope);
    bool chosen = choose_player(call, store, of_player ? filter : &of_scopes, subject);
    memcpy(filter->scope, subject->filter.scope, sizeof filter->scope);
    return chosen;
}

static enum exit_status run(const struct invocation *call) {
    struct range_request request = {0};
    struct filter filter;
    if (!filter_from_options(call, &filter) || !read_request(call, &request))
        return STATUS_USAGE;
    struct store *store = open_database_to_review(database_path(call));
    struct player_stats subject = {0};
    request.filter = filter;
    bool done = store && choose_scope(call, store, &request, &subject);
    request.accounts = &(struct accounts){&subject.account, 1, 1};

    struct known_range range;
    struct error error;
    if (done && !(done = known_range_load(&range, store, &request, &error)))
        say("%s", error.message);
    else if (done && option_value(call, &json_option))
        json_write_line(stdout, known_range_json(&range));
    else if (done)
        print_for_people(&request, &range);
    player_stats_destroy(&subject);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command range_command = {"range",
                                      "[NAME]",
                                      0,
                                      1,
                                      OPTIONS(FILTER_OPTIONS, &all_option, &stat_option,
                                              &passed_option, &field_option, &regulars_option,
                                              &json_option),
                                      "Show the cards behind a number or a filter",
                                      run};
