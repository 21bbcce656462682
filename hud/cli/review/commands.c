#include "hud/cli/command.h"

extern const struct command stats_command, explain_command;

const struct command_group review_commands = {"Afterwards",
                                              COMMANDS(&stats_command, &explain_command)};
