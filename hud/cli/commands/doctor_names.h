// The screen names that a report could give away, and their replacement.
#pragma once

#include "core/rooms/room.h"
#include "hud/config/title_rules.h"
#include "tail/files.h"

void screen_names_add(struct names *names, struct span name);

// Those seated in a hand, however little of the rest can be read.
void screen_names_add_seated(struct names *names, const struct room *reader, struct span hand_text);

// Adds `text` with a number for each name, and with the home folder as "~". Names that the text
// itself shows to be such, in a client's folders or after "Logged In as", are replaced too.
void screen_names_replace(struct names *names, const struct title_rules *rules, struct span text,
                          struct buffer *out);
