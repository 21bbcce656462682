// Prints the man page, from the table that gives the program its parsing and its help.
#include <stdio.h>
#include <stdlib.h>

#include "hud/cli/command.h"

static void print_escaped(const char *text) {
    for (; *text; text++)
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
}

static void print_entry(const char *prefix, const char *name, const char *value,
                        const char *summary) {
    fputs(".TP\n\\fB", stdout);
    print_escaped(prefix);
    print_escaped(name);
    fputs(value && value[0] ? "\\fR \\fI" : "", stdout);
    print_escaped(value ? value : "");
    fputs("\\fR\n\\&", stdout);
    print_escaped(summary);
    puts(".");
}

static void print_options(const struct option *const *options) {
    for (; options && *options; options++)
        print_entry("--", (*options)->name, (*options)->value, (*options)->summary);
}

static void print_group(const struct command_group *group) {
    printf(".SS %s\n", group->heading);
    for (const struct command *const *command = group->commands; *command; command++) {
        if (!(*command)->summary)
            continue;
        print_entry("", (*command)->name, (*command)->arguments, (*command)->summary);
        puts(".RS");
        print_options((*command)->options);
        puts(".RE");
    }
}

int main(int argc, char **argv) {
    printf(".TH POKERHUD 1 \"\" \"pokerhud %s\"\n", argc > 1 ? argv[1] : "");
    puts(".SH NAME\npokerhud \\- a real\\-time poker HUD\n"
         ".SH SYNOPSIS\n\\fBpokerhud\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION\n"
         "It reads the hand histories that a poker client writes for its player, and shows each\n"
         "opponent's statistics beside their seat.\n"
         ".SH COMMANDS");
    for (size_t i = 0; command_groups[i]; i++)
        print_group(command_groups[i]);
    puts(".SH OPTIONS\nEvery command takes these.");
    print_options(common_options);
    puts(
        ".SH EXIT STATUS\n0 when done, 1 on a failure, and 2 for a mistake in the command line.\n"
        ".SH FILES\n"
        ".TP\n.I $XDG_CONFIG_HOME/pokerhud/\nSettings and layouts; usually under ~/.config.\n"
        ".TP\n.I $XDG_DATA_HOME/pokerhud/pokerhud.db\nThe database; usually under ~/.local/share.\n"
        ".SH SEE ALSO\nThe manual, in share/doc/pokerhud.");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
