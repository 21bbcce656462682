// What the popup's files share: popup.c acts on clicks, and the others draw.
#pragma once

#include "hud/overlay/popup.h"

// A popup is written from the top down, and its height so far is the drawing's.
struct page {
    const struct popup *popup;
    const struct snapshot *table;
    struct drawing *drawing;
    int left, width;
};

struct rect page_take_line(const struct page *page, double height);
void page_add_words(const struct page *page, uint32_t rgb, int most_lines, const char *text);

// The index of the tab that is open.
int popup_open_tab(const struct popup *popup);

// The hand whose players are shown, or NULL.
const struct listed_hand *popup_chosen_hand(const struct popup *popup);

void page_add_hands(const struct page *page);
