#include "hud/cli/command.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "core/query/filter.h"
#include "hud/base/say.h"
#include "hud/config/own_statistics.h"

const struct option db_option = {"db", "FILE", "The database"};
const struct option config_option = {"config", "FILE", "The settings file"};
const struct option help_option = {"help", NULL, "Show this help, or a command's"};
const struct option version_option = {"version", NULL, "Show the version"};
const struct option verbose_option = {"verbose", NULL, "Also say each decision, on standard error"};
static const struct option escaped_option = {"escaped", NULL,
                                             "In names and values, =24 stands for byte 24 (hex)"};
const struct option json_option = {"json", NULL, "Write JSON"};

const struct option *const common_options[] = {
    &db_option, &config_option, &verbose_option, &escaped_option, &help_option, &version_option,
    NULL};

static const struct command *default_command(void) {
    assert(command_groups[0]);
    return command_groups[0]->commands[0];
}

static const struct option *option_among(const struct option *const *options, struct span name) {
    while (options && *options && !span_is(name, (*options)->name))
        options++;
    return options ? *options : NULL;
}

// An option may come before the name of its command.
static const struct option *option_of_any_command(struct span name) {
    const struct option *option = option_among(common_options, name);
    for (size_t i = 0; command_groups[i]; i++)
        for (const struct command *const *command = command_groups[i]->commands;
             *command && !option; command++)
            option = option_among((*command)->options, name);
    return option;
}

// Reads "--name", "--name=value" or "--name value" at `*at`, and steps past the last word used.
// getopt_long() is not used because it accepts abbreviations, which a new option would break.
static bool parse_option(struct invocation *call, char ***at, struct error *error) {
    const char *word = strcmp(**at, "-h") == 0 ? "--help" : **at;
    const char *equals = strchr(word, '=');
    struct span name = span_first(span_of(word), equals ? (size_t)(equals - word) : SPAN_NONE);
    const struct option *option = option_of_any_command(span_from(name, strlen("--")));
    if (!option)
        return fail_with(error, "there is no option %s", word);
    if (!option->value && equals)
        return fail_with(error, "--%s takes no value", option->name);

    const char *value = "";
    if (option->value) {
        value = equals ? equals + 1 : *++*at;
        if (!value || !value[0])
            return fail_with(error, "--%s needs a %.*s", option->name,
                             (int)strcspn(option->value, ",."), option->value);
    }
    call->given[call->given_count++] = (struct given){option->name, string_copy(value)};
    return true;
}

static bool parse_command_name(struct invocation *call, const char *word, struct error *error) {
    if (strcmp(word, "help") == 0) {
        call->given[call->given_count++] = (struct given){help_option.name, string_copy("")};
        return true;
    }
    for (size_t i = 0; command_groups[i]; i++)
        for (const struct command *const *command = command_groups[i]->commands; *command;
             command++)
            if (strcmp(word, (*command)->name) == 0) {
                call->command = *command;
                call->named_command = true;
                return true;
            }
    return fail_with(error, "there is no command \"%s\"", word);
}

// No way of quoting keeps every name as text in sh, cmd and PowerShell alike, so the commands that
// a report offers escape whatever one of those would act on.
static bool unescape(char *text, struct error *error) {
    char *out = text;
    for (const char *in = text; *in; out++) {
        *out = *in++;
        if (*out != '=')
            continue;
        bool hex = isxdigit((unsigned char)in[0]) && isxdigit((unsigned char)in[1]);
        long byte = hex ? strtol((char[]){in[0], in[1], '\0'}, NULL, 16) : 0;
        if (byte == 0)
            return fail_with(error, "with --escaped, each \"=\" needs a byte after it, as in =24");
        *out = (char)byte;
        in += 2;
    }
    *out = '\0';
    return true;
}

static bool unescape_all(struct invocation *call, struct error *error) {
    bool sound = true;
    for (size_t i = 0; sound && i < call->given_count; i++)
        sound = unescape(call->given[i].value, error);
    for (size_t i = 0; sound && i < call->arguments.count; i++)
        sound = unescape(call->arguments.items[i], error);
    return sound;
}

// The first that was given is the one that option_value() finds.
static bool add_to_first(struct invocation *call, const struct option *option,
                         const struct given *again, struct error *error) {
    struct given *first = call->given;
    while (strcmp(first->name, option->name) != 0)
        first++;
    if (strcmp(first->value, again->value) == 0)
        return true;
    if (span_ends(span_of(option->value), ",...")) {
        char *joined = string_format("%s,%s", first->value, again->value);
        free(first->value);
        first->value = joined;
    }
    return span_ends(span_of(option->value), "...") ||
           fail_with(error, "--%s is given twice, as \"%s\" and \"%s\", and %s takes only one",
                     option->name, first->value, again->value, call->command->name);
}

static bool check_fit(struct invocation *call, struct error *error) {
    const struct command *command = call->command;
    for (size_t i = 0; i < call->given_count; i++) {
        struct span name = span_of(call->given[i].name);
        const struct option *option = option_among(command->options, name);
        if (!option && !(option = option_among(common_options, name)))
            return fail_with(error, "%s has no option --%s", command->name, name.data);
        if (!add_to_first(call, option, &call->given[i], error))
            return false;
    }
    if (call->arguments.count < command->fewest_arguments)
        return fail_with(error, "%s needs %s", command->name, command->arguments);
    if (call->arguments.count > command->most_arguments)
        return fail_with(error, "%s did not expect \"%s\"", command->name,
                         call->arguments.items[command->most_arguments]);
    return true;
}

bool invocation_parse(struct invocation *call, int argc, char **argv, struct error *error) {
    *call = (struct invocation){.command = default_command(),
                                .given = allocate((size_t)argc + 1, sizeof(struct given))};
    where_init(call->where = allocate(1, sizeof *call->where));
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
    if (option_value(call, &escaped_option) && !unescape_all(call, error))
        return false;
    return option_value(call, &help_option) || option_value(call, &version_option) ||
           check_fit(call, error);
}

void invocation_destroy(struct invocation *call) {
    for (size_t i = 0; i < call->given_count; i++)
        free(call->given[i].value);
    free(call->given);
    where_destroy(call->where);
    free(call->where);
    names_destroy(&call->arguments);
}

static void print_entry(const char *prefix, const char *name, const char *value,
                        const char *summary) {
    char *usage = string_format("%s%s %s", prefix, name, value ? value : "");
    printf("  %-24s %s\n", usage, summary);
    free(usage);
}

static void print_options(const struct option *const *options) {
    for (; options && *options; options++)
        print_entry("--", (*options)->name, (*options)->value, (*options)->summary);
}

static void print_group(const struct command_group *group) {
    printf("\n%s:\n", group->heading);
    for (const struct command *const *command = group->commands; *command; command++)
        if ((*command)->summary)
            print_entry("", (*command)->name, (*command)->arguments, (*command)->summary);
}

void print_help(const struct command *command) {
    if (command) {
        printf("Usage: pokerhud %s [OPTION]... %s\n%s.\n", command->name, command->arguments,
               command->summary ? command->summary : "For the program's own use");
    } else {
        printf("Usage: pokerhud [COMMAND] [OPTION]...\nA real-time poker HUD.\n");
        for (size_t i = 0; command_groups[i]; i++)
            print_group(command_groups[i]);
        command = default_command();
    }
    printf("\nOptions of %s:\n", command->name);
    print_options(command->options);
    print_options(common_options);
}

const char *option_value(const struct invocation *call, const struct option *option) {
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].name, option->name) == 0)
            return call->given[i].value;
    return NULL;
}

void option_values(const struct invocation *call, const struct option *option,
                   struct names *values) {
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].name, option->name) == 0)
            names_add(values, string_copy(call->given[i].value));
}

bool option_int(const struct invocation *call, const struct option *option, int lowest, int highest,
                int *value) {
    const char *word = option_value(call, option);
    if (!word || span_to_int(span_of(word), lowest, highest, value))
        return true;
    say("--%s needs a whole number from %d to %d", option->name, lowest, highest);
    return false;
}

bool use_own_statistics(const struct invocation *call) {
    struct error error;
    bool loaded = own_statistics_load(&call->settings, &error);
    if (!loaded)
        say("%s", error.message);
    return loaded;
}

const char *database_path(const struct invocation *call) {
    const char *given = option_value(call, &db_option);
    return given ? given : call->settings.database;
}
