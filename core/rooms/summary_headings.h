// For finding a tournament summary's heading, whose spaces and dashes a mail program or a word
// processor may have changed.
#pragma once

#include "core/base/span.h"

bool heading_take_words(struct span *text, const char *words);
bool heading_take_id(struct span *text); // " #3900000123,"

// Where the words start, if the text ends with them; or SPAN_NONE.
size_t heading_find_last_words(struct span text, const char *words);
