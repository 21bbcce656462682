#include "hud/cli/command.h"

extern const struct command stats_command, players_command, hands_command, explain_command,
    winnings_command, report_command, mark_command;

const struct command_group review_commands = {
    "Afterwards", COMMANDS(&report_command, &stats_command, &players_command, &hands_command,
                           &explain_command, &winnings_command, &mark_command)};
