#include "hud/cli/command.h"

const struct command_group study_commands = {"Study", COMMANDS(NULL)};
