// Small things that several drawings share. Each returns where it ends, in the direction it grows.
#pragma once

#include "core/hand/cards.h"
#include "hud/paint/drawing.h"

struct button {
    const char *text;
    int what, which; // of its hotspot
    bool primary;
};

int button_height(const struct drawing *drawing);

// Grows to the left of `right`, and leaves a gap for the next.
int drawing_button(struct drawing *drawing, struct button button, int right, int top);

// In four colours, each `height` tall.
int drawing_cards(struct drawing *drawing, const struct cards *cards, int x, int top, int height);

// The same as coloured text, for lists.
int drawing_cards_as_text(struct drawing *drawing, const struct cards *cards, int x, int baseline,
                          int size);

// A small heading in capitals.
int drawing_heading(struct drawing *drawing, int x, int baseline, const char *text);

void drawing_rule(struct drawing *drawing, int x, int y, int width);
