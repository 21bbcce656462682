#include "hud/base/console.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>

// A desktop's launcher keeps the messages of what it starts, so there is nothing to set up.
struct console *console_open(bool has_arguments) {
    (void)has_arguments;
    return NULL;
}

void console_close(struct console *console, bool failed) {
    (void)console, (void)failed;
}

void console_outlive_readers(void) {
    signal(SIGPIPE, SIG_IGN);
}

bool console_has_room(int busy_timeout_ms) {
    return poll(&(struct pollfd){.fd = fileno(stdout), .events = POLLOUT}, 1, busy_timeout_ms) != 0;
}
