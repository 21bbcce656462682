#include "hud/cli/command.h"

extern const struct command tournaments_command, result_command, leaks_command, equity_command,
    icm_command, ranges_command, write_ranges_command;

const struct command_group study_commands = {
    "Study", COMMANDS(&tournaments_command, &result_command, &leaks_command, &equity_command,
                      &icm_command, &ranges_command, &write_ranges_command)};
