// Files that a command writes for the player. Each is written under another name and then moved
// into place, so that a file by its own name is always whole.
#pragma once

#include <stdio.h>

#include "core/base/error.h"
#include "core/base/span.h"

// A name beside `path` that no file has. The caller frees it.
char *draft_path_for(const char *path);

// Puts the draft on the disk as `path`, replacing any file there. With NULL, removes it and fails,
// leaving `error` alone.
bool draft_put_in_place(const char *draft, const char *path, struct error *error);

// Fills a draft, and finishes it unless that fails.
typedef bool file_writer(void *context, FILE *out, struct error *error);
bool file_write_whole(const char *path, file_writer *write, void *context, struct error *error);
bool file_write_text(const char *path, struct span text, struct error *error);
