// Every command, in the order of the help. The first is the default.
#include "hud/cli/command.h"

extern const struct command live_command, demo_command, demo_tables_command, layout_command,
    note_command, label_command, doctor_command;
extern const struct command import_command, parse_command;
extern const struct command app_command, report_command, stats_command, players_command,
    hands_command, explain_command, winnings_command, mark_command;
extern const struct command tournaments_command, result_command, leaks_command, range_command,
    equity_command, icm_command, ranges_command, write_ranges_command;
extern const struct command check_command, backup_command, restore_command, rebuild_command;

#define GROUP(heading, ...)                                                                        \
    (&(const struct command_group){heading, (const struct command *const[]){__VA_ARGS__, NULL}})

const struct command_group *const command_groups[] = {
    GROUP("While you play", &live_command, &demo_command, &demo_tables_command, &layout_command,
          &note_command, &label_command, &doctor_command),
    GROUP("Hand histories", &import_command, &parse_command),
    GROUP("Afterwards", &app_command, &report_command, &stats_command, &players_command,
          &hands_command, &explain_command, &winnings_command, &mark_command),
    GROUP("Study", &tournaments_command, &result_command, &leaks_command, &range_command,
          &equity_command, &icm_command, &ranges_command, &write_ranges_command),
    GROUP("The database", &check_command, &backup_command, &restore_command, &rebuild_command),
    NULL,
};
