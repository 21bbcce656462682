// The page: one HTML document that holds the whole front end.
#pragma once

#include "core/base/buffer.h"
#include "hud/base/json.h"

// 128 random bits, in hexadecimal.
struct secret {
    char text[33];
};

struct secret secret_new(void);

// Adds the document. Given a report's data it may ask for nothing; without, only its own server.
void page_build(struct buffer *out, const json_t *report);

// Whether nothing is there, or only an earlier page.
bool page_may_replace(const char *path);
