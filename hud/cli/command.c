#include "hud/cli/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "core/store/store.h"
#include "hud/say.h"

static const struct command *const commands[] = {
    &live_command,  &demo_command,    &import_command,      &parse_command,
    &stats_command, &explain_command, &demo_tables_command,
};

static const struct {
    const char *name;
    const char *value; // NULL for a flag
    const char *summary;
} options[OPTIONS] = {
    [OPTION_WATCH] = {"watch", "DIR",
                      "Watch this folder instead of the usual ones; may be repeated"},
    [OPTION_LAYOUT] = {"layout", "NAME|FILE", "The panel's layout"},
    [OPTION_HEADLESS] = {"headless", NULL, "Print the panels in the terminal"},
    [OPTION_EVENTS] = {"events", "FILE", "Append a JSON line for each hand"},
    [OPTION_TABLES] = {"tables", "N", "How many tables, from 1 to 24"},
    [OPTION_SECONDS] = {"seconds", "N", "Stop after this long"},
    [OPTION_ROOM] = {"room", "ROOM", "pokerstars"},
    [OPTION_FORMAT] = {"format", "FORMAT", "cash, tournament or spin"},
    [OPTION_TABLE] = {"table", "SIZE", "hu, 3max, 6max or full, by the players dealt in"},
    [OPTION_GAME] = {"game", "GAME", "holdem, shortdeck or omaha"},
    [OPTION_MONEY] = {"money", "KIND", "real or play"},
    [OPTION_ALL] = {"all", NULL, "Sum every scope that the filters leave, within one room"},
    [OPTION_JSON] = {"json", NULL, "Write JSON"},
    [OPTION_MARKDOWN] = {"markdown", NULL, "Write a Markdown table"},
    [OPTION_DB] = {"db", "FILE", "The database"},
    [OPTION_CONFIG] = {"config", "FILE", "The settings file"},
    [OPTION_HELP] = {"help", NULL, "Show this help, or a command's"},
    [OPTION_VERSION] = {"version", NULL, "Show the version"},
};

// Reads "--name", "--name=value" or "--name value" at `*at`, and steps past the last word used.
// getopt_long() is not used because it accepts abbreviations, which a new option would break.
static bool parse_option(struct invocation *call, char ***at, struct error *error) {
    const char *word = strcmp(**at, "-h") == 0 ? "--help" : **at;
    const char *equals = strchr(word, '=');
    struct span name = span_first(span_of(word), equals ? (size_t)(equals - word) : SPAN_NONE);
    enum option_id id = span_take(&name, "--") ? 0 : OPTIONS;
    while (id < OPTIONS && !span_is(name, options[id].name))
        id++;
    if (id == OPTIONS)
        return fail_with(error, "there is no option %s", word);
    if (!options[id].value) {
        call->values[id] = "";
        return !equals || fail_with(error, "--%s takes no value", options[id].name);
    }

    const char *value = equals ? equals + 1 : *++*at;
    if (!value || !value[0])
        return fail_with(error, "--%s needs a %s", options[id].name, options[id].value);
    call->values[id] = value;
    if (id == OPTION_WATCH)
        names_add(&call->watch, string_copy(value));
    return true;
}

static bool parse_command_name(struct invocation *call, const char *word, struct error *error) {
    if (strcmp(word, "help") == 0) {
        call->values[OPTION_HELP] = "";
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(word, commands[i]->name) == 0) {
            call->command = commands[i];
            call->named_command = true;
            return true;
        }
    return fail_with(error, "there is no command \"%s\"", word);
}

static bool check_fit(const struct invocation *call, struct error *error) {
    const struct command *command = call->command;
    for (enum option_id id = 0; id < OPTION_DB; id++)
        if (call->values[id] && !(command->options & TAKES(id)))
            return fail_with(error, "%s has no option --%s", command->name, options[id].name);
    if (call->arguments.count < command->fewest_arguments)
        return fail_with(error, "%s needs %s", command->name, command->arguments);
    if (call->arguments.count > command->most_arguments)
        return fail_with(error, "%s did not expect \"%s\"", command->name,
                         call->arguments.items[command->most_arguments]);
    return true;
}

bool invocation_parse(struct invocation *call, int argc, char **argv, struct error *error) {
    *call = (struct invocation){.command = &live_command};
    bool options_ended = false;
    for (char **at = argv + 1; at < argv + argc; at++) {
        if (!options_ended && strcmp(*at, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && (span_starts(span_of(*at), "--") || strcmp(*at, "-h") == 0)) {
            if (!parse_option(call, &at, error))
                return false;
        } else if (call->named_command) {
            names_add(&call->arguments, string_copy(*at));
        } else if (!parse_command_name(call, *at, error)) {
            return false;
        }
    }
    return call->values[OPTION_HELP] || call->values[OPTION_VERSION] || check_fit(call, error);
}

void invocation_destroy(struct invocation *call) {
    names_destroy(&call->watch);
    names_destroy(&call->arguments);
}

static void print_entry(const char *prefix, const char *name, const char *value,
                        const char *summary) {
    char *usage = string_format("%s%s %s", prefix, name, value ? value : "");
    printf("  %-20s %s\n", usage, summary);
    free(usage);
}

void print_help(const struct command *command) {
    if (command) {
        printf("Usage: pokerhud %s [OPTION]... %s\n%s.\n", command->name, command->arguments,
               command->summary ? command->summary : "For the program's own use");
    } else {
        printf("Usage: pokerhud [COMMAND] [OPTION]...\nA real-time poker HUD.\n\nCommands:\n");
        for (size_t i = 0; i < COUNT_OF(commands); i++)
            if (commands[i]->summary)
                print_entry("", commands[i]->name, commands[i]->arguments, commands[i]->summary);
        command = &live_command;
    }
    printf("\nOptions of %s:\n", command->name);
    for (enum option_id id = 0; id < OPTIONS; id++)
        if (id >= OPTION_DB || (command->options & TAKES(id)))
            print_entry("--", options[id].name, options[id].value, options[id].summary);
}

bool option_int(const struct invocation *call, enum option_id option, int lowest, int highest,
                int *value) {
    if (!call->values[option] || span_to_int(span_of(call->values[option]), lowest, highest, value))
        return true;
    say("--%s needs a whole number from %d to %d", options[option].name, lowest, highest);
    return false;
}

const char *database_path(const struct invocation *call) {
    return call->values[OPTION_DB] ? call->values[OPTION_DB] : call->settings.database;
}

struct store *open_database(const char *path) {
    char *folder = path_parent(path);
    int failure = folder_create_all(folder);
    if (failure)
        say("%s cannot be made, for the database: %s", folder, uv_strerror(failure));
    free(folder);

    struct error error;
    struct store *store = failure ? NULL : store_open(path, &error);
    if (!store && !failure)
        say("%s", error.message);
    return store;
}
