// Files of different encodings may have been joined into one.
#pragma once

#include "core/base/text.h"

// How many of the bytes are in `encoding`. Unless that is all, `next` is that of the rest.
size_t encoding_run(struct span bytes, enum encoding encoding, enum encoding *next);
