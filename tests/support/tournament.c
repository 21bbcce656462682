#include "tests/support/tournament.h"

enum { BIG_BLIND = 100 };

struct table {
    struct deal deal;
    int count;
    const char *names[MAX_SEATS];
    int behind[MAX_SEATS], bets[MAX_SEATS];
    bool folded[MAX_SEATS];
    int bet;
    struct buffer out;
};

static void put_in(struct table *table, int player, const char *words, int total) {
    table->behind[player] -= total - table->bets[player];
    table->bets[player] = total;
    table->bet = MAX(table->bet, total);
    buffer_printf(&table->out, "%s: %s%s\n", table->names[player], words,
                  table->behind[player] ? "" : " and is all-in");
}

static void choose(struct table *table, int player, char choice) {
    int most = table->bets[player] + table->behind[player];
    int total = MIN(choice == 's' ? most : choice == 'r' ? 2 * table->bet : table->bet, most);
    table->folded[player] = choice == 'f';
    if (choice == 'f' || total == table->bets[player])
        buffer_printf(&table->out, "%s: %s\n", table->names[player],
                      choice == 'f' ? "folds" : "checks");
    else if (total > table->bet)
        put_in(table, player, text("raises %d to %d", total - table->bet, total), total);
    else
        put_in(table, player, text("calls %d", total - table->bets[player]), total);
}

static void sit_down(struct table *table) {
    const struct deal *deal = &table->deal;
    int count = table->count, tournament = MAX(deal->tournament, 1);
    buffer_printf(
        &table->out,
        "PokerStars Hand #%d: Tournament #%d, $10+$1 USD Hold'em No Limit - Level %s "
        "(50/100) - 2026/03/14 %d:%02d:%02d UTC\nTable '%d 1' %d-max Seat #%d is the button\n",
        deal->number, tournament,
        (const char *[]){"I", "I", "II", "III", "IV", "V", "VI"}[deal->level],
        deal->number / 3600 % 24, deal->number / 60 % 60, deal->number % 60, tournament,
        MAX(deal->seats, count), MAX(count - 2, 1));
    for (int i = 0; i < count; i++) {
        table->names[i] = i == deal->hero ? "Hero" : text("Rival%d", deal->strangers + i);
        table->behind[i] = deal->stacks[i] ? deal->stacks[i] : deal->stack;
        buffer_printf(&table->out, "Seat %d: %s (%d in chips)\n", i + 1, table->names[i],
                      table->behind[i]);
    }
    for (int i = 0; deal->ante && i < count; i++) {
        buffer_printf(&table->out, "%s: posts the ante %d\n", table->names[i], deal->ante);
        table->behind[i] -= deal->ante;
    }
    put_in(table, count - 2, "posts small blind 50", BIG_BLIND / 2);
    put_in(table, count - 1, "posts big blind 100", BIG_BLIND);
    buffer_printf(&table->out, "*** HOLE CARDS ***\nDealt to Hero [%s]\n",
                  deal->cards ? deal->cards : "7c 2d");
}

static int count_in(const struct table *table, bool with_chips) {
    int count = 0;
    for (int i = 0; i < table->count; i++)
        count += !table->folded[i] && (!with_chips || table->behind[i]);
    return count;
}

static void return_uncalled(struct table *table) {
    int top = 0, matched = 0;
    for (int i = 0; i < table->count; i++)
        top = table->bets[i] > table->bets[top] ? i : top;
    for (int i = 0; i < table->count; i++)
        matched = i == top ? matched : MAX(matched, table->bets[i]);
    if (table->bets[top] > matched)
        buffer_printf(&table->out, "Uncalled bet (%d) returned to %s\n", table->bets[top] - matched,
                      table->names[top]);
    table->bets[top] = matched;
}

static void check_down(struct table *table) {
    static const char *const streets[] = {"FLOP *** [8s 8h 3s]", "TURN *** [8s 8h 3s] [4h]",
                                          "RIVER *** [8s 8h 3s 4h] [9s]"};
    for (size_t street = 0; street < COUNT_OF(streets); street++) {
        buffer_printf(&table->out, "*** %s\n", streets[street]);
        for (int turn = 0; turn < table->count && count_in(table, true) > 1; turn++) {
            int i = (turn + MAX(table->count - 2, 1)) % table->count;
            if (!table->folded[i] && table->behind[i])
                buffer_printf(&table->out, "%s: checks\n", table->names[i]);
        }
    }
    buffer_printf(&table->out, "*** SHOW DOWN ***\n");
}

const char *deal_text(struct deal deal) {
    struct table table = {.deal = deal, .count = (int)strlen(deal.choices)};
    sit_down(&table);
    for (int i = 0; i < table.count && count_in(&table, false) > 1; i++)
        choose(&table, i, deal.choices[i]);
    for (int i = 0; i < table.count; i++)
        if (!table.folded[i] && table.behind[i] && table.bets[i] < table.bet)
            choose(&table, i, 'f');
    return_uncalled(&table);
    if (count_in(&table, false) > 1)
        check_down(&table);

    int winner = NOBODY, pot = table.count * deal.ante;
    for (int i = 0; i < table.count; i++) {
        pot += table.bets[i];
        if (!table.folded[i] && (winner == NOBODY || (i == deal.hero) != deal.hero_loses))
            winner = winner == deal.hero && !deal.hero_loses ? winner : i;
    }
    const char *history =
        text("%s%s collected %d from pot\n%s*** SUMMARY ***\nTotal pot %d | Rake 0\n\n\n\n",
             buffer_string(&table.out), table.names[winner], pot,
             deal.last_lines ? deal.last_lines : "", pot);
    buffer_destroy(&table.out);
    return history;
}

const char *summary_text(int tournament, int entrants, int paid, int place) {
    struct buffer standings = {0};
    for (int i = 1; i <= entrants; i++)
        buffer_printf(&standings, "  %d: %s (Peru), %s\n", i, i == place ? "Hero" : "Rival",
                      i <= paid ? "$30.00 (1%)" : "");
    const char *summary =
        text("PokerStars Tournament #%d, No Limit Hold'em\nBuy-In: $10.00/$1.00 USD\n%d players\n"
             "Total Prize Pool: $%d.00 USD\nTournament started 2026/03/14 0:00:00 UTC\n\n%s\n"
             "You finished in %dth place.\n",
             tournament, entrants, 10 * entrants, buffer_string(&standings), place);
    buffer_destroy(&standings);
    return summary;
}
