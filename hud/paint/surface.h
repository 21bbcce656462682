// SDL's pixels as a canvas, which borrows them.
#pragma once

#include <SDL.h>

#include "hud/paint/canvas.h"

// Fails when there is no surface, or its pixels are not 32 bits each.
static inline bool canvas_of_surface(const SDL_Surface *surface, struct canvas *canvas) {
    if (!surface || surface->format->BytesPerPixel != 4)
        return false;
    *canvas = (struct canvas){surface->pixels, surface->w, surface->h, surface->pitch / 4};
    return true;
}
