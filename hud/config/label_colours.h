// The colours that a player can label an opponent with.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Ends in a zeroed one.
extern const struct label_colour {
    const char *word;
    uint32_t rgb;
} label_colours[];

// Of a stored label: one of those words, or a colour such as #f5b342.
bool label_rgb(const char *label, uint32_t *rgb);
