// A private X server, with windows that stand in for a poker client's, and eyes and a mouse.
#pragma once

#include <X11/Xlib.h>

#include "tests/support/pixels.h"

enum stage_kind { STAGE_BARE, STAGE_OPENBOX, STAGE_COMPOSITED };

// Sets DISPLAY, for the programs started afterwards.
void stage_open(enum stage_kind kind, int width, int height);
struct process *start_compositor(void);

// Divides the screen among monitors, and gives the desktop's one work area for them all.
void stage_set_monitors(const struct rect *monitors, int count, struct rect work_area);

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
void type_keys(const char *keys);              // unshifted ASCII, with \n, \b and \033
void drop_on(Window window, const char *path); // as a file manager does
int clicks_received(Window window);            // since the last call

uint32_t pixel_at(int x, int y);
