#include "core/equity/equity.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/commands/play_warning.h"

enum { DECIMALS = 6 };

static const struct option board_option = {"board", "CARDS", "The flop, and any cards after it"};
static const struct option dead_option = {"dead", "CARDS", "Other cards that cannot come"};

// In any case, and with "10" for "T".
static bool read_typed_cards(const char *typed, struct cards *cards) {
    struct buffer plain = {0};
    for (struct span rest = span_of(typed ? typed : ""); rest.size;) {
        if (span_take(&rest, "10")) {
            buffer_add_byte(&plain, 'T');
            continue;
        }
        int letter = tolower((unsigned char)rest.data[0]);
        buffer_add_byte(&plain, (unsigned)(letter == ','             ? ' '
                                           : strchr("tjqka", letter) ? toupper(letter)
                                                                     : letter));
        rest = span_from(rest, 1);
    }
    bool read = cards_read(buffer_span(&plain), cards);
    if (!read)
        say("\"%s\" is not a run of up to %d cards, such as AsTd", typed, MAX_CARDS);
    buffer_destroy(&plain);
    return read;
}

static bool read_matchup(const struct invocation *call, struct matchup *matchup) {
    struct cards dead;
    *matchup = (struct matchup){.count = (int)call->arguments.count};
    for (int i = 0; i < matchup->count; i++)
        if (!read_typed_cards(call->arguments.items[i], &matchup->hands[i]))
            return false;
    if (!read_typed_cards(option_value(call, &board_option), &matchup->board) ||
        !read_typed_cards(option_value(call, &dead_option), &dead))
        return false;
    matchup->dead = card_set_of(&dead);

    struct error error;
    if (matchup_check(matchup, &error))
        return true;
    say("%s", error.message);
    return false;
}

static json_t *odds_json(const struct matchup *matchup, const struct odds *odds) {
    json_t *equity = json_array(), *win = json_array(), *tie = json_array();
    for (int i = 0; i < matchup->count; i++) {
        json_array_append_new(equity, json_figure(100 * odds->hands[i].equity, DECIMALS));
        json_array_append_new(win, json_figure(100 * odds->hands[i].win, DECIMALS));
        json_array_append_new(tie, json_figure(100 * odds->hands[i].tie, DECIMALS));
    }
    return json_pack("{so so so sI}", "equity", equity, "win", win, "tie", tie, "boards",
                     (json_int_t)odds->boards);
}

static void print_odds(const struct matchup *matchup, const struct odds *odds) {
    int width = 3 * matchup->hands[0].count;
    printf("%-*s %8s %8s %8s\n", width, "Hand", "Equity", "Wins", "Ties");
    for (int i = 0; i < matchup->count; i++) {
        struct buffer hand = {0};
        cards_write(&hand, matchup->hands[i].cards, matchup->hands[i].count);
        printf("%-*s %7.2f%% %7.2f%% %7.2f%%\n", width, buffer_string(&hand),
               100 * odds->hands[i].equity, 100 * odds->hands[i].win, 100 * odds->hands[i].tie);
        buffer_destroy(&hand);
    }
    if (odds->boards > 1)
        printf("Exact, over all %" PRId64 " boards.\n", odds->boards);
}

static enum exit_status run(const struct invocation *call) {
    struct matchup matchup;
    struct odds odds;
    if (!read_matchup(call, &matchup))
        return STATUS_USAGE;
    warn_if_playing();
    matchup_odds(&matchup, &odds);
    if (option_value(call, &json_option))
        json_write_line(stdout, odds_json(&matchup, &odds));
    else
        print_odds(&matchup, &odds);
    return STATUS_DONE;
}

const struct command equity_command = {"equity",
                                       "HAND HAND...",
                                       2,
                                       MAX_SEATS,
                                       OPTIONS(&board_option, &dead_option, &json_option),
                                       "Give the exact equity of Hold'em or Omaha hands",
                                       run};
