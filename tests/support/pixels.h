// Panels, judged by what is on the screen.
#pragma once

#include "hud/base/rect.h"
#include "tests/support/process.h"

enum { FELT = 0x1B5E3C, SEATS = 6 };

// To end a layout with: no cards come and go, and the warning alone is amber.
#define TEST_SETTINGS "[panel]\ncards_seconds = 0\n[colours]\nwarning = #f5b342\nhigh = #ff4040\n"

// How many pixels of an area on the screen pass a test.
int count_pixels(struct rect area, bool (*test)(uint32_t rgb));
bool is_felt(uint32_t rgb);
bool is_amber(uint32_t rgb);
bool is_bright(uint32_t rgb);
bool is_plate(uint32_t rgb); // a panel's background, opaque or over felt

// The first of a colour in an area, from the top left; false if there is none.
bool find_colour(struct rect area, uint32_t rgb, int *x, int *y);

// Equal only for the same pixels.
uint64_t look_at(struct rect area);

// Of an event's `tag`, or of a seat's `panel`.
struct rect rect_at(json_t *event, const char *path);

// Of a seat in a hand event, by index.
struct rect panel_of(json_t *event, int index);

bool shows_panel(struct rect panel);
bool shows_all_panels(json_t *event, int right, int down);
bool is_bare(struct rect area);
