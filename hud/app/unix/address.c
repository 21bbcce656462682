#include "hud/app/address.h"

#include <SDL.h>

void browser_add_address(struct buffer *address, const char *path) {
    buffer_add(address, span_of("file://"));
    for (const char *c = path; *c; c++)
        if (SDL_isalnum((uint8_t)*c & 0x80 ? 0 : *c) || strchr("/:-_.", *c))
            buffer_add_byte(address, (uint8_t)*c);
        else
            buffer_printf(address, "%%%02X", (uint8_t)*c);
}
