#include <inttypes.h>
#include <stdlib.h>
#include <uv.h>

#include "core/base/text.h"
#include "core/query/tables.h"
#include "hud/api/stats.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

enum { NAME_WIDTH = 26, CELL_WIDTH = 7, COUNTS_WIDTH = 15, INTERVAL_WIDTH = 12 };

static const struct option counts_option = {"counts", NULL, "Show the raw counts under every cell"};
static const struct option field_option = {"field", NULL,
                                           "Show what the field does under every cell"};
static const struct option profit_option = {
    "profit", NULL, "Show the big blinds that each of your actions won, against folding"};

static const struct column csv_columns[] = {
    {.key = "category"},
    {.key = "row"},
    {.key = "column"},
    {.key = "cell"},
    {"actions", NULL, COLUMN_NUMBER, 0},
    {"opportunities", NULL, COLUMN_NUMBER, 0},
    {"value", NULL, COLUMN_NUMBER, 2},
    {"low", NULL, COLUMN_NUMBER, 2},
    {"high", NULL, COLUMN_NUMBER, 2},
    {"estimate", NULL, COLUMN_NUMBER, 2},
    {"impact", NULL, COLUMN_NUMBER, 2},
    {"field", NULL, COLUMN_NUMBER, 2},
    {"regulars", NULL, COLUMN_NUMBER, 2},
    {.key = "differs"},
    {"profit", NULL, COLUMN_NUMBER, 2},
    {"profit_low", NULL, COLUMN_NUMBER, 2},
    {"profit_high", NULL, COLUMN_NUMBER, 2},
    {"profit_adjusted", NULL, COLUMN_NUMBER, 2},
    {0},
};

struct printer {
    const struct player_stats *subject;
    bool faint;  // the terminal can dim
    bool counts; // these three go under every cell
    bool field;
    bool profit;
    int cell_width;
    struct buffer out;
};

static void add_right(struct printer *printer, const char *text, int width) {
    buffer_add_byte(&printer->out, ' ');
    add_padded(&printer->out, span_of(text), 1 - width);
}

static void end_line(struct printer *printer) {
    struct buffer *out = &printer->out;
    while (out->size && out->data[out->size - 1] == ' ')
        out->size--;
    buffer_add_byte(out, '\n');
}

static void add_value(struct printer *printer, struct stat_cell cell) {
    struct figures figures = player_stats_figures(printer->subject, cell);
    char text[32];
    snprintf(text, sizeof text, "%s%s",
             stat_format(cell.stat, figures.pair, cell.stat->decimals).text,
             figures.has_value && figures.dimmed ? "~" : " ");
    bool faint = printer->faint && figures.dimmed;
    buffer_printf(&printer->out, "%s", faint ? "\033[2m" : "");
    add_right(printer, text, printer->cell_width);
    buffer_printf(&printer->out, "%s", faint ? "\033[22m" : "");
}

static void add_counts(struct printer *printer, struct pair pair, int width) {
    char text[32];
    snprintf(text, sizeof text, "%" PRIu32 "/%" PRIu32 " ", pair.actions, pair.opportunities);
    add_right(printer, text, width);
}

static void add_evidence(struct printer *printer, struct stat_cell total) {
    struct figures figures = player_stats_figures(printer->subject, total);
    char interval[32] = "", estimate[32] = "", impact[32] = "";
    if (figures.has_interval)
        snprintf(interval, sizeof interval, "%.1f–%.1f", figures.interval.low,
                 figures.interval.high);
    if (figures.has_estimate)
        snprintf(estimate, sizeof estimate, "≈%.1f", figures.estimate);
    if (figures.has_impact)
        snprintf(impact, sizeof impact, "%+.2f", figures.impact);
    add_counts(printer, figures.pair, COUNTS_WIDTH);
    add_right(printer, interval, INTERVAL_WIDTH);
    add_right(printer, estimate, CELL_WIDTH);
    add_right(printer, impact, CELL_WIDTH + 2);
}

static void add_own_counts(struct printer *printer, struct stat_cell cell) {
    add_counts(printer, counters_pair(&printer->subject->counters, cell), printer->cell_width);
}

static void add_field(struct printer *printer, struct stat_cell cell) {
    static const char *const marks[] = {" ", [MORE_THAN_FIELD] = "<", [LESS_THAN_FIELD] = ">"};
    struct field_figures field = player_stats_field(printer->subject, cell);
    char text[32];
    snprintf(text, sizeof text, "%s%s",
             stat_format(cell.stat, field.everyone, cell.stat->decimals).text,
             marks[field.difference]);
    add_right(printer, text, printer->cell_width);
}

static void add_profit(struct printer *printer, struct stat_cell cell) {
    struct profit_figures profit = player_stats_profit(printer->subject, cell);
    char text[32] = "– ";
    if (profit.known)
        snprintf(text, sizeof text, "%+.0f ", profit.value);
    add_right(printer, text, printer->cell_width);
}

static void add_profit_evidence(struct printer *printer, struct stat_cell total) {
    struct profit_figures profit = player_stats_profit(printer->subject, total);
    if (profit.has_interval)
        buffer_printf(&printer->out, "  %+.0f to %+.0f;", profit.interval.low,
                      profit.interval.high);
    if (profit.known)
        buffer_printf(&printer->out, "  adjusted %+.0f", profit.adjusted);
}

static void add_cells(struct printer *printer, const struct stat_table *table,
                      const struct stat_row *row, const char *name,
                      void (*add_cell)(struct printer *, struct stat_cell)) {
    buffer_add(&printer->out, span_of("  "));
    add_padded(&printer->out, span_of(name), NAME_WIDTH - 2);
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++) {
        struct stat_cell cell;
        if (stat_table_cell(row, column, &cell))
            add_cell(printer, cell);
        else
            add_right(printer, "", printer->cell_width);
    }
}

static void add_table(struct printer *printer, const struct stat_table *table) {
    buffer_add_byte(&printer->out, '\n');
    add_padded(&printer->out, span_of(table->name), NAME_WIDTH);
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++)
        buffer_printf(&printer->out, "%*s ", printer->cell_width - 1, column->heading);
    add_right(printer, "COUNTS ", COUNTS_WIDTH);
    add_right(printer, "95%", INTERVAL_WIDTH);
    add_right(printer, "EST.", CELL_WIDTH);
    add_right(printer, printer->subject->account.hero ? "BB/100" : "", CELL_WIDTH + 2);
    end_line(printer);

    for (const struct stat_row *row = table->rows; row->name; row++) {
        struct stat_cell total;
        stat_table_cell(row, &stat_table_columns(table)[0], &total);
        add_cells(printer, table, row, row->name, add_value);
        add_evidence(printer, total);
        end_line(printer);
        if (printer->counts) {
            add_cells(printer, table, row, "", add_own_counts);
            end_line(printer);
        }
        if (printer->field) {
            struct pair regulars = player_stats_field(printer->subject, total).regulars;
            add_cells(printer, table, row, "  field", add_field);
            if (stat_sample(total.stat, regulars))
                buffer_printf(&printer->out, "  regulars %s",
                              stat_format(total.stat, regulars, total.stat->decimals).text);
            end_line(printer);
        }
        if (printer->profit) {
            add_cells(printer, table, row, "  profit", add_profit);
            add_profit_evidence(printer, total);
            end_line(printer);
        }
    }
}

static void add_scopes(struct printer *printer, bool included, const char *heading) {
    const struct profiles *profiles = &printer->subject->profiles;
    for (const struct profile *profile = profiles->items;
         profile && profile < profiles->items + profiles->count; profile++)
        if (player_stats_include(printer->subject, profile) == included) {
            buffer_printf(&printer->out, "%s  %-44s hands: %" PRIu32 "\n", heading,
                          scope_describe(profile->scope).text, profile->counters.hands);
            heading = "";
        }
}

static void add_tables(struct printer *printer) {
    const struct player_stats *subject = printer->subject;
    if (subject->counters.hands < CONVERGED_HANDS)
        buffer_printf(&printer->out,
                      "Warning: under %d hands, these frequencies have not converged.\n",
                      CONVERGED_HANDS);
    for (const struct stat_table *table = stat_tables(); table->name; table++)
        if (stat_table_is_shown(table, subject->formats))
            add_table(printer, table);
    buffer_printf(
        &printer->out,
        "\nIn percent, but for the aggression factor. ~ rests on under %d opportunities. "
        "COUNTS, 95%% and\nEST. (an estimate, drawn toward your opponents' average) are of "
        "the TOTAL.\n%s",
        SETTLED_OPPORTUNITIES,
        subject->account.hero
            ? "BB/100 is what the hands where you did it add to your whole win rate.\n"
            : "");
    if (printer->field)
        buffer_printf(
            &printer->out,
            "The field is all your opponents in the scope, and regulars have %d hands. < and > "
            "mark where it\nis less, or more, than the figure above by more than luck explains.\n",
            CONVERGED_HANDS);
    if (printer->profit)
        buffer_printf(&printer->out,
                      "Profit is the big blinds won from that decision on, so folding makes 0. Its "
                      "95%% interval and\nits all-in adjusted value are of the TOTAL.\n");
    if (subject->account.room == ROOM_POKERSTARS && (subject->formats & BIT(FORMAT_SPIN)))
        buffer_printf(&printer->out, "PokerStars' 3-max tournaments are taken for spins until "
                                     "their summaries are imported.\n");
    if (subject->account.hero && subject->counters.doubtful)
        buffer_printf(&printer->out, "Hands in doubt, which it leaves out: %" PRIu32 ".\n",
                      subject->counters.doubtful);
}

// Those of the same name are among the scopes.
static void add_other_accounts(struct printer *printer, const struct accounts *heroes) {
    const char *heading = "\nYour other accounts; name one to see it:\n";
    for (size_t i = 0; i < heroes->count; i++) {
        const struct account *hero = &heroes->items[i];
        if (strcmp(hero->name, printer->subject->account.name) == 0)
            continue;
        buffer_printf(&printer->out, "%s  ", heading);
        utf8_add_printable(&printer->out, span_of(hero->name));
        buffer_printf(&printer->out, " (%s)\n", scope_value_name(SCOPE_ROOM, (int)hero->room));
        heading = "";
    }
}

static void print_for_people(const struct invocation *call, const struct player_stats *subject,
                             const struct accounts *heroes) {
    uint32_t hands = subject->counters.hands;
    struct printer printer = {
        .subject = subject,
        .faint = uv_guess_handle(1) == UV_TTY && !getenv("NO_COLOR"),
        .counts = option_value(call, &counts_option),
        .field = option_value(call, &field_option),
        .profit = option_value(call, &profit_option) && subject->account.hero,
        .cell_width = CELL_WIDTH,
    };
    if (printer.profit)
        printer.cell_width += 2;
    if (printer.counts)
        printer.cell_width =
            MAX(printer.cell_width, snprintf(NULL, 0, " %" PRIu32 "/%" PRIu32 " ", hands, hands));
    struct buffer filters = {0};
    add_filter_options(&filters, call);
    utf8_add_printable(&printer.out, span_of(subject->account.name));
    buffer_printf(&printer.out, "%s: %" PRIu32 " hand%s%s", subject->account.hero ? " (you)" : "",
                  hands, hands == 1 ? "" : "s", filters.size ? ", with" : "");
    utf8_add_printable(&printer.out, buffer_span(&filters));
    end_line(&printer);
    add_scopes(&printer, true, "");
    if (hands)
        add_tables(&printer);
    add_scopes(&printer, false,
               "\nNot included; choose with the filters, or sum a room's with --all:\n");
    add_other_accounts(&printer, heroes);
    fputs(buffer_string(&printer.out), stdout);
    buffer_destroy(&printer.out);
    buffer_destroy(&filters);
}

static enum exit_status run(const struct invocation *call) {
    struct filter filter;
    enum output output;
    if (!filter_from_options(call, &filter) || !output_from_options(call, &output))
        return STATUS_USAGE;
    struct store *store = open_database_to_review(database_path(call));
    struct player_stats subject = {0};
    bool in_full = output != OUTPUT_TEXT || option_value(call, &field_option) ||
                   option_value(call, &profit_option);
    bool found =
        store && (in_full ? choose_player_in_full : choose_player)(call, store, &filter, &subject);
    struct accounts heroes = {0};
    struct error error;
    if (found && call->arguments.count == 0 && !store_heroes(store, &heroes, &error)) {
        say("%s", error.message);
        found = false;
    }
    store_close(store);

    if (found && output == OUTPUT_JSON) {
        json_write_line(stdout, player_stats_json(&subject));
    } else if (found && output == OUTPUT_CSV) {
        json_t *cells = table_cells_json(&subject);
        print_table(csv_columns, cells, output);
        json_decref(cells);
    } else if (found) {
        print_for_people(call, &subject, &heroes);
    }
    free(heroes.items);
    player_stats_destroy(&subject);
    return found ? STATUS_DONE : STATUS_FAILED;
}

const struct command stats_command = {"stats",
                                      "[NAME]",
                                      0,
                                      1,
                                      OPTIONS(FILTER_OPTIONS, &all_option, &counts_option,
                                              &field_option, &profit_option, &json_option,
                                              &csv_option),
                                      "Show a player's statistics, or your own",
                                      run};
