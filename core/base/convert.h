// Other encodings into UTF-8, by the system's own library.
#pragma once

#include "core/base/buffer.h"

// UTF-8 and Windows-1252 are told apart later, hand by hand.
enum encoding { ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

// ENCODING_BYTES is read as Windows-1252. Half of a UTF-16 pair becomes U+FFFD.
void convert_to_utf8(struct span text, enum encoding encoding, struct buffer *out);
