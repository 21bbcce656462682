#include "hud/cli/command.h"

extern const struct command rebuild_command, check_command, backup_command, restore_command;

const struct command_group upkeep_commands = {
    "The database", COMMANDS(&check_command, &backup_command, &restore_command, &rebuild_command)};
