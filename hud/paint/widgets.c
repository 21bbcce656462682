#include "hud/paint/widgets.h"

#include <ctype.h>
#include <stdio.h>

#include "hud/paint/theme.h"

int button_height(const struct sketch *sketch) {
    return em(sketch, 2);
}

int sketch_button(struct sketch *sketch, struct button button, int right, int top) {
    struct pen pen = pen_of(sketch, 0.92, WEIGHT_REGULAR, THEME_BRIGHT);
    int padding = em(sketch, 0.85), width = sketch_measure(sketch, pen, button.text) + 2 * padding;
    struct rect area = {right - width, top, width, button_height(sketch)};
    sketch_box(sketch, area, sketch_corner_radius(sketch),
               opaque(button.primary ? THEME_BUTTON : THEME_RAISED));
    sketch_text(sketch, pen, area.x + padding, baseline_in(area, pen), button.text);
    sketch_hotspot(sketch, area, button.what, button.which);
    return area.x - em(sketch, 0.5);
}

int sketch_cards(struct sketch *sketch, const struct cards *cards, int x, int top, int height) {
    static const char *const suits[SUITS] = {"♣", "♦", "♥", "♠"};
    static const uint32_t inks[SUITS] = {0x14753A, 0x1558C0, 0xC62828, 0x16181D};
    int gap = MAX(height / 9, 1);
    for (int i = 0; i < cards->count; i++) {
        int suit = card_suit(cards->cards[i]);
        char face[8];
        snprintf(face, sizeof face, "%c%s", card_rank_letter(cards->cards[i]), suits[suit]);
        struct pen pen = {{height * 2 / 3, WEIGHT_BOLD}, inks[suit]};
        struct rect area = {x + (i ? gap : 0), top, height * 7 / 5, height};
        sketch_box(sketch, area, height / 5, opaque(0xF6F4EE));
        sketch_text(sketch, pen, area.x + (area.width - sketch_measure(sketch, pen, face)) / 2,
                    baseline_in(area, pen), face);
        x = area.x + area.width;
    }
    return x;
}

int sketch_heading(struct sketch *sketch, int x, int baseline, const char *text) {
    char capitals[96];
    span_copy(span_of(text), capitals, sizeof capitals);
    for (char *letter = capitals; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return sketch_text(sketch, pen_of(sketch, 0.77, WEIGHT_BOLD, THEME_ACCENT), x, baseline,
                       capitals);
}

void sketch_rule(struct sketch *sketch, int x, int y, int width) {
    sketch_box(sketch, (struct rect){x, y, width, em(sketch, 0.06)}, 0, opaque(THEME_RULE));
}
