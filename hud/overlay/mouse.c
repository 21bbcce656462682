#include "hud/overlay/mouse.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/overlay/hint.h"
#include "hud/paint/theme.h"
#include "hud/paint/window.h"

enum { HINT_DELAY_MS = 350, LINGER_MS = 1200, DRAG_DISTANCE = 5 };

static void close_floater(struct mouse *mouse) {
    floater_close(&mouse->floater);
    free(mouse->popup.dossier);
    mouse->popup.dossier = NULL;
    mouse->floating = FLOATING_NOTHING;
    mouse->subject.board = NULL;
    mouse->close_at_ms = 0;
}

void mouse_destroy(struct mouse *mouse) {
    close_floater(mouse);
    menu_destroy(&mouse->menu);
}

static void ask(const struct mouse *mouse, const struct board *board, struct request request) {
    mailbox_request(mouse->requests, &board->table, &request, NULL);
}

// False if there is nothing to show.
static bool lay_out(const struct mouse *mouse, struct sketch *sketch) {
    const struct aim *subject = &mouse->subject;
    if (mouse->floating == FLOATING_MENU)
        menu_sketch(&mouse->menu, sketch);
    else if (mouse->floating == FLOATING_HINT)
        hint_sketch(&subject->board->table, board_player(subject->board, subject->piece),
                    &subject->hotspot, mouse->bulletin, sketch);
    else if (mouse->popup.dossier)
        popup_sketch(&mouse->popup, &subject->board->table, sketch);
    return sketch->width > 0;
}

// A menu opens under the pointer, so that the pointer is in it from the start.
static struct rect place_floater(const struct mouse *mouse, const struct sketch *sketch) {
    struct rect bounds = mouse->opened.bounds, was = mouse->floater.area;
    struct rect at = {was.x, was.y, sketch->width, sketch->height};
    if (mouse->floating == FLOATING_MENU) {
        at.x = mouse->at.x - em(sketch, 1.5);
        at.y = mouse->at.y - em(sketch, 1);
    } else if (rect_is_empty(was)) {
        return floater_beside(mouse->subject.board->pieces[mouse->subject.piece].area, at.width,
                              at.height, bounds);
    }
    return rect_kept_inside(at, bounds);
}

// In the largest font, up to the usual one, in which it fits.
static void draw_floater(struct mouse *mouse) {
    static const char *const titles[] = {[FLOATING_HINT] = OWN_TITLE " hint",
                                         [FLOATING_POPUP] = OWN_TITLE " popup",
                                         [FLOATING_MENU] = OWN_TITLE " menu"};
    const struct board *board = mouse->subject.board;
    struct rect bounds = mouse->opened.bounds;
    struct sketch sketch = {0};
    int size = MAX((int)lround(USUAL_FONT * mouse->opened.scale), board->font_size * 3 / 4);
    do {
        sketch_destroy(&sketch);
        sketch = (struct sketch){mouse->fonts, size--, .plate = opaque(THEME_PLATE)};
        if (!lay_out(mouse, &sketch))
            return;
    } while ((sketch.width > bounds.width || sketch.height > bounds.height) &&
             size >= SMALLEST_LEGIBLE);
    struct rect at = place_floater(mouse, &sketch);
    floater_show(&mouse->floater, board->over_table ? titles[mouse->floating] : NULL, sketch, at.x,
                 at.y);
}

static void begin_floater(struct mouse *mouse, enum floating floating, struct aim subject) {
    const struct seated_player *player = board_player(subject.board, subject.piece);
    close_floater(mouse);
    mouse->floating = floating;
    mouse->subject = subject;
    mouse->opened = mouse->at;
    mouse->subject_area = subject.board->area;
    mouse->subject_revision = subject.board->table.revision;
    mouse->hint_at_ms = 0;
    span_copy(span_of(player ? player->name : ""), mouse->player, sizeof mouse->player);
}

static void turn_menu(struct mouse *mouse, enum menu_page page) {
    const struct aim *aim = &mouse->subject;
    struct menu_subject subject = {&aim->board->table, board_player(aim->board, aim->piece),
                                   aim->hotspot.what == TARGET_CELL ? aim->hotspot.which : NOBODY,
                                   aim->board->over_table, mouse->bulletin};
    menu_build(&mouse->menu, &subject, page);
    floater_light(&mouse->floater, (struct rect){0});
    draw_floater(mouse);
}

static void open_menu(struct mouse *mouse, struct aim aim) {
    begin_floater(mouse, FLOATING_MENU, aim);
    turn_menu(mouse, PAGE_MAIN);
}

void mouse_show_dossier(struct mouse *mouse, struct dossier *dossier) {
    if (mouse->floating != FLOATING_POPUP || strcmp(dossier->name, mouse->player) != 0 ||
        !table_keys_equal(&dossier->table, &mouse->subject.board->table.key)) {
        free(dossier);
        return;
    }
    free(mouse->popup.dossier);
    mouse->popup.dossier = dossier;
    draw_floater(mouse);
}

static struct aim aim_at(struct pointing at) {
    int piece = at.board && !at.on_floater ? board_piece_at(at.board, at.x, at.y) : NOBODY;
    if (piece == NOBODY)
        return (struct aim){0};
    const struct piece *under = &at.board->pieces[piece];
    const struct hotspot *hotspot =
        sketch_hotspot_at(&under->sketch, at.x - under->area.x, at.y - under->area.y);
    return (struct aim){at.board, piece,
                        hotspot ? *hotspot : (struct hotspot){.what = TARGET_NONE}};
}

static bool same_piece(const struct aim *a, const struct aim *b) {
    return a->board == b->board && a->piece == b->piece;
}

static struct hotspot floater_hotspot(const struct mouse *mouse) {
    const struct floater *floater = &mouse->floater;
    const struct hotspot *hotspot = sketch_hotspot_at(
        &floater->sketch, mouse->at.x - floater->area.x, mouse->at.y - floater->area.y);
    return hotspot && mouse->at.on_floater ? *hotspot : (struct hotspot){0};
}

static void hover_board(struct mouse *mouse, struct aim aim) {
    struct aim *was = &mouse->hovered;
    if (same_piece(&aim, was) && rect_equals(aim.hotspot.area, was->hotspot.area))
        return;
    if (was->board)
        board_light(was->board, (struct rect){0});
    *was = aim;
    bool hinting = mouse->floating == FLOATING_HINT;
    if (hinting)
        close_floater(mouse);
    mouse->hint_at_ms = 0;
    if (!aim.board || !aim.hotspot.what)
        return;
    struct rect piece = aim.board->pieces[aim.piece].area;
    board_light(aim.board, rect_moved(aim.hotspot.area, piece.x, piece.y));
    mouse->hint_at_ms = steady_clock_ms() + (hinting ? HINT_DELAY_MS / 6 : HINT_DELAY_MS);
}

static void hover(struct mouse *mouse) {
    hover_board(mouse, aim_at(mouse->at));
    if (mouse->floating != FLOATING_POPUP && mouse->floating != FLOATING_MENU)
        return;
    struct hotspot hotspot = floater_hotspot(mouse);
    if (mouse->floating == FLOATING_POPUP && popup_point_at(&mouse->popup, &hotspot))
        draw_floater(mouse);
    floater_light(&mouse->floater, hotspot.area);
    if (mouse->at.on_floater || same_piece(&mouse->hovered, &mouse->subject))
        mouse->close_at_ms = 0;
    else if (!mouse->close_at_ms)
        mouse->close_at_ms = steady_clock_ms() + LINGER_MS;
}

static void click_floater(struct mouse *mouse) {
    struct hotspot hotspot = floater_hotspot(mouse);
    struct request request = {0};
    if (mouse->floating == FLOATING_MENU && hotspot.what) {
        const struct menu_item *item = &mouse->menu.items[hotspot.which];
        if (item->request.kind == REQUEST_NOTHING) {
            turn_menu(mouse, item->page);
            return;
        }
        request = item->request;
    } else if (mouse->floating == FLOATING_POPUP && hotspot.what == POPUP_TAB) {
        mouse->popup.tab = hotspot.which;
        draw_floater(mouse);
        return;
    } else if (mouse->floating == FLOATING_POPUP && hotspot.what == POPUP_NOTE) {
        request = request_with(REQUEST_OPEN_NOTE, mouse->player);
    }
    if (request.kind == REQUEST_PLACE_SEATS)
        mouse->seats_to_place = mouse->subject.board;
    else if (request.kind != REQUEST_NOTHING)
        ask(mouse, mouse->subject.board, request);
    close_floater(mouse);
}

static void click_board(struct mouse *mouse, struct aim aim) {
    const struct snapshot *table = &aim.board->table;
    const struct seated_player *player = board_player(aim.board, aim.piece);
    bool was_open = mouse->floating > FLOATING_HINT && same_piece(&aim, &mouse->subject);
    close_floater(mouse);
    if (aim.hotspot.what == TARGET_SCOPE) {
        bool own = table->setup.layout.breadth == BREADTH_TABLE;
        ask(mouse, aim.board, request_choice("sizes", own ? "all" : "own"));
    } else if (aim.hotspot.what == TARGET_MARK) {
        ask(mouse, aim.board, (struct request){.kind = REQUEST_MARK});
    } else if (aim.hotspot.what == TARGET_MENU && !was_open) {
        open_menu(mouse, aim);
    } else if (player && !player->alias && !was_open) {
        begin_floater(mouse, FLOATING_POPUP, aim);
        mouse->popup.pointed = NOBODY;
        ask(mouse, aim.board, request_with(REQUEST_DOSSIER, player->name));
    }
}

static void press(struct mouse *mouse, int button) {
    struct aim aim = aim_at(mouse->at);
    mouse->hint_at_ms = 0;
    if (mouse->at.on_floater)
        return;
    if (aim.board && button == SDL_BUTTON_LEFT) {
        mouse->pressed = aim;
        mouse->grip_x = mouse->at.x - aim.board->pieces[aim.piece].area.x;
        mouse->grip_y = mouse->at.y - aim.board->pieces[aim.piece].area.y;
    } else if (aim.board && button == SDL_BUTTON_RIGHT) {
        open_menu(mouse, aim);
    } else {
        close_floater(mouse);
    }
}

static void drag(struct mouse *mouse) {
    struct board *board = mouse->pressed.board;
    struct rect *area = &board->pieces[mouse->pressed.piece].area;
    struct rect to = {mouse->at.x - mouse->grip_x, mouse->at.y - mouse->grip_y, area->width,
                      area->height};
    bool far_enough = abs(to.x - area->x) + abs(to.y - area->y) >= DRAG_DISTANCE;
    if (mouse->at.board != board || !board->over_table || mouse->pressed.piece >= CARDS_PIECE ||
        rect_is_empty(*area) || !(far_enough || board->held))
        return;
    close_floater(mouse);
    hover_board(mouse, (struct aim){0});
    board->held = mouse->pressed.piece + 1;
    board->changed = true;
    *area = rect_kept_inside(to, board->area);
}

static void release(struct mouse *mouse) {
    struct aim aim = mouse->pressed;
    mouse->pressed.board = NULL;
    struct rect area = aim.board->pieces[aim.piece].area, window = aim.board->area;
    struct fraction centre = {(area.x - window.x + area.width / 2.0) / window.width,
                              (area.y - window.y + area.height / 2.0) / window.height};
    bool dragged = aim.board->held;
    aim.board->held = 0;
    if (rect_is_empty(area)) // its player has left meanwhile
        return;
    if (dragged)
        ask(mouse, aim.board, (struct request){REQUEST_MOVE, .place = aim.piece, .centre = centre});
    else
        click_board(mouse, aim);
}

// A floater acts when the button is let go: were its window to close sooner, SDL would never learn
// of that, and would drop the next press.
void mouse_handle(struct mouse *mouse, const SDL_Event *event, struct pointing at) {
    bool left = is_window_event(event, SDL_WINDOWEVENT_LEAVE);
    bool clicked = is_click(event);
    if (clicked && mouse->pressed.board) {
        release(mouse);
    } else if (clicked && at.on_floater) {
        mouse->at = at;
        click_floater(mouse);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && !mouse->pressed.board) {
        mouse->at = at;
        press(mouse, event->button.button);
    } else if (event->type == SDL_MOUSEMOTION && mouse->pressed.board) {
        mouse->at = at;
        drag(mouse);
    } else if (event->type == SDL_MOUSEMOTION || (left && !mouse->pressed.board)) {
        mouse->at = left ? (struct pointing){0} : at;
        hover(mouse);
    }
}

void mouse_forget(struct mouse *mouse, const struct board *board) {
    if (mouse->subject.board == board)
        close_floater(mouse);
    if (mouse->hovered.board == board)
        hover_board(mouse, (struct aim){0});
    if (mouse->pressed.board == board)
        mouse->pressed.board = NULL;
    if (mouse->at.board == board)
        mouse->at.board = NULL;
}

// A floater is about one player at one place, and goes when either does.
static void follow_subject(struct mouse *mouse) {
    const struct board *board = mouse->subject.board;
    const struct seated_player *player = board_player(board, mouse->subject.piece);
    if (!rect_equals(board->area, mouse->subject_area) ||
        strcmp(player ? player->name : "", mouse->player) != 0) {
        close_floater(mouse);
    } else if (board->table.revision != mouse->subject_revision) {
        mouse->subject_revision = board->table.revision;
        if (mouse->floating == FLOATING_POPUP)
            ask(mouse, board, request_with(REQUEST_DOSSIER, mouse->player));
        if (mouse->floating == FLOATING_HINT)
            draw_floater(mouse);
    }
}

int64_t mouse_keep_up(struct mouse *mouse, int64_t now_ms) {
    if (mouse->hovered.board && !mouse->pressed.board)
        hover_board(mouse, aim_at(mouse->at)); // the pieces may have moved from under it
    if (mouse->subject.board)
        follow_subject(mouse);
    if (mouse->close_at_ms && now_ms >= mouse->close_at_ms)
        close_floater(mouse);
    if (mouse->hint_at_ms && now_ms >= mouse->hint_at_ms) {
        mouse->hint_at_ms = 0;
        if (mouse->hovered.board && mouse->floating == FLOATING_NOTHING) {
            begin_floater(mouse, FLOATING_HINT, mouse->hovered);
            draw_floater(mouse);
        }
    }
    return mouse->hint_at_ms ? mouse->hint_at_ms : mouse->close_at_ms;
}
