#include "hud/config/label_colours.h"

#include "hud/config/ini.h"

const struct label_colour label_colours[] = {
    {"red", 0xF0544C},
    {"orange", 0xFF9A3D},
    {"yellow", 0xF2DC4B},
    {"green", 0x4CC97A},
    {"cyan", 0x4AD6DE},
    {"blue", 0x4F8DF7},
    {"purple", 0xA777F2},
    {"pink", 0xF587C6},
    {"white", 0xFFFFFF},
    {"grey", 0x9098A3},
    {0},
};

bool label_rgb(const char *label, uint32_t *rgb) {
    for (const struct label_colour *colour = label_colours; colour->word; colour++)
        if (strcmp(label, colour->word) == 0) {
            *rgb = colour->rgb;
            return true;
        }
    return ini_colour(NULL, label, rgb, &(struct error){0});
}
