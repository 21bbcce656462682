// Text, in the system's fonts: Inter where it is installed, and for each character that it lacks,
// the next best font that has it.
#pragma once

#include "core/base/error.h"
#include "core/base/span.h"
#include "hud/overlay/canvas.h"

enum weight { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHTS };

struct type {
    int size; // in pixels
    enum weight weight;
};

struct fonts;

struct fonts *fonts_open(struct error *error);
void fonts_close(struct fonts *fonts);

int text_width(struct fonts *fonts, struct type type, const char *text);

void text_draw(struct fonts *fonts, struct type type, const char *text, struct canvas *canvas,
               int x, int baseline, colour paint);

// Ends `text` with an ellipsis, if it must, to make it no wider than `width`.
void text_shorten(struct fonts *fonts, struct type type, char *text, int width);
