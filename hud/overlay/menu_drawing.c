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

static struct pen item_pen(const struct drawing *drawing, const struct menu_item *item) {
    return pen_of(drawing, 1, WEIGHT_REGULAR, item->chosen ? THEME_ACCENT : THEME_TEXT);
}

static struct pen detail_pen(const struct drawing *drawing) {
    return pen_of(drawing, 0.85, WEIGHT_REGULAR, THEME_FAINT);
}

static const char *detail_of(const struct menu_item *item) {
    return item->chosen ? "✓" : item->detail ? item->detail : "";
}

static void add_item(struct drawing *drawing, const struct menu_item *item, int index,
                     struct rect line) {
    int padding = em(drawing, 0.6), baseline = baseline_in(line, item_pen(drawing, item));
    if (item->heading) {
        drawing_heading(drawing, line.x + padding, baseline + em(drawing, 0.15), item->text);
        return;
    }
    drawing_text_within(drawing, item_pen(drawing, item), line.x + padding, baseline, line.width,
                        item->text);
    drawing_text_before(drawing, item->chosen ? item_pen(drawing, item) : detail_pen(drawing),
                        line.x + line.width - padding, baseline, detail_of(item));
    if (item->swatch)
        drawing_box(drawing,
                    (struct rect){line.x + em(drawing, 6), line.y + em(drawing, 0.4),
                                  em(drawing, 3), em(drawing, 0.9)},
                    em(drawing, 0.3), opaque(item->swatch));
    drawing_hotspot(drawing, line, true, index);
}

void menu_drawing(const struct menu *menu, struct drawing *drawing) {
    int margin = em(drawing, 0.35);
    drawing->width = margin;
    for (size_t first = 0, end; first < menu->count; first = end) {
        end = column_end(menu, first);
        struct rect line = {drawing->width, margin, em(drawing, 12), em(drawing, 1.7)};
        for (const struct menu_item *item = &menu->items[first]; item < &menu->items[end]; item++)
            line.width =
                MAX(line.width, drawing_measure(drawing, item_pen(drawing, item), item->text) +
                                    drawing_measure(drawing, detail_pen(drawing), detail_of(item)) +
                                    em(drawing, 2.2));
        for (size_t i = first; i < end; i++, line.y += line.height)
            add_item(drawing, &menu->items[i], (int)i, line);
        drawing->width += line.width + margin;
        drawing->height = MAX(drawing->height, line.y + margin);
    }
}
