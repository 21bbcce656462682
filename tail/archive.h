// Zip archives, such as a room's export. Members are streamed, and nothing is unpacked to disk.
#pragma once

#include "tail/source.h"

// `path` is the archive's and then the member's. Returns whether to go on.
typedef bool member_visitor(void *context, const char *path, const struct source *member,
                            double share_of_archive);

// Fails, with nothing visited, for an archive that is damaged or that expands beyond reason.
bool archive_visit(const char *path, int64_t size, member_visitor *visit, void *context,
                   struct error *why);
