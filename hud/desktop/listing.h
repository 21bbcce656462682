// What every desktop does with its listings, and with SDL.
#pragma once

#include "hud/desktop/desktop.h"

// By id, so that a change of stacking is no change to the listing.
void listing_sort(struct desktop_listing *listing);

// `earlier` may be NULL.
bool listing_equals(const struct desktop_listing *earlier, const struct desktop_listing *later);
struct desktop_listing *listing_copy(const struct desktop_listing *listing);

// Whether a window with this title is listed.
bool listing_takes_title(const char *title);

// Starts SDL's video, set up for sheets. Its windows all go with SDL_Quit().
bool start_sdl_for_sheets(struct error *error);
