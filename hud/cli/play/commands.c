#include "hud/cli/command.h"

extern const struct command live_command, demo_command, demo_tables_command, layout_command,
    note_command, label_command, doctor_command;

const struct command_group play_commands = {
    "While you play", COMMANDS(&live_command, &demo_command, &demo_tables_command, &layout_command,
                               &note_command, &label_command, &doctor_command)};
