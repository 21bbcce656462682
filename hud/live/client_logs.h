// Finds the logs in which clients name players during a hand, and passes on what they say.
#pragma once

#include "hud/live/open_tables.h"
#include "tail/log_follower.h"

// Set the first three, and zero the rest.
struct client_logs {
    uv_loop_t *loop;
    struct open_tables *tables;
    struct status *status;
    struct log_follower *followers;

    // Of the lines being read, only each window's last state is shown.
    struct logged_hand *changed;
    size_t changed_count;
    size_t changed_capacity;
};

// Starts to follow any that are new and allowed, and stops any that the rules now forbid. `home` is
// NULL to look only beside the folders of histories.
void client_logs_discover(struct client_logs *logs, const char *home,
                          const struct names *histories);
void client_logs_poll(struct client_logs *logs);
void client_logs_stop(struct client_logs *logs);
void client_logs_destroy(struct client_logs *logs); // once the loop has ended
