#include "hud/app/address.h"

// The path itself. Windows would read a URL's escapes as bytes of its code page, not of UTF-8.
void browser_add_address(struct buffer *address, const char *path) {
    for (const char *c = path; *c; c++)
        buffer_add_byte(address, *c == '/' ? '\\' : (uint8_t)*c);
}
