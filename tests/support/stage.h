// A private X server, with windows that stand in for a poker client's, and eyes and a mouse.
#pragma once

#include <X11/Xlib.h>

#include "hud/rect.h"
#include "tests/support/process.h"

enum { FELT = 0x1B5E3C };

enum stage_kind { STAGE_BARE, STAGE_OPENBOX, STAGE_COMPOSITED };

// Sets DISPLAY, for the programs started afterwards.
void stage_open(enum stage_kind kind, int width, int height);
struct process *start_compositor(void);

Window window_open(const char *title, struct rect area, uint32_t colour);
void window_retitle(Window window, const char *title);
void window_place(Window window, struct rect area);
void window_activate(Window window); // raises, focuses and restores it
void window_minimise(Window window);
void window_close(Window window);
struct rect window_area(Window window);

Window focused_window(void);
void click(int x, int y, unsigned button);
int clicks_received(Window window); // since the last call

uint32_t pixel_at(int x, int y);

// How many pixels of an area on the screen pass a test.
int count_pixels(struct rect area, bool (*test)(uint32_t rgb));
bool is_felt(uint32_t rgb);
bool is_amber(uint32_t rgb);
bool is_bright(uint32_t rgb);
bool is_plate(uint32_t rgb); // a panel's background, opaque or over felt

// Of a seat in a hand event, by index.
struct rect panel_of(json_t *event, int index);
