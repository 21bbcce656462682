#include "tests/support/pixels.h"

static bool is_near(uint32_t rgb, uint32_t wanted, int tolerance) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(rgb >> shift & 255) - (int)(wanted >> shift & 255)) > tolerance)
            return false;
    return true;
}

bool is_felt(uint32_t rgb) {
    return rgb == FELT;
}

bool is_amber(uint32_t rgb) {
    return is_near(rgb, 0xF5B342, 40);
}

bool is_bright(uint32_t rgb) {
    return is_near(rgb, 0xFFFFFF, 100);
}

bool is_plate(uint32_t rgb) {
    return is_near(rgb, 0x14171C, 10);
}

struct rect rect_at(json_t *event, const char *path) {
    json_t *panel = json_at(event, path);
    if (json_is_null(panel))
        return (struct rect){0};
    return (struct rect){int_at(panel, "0"), int_at(panel, "1"), int_at(panel, "2"),
                         int_at(panel, "3")};
}

struct rect panel_of(json_t *event, int index) {
    return rect_at(event, text("seats.%d.panel", index));
}

bool shows_panel(struct rect panel) {
    return !rect_is_empty(panel) &&
           count_pixels(panel, is_plate) > panel.width * panel.height / 2 &&
           count_pixels(panel, is_bright) > 10;
}

bool shows_all_panels(json_t *event, int right, int down) {
    for (int i = 0; i < SEATS; i++)
        if (!shows_panel(rect_moved(panel_of(event, i), right, down)))
            return false;
    return true;
}

bool is_bare(struct rect area) {
    return count_pixels(area, is_felt) == area.width * area.height;
}
