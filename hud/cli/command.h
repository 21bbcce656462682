// The command line. One table of options and one of commands give both the parsing and the help.
#pragma once

#include "core/hand/scope.h"
#include "hud/config/settings.h"

enum status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

enum option_id {
    OPTION_WATCH,
    OPTION_LAYOUT,
    OPTION_HEADLESS,
    OPTION_EVENTS,
    OPTION_TABLES,
    OPTION_SECONDS,
    OPTION_ROOM,
    OPTION_FORMAT,
    OPTION_TABLE,
    OPTION_GAME,
    OPTION_MONEY,
    OPTION_ALL,
    OPTION_JSON,
    OPTION_MARKDOWN,
    OPTION_DB, // from here on, every command takes them
    OPTION_CONFIG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS,
};

#define TAKES(option) (1U << (option))
#define HUD_OPTIONS                                                                                \
    (TAKES(OPTION_WATCH) | TAKES(OPTION_LAYOUT) | TAKES(OPTION_HEADLESS) | TAKES(OPTION_EVENTS))

struct invocation {
    const struct command *command;
    bool named_command;
    const char *values[OPTIONS]; // NULL if not given, and empty for a flag that was
    struct names watch;          // every --watch
    struct names arguments;
    struct settings settings;
};

struct command {
    const char *name;
    const char *arguments; // as the help shows them
    size_t fewest_arguments;
    size_t most_arguments;
    unsigned options;
    const char *summary; // NULL keeps it out of the help
    enum status (*run)(const struct invocation *call);
};

extern const struct command live_command, demo_command, demo_tables_command, import_command,
    parse_command, stats_command, explain_command;

// Destroy it even on failure.
bool invocation_parse(struct invocation *call, int argc, char **argv, struct error *error);
void invocation_destroy(struct invocation *call);

// Of one command, or with NULL, of all.
void print_help(const struct command *command);

// These say what is wrong themselves. An option that was not given leaves `value` alone.
bool option_int(const struct invocation *call, enum option_id option, int lowest, int highest,
                int *value);
struct store *open_database(const char *path);

const char *database_path(const struct invocation *call);
