#include "hud/demo/felt.h"

#include <math.h>
#include <stdio.h>

// Lengths below are in pixels of the scene at its own size.
enum { CARD_WIDTH = 46, CARD_HEIGHT = 62, PLATE_WIDTH = 146, PLATE_HEIGHT = 50 };

struct point {
    double x, y;
};

struct artist {
    const struct felt *felt;
    struct canvas *canvas;
    struct scene scene;
};

// The hand as far as it has been shown.
struct moment_shown {
    bool over;
    enum street street;
    money pot;
    int last_actor;
    money spent[MAX_SEATS];
    money in_front[MAX_SEATS];
    bool folded[MAX_SEATS];
    const char *said;
};

bool felt_init(struct felt *felt, enum room_id room, int seats, struct error *error) {
    struct seat_map map;
    if (!seat_map_load(&map, scope_value_name(SCOPE_ROOM, (int)room), error))
        return false;
    felt->shape = seat_map_shape(&map, seats, 0);
    felt->fonts = fonts_open(error);
    return felt->fonts != NULL;
}

void felt_destroy(struct felt *felt) {
    if (felt->fonts)
        fonts_close(felt->fonts);
}

static int scaled(const struct artist *artist, double length) {
    return (int)lround(length * artist->scene.scale);
}

static void box(const struct artist *artist, struct point centre, double width, double height,
                double radius, colour paint) {
    struct rect area = {(int)artist->scene.x + scaled(artist, centre.x - width / 2),
                        (int)artist->scene.y + scaled(artist, centre.y - height / 2),
                        scaled(artist, width), scaled(artist, height)};
    canvas_fill(artist->canvas, area, scaled(artist, radius), paint);
}

static void label(const struct artist *artist, struct point centre, double size, enum weight weight,
                  uint32_t rgb, const char *text) {
    struct type type = {MAX(scaled(artist, size), 6), weight};
    int x = (int)artist->scene.x + scaled(artist, centre.x);
    int baseline = (int)artist->scene.y + scaled(artist, centre.y + size * 0.36);
    text_draw(artist->felt->fonts, type, text, artist->canvas,
              x - text_width(artist->felt->fonts, type, text) / 2, baseline, opaque(rgb));
}

static void amount_label(const struct artist *artist, struct point centre, uint32_t rgb,
                         const char *prefix, money amount) {
    char text[64];
    snprintf(text, sizeof text, "%s$%s", prefix, money_format(amount).text);
    label(artist, centre, 14, WEIGHT_BOLD, rgb, text);
}

static struct point offset(struct point from, double right, double down) {
    return (struct point){from.x + right, from.y + down};
}

static struct point between(struct point from, struct point to, double share) {
    return offset(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

// `face` is NULL for a card's back.
static void draw_card(const struct artist *artist, struct point centre, const card *face) {
    static const char *const suits[] = {"♣", "♦", "♥", "♠"};
    static const uint32_t inks[] = {0x1B7F3B, 0x1D5FC2, 0xC62828, 0x1A1A1A};
    box(artist, centre, CARD_WIDTH, CARD_HEIGHT, 5, opaque(0xF6F4EE));
    if (!face) {
        box(artist, centre, CARD_WIDTH - 6, CARD_HEIGHT - 6, 3, opaque(0x8C2F39));
        return;
    }
    char rank[] = {card_rank_letter(*face), '\0'};
    label(artist, offset(centre, -9, -16), 22, WEIGHT_BOLD, inks[card_suit(*face)], rank);
    label(artist, offset(centre, 9, -2), 22, WEIGHT_REGULAR, inks[card_suit(*face)],
          suits[card_suit(*face)]);
}

static struct moment_shown play_to(const struct hand *hand, int shown) {
    static const char *const words[] = {[ACTION_FOLD] = "Fold",
                                        [ACTION_CHECK] = "Check",
                                        [ACTION_CALL] = "Call",
                                        [ACTION_BET] = "Bet",
                                        [ACTION_RAISE] = "Raise"};
    struct moment_shown now = {.over = shown > hand->action_count};
    for (int i = 0; i < MIN(shown, hand->action_count); i++) {
        const struct action *action = &hand->actions[i];
        if (action->street != now.street)
            memset(now.in_front, 0, sizeof now.in_front);
        now.street = action->street;
        now.pot += action->paid;
        now.last_actor = action->player;
        now.spent[action->player] += action->paid;
        now.in_front[action->player] += action->paid;
        now.folded[action->player] = action->kind == ACTION_FOLD;
        now.said = words[action->kind];
    }
    if (now.over) {
        now.street = hand->last_street;
        now.pot = hand->stated_pot;
        now.said = NULL;
    }
    return now;
}

static struct point table_centre(const struct artist *artist) {
    struct size size = artist->felt->shape.scenery.size;
    return (struct point){size.width * 0.5, size.height * 0.44};
}

static void draw_player(const struct artist *artist, const struct hand *hand,
                        const struct moment_shown *now, int index) {
    const struct table_shape *shape = &artist->felt->shape;
    const struct size *map = &shape->scenery.size;
    const struct player *player = &hand->players[index];
    struct fraction seat =
        shape->centres[shape_place_of(shape, hand->players[hand->hero].seat, player->seat)].share;
    struct point at = {seat.x * map->width, seat.y * map->height};

    bool face_up = index == hand->hero || (now->over && player->showdown);
    for (int i = 0; i < 2 && !now->folded[index]; i++)
        draw_card(artist, offset(at, (i - 0.5) * (CARD_WIDTH + 2), -PLATE_HEIGHT * 0.8),
                  face_up ? &player->hole.cards[i] : NULL);

    bool speaking = index == now->last_actor && now->said;
    bool winner = now->over && player->won;
    box(artist, at, PLATE_WIDTH, PLATE_HEIGHT, 25, opaque(winner ? 0x7FD69A : 0x59616E));
    box(artist, at, PLATE_WIDTH - 3, PLATE_HEIGHT - 3, 24, opaque(0x2A2F38));
    char name[MAX_NAME_SIZE + 1];
    span_copy(player->name, name, sizeof name);
    text_shorten(artist->felt->fonts, (struct type){15, WEIGHT_REGULAR}, name, PLATE_WIDTH - 30);
    label(artist, offset(at, 0, -9), 15, WEIGHT_REGULAR,
          speaking             ? 0x8FD3FF
          : now->folded[index] ? 0x8A919C
                               : 0xF2F3F5,
          speaking ? now->said : name);
    amount_label(artist, offset(at, 0, 10), 0x9FD8AE, "",
                 player->stack + (now->over ? player->net : -now->spent[index]));

    struct point bet = between(at, table_centre(artist), 0.47);
    if (at.y < map->height * 0.3 && fabs(at.x - table_centre(artist).x) < 60)
        bet.x += 115; // clear of the panel
    if (now->in_front[index] && !now->over)
        amount_label(artist, bet, 0xFFFFFF, "", now->in_front[index]);
    if (player->seat == hand->button_seat) {
        struct point button = offset(at, at.x > map->width * 0.6 ? -66 : 66, -38);
        box(artist, button, 22, 22, 11, opaque(0xF6F4EE));
        label(artist, button, 13, WEIGHT_BOLD, 0x1A1A1A, "D");
    }
}

static void draw_buttons(const struct artist *artist) {
    static const char *const words[] = {"Fold", "Call", "Raise"};
    struct size size = artist->felt->shape.scenery.size;
    for (int i = 0; i < (int)COUNT_OF(words); i++) {
        struct point at = {size.width * (0.605 + 0.155 * i), size.height * 0.935};
        box(artist, at, 138, 58, 8, opaque(0x8C2F39));
        label(artist, at, 18, WEIGHT_BOLD, 0xF2F3F5, words[i]);
    }
}

void felt_draw(const struct felt *felt, struct canvas *canvas, const struct hand *hand, int shown) {
    struct rect window = {0, 0, canvas->width, canvas->height};
    struct artist artist = {felt, canvas, shape_scene(&felt->shape, window)};
    struct moment_shown now = play_to(hand, shown);
    struct point centre = table_centre(&artist);

    canvas_fill(canvas, window, 0, opaque(felt->light ? 0xE9E4DA : 0x23262E));
    box(&artist, centre, 690, 392, 196, opaque(felt->light ? 0xC9B79C : 0x3D2C22));
    box(&artist, centre, 656, 358, 179, opaque(felt->light ? 0x7FB2C9 : 0x1B5E3C));
    if (felt->caption)
        label(&artist, (struct point){centre.x, felt->shape.scenery.size.height - 18}, 14,
              WEIGHT_REGULAR, 0x6F7783, felt->caption);
    else
        draw_buttons(&artist);

    amount_label(&artist, offset(centre, 0, 46), 0xCFE8D8, "Pot ", now.pot);
    for (int i = 0; now.street != PREFLOP && i < (int)now.street + 2; i++)
        draw_card(&artist, offset(centre, (i - 2) * (CARD_WIDTH + 5), -4),
                  &hand->boards[0].cards[i]);
    for (int i = 0; i < hand->player_count; i++)
        draw_player(&artist, hand, &now, i);
}
