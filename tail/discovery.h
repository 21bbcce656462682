// Finds the folders that poker clients write to, Wine prefixes included.
#pragma once

#include "core/rooms/client_log.h"
#include "tail/files.h"

// Each adds those that exist and are not in `found` yet.
void discover_folders(const char *home, struct names *found);

// `home` is NULL to look only beside the folders of histories.
void discover_log_folders(const struct log_format *log, const char *home,
                          const struct names *histories, struct names *found);
