#include "hud/cli/command.h"

extern const struct command rebuild_command;

const struct command_group upkeep_commands = {"The database", COMMANDS(&rebuild_command)};
