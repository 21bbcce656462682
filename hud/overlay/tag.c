#include "hud/overlay/tag.h"

#include <stdio.h>

#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

static void add_segment(struct sketch *sketch, enum target target, uint32_t rgb, const char *text) {
    struct pen pen = pen_of(sketch, 0.86, WEIGHT_REGULAR, rgb);
    int padding = em(sketch, 0.6), inset = em(sketch, 0.35);
    struct rect area = {sketch->width, 0, sketch_measure(sketch, pen, text) + 2 * padding,
                        sketch->height};
    if (area.x)
        sketch_box(sketch, (struct rect){area.x, inset, 1, area.height - 2 * inset}, 0,
                   with_opacity(THEME_FAINT, 40));
    sketch_text(sketch, pen, area.x + padding, baseline_in(area, pen), text);
    sketch_hotspot(sketch, area, (int)target, 0);
    sketch->width += area.width;
}

struct sketch tag_sketch(const struct panel_style *style, const struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    const uint32_t *colours = layout->colours;
    struct sketch sketch = plate_sketch(style, layout);
    sketch.height = em(&sketch, 1.7);

    bool swapped = table->size_changed && layout->breadth == BREADTH_TABLE;
    char scope[sizeof(struct phrase) + 8];
    snprintf(scope, sizeof scope, "%s%s", swapped ? "Now: " : "",
             scope_phrase(table, layout->period).text);
    add_segment(&sketch, TARGET_SCOPE, colours[swapped ? COLOUR_WARNING : COLOUR_NAME], scope);
    if (table->fast_fold)
        add_segment(&sketch, TARGET_FAST_FOLD, colours[COLOUR_DIMMED], "Fast-fold: no opponents");
    add_segment(&sketch, TARGET_MARK, table->marked ? THEME_GOOD : colours[COLOUR_DIMMED],
                table->marked ? "Marked" : "Mark");
    add_segment(&sketch, TARGET_MENU, colours[COLOUR_DIMMED], "Menu");
    if (table->setup.faulty)
        add_segment(&sketch, TARGET_FAULT, THEME_BAD, "Layout error");
    return sketch;
}

struct sketch shown_cards_sketch(const struct panel_style *style, const struct snapshot *table,
                                 const struct cards *cards) {
    struct sketch sketch = plate_sketch(style, &table->setup.layout);
    int border = em(&sketch, 0.25), height = em(&sketch, cards->count > 2 ? 1.5 : 1.9);
    sketch.width = sketch_cards(&sketch, cards, border, border, height) + border;
    sketch.height = height + 2 * border;
    return sketch;
}
