// Windows that stand in for a poker client's, and a mouse, on the desktop that the test runs on.
#pragma once

#include <windows.h>

#include "tests/support/pixels.h"

// It has a thread of its own, as a client's table has, and lasts until the test ends.
HWND window_open(const char *title, struct rect area);
void window_place(HWND window, struct rect area);

// A visible window of a process, or NULL.
HWND window_titled(const struct process *process, const char *title);

// The visible window that is next in front, or NULL.
HWND window_above(HWND window);

enum button { LEFT_BUTTON = MOUSEEVENTF_LEFTDOWN, RIGHT_BUTTON = MOUSEEVENTF_RIGHTDOWN };
void point_at(int x, int y);
void button_press(int x, int y, enum button button);
void button_release(int x, int y, enum button button);

// A paused window takes no message, and under Wine no event from X, until it is resumed.
void *window_pause(HWND window);
void window_resume(void *pause);
