// Files that a command writes for the player.
#pragma once

#include <stdio.h>

// Opens a file for writing, unless it is there already: that could be a history. Sets errno.
FILE *file_create_new(const char *path);
