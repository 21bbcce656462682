#include "hud/paint/widgets.h"

#include <ctype.h>
#include <stdio.h>

#include "hud/paint/theme.h"

int button_height(const struct drawing *drawing) {
    return em(drawing, 2);
}

int drawing_button(struct drawing *drawing, struct button button, int right, int top) {
    struct pen pen = pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_BRIGHT);
    int padding = em(drawing, 0.85),
        width = drawing_measure(drawing, pen, button.text) + 2 * padding;
    struct rect area = {right - width, top, width, button_height(drawing)};
    drawing_box(drawing, area, drawing_corner_radius(drawing),
                opaque(button.primary ? THEME_BUTTON : THEME_RAISED));
    drawing_text(drawing, pen, area.x + padding, baseline_in(area, pen), button.text);
    drawing_hotspot(drawing, area, button.what, button.which);
    return area.x - em(drawing, 0.5);
}

struct face {
    char text[8];
};

static struct face face_of(card shown) {
    static const char *const suits[SUITS] = {"♣", "♦", "♥", "♠"};
    struct face face;
    snprintf(face.text, sizeof face.text, "%c%s", card_rank_letter(shown), suits[card_suit(shown)]);
    return face;
}

int drawing_cards_as_text(struct drawing *drawing, const struct cards *cards, int x, int baseline,
                          int size) {
    static const uint32_t inks[SUITS] = {0x62D28F, 0x74AFFF, 0xFF8A80, 0xE3E7ED};
    for (int i = 0; i < cards->count; i++)
        x = drawing_text(drawing,
                         (struct pen){{size, WEIGHT_BOLD}, inks[card_suit(cards->cards[i])]},
                         x + (i > 0), baseline, face_of(cards->cards[i]).text);
    return x;
}

int drawing_cards(struct drawing *drawing, const struct cards *cards, int x, int top, int height) {
    static const uint32_t inks[SUITS] = {0x14753A, 0x1558C0, 0xC62828, 0x16181D};
    int gap = MAX(height / 9, 1);
    for (int i = 0; i < cards->count; i++) {
        int suit = card_suit(cards->cards[i]);
        struct face face = face_of(cards->cards[i]);
        struct pen pen = {{height * 2 / 3, WEIGHT_BOLD}, inks[suit]};
        struct rect area = {x + (i ? gap : 0), top, height * 7 / 5, height};
        drawing_box(drawing, area, height / 5, opaque(0xF6F4EE));
        drawing_text(drawing, pen,
                     area.x + (area.width - drawing_measure(drawing, pen, face.text)) / 2,
                     baseline_in(area, pen), face.text);
        x = area.x + area.width;
    }
    return x;
}

int drawing_heading(struct drawing *drawing, int x, int baseline, const char *text) {
    char capitals[96];
    span_copy(span_of(text), capitals, sizeof capitals);
    for (char *letter = capitals; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return drawing_text(drawing, pen_of(drawing, 0.77, WEIGHT_BOLD, THEME_ACCENT), x, baseline,
                        capitals);
}

void drawing_rule(struct drawing *drawing, int x, int y, int width) {
    drawing_box(drawing, (struct rect){x, y, width, em(drawing, 0.06)}, 0, opaque(THEME_RULE));
}
