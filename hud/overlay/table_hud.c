#include "hud/overlay/table_hud.h"

#include <math.h>
#include <xxhash.h>

#include "core/base/clock.h"
#include "hud/overlay/placement.h"
#include "hud/overlay/tag.h"

enum { NARROW_TABLE = 640, MOST_SEATS_WITH_LABELS = 6 };

static void clear_piece(struct piece *piece) {
    drawing_destroy(&piece->drawing);
    canvas_destroy(&piece->canvas);
    *piece = (struct piece){0};
}

void table_hud_destroy(struct table_hud *hud) {
    for (int i = 0; i < PIECES; i++)
        clear_piece(&hud->pieces[i]);
}

static void hide_piece(struct table_hud *hud, int index) {
    hud->changed |= hud->pieces[index].canvas.pixels != NULL;
    clear_piece(&hud->pieces[index]);
}

// Takes over the drawing, and paints it only if it differs from the last.
static void show_piece(struct table_hud *hud, int index, struct drawing drawing, struct rect area) {
    assert(index >= 0 && index < PIECES);
    struct piece *piece = &hud->pieces[index];
    uint64_t hash = drawing_hash(&drawing);
    if (hud->held == index + 1 && piece->canvas.pixels)
        area = (struct rect){piece->area.x, piece->area.y, area.width, area.height};
    hud->changed |= hash != piece->hash || !rect_equals(area, piece->area);
    if (hash != piece->hash) {
        canvas_destroy(&piece->canvas);
        piece->canvas = drawing_render(&drawing);
    }
    drawing_destroy(&piece->drawing);
    *piece = (struct piece){drawing, piece->canvas, hash, area};
}

int table_hud_place_of(const struct table_hud *hud, int seat) {
    const struct table_setup *setup = &hud->table.setup;
    bool turned = setup->arrangement.hero_at_bottom || !hud->over_table;
    int place = shape_place_of(&setup->shape, turned ? hud->table.hero_seat : 0, seat);
    return (place + (hud->over_table ? setup->arrangement.rotate : 0)) % setup->shape.seats;
}

struct plan {
    struct panel_style style;
    struct panel_grid grid;
    const struct seated_player *players[MAX_SEATS]; // by place, or NULL
    struct drawing tag;
    struct placing placing;
    struct rect places[PLACES];
};

static void measure(const struct snapshot *table, struct plan *plan) {
    panel_measure(&plan->style, table, &plan->grid);
    drawing_destroy(&plan->tag);
    plan->tag = tag_drawing(&plan->style, table);
    for (int place = 0; place < MAX_SEATS; place++)
        plan->placing.panels[place] = panel_size(&plan->grid, table, plan->players[place]);
    plan->placing.tag = (struct size){plan->tag.width, plan->tag.height};
}

static bool find_size(const struct table_hud *hud, struct plan *plan, int largest, int smallest,
                      enum space wanted) {
    for (int size = largest; size >= MIN(smallest, largest); size -= MAX(size / 12, 1)) {
        plan->style.font_size = size;
        measure(&hud->table, plan);
        if (judge_space(&plan->placing) >= wanted)
            return true;
    }
    return false;
}

// Where panels do not all find room by their seats, they first shrink a little. Then they lose
// their labels, which a player soon knows by heart. Then they may lie partly on the seats, and only
// then lose the legibility of their numbers.
static void plan_over_table(struct table_hud *hud, struct plan *plan) {
    struct table_setup *setup = &hud->table.setup;
    bool labels = setup->layout.labels;
    int size = panel_font_size(&setup->layout, shape_scene(&setup->shape, hud->area).scale);
    if (!find_size(hud, plan, size, MAX(size / 2, SMALLEST_USUAL_FONT), SPACE_AMPLE)) {
        setup->layout.labels = false;
        if (!find_size(hud, plan, size, SMALLEST_USUAL_FONT, SPACE_AMPLE)) {
            setup->layout.labels = labels && setup->shape.seats <= MOST_SEATS_WITH_LABELS;
            find_size(hud, plan, plan->style.font_size, SMALLEST_TYPE, SPACE_TIGHT);
        }
    }
    for (int place = 0; place < MAX_SEATS; place++)
        if (plan->players[place]) {
            plan->placing.taken |= BIT(place);
            plan->placing.in_strip |= plan->players[place]->seat == UNSEATED ? BIT(place) : 0;
        }
    place_panels(&plan->placing, plan->places);
}

// The hero is in the middle of the lower row, and the others go clockwise from there.
static struct rect plan_in_rows(const struct snapshot *table, const struct backdrop *backdrop,
                                struct plan *plan) {
    int seats = table->setup.shape.seats, wing = (seats - 1) / 4;
    int lower = 2 * wing + 1, upper = seats - lower;
    plan->style.font_size =
        MAX((int)lround(table->setup.layout.font_size * backdrop->scale), SMALLEST_TYPE);
    measure(table, plan);
    struct size panel = plan->grid.size;
    for (int i = 0; i < table->player_count; i++) {
        struct size own = panel_size(&plan->grid, table, &table->players[i]);
        panel = (struct size){MAX(panel.width, own.width), MAX(panel.height, own.height)};
    }
    int gap = em(&plan->tag, 0.6), step = panel.width + gap, heading = plan->tag.height + 2 * gap;
    struct rect area = backdrop->area;
    area.width = MAX(MAX(lower, upper) * step + gap, em(&plan->tag, 32));
    area.height = heading + 2 * (panel.height + gap);

    for (int place = 0; place < seats; place++) {
        bool above = place > wing && place < seats - wing;
        int column = above ? place - wing - 1 : (wing - place + seats) % seats;
        int left = area.x + (area.width - (above ? upper : lower) * step + gap) / 2;
        int top = area.y + heading + (above ? 0 : panel.height + gap);
        plan->places[place] =
            (struct rect){left + column * step, top, plan->placing.panels[place].width,
                          plan->placing.panels[place].height};
    }
    plan->places[TAG_PLACE] = (struct rect){area.x + area.width - gap - plan->tag.width,
                                            area.y + gap, plan->tag.width, plan->tag.height};
    return area;
}

struct size table_hud_size_in_rows(struct fonts *fonts, const struct snapshot *table,
                                   double scale) {
    struct plan plan = {.style.fonts = fonts};
    struct rect area = plan_in_rows(table, &(struct backdrop){.scale = scale}, &plan);
    drawing_destroy(&plan.tag);
    return (struct size){area.width, area.height};
}

// They take the place of their own panel's first row, with the player's name.
static void show_cards(struct table_hud *hud, const struct plan *plan, int place,
                       const struct seated_player *player) {
    struct rect panel = plan->places[place];
    struct drawing drawing = shown_cards_drawing(&plan->style, &hud->table, player, panel.width);
    int bottom = panel.y + plan->grid.row_height + em(&drawing, 0.2);
    struct rect area = {panel.x, bottom - drawing.height, drawing.width, drawing.height};
    show_piece(hud, CARDS_PIECE + place, drawing, rect_kept_inside(area, hud->area));
}

static void show_place(struct table_hud *hud, const struct plan *plan, int place) {
    const struct snapshot *table = &hud->table;
    const struct seated_player *player = table_hud_player(hud, place);
    if (player && still_at_table(table, player))
        show_piece(hud, place, panel_drawing(&plan->style, &plan->grid, table, player),
                   plan->places[place]);
    else
        hide_piece(hud, place);
    if (player && player->shown.count && hud->cards_until_ms && !is_hero(table, player))
        show_cards(hud, plan, place, player);
    else
        hide_piece(hud, CARDS_PIECE + place);
}

// Those with no seat take the pieces of places that are free.
static void give_places(struct table_hud *hud) {
    const struct snapshot *table = &hud->table;
    for (int i = 0; i < table->player_count; i++)
        if (table->players[i].seat != UNSEATED)
            hud->players[table_hud_place_of(hud, table->players[i].seat)] = i;
    for (int i = 0, place = 0; i < table->player_count; i++) {
        while (place < MAX_SEATS && hud->players[place] != NOBODY)
            place++;
        if (table->players[i].seat == UNSEATED && place < MAX_SEATS)
            hud->players[place] = i;
    }
}

static void redraw(struct table_hud *hud, const struct backdrop *backdrop) {
    struct snapshot *table = &hud->table;
    for (int place = 0; place < MAX_SEATS; place++)
        hud->players[place] = NOBODY;
    give_places(hud);

    struct plan plan = {
        .style = {.fonts = hud->fonts, .translucent = backdrop->translucent},
        .placing = {&table->setup.shape, table->setup.arrangement.places, hud->area,
                    .hero_place =
                        table->hero_seat ? table_hud_place_of(hud, table->hero_seat) : NOBODY},
    };
    for (int place = 0; place < MAX_SEATS; place++)
        plan.players[place] = table_hud_player(hud, place);
    plan.style.narrow = hud->over_table && hud->area.width < NARROW_TABLE;
    if (hud->over_table)
        plan_over_table(hud, &plan);
    else
        hud->area = plan_in_rows(table, backdrop, &plan);
    hud->font_size = plan.style.font_size;
    for (int place = 0; place < MAX_SEATS; place++)
        show_place(hud, &plan, place);
    show_piece(hud, TAG_PLACE, plan.tag, plan.places[TAG_PLACE]);
}

// 0 if there are none, or their time is up.
static int64_t cards_deadline(const struct snapshot *table) {
    int64_t until_ms = table->written_ms + (int64_t)table->setup.layout.cards_seconds * 1000;
    for (int i = 0; i < table->player_count && !table->fast_fold; i++)
        if (table->players[i].shown.count && table->setup.layout.cards_seconds &&
            steady_clock_ms() < until_ms)
            return until_ms;
    return 0;
}

void table_hud_update(struct table_hud *hud, const struct snapshot *table,
                      const struct backdrop *backdrop) {
    // Nothing else in a title is drawn, so one that ticks costs no redrawing.
    struct blinds blinds = {0};
    if (backdrop->title && !is_cash(table) &&
        !blinds_of_title(span_of(backdrop->title), table->big_blind, &blinds))
        blinds = (struct blinds){0};
    struct rect area = backdrop->area;
    hud->cards_until_ms = cards_deadline(table);
    int64_t inputs[] = {(int64_t)table->revision,
                        hud->cards_until_ms,
                        area.x,
                        area.y,
                        area.width,
                        area.height,
                        backdrop->translucent,
                        lround(backdrop->scale * 100)};
    uint64_t hash =
        XXH3_64bits_withSeed(&blinds, sizeof blinds, XXH3_64bits(inputs, sizeof inputs));
    if (hash == hud->drawn_from)
        return;
    hud->drawn_from = hash;
    hud->table = *table;
    hud->area = area;
    hud->over_table = backdrop->title != NULL;
    hud->table.title_blinds = blinds;
    redraw(hud, backdrop);
}

int table_hud_piece_at(const struct table_hud *hud, int x, int y) {
    for (int i = PIECES; i-- > 0;)
        if (rect_holds(hud->pieces[i].area, x, y))
            return i;
    return NOBODY;
}

const struct seated_player *table_hud_player(const struct table_hud *hud, int piece) {
    if (piece == TAG_PLACE || piece == NOBODY)
        return NULL;
    int index = hud->players[piece % CARDS_PIECE];
    return index == NOBODY ? NULL : &hud->table.players[index];
}

struct rect table_hud_panel(const struct table_hud *hud, int index) {
    for (int place = 0; place < MAX_SEATS; place++)
        if (hud->players[place] == index)
            return hud->pieces[place].area;
    return (struct rect){0};
}

void table_hud_light(struct table_hud *hud, struct rect area) {
    hud->changed |= !rect_equals(area, hud->lit);
    hud->lit = area;
}

void table_hud_draw(const struct table_hud *hud, struct canvas *canvas) {
    for (const struct piece *piece = hud->pieces; piece < hud->pieces + PIECES; piece++)
        canvas_lay(canvas, &piece->canvas, piece->area.x, piece->area.y);
    canvas_highlight(canvas, hud->lit, hud->font_size / 4);
}
