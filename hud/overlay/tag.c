#include "hud/overlay/tag.h"

#include "hud/live/panel_text.h"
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
    struct phrase scope = scope_phrase(table, size_of(table), layout->period);
    if (style->narrow && layout->breadth == BREADTH_TABLE && !layout->period.days &&
        !layout->period.sitting)
        scope = phrase_of("%s%s", size_word(size_of(table)),
                          size_of(table) == TABLE_HEADS_UP ? "" : " players");
    add_segment(&drawing, TARGET_SCOPE, swapped ? THEME_WARNING : colours[COLOUR_DIMMED],
                phrase_of("%s%s", swapped ? "Now: " : "", scope.text).text);
    double vpip;
    if (table_vpip(table, &vpip))
        add_segment(&drawing, TARGET_VPIP, colours[COLOUR_NAME], phrase_of("VPIP %.0f", vpip).text);
    if (table->fast_fold && !table->log_window)
        add_segment(&drawing, TARGET_FAST_FOLD, colours[COLOUR_DIMMED], "Fast-fold: no opponents");
    add_segment(&drawing, TARGET_HANDS, colours[COLOUR_DIMMED], "Hands");
    if (table->hand[0])
        add_segment(&drawing, TARGET_MARK, table->marked ? THEME_GOOD : colours[COLOUR_DIMMED],
                    table->marked ? "Marked" : "Mark");
    add_segment(&drawing, TARGET_MENU, colours[COLOUR_DIMMED], "Menu");
    if (table->setup.faulty)
        add_segment(&drawing, TARGET_FAULT, THEME_BAD, "Layout error");
    return drawing;
}

struct drawing shown_cards_drawing(const struct panel_style *style, const struct snapshot *table,
                                   const struct seated_player *player, int width) {
    struct drawing drawing = plate_drawing(style, &table->setup.layout);
    const struct cards *cards = &player->shown;
    int border = em(&drawing, 0.2), height = em(&drawing, cards->count > 2 ? 1.2 : 1.6);
    int left = drawing_cards(&drawing, cards, border, border, height) + em(&drawing, 0.4);
    drawing.plate = opaque(THEME_RAISED);
    drawing.width = MAX(width, left + em(&drawing, 2.5));
    drawing.height = height + 2 * border;
    struct pen pen = pen_of(&drawing, 0.85, WEIGHT_REGULAR, THEME_BRIGHT);
    int baseline = baseline_in((struct rect){0, 0, 0, drawing.height}, pen);
    int right = drawing.width - em(&drawing, 0.4);
    const struct layout *layout = &table->setup.layout;
    if (!player->alias && has_warning(layout, player->hands_counted)) { // the panel's is covered
        struct pen quiet = pen_of(&drawing, 0.72, WEIGHT_REGULAR, layout->colours[COLOUR_WARNING]);
        struct phrase warning = warning_text(layout, player->hands_counted);
        right = drawing_text_before(&drawing, quiet, right, baseline, warning.text) - border;
    }
    if (right > left)
        drawing_text_within(&drawing, pen, left, baseline, right - left, player->name);
    return drawing;
}
