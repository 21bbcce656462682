#pragma once

#include "core/base/error.h"
#include "hud/paint/canvas.h"

// The canvas must be opaque.
bool canvas_save_png(const struct canvas *canvas, const char *path, struct error *error);
