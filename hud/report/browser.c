// Where the page goes, and showing it.
#include <SDL.h>
#include <stdlib.h>

#include "hud/report/address.h"
#include "hud/report/report.h"

char *report_usual_path(const char *database) {
    char *folder = path_parent(database), *path = path_join(folder, "review.html");
    free(folder);
    return path;
}

bool report_open(const char *path, struct error *error) {
    char *real = path_resolve(path);
    struct buffer url = {0};
    browser_add_address(&url, real ? real : path);
    bool opened = SDL_OpenURL(buffer_string(&url)) == 0;
    buffer_destroy(&url);
    free(real);
    return opened || fail_with(error, "no browser could be started; open %s yourself", path);
}
