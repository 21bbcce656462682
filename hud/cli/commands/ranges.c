#include "hud/cli/commands/ranges.h"

#include <math.h>

#include "hud/base/say.h"
#include "hud/cli/commands/play_warning.h"
#include "hud/cli/numbers.h"

enum { TABLE = 6, MOST_BEHIND = MAX_SEATS - 1, STANDARD_STACK = 10, STANDARD_ANTES = 1 };

static const int standard_stacks[] = {8, 10, 12, 15, 20};
static const double bubble_payouts[MAX_SEATS] = {35, 25, 18, 13, 9};

static const struct option position_option = {"position", "NAME",
                                              "The shover's: utg, mp, co, btn (default) or sb"};
static const struct option behind_option = {"behind", "N", "Or how many players are behind them"};
static const struct option stack_option = {"stack", "BB", "Everyone's stack, by default 10"};
static const struct option antes_option = {"antes", "BB", "All the antes together, by default 1"};
static const struct option call_option = {"call", NULL, "Show the big blind's calls"};
static const struct option icm_option = {"icm", NULL, "Show the big blind's calls on a bubble"};
static const struct option all_option = {"all", NULL, "Show the 25 standard spots"};

struct chart {
    enum chart_kind kind;
    int behind;
    double stack, antes;

    struct range range;
    double exploitability;
};

const char *chart_kind_name(enum chart_kind kind) {
    return (const char *[]){"shove", "call", "call_icm"}[kind];
}

static const char *shover_name(int behind) {
    return position_name((enum position)MAX(POSITION_BB - behind, POSITION_UTG));
}

static void chart_solve(const struct push_solver *solver, struct chart *chart) {
    struct push_spot spot = push_spot_even(chart->behind, chart->stack, chart->antes);
    struct push_solution solution;
    push_solve(solver, &spot, PUSH_PRECISE, &solution);
    chart->range = solution.ranges[chart->kind == CHART_SHOVE ? SHOVER : chart->behind];
    chart->exploitability = solution.exploitability;
    if (chart->kind == CHART_CALL_ICM)
        push_answer_with_icm(&spot, &solution.ranges[SHOVER], TABLE, bubble_payouts, &chart->range);
}

static const char *source_of(const struct chart *chart) {
    return chart->kind == CHART_CALL_ICM
               ? "pokerhud's solver: the best answer in prize money to the chip-EV shoves"
               : "pokerhud's solver: the chip-EV equilibrium, from exact equities";
}

static const char *assumptions_of(const struct chart *chart) {
    return chart->kind == CHART_CALL_ICM
               ? "Six equal stacks are left and five are paid: 35, 25, 18, 13 and 9%. The shover "
                 "ignores the bubble; the exploitability is that of the shoves, in chips"
               : "Equal stacks after the antes; shove or fold only; one caller at most";
}

static json_t *chart_json(const struct chart *chart) {
    json_t *hands = json_object();
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        if (chart->range.plays[hand] > 0)
            json_object_set_new(hands, starting_hand_name(hand).text,
                                json_integer(lround(100 * chart->range.plays[hand])));
    return json_pack("{ss ss si sf sf so so ss ss so}", "kind", chart_kind_name(chart->kind),
                     "position", shover_name(chart->behind), "behind", chart->behind, "stack",
                     chart->stack, "antes", chart->antes, "percent",
                     json_figure(100 * range_width(&chart->range), 1), "exploitability",
                     json_figure(chart->exploitability, 6), "source", source_of(chart),
                     "assumptions", assumptions_of(chart), "hands", hands);
}

static void print_chart(const struct chart *chart) {
    printf("%s %s, with %d behind, %g BB stacks and %g BB of antes: %.1f%% of hands\n\n",
           (const char *[]){"Shoves from", "The big blind's calls against",
                            "The big blind's calls on the bubble against"}[chart->kind],
           shover_name(chart->behind), chart->behind, chart->stack, chart->antes,
           100 * range_width(&chart->range));
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        double play = chart->range.plays[hand];
        char cell[8];
        snprintf(cell, sizeof cell, "%s%s", play > 0 ? starting_hand_name(hand).text : ".",
                 play > 0 && play < 1 ? "*" : "");
        printf(hand % RANKS == RANKS - 1 ? "%s\n" : "%-5s", cell);
    }
    putchar('\n');
    int mixed = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        if (chart->range.plays[hand] > 0 && chart->range.plays[hand] < 1)
            printf("%s %s %.0f%%",
                   mixed++ ? "," : "* Part of the time:", starting_hand_name(hand).text,
                   100 * chart->range.plays[hand]);
    printf("%sFrom %s.\n%s.\nExploitable by %.5f BB a decision.\n", mixed ? ".\n" : "",
           source_of(chart), assumptions_of(chart), chart->exploitability);
}

// Adds the chart to `list`, or with none, prints it.
static void show_standard_charts(enum chart_kind kind, double antes, json_t *list) {
    struct push_solver *solver = push_solver_new();
    for (int behind = TABLE - 1; behind > 0; behind--)
        for (size_t i = 0; i < COUNT_OF(standard_stacks); i++) {
            struct chart chart = {
                .kind = kind, .behind = behind, .stack = standard_stacks[i], .antes = antes};
            chart_solve(solver, &chart);
            if (list) {
                json_array_append_new(list, chart_json(&chart));
            } else {
                print_chart(&chart);
                putchar('\n');
            }
        }
    push_solver_free(solver);
}

json_t *standard_charts_json(enum chart_kind kind) {
    json_t *list = json_array();
    show_standard_charts(kind, STANDARD_ANTES, list);
    return list;
}

static bool read_position(const char *name, int *behind) {
    for (int position = POSITION_UTG; position < POSITION_BB; position++)
        if (strcmp(name, position_name((enum position)position)) == 0) {
            *behind = POSITION_BB - position;
            return true;
        }
    say("--position is the shover's: utg, mp, co, btn or sb. For the big blind, add --call");
    return false;
}

static bool read_chart(const struct invocation *call, struct chart *chart) {
    const char *position = option_value(call, &position_option);
    bool behind = option_value(call, &behind_option);
    *chart = (struct chart){.kind = option_value(call, &icm_option)    ? CHART_CALL_ICM
                                    : option_value(call, &call_option) ? CHART_CALL
                                                                       : CHART_SHOVE,
                            .stack = STANDARD_STACK,
                            .antes = STANDARD_ANTES};
    if (!read_position(position ? position : "btn", &chart->behind) ||
        !option_int(call, &behind_option, 1,
                    chart->kind == CHART_CALL_ICM ? TABLE - 1 : MOST_BEHIND, &chart->behind) ||
        !option_number(call, &stack_option, 1.5, 30, &chart->stack) ||
        !option_number(call, &antes_option, 0, 5, &chart->antes))
        return false;
    if (position && behind)
        say("give --position or --behind, not both");
    else if (option_value(call, &all_option) &&
             (position || behind || option_value(call, &stack_option)))
        say("--all takes no position and no stack");
    else
        return true;
    return false;
}

static enum exit_status run(const struct invocation *call) {
    struct chart chart;
    if (!read_chart(call, &chart))
        return STATUS_USAGE;
    warn_if_playing();

    bool json = option_value(call, &json_option);
    if (option_value(call, &all_option)) {
        json_t *list = json ? json_array() : NULL;
        show_standard_charts(chart.kind, chart.antes, list);
        if (json)
            json_write_line(stdout, json_pack("{so}", "list", list));
        return STATUS_DONE;
    }
    struct push_solver *solver = push_solver_new();
    chart_solve(solver, &chart);
    push_solver_free(solver);
    if (json)
        json_write_line(stdout, chart_json(&chart));
    else
        print_chart(&chart);
    return STATUS_DONE;
}

const struct command ranges_command = {"ranges",
                                       "",
                                       0,
                                       0,
                                       OPTIONS(&position_option, &behind_option, &stack_option,
                                               &antes_option, &call_option, &icm_option,
                                               &all_option, &json_option),
                                       "Show a solved push-or-fold range as a grid",
                                       run};
