// The standard streams, as each system has them.
#pragma once

#include <stdbool.h>

struct console;

// Comes first: from here on, the streams take UTF-8 and escape sequences. Where a double click has
// left nobody to read them, messages go to a log instead, and closing shows those of a failure.
struct console *console_open(bool has_arguments);
void console_close(struct console *console, bool failed);

// From now on, writing to a pipe that its reader has left fails, and does not end the program.
void console_outlive_readers(void);

// False if a write to the output is known to be going to block, even after this long.
bool console_has_room(int busy_timeout_ms);
