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

// A window in sight with exactly this title, or None.
Window window_titled(const char *title);
Window await_window(const char *title);
void window_withdraw(Window window);
void window_ask_to_close(Window window); // as its close button does

Window focused_window(void);
void click(int x, int y, unsigned button);
void point_at(int x, int y);
void drag(int x, int y, int right, int down);
void type_keys(const char *keys); // unshifted ASCII, with \n, \b and \033
void drop_on(Window window, const char *path); // as a file manager does
int clicks_received(Window window); // since the last call

uint32_t pixel_at(int x, int y);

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
