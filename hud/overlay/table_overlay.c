#include "hud/overlay/table_overlay.h"

#include <SDL.h>
#include <stdlib.h>

#include "hud/overlay/placement.h"
#include "hud/overlay/surface.h"

enum { NOTE = MAX_SEATS, PIECES }; // after the players' panels

struct piece {
    struct canvas canvas; // empty where nothing is shown
    struct seated_player player;
};

struct table_overlay {
    const struct overlay_look *look;
    struct sheet *sheet;
    struct rect area; // of the sheet, on the screen
    struct panel_style style;
    struct piece pieces[PIECES];
    struct rect places[PIECES]; // within the sheet
    bool exposed;
};

struct table_overlay *table_overlay_open(const struct overlay_look *look,
                                         const struct desktop_window *window, struct error *error) {
    struct rect area = rect_overlap(window->area, look->usable);
    struct sheet *sheet = sheet_open(window->id, area, error);
    if (!sheet)
        return NULL;
    struct table_overlay *overlay = allocate(1, sizeof *overlay);
    overlay->look = look;
    overlay->sheet = sheet;
    overlay->area = area;
    return overlay;
}

static void drop_pieces(struct table_overlay *overlay) {
    for (int i = 0; i < PIECES; i++)
        canvas_destroy(&overlay->pieces[i].canvas);
}

void table_overlay_close(struct table_overlay *overlay) {
    drop_pieces(overlay);
    sheet_close(overlay->sheet);
    free(overlay);
}

static bool shows(const struct piece *piece, const struct seated_player *player) {
    return piece->canvas.pixels && strcmp(piece->player.name, player->name) == 0 &&
           memcmp(&piece->player.totals, &player->totals, sizeof player->totals) == 0;
}

// Returns whether any was painted.
static bool paint_pieces(struct table_overlay *overlay, const struct snapshot *table,
                         double scale) {
    const struct overlay_look *look = overlay->look;
    struct panel_style style = {look->layout, look->fonts, panel_font_size(look->layout, scale),
                                look->translucent};
    if (style.font_size != overlay->style.font_size ||
        style.translucent != overlay->style.translucent)
        drop_pieces(overlay);
    overlay->style = style;

    bool painted = false;
    for (int i = 0; i < MAX_SEATS; i++) {
        struct piece *piece = &overlay->pieces[i];
        const struct seated_player *player = &table->players[i];
        bool wanted = i < table->player_count && still_at_table(table, player);
        if (wanted && shows(piece, player))
            continue;
        canvas_destroy(&piece->canvas);
        if (wanted)
            *piece = (struct piece){panel_paint(&style, player), *player};
        painted |= wanted;
    }

    struct canvas *note = &overlay->pieces[NOTE].canvas;
    if (!table->fast_fold)
        canvas_destroy(note);
    else if (!note->pixels)
        *note = note_paint(&style, FAST_FOLD_NOTE);
    return painted;
}

static void place_pieces(const struct table_overlay *overlay, struct rect window,
                         const struct snapshot *table, struct rect *places) {
    const struct seat_map *map = &overlay->look->seat_maps[table->key.room];
    struct scene scene = seat_map_scene(map, window);
    int bottom_seat = overlay->look->hero_at_bottom ? table->hero_seat : 0;
    for (int i = 0; i < PIECES; i++) {
        const struct canvas *canvas = &overlay->pieces[i].canvas;
        places[i] = (struct rect){0};
        if (!canvas->pixels)
            continue;
        struct fraction centre = {0.5, 0.025};
        if (i != NOTE) {
            centre = seat_map_centre(map, table->seats, bottom_seat, table->players[i].seat);
            centre.y += map->panel_drop;
        }
        places[i] = place_panel(window, scene, centre, canvas->width, canvas->height);
    }
    separate_panels(window, places, PIECES);
}

// With a compositor the panels' own alpha rounds their corners; without, the shape has to.
static void apply_shape(struct table_overlay *overlay) {
    int radius = overlay->style.translucent ? 0 : panel_corner_radius(&overlay->style);
    struct rect *rects = allocate((size_t)PIECES * (size_t)(radius + 1), sizeof *rects);
    size_t count = 0;
    for (int i = 0; i < PIECES; i++) {
        struct rect place = overlay->places[i];
        for (int row = 0; row <= radius && !rect_is_empty(place); row++) {
            int inset = corner_inset(radius, row);
            rects[count++] = (struct rect){place.x + inset, place.y + row, place.width - 2 * inset,
                                           place.height - 2 * row};
        }
    }
    sheet_shape(overlay->sheet, rects, count);
    free(rects);
}

// Only the panels' pixels are touched, so the rest of the surface costs no memory.
static void present(struct table_overlay *overlay) {
    SDL_Window *window = sheet_window(overlay->sheet);
    struct canvas target;
    if (!overlay->exposed || !canvas_of_surface(SDL_GetWindowSurface(window), &target))
        return;
    SDL_Rect changed[PIECES];
    int count = 0;
    for (int i = 0; i < PIECES; i++) {
        struct rect at = canvas_copy(&target, &overlay->pieces[i].canvas, overlay->places[i].x,
                                     overlay->places[i].y);
        if (!rect_is_empty(at))
            changed[count++] = (SDL_Rect){at.x, at.y, at.width, at.height};
    }
    SDL_UpdateWindowSurfaceRects(window, changed, count);
}

void table_overlay_show(struct table_overlay *overlay, struct rect window,
                        const struct snapshot *table) {
    const struct overlay_look *look = overlay->look;
    struct rect area = rect_overlap(window, look->usable);
    if (!rect_equals(area, overlay->area))
        sheet_place(overlay->sheet, area);
    overlay->area = area;

    bool was_translucent = overlay->style.translucent;
    bool painted = paint_pieces(overlay, table,
                                seat_map_scene(&look->seat_maps[table->key.room], window).scale);
    struct rect places[PIECES];
    place_pieces(overlay, rect_moved(window, -area.x, -area.y), table, places);
    bool reshaped =
        memcmp(places, overlay->places, sizeof places) != 0 || was_translucent != look->translucent;
    memcpy(overlay->places, places, sizeof places);
    if (reshaped)
        apply_shape(overlay);
    if (reshaped || painted)
        present(overlay);
}

struct rect table_overlay_panel(const struct table_overlay *overlay, int index) {
    struct rect panel = rect_moved(overlay->places[index], overlay->area.x, overlay->area.y);
    return rect_is_empty(rect_overlap(panel, overlay->area)) ? (struct rect){0} : panel;
}

void table_overlay_handle(struct table_overlay *overlay, uint32_t window_id, int event) {
    if (window_id != SDL_GetWindowID(sheet_window(overlay->sheet)))
        return;
    if (event == SDL_WINDOWEVENT_SIZE_CHANGED)
        apply_shape(overlay); // Mutter drops it
    overlay->exposed |= event == SDL_WINDOWEVENT_EXPOSED;
    if (event == SDL_WINDOWEVENT_EXPOSED || event == SDL_WINDOWEVENT_SIZE_CHANGED)
        present(overlay);
}

bool table_overlay_is_painted(const struct table_overlay *overlay) {
    int width, height;
    SDL_GetWindowSize(sheet_window(overlay->sheet), &width, &height);
    return overlay->exposed && width == overlay->area.width && height == overlay->area.height;
}
