// What a file holds, judged by its first bytes and never by its name.
#pragma once

#include "tail/history.h"

// For a file that starts no hand or summary of any room. Fills `why`.
enum content content_of(struct span start_of_file, struct error *why);
