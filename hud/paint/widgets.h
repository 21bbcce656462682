// Small things that several sketches share. Each returns where it ends, in the direction it grows.
#pragma once

#include "core/hand/cards.h"
#include "hud/paint/sketch.h"

struct button {
    const char *text;
    int what, which; // of its hotspot
    bool primary;
};

int button_height(const struct sketch *sketch);

// Grows to the left of `right`, and leaves a gap for the next.
int sketch_button(struct sketch *sketch, struct button button, int right, int top);

// In four colours, each `height` tall.
int sketch_cards(struct sketch *sketch, const struct cards *cards, int x, int top, int height);

// A small heading in capitals.
int sketch_heading(struct sketch *sketch, int x, int baseline, const char *text);

void sketch_rule(struct sketch *sketch, int x, int y, int width);
