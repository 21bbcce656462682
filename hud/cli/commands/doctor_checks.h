// What the doctor's files share: its findings so far, and the tables and windows that it has seen.
#pragma once

#include "hud/config/setup_files.h"
#include "hud/live/pairing.h"

struct checkup {
    struct setup_files setup_files;
    struct pairing pairing;
    struct monitors monitors;
    struct names names; // the screen names that it has come across
    struct buffer text;
    int problems;
};

enum finding { FINDING_FINE, FINDING_REMARK, FINDING_PROBLEM };

void checkup_heading(struct checkup *checkup, const char *heading);
void report(struct checkup *checkup, enum finding finding, const char *format, ...)
    PRINTF_LIKE(3, 4);

enum file_choice {
    FILE_NAMED,  // by the player, so its table counts however old it is
    FILE_LATEST, // of its folder, so its table counts if it is fresh, even by a wrong clock
    FILE_RECENT, // may be a copy, so its last hand must be recent too
};

// Each tells what it finds, and gives the pairing the table of each file's last hand. For a folder,
// that is done with its most recent files.
void check_file(struct checkup *checkup, const char *path, enum file_choice choice);
size_t check_folder(struct checkup *checkup, const char *path); // returns how many files it holds

// Writes the findings so far to a file, with the versions, the windows, the HUD's last decisions
// and the refusals.
bool checkup_write_report(struct checkup *checkup, const char *database, const char *path,
                          struct error *error);

// Tells whether each room's log is found and understood. `home` is as for discover_log_folders().
void check_client_logs(struct checkup *checkup, const char *home, const struct names *histories);
