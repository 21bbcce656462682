// The text files that the app's editors work on. Each request names a `kind` (settings, statistics,
// layout or popup), and for the last two a `name`.
#pragma once

#include "hud/api/resources/request.h"

json_t *file_answer(struct request *request);

// Saves `text` as the player's own file, unless it has a mistake, or the file no longer is as it
// `was`.
json_t *file_change(struct request *request);

// A picture of a layout's `text`, or of a popup's `tab`, with so many `seats`, from the HUD's own
// painter.
json_t *preview_answer(struct request *request);
