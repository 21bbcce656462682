// A menu's items, in as many columns as they need. A group is never divided.
#include "hud/overlay/menu.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

enum { LONGEST_COLUMN = 22 };

static size_t column_end(const struct menu *menu, size_t first) {
    size_t end = first;
    for (size_t i = first + 1; i <= menu->count; i++)
        if ((i == menu->count || menu->items[i].heading) &&
            (end == first || i - first <= LONGEST_COLUMN))
            end = i;
    return end;
}

static struct pen item_pen(const struct sketch *sketch, const struct menu_item *item) {
    return pen_of(sketch, 1, WEIGHT_REGULAR, item->chosen ? THEME_ACCENT : THEME_TEXT);
}

static struct pen detail_pen(const struct sketch *sketch) {
    return pen_of(sketch, 0.85, WEIGHT_REGULAR, THEME_FAINT);
}

static const char *detail_of(const struct menu_item *item) {
    return item->chosen ? "✓" : item->detail ? item->detail : "";
}

static void add_item(struct sketch *sketch, const struct menu_item *item, int index,
                     struct rect line) {
    int padding = em(sketch, 0.6), baseline = baseline_in(line, item_pen(sketch, item));
    if (item->heading) {
        sketch_heading(sketch, line.x + padding, baseline + em(sketch, 0.15), item->text);
        return;
    }
    sketch_text_within(sketch, item_pen(sketch, item), line.x + padding, baseline, line.width,
                       item->text);
    sketch_text_before(sketch, item->chosen ? item_pen(sketch, item) : detail_pen(sketch),
                       line.x + line.width - padding, baseline, detail_of(item));
    sketch_hotspot(sketch, line, true, index);
}

void menu_sketch(const struct menu *menu, struct sketch *sketch) {
    int margin = em(sketch, 0.35);
    sketch->width = margin;
    for (size_t first = 0, end; first < menu->count; first = end) {
        end = column_end(menu, first);
        struct rect line = {sketch->width, margin, em(sketch, 12), em(sketch, 1.7)};
        for (const struct menu_item *item = &menu->items[first]; item < &menu->items[end]; item++)
            line.width =
                MAX(line.width, sketch_measure(sketch, item_pen(sketch, item), item->text) +
                                    sketch_measure(sketch, detail_pen(sketch), detail_of(item)) +
                                    em(sketch, 2.2));
        for (size_t i = first; i < end; i++, line.y += line.height)
            add_item(sketch, &menu->items[i], (int)i, line);
        sketch->width += line.width + margin;
        sketch->height = MAX(sketch->height, line.y + margin);
    }
}
