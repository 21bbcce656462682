// Text, in the system's fonts: Inter where it is installed, and for each character that it lacks,
// the next best font that has it.
#pragma once

#include "core/base/error.h"
#include "core/base/span.h"
#include "hud/paint/canvas.h"
#include "hud/paint/font_files.h"

struct type {
    int size; // in pixels
    enum weight weight;
};

struct fonts;

struct fonts *fonts_open(struct error *error);
void fonts_close(struct fonts *fonts);

int span_width(struct fonts *fonts, struct type type, struct span text);

static inline int text_width(struct fonts *fonts, struct type type, const char *text) {
    return span_width(fonts, type, span_of(text));
}

// Consumes as many words as fit in `width`, with the space or line end after them.
struct span text_take_line(struct fonts *fonts, struct type type, struct span *text, int width);

void text_draw(struct fonts *fonts, struct type type, const char *text, struct canvas *canvas,
               int x, int baseline, colour paint);

// Ends `text` with an ellipsis, if it must, to make it no wider than `width`.
void text_shorten(struct fonts *fonts, struct type type, char *text, int width);
