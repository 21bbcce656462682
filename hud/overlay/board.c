#include "hud/overlay/board.h"

#include <math.h>
#include <xxhash.h>

#include "core/base/clock.h"
#include "hud/overlay/placement.h"
#include "hud/overlay/tag.h"

enum { SMALLEST_WITH_LABELS = 9 };

static void clear_piece(struct piece *piece) {
    sketch_destroy(&piece->sketch);
    canvas_destroy(&piece->canvas);
    *piece = (struct piece){0};
}

void board_destroy(struct board *board) {
    for (int i = 0; i < PIECES; i++)
        clear_piece(&board->pieces[i]);
}

static void hide_piece(struct board *board, int index) {
    board->changed |= board->pieces[index].canvas.pixels != NULL;
    clear_piece(&board->pieces[index]);
}

// Takes over the sketch, and paints it only if it differs from the last.
static void show_piece(struct board *board, int index, struct sketch sketch, struct rect area) {
    struct piece *piece = &board->pieces[index];
    uint64_t hash = sketch_hash(&sketch);
    if (board->held == index + 1 && piece->canvas.pixels)
        area = (struct rect){piece->area.x, piece->area.y, area.width, area.height};
    board->changed |= hash != piece->hash || !rect_equals(area, piece->area);
    if (hash != piece->hash) {
        canvas_destroy(&piece->canvas);
        piece->canvas = sketch_render(&sketch);
    }
    sketch_destroy(&piece->sketch);
    *piece = (struct piece){sketch, piece->canvas, hash, area};
}

int board_place_of(const struct board *board, int seat) {
    const struct table_setup *setup = &board->table.setup;
    bool turned = setup->arrangement.hero_at_bottom || !board->over_table;
    int place = shape_place_of(&setup->shape, turned ? board->table.hero_seat : 0, seat);
    return (place + (board->over_table ? setup->arrangement.rotate : 0)) % setup->shape.seats;
}

struct plan {
    struct panel_style style;
    struct panel_grid grid;
    struct sketch tag;
    struct placing placing;
    struct rect places[PLACES];
};

static void measure(const struct snapshot *table, struct plan *plan) {
    panel_measure(&plan->style, &table->setup.layout, &plan->grid);
    sketch_destroy(&plan->tag);
    plan->tag = tag_sketch(&plan->style, table);
    plan->placing.panel = plan->grid.size;
    plan->placing.tag = (struct size){plan->tag.width, plan->tag.height};
}

static bool find_size(const struct board *board, struct plan *plan, int largest, int smallest,
                      enum space wanted) {
    for (int size = largest; size >= MIN(smallest, largest); size -= MAX(size / 12, 1)) {
        plan->style.font_size = size;
        measure(&board->table, plan);
        if (judge_space(&plan->placing) >= wanted)
            return true;
    }
    return false;
}

// Where panels do not all find room by their seats, they first shrink a little. Then they lose
// their labels, which a player soon knows by heart, and only then the legibility of their numbers.
static void plan_over_table(struct board *board, struct plan *plan) {
    struct table_setup *setup = &board->table.setup;
    int size = panel_font_size(&setup->layout, shape_scene(&setup->shape, board->area).scale);
    if (!find_size(board, plan, size, MAX(size / 2, SMALLEST_WITH_LABELS), SPACE_AMPLE)) {
        setup->layout.labels = false;
        if (!find_size(board, plan, size, SMALLEST_LEGIBLE, SPACE_AMPLE))
            find_size(board, plan, plan->style.font_size, SMALLEST_TYPE, SPACE_TIGHT);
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
    int gap = em(&plan->tag, 0.6), step = panel.width + gap, heading = plan->tag.height + 2 * gap;
    struct rect area = backdrop->area;
    area.width = MAX(MAX(lower, upper) * step + gap, em(&plan->tag, 32));
    area.height = heading + 2 * (panel.height + gap);

    for (int place = 0; place < seats; place++) {
        bool above = place > wing && place < seats - wing;
        int column = above ? place - wing - 1 : (wing - place + seats) % seats;
        int left = area.x + (area.width - (above ? upper : lower) * step + gap) / 2;
        int top = area.y + heading + (above ? 0 : panel.height + gap);
        plan->places[place] = (struct rect){left + column * step, top, panel.width, panel.height};
    }
    plan->places[TAG_PLACE] = (struct rect){area.x + area.width - gap - plan->tag.width,
                                            area.y + gap, plan->tag.width, plan->tag.height};
    return area;
}

struct size board_size_in_rows(struct fonts *fonts, const struct snapshot *table, double scale) {
    struct plan plan = {.style.fonts = fonts};
    struct rect area = plan_in_rows(table, &(struct backdrop){.scale = scale}, &plan);
    sketch_destroy(&plan.tag);
    return (struct size){area.width, area.height};
}

static void show_cards(struct board *board, const struct plan *plan, int place,
                       const struct cards *cards) {
    struct sketch sketch = shown_cards_sketch(&plan->style, &board->table, cards);
    struct size size = {sketch.width, sketch.height};
    struct rect panel = plan->places[place];
    struct rect first_row = plan->grid.cells[0][0].area;
    struct rect corner = {panel.x + panel.width - size.width,
                          panel.y + first_row.y + first_row.height - size.height, size.width,
                          size.height};
    show_piece(board, CARDS_PIECE + place, sketch,
               board->over_table ? place_cards(&plan->placing, plan->places, place, size) : corner);
}

static void show_place(struct board *board, const struct plan *plan, int place) {
    const struct snapshot *table = &board->table;
    const struct seated_player *player = board_player(board, place);
    if (player && still_at_table(table, player))
        show_piece(board, place, panel_sketch(&plan->style, &plan->grid, table, player),
                   plan->places[place]);
    else
        hide_piece(board, place);
    if (player && player->shown.count && board->cards_until_ms && !is_hero(table, player))
        show_cards(board, plan, place, &player->shown);
    else
        hide_piece(board, CARDS_PIECE + place);
}

static void redraw(struct board *board, const struct backdrop *backdrop) {
    struct snapshot *table = &board->table;
    for (int place = 0; place < MAX_SEATS; place++)
        board->players[place] = NOBODY;
    for (int i = 0; i < table->player_count; i++)
        board->players[board_place_of(board, table->players[i].seat)] = i;

    struct plan plan = {
        .style = {.fonts = board->fonts, .translucent = backdrop->translucent},
        .placing = {&table->setup.shape, table->setup.arrangement.places, board->area,
                    .hero_place =
                        table->hero_seat ? board_place_of(board, table->hero_seat) : NOBODY},
    };
    if (board->over_table)
        plan_over_table(board, &plan);
    else
        board->area = plan_in_rows(table, backdrop, &plan);
    board->font_size = plan.style.font_size;
    for (int place = 0; place < MAX_SEATS; place++)
        show_place(board, &plan, place);
    show_piece(board, TAG_PLACE, plan.tag, plan.places[TAG_PLACE]);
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

void board_update(struct board *board, const struct snapshot *table,
                  const struct backdrop *backdrop) {
    // Nothing else in a title is drawn, so one that ticks costs no redrawing.
    struct blinds blinds = {0};
    if (backdrop->title && !is_cash(table) &&
        !blinds_of_title(span_of(backdrop->title), table->big_blind, &blinds))
        blinds = (struct blinds){0};
    struct rect area = backdrop->area;
    board->cards_until_ms = cards_deadline(table);
    int64_t inputs[] = {(int64_t)table->revision,
                        board->cards_until_ms,
                        area.x,
                        area.y,
                        area.width,
                        area.height,
                        backdrop->translucent,
                        lround(backdrop->scale * 100)};
    uint64_t hash =
        XXH3_64bits_withSeed(&blinds, sizeof blinds, XXH3_64bits(inputs, sizeof inputs));
    if (hash == board->drawn_from)
        return;
    board->drawn_from = hash;
    board->table = *table;
    board->area = area;
    board->over_table = backdrop->title != NULL;
    board->table.title_blinds = blinds;
    redraw(board, backdrop);
}

int board_piece_at(const struct board *board, int x, int y) {
    for (int i = PIECES; i-- > 0;)
        if (rect_holds(board->pieces[i].area, x, y))
            return i;
    return NOBODY;
}

const struct seated_player *board_player(const struct board *board, int piece) {
    if (piece == TAG_PLACE || piece == NOBODY)
        return NULL;
    int index = board->players[piece % CARDS_PIECE];
    return index == NOBODY ? NULL : &board->table.players[index];
}

struct rect board_panel(const struct board *board, int index) {
    return board->pieces[board_place_of(board, board->table.players[index].seat)].area;
}

void board_light(struct board *board, struct rect area) {
    board->changed |= !rect_equals(area, board->lit);
    board->lit = area;
}

void board_draw(const struct board *board, struct canvas *canvas) {
    for (const struct piece *piece = board->pieces; piece < board->pieces + PIECES; piece++)
        canvas_lay(canvas, &piece->canvas, piece->area.x, piece->area.y);
    canvas_highlight(canvas, board->lit, board->font_size / 4);
}
