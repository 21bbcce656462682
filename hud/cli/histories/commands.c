#include "hud/cli/command.h"

extern const struct command import_command, parse_command;

const struct command_group history_commands = {"Hand histories",
                                               COMMANDS(&import_command, &parse_command)};
