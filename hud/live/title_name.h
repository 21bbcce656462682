// Finding a table's name in a title, and telling it from a part of a longer name.
#pragma once

#include "hud/config/title_rules.h"

// The first place from `at` on, in any letter case and with any zeros before its numbers. It may
// be within a word.
bool title_find_name(const struct title *title, int at, const struct title *name,
                     struct title_part *found);

// Whether what is next to a name carries it on, as in "Vesta II", "Redfield 2" and "New York".
// `rest` is the title with all that a shape accounts for blotted out.
bool title_name_goes_on(const struct title_rules *rules, int room, const struct title *title,
                        const struct title *rest, struct title_part name);

// Whether the word that starts at `at` is one such as "II" or "XIV".
bool title_has_roman_numeral(const struct title *title, int at);
