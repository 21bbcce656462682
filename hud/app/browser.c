#include "hud/app/browser.h"

#include <SDL.h>
#include <stdlib.h>

#include "hud/app/address.h"
#include "tail/files.h"

static bool show(const char *address, const char *name, struct error *error) {
    return SDL_OpenURL(address) == 0 ||
           fail_with(error, "no browser could be started; open %s yourself", name);
}

bool browser_open_address(const char *address, struct error *error) {
    return show(address, address, error);
}

bool browser_open_file(const char *path, struct error *error) {
    char *real = path_resolve(path);
    struct buffer address = {0};
    browser_add_address(&address, real ? real : path);
    bool opened = show(buffer_string(&address), path, error);
    buffer_destroy(&address);
    free(real);
    return opened;
}
