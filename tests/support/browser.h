// Headless Chromium, driven through its DevTools pipe with real mouse and key input. It lasts until
// the test ends. A console message, an exception, or a request for anything but the page or its
// server fails the test. Whatever changes the address waits for its view to be drawn.
#pragma once

#include "tests/support/process.h"

struct browser;

bool chromium_is_installed(void);

// A file's path, or the app's address.
struct browser *browser_open(const char *path);

void browser_go(struct browser *browser, const char *fragment);
void browser_back(struct browser *browser);
void browser_reload(struct browser *browser);
void browser_resize(struct browser *browser, int width, int height);

// The result of a JavaScript expression, as text.
const char *browser_ask(struct browser *browser, const char *expression);

// Each takes the first visible match of a CSS selector, which has no double quote, and waits for
// one.
const char *browser_text(struct browser *browser, const char *selector);
void browser_hover(struct browser *browser, const char *selector);
void browser_click(struct browser *browser, const char *selector);
void browser_double_click(struct browser *browser, const char *selector);

// To just left of the target's middle.
void browser_drag(struct browser *browser, const char *selector, const char *target);

// For an input of files, which need not be visible.
void browser_choose_file(struct browser *browser, const char *selector, const char *path);

// A file or a folder, as from a file manager.
void browser_drop(struct browser *browser, const char *path);

int browser_count(struct browser *browser, const char *selector);

// "ArrowRight", "End", "Enter", "Escape".
void browser_press(struct browser *browser, const char *key);
void browser_type(struct browser *browser, const char *typed);
