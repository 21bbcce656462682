#pragma once

#include "core/base/buffer.h"

// Adds what this system opens a page in the browser by, given the page's absolute path.
void browser_add_address(struct buffer *address, const char *path);
