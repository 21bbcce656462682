#include "hud/overlay/shaping.h"

#include <stdlib.h>

#include "hud/paint/canvas.h"

void shape_to_plates(struct layer *layer, const struct rect *plates, size_t count, int radius) {
    struct rect *rects = allocate(count * (size_t)(radius + 1), sizeof *rects);
    size_t used = 0;
    for (const struct rect *plate = plates; plate < plates + count; plate++)
        for (int row = 0; row <= radius && 2 * row < plate->height; row++) {
            int inset = corner_inset(radius, row);
            rects[used++] = (struct rect){plate->x + inset, plate->y + row,
                                          plate->width - 2 * inset, plate->height - 2 * row};
        }
    layer_shape(layer, rects, used);
    free(rects);
}
