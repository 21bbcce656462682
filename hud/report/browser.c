// Where the page goes, and showing it.
#include <SDL.h>
#include <stdlib.h>

#include "hud/report/report.h"

char *report_usual_path(const char *database) {
    char *folder = path_parent(database), *path = path_join(folder, "review.html");
    free(folder);
    return path;
}

static void add_file_url(struct buffer *url, const char *path) {
    buffer_add(url, span_of(path[0] == '/' ? "file://" : "file:///"));
    for (const char *c = path; *c; c++)
        if (SDL_isalnum((uint8_t)*c & 0x80 ? 0 : *c) || strchr("/:-_.", *c))
            buffer_add_byte(url, (uint8_t)*c);
        else
            buffer_printf(url, "%%%02X", (uint8_t)*c);
}

bool report_open(const char *path, struct error *error) {
    char *real = path_resolve(path);
    struct buffer url = {0};
    add_file_url(&url, real ? real : path);
    bool opened = SDL_OpenURL(buffer_string(&url)) == 0;
    buffer_destroy(&url);
    free(real);
    return opened || fail_with(error, "no browser could be started; open %s yourself", path);
}
