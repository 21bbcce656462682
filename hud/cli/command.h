// The command line. Each command lists its options, which gives both the parsing and the help.
#pragma once

#include "core/hand/scope.h"
#include "hud/config/settings.h"

enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

// Options of one name, in whichever command, agree on whether they take a value. How that is shown
// says what giving several means: those of "SEAT,..." are joined with commas, those of "DIR..." are
// all kept, and any others are refused unless they are the same.
struct option {
    const char *name;
    const char *value; // as the help shows it; NULL for a flag
    const char *summary;
};

#define OPTIONS(...) ((const struct option *const[]){__VA_ARGS__, NULL})

// Every command takes all but the last of these.
extern const struct option db_option, config_option, verbose_option, help_option, version_option,
    json_option;

struct invocation {
    const struct command *command;
    bool named_command;
    struct given {
        const char *name;
        char *value;
    } * given;
    size_t given_count;
    struct names arguments;
    struct settings settings;
    struct where *where; // what its --where options come to, once the filters are read
};

struct command {
    const char *name;
    const char *arguments; // as the help shows them
    size_t fewest_arguments;
    size_t most_arguments;
    const struct option *const *options;
    const char *summary; // NULL keeps it out of the help
    enum exit_status (*run)(const struct invocation *call);
};

// The commands under one heading of the help.
struct command_group {
    const char *heading;
    const struct command *const *commands;
};

// Both end in NULL.
extern const struct command_group *const command_groups[];
extern const struct option *const common_options[];

// Destroy it even on failure.
bool invocation_parse(struct invocation *call, int argc, char **argv, struct error *error);
void invocation_destroy(struct invocation *call);

// Of one command, or with NULL, of all.
void print_help(const struct command *command);

// NULL if it was not given, and empty for a flag.
const char *option_value(const struct invocation *call, const struct option *option);

// Adds every value of one that keeps them all.
void option_values(const struct invocation *call, const struct option *option,
                   struct names *values);

// These say what is wrong themselves. An option that was not given leaves `value` alone.
bool option_int(const struct invocation *call, const struct option *option, int lowest, int highest,
                int *value);
bool use_own_statistics(const struct invocation *call); // those of stats.ini

const char *database_path(const struct invocation *call);
