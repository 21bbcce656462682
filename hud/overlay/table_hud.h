// All that is drawn for one table, and where: its panels, its tag, and cards that were shown. A
// table HUD knows no window. Its rectangles are in the terms of whoever shows it.
#pragma once

#include "hud/overlay/panel.h"

// A piece's index is its place, or for cards, CARDS_PIECE plus that.
enum { CARDS_PIECE = PLACES, PIECES = CARDS_PIECE + MAX_SEATS };

struct piece {
    struct drawing drawing;
    struct canvas canvas; // empty where nothing is shown
    uint64_t hash;
    struct rect area;
};

// What a table HUD is drawn over.
struct backdrop {
    struct rect area;
    const char *title; // of the table's window; NULL in our own, where panels go in two rows
    bool translucent;
    double scale; // in our own window
};

// Set `fonts`, and zero the rest.
struct table_hud {
    struct fonts *fonts;
    struct snapshot table;
    struct rect area; // in our own window, as large as it needs
    bool over_table;
    int font_size;
    struct piece pieces[PIECES];
    int players[MAX_SEATS]; // by place: an index into the table's, or NOBODY

    uint64_t drawn_from;    // a hash
    int64_t cards_until_ms; // 0 when none are shown
    int held;               // the piece being dragged, plus one
    struct rect lit;        // under the mouse
    bool changed;           // for whoever shows it to clear
};

void table_hud_destroy(struct table_hud *hud);

// Costs next to nothing when nothing has changed.
void table_hud_update(struct table_hud *hud, const struct snapshot *table,
                      const struct backdrop *backdrop);

// What it would take in our own window.
struct size table_hud_size_in_rows(struct fonts *fonts, const struct snapshot *table, double scale);

// Where a seat is seen, clockwise from 0 at the bottom.
int table_hud_place_of(const struct table_hud *hud, int seat);

// The piece on top at a point, or NOBODY.
int table_hud_piece_at(const struct table_hud *hud, int x, int y);

// Whose a piece is; NULL for the tag.
const struct seated_player *table_hud_player(const struct table_hud *hud, int piece);

// The panel of the table's player at `index`; empty if there is none.
struct rect table_hud_panel(const struct table_hud *hud, int index);

void table_hud_light(struct table_hud *hud, struct rect area);

// Paints it over a canvas that has its own background.
void table_hud_draw(const struct table_hud *hud, struct canvas *canvas);
