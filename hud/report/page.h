// The page's file: its template, style and scripts, around its data.
#pragma once

#include "core/base/error.h"
#include "hud/base/json.h"

// Whether nothing is there, or only an earlier page.
bool page_may_replace(const char *path);

bool page_write(const char *path, json_t *data, struct error *error);
