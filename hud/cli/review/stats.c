#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "core/stats/figures.h"
#include "core/store/store.h"
#include "hud/cli/command.h"
#include "hud/json.h"
#include "hud/say.h"

enum { ANY = -1 };

static const struct option room_option = {"room", "ROOM", "The poker room"};
static const struct option format_option = {"format", "FORMAT", "cash, tournament or spin"};
static const struct option table_option = {"table", "SIZE",
                                           "hu, 3max, 6max or full, by the players dealt in"};
static const struct option game_option = {"game", "GAME", "holdem, shortdeck or omaha"};
static const struct option money_option = {"money", "KIND", "real or play"};
static const struct option all_option = {"all", NULL,
                                         "Sum every scope that the filters leave, within one room"};

static const struct option *const option_of[SCOPE_PARTS] = {
    &room_option, &format_option, &table_option, &game_option, &money_option};

// One player's scopes, and the sum of those that were asked for.
struct report {
    const char *name;
    struct profile *profiles;
    bool *included;
    size_t count;
    struct totals totals;
};

static bool read_filter(const struct invocation *call, enum scope_part part, int *wanted) {
    const char *word = option_value(call, option_of[part]);
    *wanted = ANY;
    struct buffer choices = {0};
    for (int value = 0; word && scope_value_name(part, value); value++) {
        buffer_printf(&choices, " %s", scope_value_name(part, value));
        if (strcmp(word, scope_value_name(part, value)) == 0)
            *wanted = value;
    }
    bool understood = !word || *wanted != ANY;
    if (!understood)
        say("--%s is one of:%s", scope_part_name(part), buffer_string(&choices));
    buffer_destroy(&choices);
    return understood;
}

static bool passes(struct scope scope, const int *filter) {
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        if (filter[part] != ANY && filter[part] != scope.part[part])
            return false;
    return true;
}

// The largest scope that passes, or all that do in its room: namesakes elsewhere are other people.
static void choose_scopes(struct report *report, const int *filter, bool all) {
    int room = ANY;
    for (size_t i = 0; i < report->count; i++) {
        const struct profile *profile = &report->profiles[i];
        bool joins = room == ANY || (all && room == profile->scope.part[SCOPE_ROOM]);
        if (!joins || !passes(profile->scope, filter))
            continue;
        room = profile->scope.part[SCOPE_ROOM];
        report->included[i] = true;
        totals_add(&report->totals, &profile->totals);
    }
}

static json_t *rounded(double value, int decimals) {
    double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale);
}

static json_t *stat_json(const struct statistic *stat, struct pair pair) {
    int decimals = stat_decimals(stat);
    double value;
    struct interval interval;
    bool has_value = stat_value(stat, pair, decimals, &value);
    bool has_interval = stat_interval(stat, pair, &interval);
    return json_pack("{sI sI so? so? so? sn}", "actions", (json_int_t)pair.actions, "opportunities",
                     (json_int_t)pair.opportunities, "value", has_value ? json_real(value) : NULL,
                     "low", has_interval ? rounded(interval.low, decimals) : NULL, "high",
                     has_interval ? rounded(interval.high, decimals) : NULL, "estimate");
}

static void print_json(const struct report *report) {
    json_t *scopes = json_array(), *stats = json_object();
    for (size_t i = 0; i < report->count; i++) {
        const struct profile *profile = &report->profiles[i];
        json_t *scope = json_object();
        for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
            json_object_set_new(scope, scope_part_name(part),
                                json_string(scope_name(profile->scope, part)));
        json_object_set_new(scope, "hands", json_integer(profile->totals.hands));
        json_object_set_new(scope, "included", json_boolean(report->included[i]));
        json_array_append_new(scopes, scope);
    }
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        json_object_set_new(stats, stat->id, stat_json(stat, totals_pair(&report->totals, stat)));
    json_write_line(stdout,
                    json_pack("{so sI sb so so}", "player", json_text(span_of(report->name)),
                              "hands", (json_int_t)report->totals.hands, "warning",
                              report->totals.hands < CONVERGED_HANDS, "scopes", scopes, "stats",
                              stats));
}

static void add_stat_line(struct buffer *out, const struct statistic *stat, struct pair pair) {
    int decimals = stat_decimals(stat);
    double value;
    struct interval interval;
    buffer_printf(out, "  %-23s", stat->id);
    if (stat_value(stat, pair, decimals, &value))
        buffer_printf(out, "%6.*f%s", decimals, value,
                      stat_sample(stat, pair) < SETTLED_OPPORTUNITIES ? "~" : " ");
    else
        buffer_printf(out, "     %s ", pair.actions ? "∞" : "–");
    buffer_printf(out, " %7" PRIu32 " / ", pair.actions);
    if (stat_interval(stat, pair, &interval))
        buffer_printf(out, "%-7" PRIu32 " %5.1f to %.1f\n", pair.opportunities, interval.low,
                      interval.high);
    else
        buffer_printf(out, "%" PRIu32 "\n", pair.opportunities);
}

static void add_scopes(struct buffer *out, const struct report *report, bool included,
                       const char *heading) {
    for (size_t i = 0; i < report->count; i++)
        if (report->included[i] == included) {
            buffer_printf(out, "%s  %-44s hands: %" PRIu32 "\n", heading,
                          scope_describe(report->profiles[i].scope).text,
                          report->profiles[i].totals.hands);
            heading = "";
        }
}

static void print_text(const struct report *report) {
    struct buffer out = {0};
    utf8_add_printable(&out, span_of(report->name));
    buffer_printf(&out, ": %" PRIu32 " hand%s\n", report->totals.hands,
                  report->totals.hands == 1 ? "" : "s");
    add_scopes(&out, report, true, "");
    if (report->totals.hands < CONVERGED_HANDS)
        buffer_printf(&out, "Warning: under %d hands, these frequencies have not converged.\n",
                      CONVERGED_HANDS);
    buffer_printf(&out, "\n%30s%%  %7s / %-7s  95%% interval\n", "", "taken", "chances");
    for (const struct stat_group *const *group = stat_groups; *group; group++) {
        buffer_printf(&out, "%s\n", (*group)->name);
        for (size_t i = 0; i < (*group)->count; i++)
            add_stat_line(&out, &(*group)->stats[i],
                          totals_pair(&report->totals, &(*group)->stats[i]));
    }
    buffer_printf(&out, "\n~ rests on under %d chances. af is a ratio: bets and raises to calls.\n",
                  SETTLED_OPPORTUNITIES);
    add_scopes(&out, report, false,
               "\nNot included; choose with the filters, or sum with --all:\n");
    fputs(buffer_string(&out), stdout);
    buffer_destroy(&out);
}

static enum status run(const struct invocation *call) {
    int filter[SCOPE_PARTS];
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        if (!read_filter(call, part, &filter[part]))
            return STATUS_USAGE;
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;

    struct report report = {.name = call->arguments.items[0]};
    struct error error;
    bool found =
        store_profiles(store, span_of(report.name), &report.profiles, &report.count, &error) &&
        (report.count > 0 || fail_with(&error,
                                       "no player is named \"%s\" in %s; names are exact, "
                                       "capitals included",
                                       report.name, database_path(call)));
    store_close(store);
    if (found) {
        report.included = allocate(report.count, sizeof *report.included);
        choose_scopes(&report, filter, option_value(call, &all_option));
        (option_value(call, &json_option) ? print_json : print_text)(&report);
    } else {
        say("%s", error.message);
    }
    free(report.included);
    free(report.profiles);
    return found ? STATUS_DONE : STATUS_FAILED;
}

const struct command stats_command = {"stats",
                                      "NAME",
                                      1,
                                      1,
                                      OPTIONS(&room_option, &format_option, &table_option,
                                              &game_option, &money_option, &all_option,
                                              &json_option),
                                      "Show a player's statistics",
                                      run};
