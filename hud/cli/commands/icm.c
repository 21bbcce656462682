#include "core/equity/icm.h"

#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/commands/play_warning.h"
#include "hud/cli/numbers.h"

enum { DECIMALS = 5 };

static const struct option stacks_option = {"stacks", "LIST",
                                            "Each player's chips: 5000,3000,2000"};
static const struct option payouts_option = {"payouts", "LIST", "The prizes, from first: 50,30,20"};
static const struct option caller_option = {"caller", "N", "Weigh a call by the Nth player"};
static const struct option shover_option = {"shover", "N", "The player who shoved"};
static const struct option posted_option = {"posted", "LIST",
                                            "The blind that each has posted from their stack"};
static const struct option antes_option = {"antes", "CHIPS",
                                           "The antes, already out of the stacks"};

static bool refuse(const char *why) {
    say("%s", why);
    return false;
}

static double total_chips(const struct icm_table *table) {
    double chips = 0;
    for (int i = 0; i < table->count; i++)
        chips += table->stacks[i];
    return chips;
}

static bool read_table(const struct invocation *call, struct icm_table *table) {
    enum { MOST_PAYOUTS = 1000 };
    double payouts[MOST_PAYOUTS] = {0};
    table->count = option_numbers(call, &stacks_option, MAX_SEATS, table->stacks);
    int paid = option_numbers(call, &payouts_option, MOST_PAYOUTS, payouts);
    if (table->count < 0 || paid < 0)
        return false;
    if (table->count < 2 || paid == 0)
        return refuse("icm needs --stacks for two or more players, and --payouts");
    if (total_chips(table) == 0)
        return refuse("someone must have chips");
    if (paid > table->count)
        say("%d players are left, so only the first %d payouts count", table->count, table->count);
    memcpy(table->payouts, payouts, sizeof table->payouts);
    return true;
}

// Leaves the caller as NOBODY if no call is asked about.
static bool read_call(const struct invocation *call, const struct icm_table *table,
                      struct icm_call *out) {
    int posted = option_numbers(call, &posted_option, table->count, out->posted);
    if (posted < 0 || !option_int(call, &caller_option, 1, table->count, &out->caller) ||
        !option_int(call, &shover_option, 1, table->count, &out->shover) ||
        !option_number(call, &antes_option, 0, 1e15, &out->antes))
        return false;
    bool asked = out->caller || out->shover || posted || out->antes > 0;
    out->caller--;
    out->shover--;
    if (!asked)
        return true;
    if (out->caller == NOBODY || out->shover == NOBODY || out->caller == out->shover)
        return refuse("a call needs both --caller and --shover, and they must differ");
    for (int i = 0; i < table->count; i++)
        if (out->posted[i] > table->stacks[i])
            return refuse("a blind in --posted is more than the stack that it is part of");
    if (MIN(table->stacks[out->caller], table->stacks[out->shover]) <= out->posted[out->caller])
        return refuse("the caller has nothing to call");
    return true;
}

static json_t *icm_json(const struct icm_table *table, const double *equity,
                        const struct icm_verdict *verdict) {
    json_t *shares = json_array();
    for (int i = 0; i < table->count; i++)
        json_array_append_new(shares, json_figure(equity[i], DECIMALS));
    json_t *call = NULL;
    if (verdict)
        call = json_pack("{so so so so so}", "needed", json_figure(100 * verdict->needed, DECIMALS),
                         "needed_in_chips", json_figure(100 * verdict->needed_in_chips, DECIMALS),
                         "fold", json_figure(verdict->fold, DECIMALS), "win",
                         json_figure(verdict->win, DECIMALS), "lose",
                         json_figure(verdict->lose, DECIMALS));
    return json_pack("{so so*}", "equity", shares, "call", call);
}

static void print_icm(const struct icm_table *table, const double *equity,
                      const struct icm_verdict *verdict) {
    printf("%6s %12s %9s %12s\n", "Player", "Stack", "Of chips", "Worth");
    for (int i = 0; i < table->count; i++)
        printf("%6d %12.12g %8.1f%% %12.2f\n", i + 1, table->stacks[i],
               100 * table->stacks[i] / total_chips(table), equity[i]);
    if (verdict)
        printf("\nThe caller is worth %.2f after a fold, %.2f after a win and %.2f after a loss.\n"
               "The call needs %.1f%% equity. If chips were money it would need %.1f%%.\n",
               verdict->fold, verdict->win, verdict->lose, 100 * verdict->needed,
               100 * verdict->needed_in_chips);
}

static enum exit_status run(const struct invocation *call) {
    struct icm_table table = {0};
    struct icm_call facing = {0};
    if (!read_table(call, &table) || !read_call(call, &table, &facing))
        return STATUS_USAGE;
    warn_if_playing();

    double equity[MAX_SEATS];
    struct icm_verdict weighed, *verdict = facing.caller == NOBODY ? NULL : &weighed;
    icm_equity(&table, equity);
    if (verdict)
        icm_weigh_call(&table, &facing, verdict);
    if (option_value(call, &json_option))
        json_write_line(stdout, icm_json(&table, equity, verdict));
    else
        print_icm(&table, equity, verdict);
    return STATUS_DONE;
}

const struct command icm_command = {"icm",
                                    "",
                                    0,
                                    0,
                                    OPTIONS(&stacks_option, &payouts_option, &caller_option,
                                            &shover_option, &posted_option, &antes_option,
                                            &json_option),
                                    "Value stacks in prize money, and weigh a call",
                                    run};
