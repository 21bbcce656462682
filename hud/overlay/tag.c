#include "hud/overlay/tag.h"

#include <stdio.h>

#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

static void add_segment(struct drawing *drawing, enum target target, uint32_t rgb,
                        const char *text) {
    struct pen pen = pen_of(drawing, 0.86, WEIGHT_REGULAR, rgb);
    int padding = em(drawing, 0.6), inset = em(drawing, 0.35);
    struct rect area = {drawing->width, 0, drawing_measure(drawing, pen, text) + 2 * padding,
                        drawing->height};
    if (area.x)
        drawing_box(drawing, (struct rect){area.x, inset, 1, area.height - 2 * inset}, 0,
                    with_opacity(THEME_FAINT, 40));
    drawing_text(drawing, pen, area.x + padding, baseline_in(area, pen), text);
    drawing_hotspot(drawing, area, (int)target, 0);
    drawing->width += area.width;
}

struct drawing tag_drawing(const struct panel_style *style, const struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    const uint32_t *colours = layout->colours;
    struct drawing drawing = plate_drawing(style, layout);
    drawing.height = em(&drawing, 1.7);

    bool swapped = table->size_changed && layout->breadth == BREADTH_TABLE;
    char scope[sizeof(struct phrase) + 8];
    snprintf(scope, sizeof scope, "%s%s", swapped ? "Now: " : "",
             scope_phrase(table, layout->period).text);
    add_segment(&drawing, TARGET_SCOPE, colours[swapped ? COLOUR_WARNING : COLOUR_NAME], scope);
    if (table->fast_fold)
        add_segment(&drawing, TARGET_FAST_FOLD, colours[COLOUR_DIMMED], "Fast-fold: no opponents");
    add_segment(&drawing, TARGET_MARK, table->marked ? THEME_GOOD : colours[COLOUR_DIMMED],
                table->marked ? "Marked" : "Mark");
    add_segment(&drawing, TARGET_MENU, colours[COLOUR_DIMMED], "Menu");
    if (table->setup.faulty)
        add_segment(&drawing, TARGET_FAULT, THEME_BAD, "Layout error");
    return drawing;
}

struct drawing shown_cards_drawing(const struct panel_style *style, const struct snapshot *table,
                                   const struct cards *cards) {
    struct drawing drawing = plate_drawing(style, &table->setup.layout);
    int border = em(&drawing, 0.25), height = em(&drawing, cards->count > 2 ? 1.5 : 1.9);
    drawing.width = drawing_cards(&drawing, cards, border, border, height) + border;
    drawing.height = height + 2 * border;
    return drawing;
}
