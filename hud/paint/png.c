#include "hud/paint/png.h"

#include <png.h>
#include <stdlib.h>

bool canvas_save_png(const struct canvas *canvas, const char *path, struct error *error) {
    uint8_t *rgb = allocate((size_t)canvas->width * (size_t)canvas->height, 3), *out = rgb;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = (uint8_t)(canvas->pixels[(ptrdiff_t)y * canvas->stride + x] >> shift);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas->width,
                       .height = (png_uint_32)canvas->height,
                       .format = PNG_FORMAT_RGB};
    bool saved = png_image_write_to_file(&image, path, 0, rgb, 0, NULL);
    free(rgb);
    return saved || fail_with(error, "%s cannot be written: %s", path, image.message);
}
