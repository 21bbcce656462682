// The --events file: one JSON line for each thing that a script may wait for, flushed at once.
#pragma once

#include <stdio.h>

#include "hud/live/mailbox.h"

// A zeroed one writes nothing.
struct events {
    FILE *file;
    const char *path;
    bool failing;
};

bool events_open(struct events *events, const char *path, struct error *error);
void events_close(struct events *events);

// Writes the event, if any, that a receipt stands for.
void events_write(struct events *events, const struct message *receipt);
