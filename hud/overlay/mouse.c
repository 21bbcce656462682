#include "hud/overlay/mouse.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/overlay/hint.h"
#include "hud/paint/theme.h"
#include "hud/paint/window.h"

enum { HINT_DELAY_MS = 350, LINGER_MS = 1200, DRAG_DISTANCE = 5 };

static void close_floating(struct mouse *mouse) {
    floating_window_close(&mouse->floating);
    free(mouse->popup.popup_data);
    mouse->popup.popup_data = NULL;
    mouse->floating_kind = FLOATING_NOTHING;
    mouse->subject.hud = NULL;
    mouse->close_at_ms = 0;
}

void mouse_destroy(struct mouse *mouse) {
    close_floating(mouse);
    menu_destroy(&mouse->menu);
}

static void ask(const struct mouse *mouse, const struct table_hud *hud, struct request request) {
    mailbox_request(mouse->requests, &hud->table, &request, NULL);
}

// False if there is nothing to show.
static bool lay_out(const struct mouse *mouse, struct drawing *drawing) {
    const struct aim *subject = &mouse->subject;
    if (mouse->floating_kind == FLOATING_MENU)
        menu_drawing(&mouse->menu, drawing);
    else if (mouse->floating_kind == FLOATING_HINT)
        hint_drawing(&subject->hud->table, table_hud_player(subject->hud, subject->piece),
                     &subject->hotspot, mouse->status, drawing);
    else if (mouse->popup.popup_data)
        popup_drawing(&mouse->popup, &subject->hud->table, drawing);
    return drawing->width > 0;
}

// A menu opens under the pointer, so that the pointer is in it from the start.
static struct rect place_floating(const struct mouse *mouse, const struct drawing *drawing) {
    struct rect bounds = mouse->opened.bounds, was = mouse->floating.area;
    struct rect at = {was.x, was.y, drawing->width, drawing->height};
    if (mouse->floating_kind == FLOATING_MENU) {
        at.x = mouse->at.x - em(drawing, 1.5);
        at.y = mouse->at.y - em(drawing, 1);
    } else if (rect_is_empty(was)) {
        return floating_window_beside(mouse->subject.hud->pieces[mouse->subject.piece].area,
                                      at.width, at.height, bounds);
    }
    return rect_kept_inside(at, bounds);
}

// In the largest font, up to the usual one, in which it fits.
static void draw_floating(struct mouse *mouse) {
    static const char *const titles[] = {[FLOATING_HINT] = OWN_TITLE " hint",
                                         [FLOATING_POPUP] = OWN_TITLE " popup",
                                         [FLOATING_MENU] = OWN_TITLE " menu"};
    const struct table_hud *hud = mouse->subject.hud;
    struct rect bounds = mouse->opened.bounds;
    struct drawing drawing = {0};
    int size = MAX((int)lround(USUAL_FONT * mouse->opened.scale), hud->font_size * 3 / 4);
    do {
        drawing_destroy(&drawing);
        drawing = (struct drawing){mouse->fonts, size--, .plate = opaque(THEME_PLATE)};
        if (!lay_out(mouse, &drawing))
            return;
    } while ((drawing.width > bounds.width || drawing.height > bounds.height) &&
             size >= SMALLEST_LEGIBLE);
    struct rect at = place_floating(mouse, &drawing);
    floating_window_show(&mouse->floating, hud->over_table ? titles[mouse->floating_kind] : NULL,
                         drawing, at.x, at.y);
}

static void begin_floating(struct mouse *mouse, enum floating_kind floating_kind,
                           struct aim subject) {
    assert(subject.hud && floating_kind != FLOATING_NOTHING);
    const struct seated_player *player = table_hud_player(subject.hud, subject.piece);
    close_floating(mouse);
    mouse->floating_kind = floating_kind;
    mouse->subject = subject;
    mouse->opened = mouse->at;
    mouse->subject_area = subject.hud->area;
    mouse->subject_revision = subject.hud->table.revision;
    mouse->hint_at_ms = 0;
    span_copy(span_of(player ? player->name : ""), mouse->player, sizeof mouse->player);
}

static void turn_menu(struct mouse *mouse, enum menu_page page) {
    const struct aim *aim = &mouse->subject;
    struct menu_subject subject = {&aim->hud->table, table_hud_player(aim->hud, aim->piece),
                                   aim->hotspot.what == TARGET_CELL ? aim->hotspot.which : NOBODY,
                                   aim->hud->over_table, mouse->status};
    menu_build(&mouse->menu, &subject, page);
    floating_window_light(&mouse->floating, (struct rect){0});
    draw_floating(mouse);
}

static void open_menu(struct mouse *mouse, struct aim aim) {
    begin_floating(mouse, FLOATING_MENU, aim);
    turn_menu(mouse, PAGE_MAIN);
}

void mouse_show_popup_data(struct mouse *mouse, struct popup_data *popup_data) {
    if (mouse->floating_kind != FLOATING_POPUP || strcmp(popup_data->name, mouse->player) != 0 ||
        !table_keys_equal(&popup_data->table, &mouse->subject.hud->table.key)) {
        free(popup_data);
        return;
    }
    free(mouse->popup.popup_data);
    mouse->popup.popup_data = popup_data;
    draw_floating(mouse);
}

static struct aim aim_at(struct pointing at) {
    int piece = at.hud && !at.on_floating ? table_hud_piece_at(at.hud, at.x, at.y) : NOBODY;
    if (piece == NOBODY)
        return (struct aim){0};
    const struct piece *under = &at.hud->pieces[piece];
    const struct hotspot *hotspot =
        drawing_hotspot_at(&under->drawing, at.x - under->area.x, at.y - under->area.y);
    return (struct aim){at.hud, piece, hotspot ? *hotspot : (struct hotspot){.what = TARGET_NONE}};
}

static bool same_piece(const struct aim *a, const struct aim *b) {
    return a->hud == b->hud && a->piece == b->piece;
}

static struct hotspot floating_hotspot(const struct mouse *mouse) {
    const struct floating_window *floating = &mouse->floating;
    const struct hotspot *hotspot = drawing_hotspot_at(
        &floating->drawing, mouse->at.x - floating->area.x, mouse->at.y - floating->area.y);
    return hotspot && mouse->at.on_floating ? *hotspot : (struct hotspot){0};
}

static void hover_hud(struct mouse *mouse, struct aim aim) {
    struct aim *was = &mouse->hovered;
    if (same_piece(&aim, was) && rect_equals(aim.hotspot.area, was->hotspot.area))
        return;
    if (was->hud)
        table_hud_light(was->hud, (struct rect){0});
    *was = aim;
    bool hinting = mouse->floating_kind == FLOATING_HINT;
    if (hinting)
        close_floating(mouse);
    mouse->hint_at_ms = 0;
    if (!aim.hud || !aim.hotspot.what)
        return;
    struct rect piece = aim.hud->pieces[aim.piece].area;
    table_hud_light(aim.hud, rect_moved(aim.hotspot.area, piece.x, piece.y));
    mouse->hint_at_ms = steady_clock_ms() + (hinting ? HINT_DELAY_MS / 6 : HINT_DELAY_MS);
}

static void hover(struct mouse *mouse) {
    hover_hud(mouse, aim_at(mouse->at));
    if (mouse->floating_kind != FLOATING_POPUP && mouse->floating_kind != FLOATING_MENU)
        return;
    struct hotspot hotspot = floating_hotspot(mouse);
    if (mouse->floating_kind == FLOATING_POPUP && popup_point_at(&mouse->popup, &hotspot))
        draw_floating(mouse);
    floating_window_light(&mouse->floating, hotspot.area);
    if (mouse->at.on_floating || same_piece(&mouse->hovered, &mouse->subject))
        mouse->close_at_ms = 0;
    else if (!mouse->close_at_ms)
        mouse->close_at_ms = steady_clock_ms() + LINGER_MS;
}

static void click_floating(struct mouse *mouse) {
    struct hotspot hotspot = floating_hotspot(mouse);
    struct request request = {0};
    if (mouse->floating_kind == FLOATING_MENU && hotspot.what) {
        const struct menu_item *item = &mouse->menu.items[hotspot.which];
        if (item->request.kind == REQUEST_NOTHING) {
            turn_menu(mouse, item->page);
            return;
        }
        request = item->request;
    } else if (mouse->floating_kind == FLOATING_POPUP && hotspot.what == POPUP_TAB) {
        mouse->popup.tab = hotspot.which;
        draw_floating(mouse);
        return;
    } else if (mouse->floating_kind == FLOATING_POPUP && hotspot.what == POPUP_NOTE) {
        request = request_with(REQUEST_OPEN_NOTE, mouse->player);
    }
    if (request.kind == REQUEST_PLACE_SEATS)
        mouse->seats_to_place = mouse->subject.hud;
    else if (request.kind != REQUEST_NOTHING)
        ask(mouse, mouse->subject.hud, request);
    close_floating(mouse);
}

static void click_hud(struct mouse *mouse, struct aim aim) {
    const struct snapshot *table = &aim.hud->table;
    const struct seated_player *player = table_hud_player(aim.hud, aim.piece);
    bool was_open = mouse->floating_kind > FLOATING_HINT && same_piece(&aim, &mouse->subject);
    close_floating(mouse);
    if (aim.hotspot.what == TARGET_SCOPE) {
        bool own = table->setup.layout.breadth == BREADTH_TABLE;
        ask(mouse, aim.hud, request_choice("sizes", own ? "all" : "own"));
    } else if (aim.hotspot.what == TARGET_MARK) {
        ask(mouse, aim.hud, (struct request){.kind = REQUEST_MARK});
    } else if (aim.hotspot.what == TARGET_MENU && !was_open) {
        open_menu(mouse, aim);
    } else if (player && !player->alias && !was_open) {
        begin_floating(mouse, FLOATING_POPUP, aim);
        mouse->popup.pointed = NOBODY;
        ask(mouse, aim.hud, request_with(REQUEST_POPUP_DATA, player->name));
    }
}

static void press(struct mouse *mouse, int button) {
    struct aim aim = aim_at(mouse->at);
    mouse->hint_at_ms = 0;
    if (mouse->at.on_floating)
        return;
    if (aim.hud && button == SDL_BUTTON_LEFT) {
        mouse->pressed = aim;
        mouse->grip_x = mouse->at.x - aim.hud->pieces[aim.piece].area.x;
        mouse->grip_y = mouse->at.y - aim.hud->pieces[aim.piece].area.y;
    } else if (aim.hud && button == SDL_BUTTON_RIGHT) {
        open_menu(mouse, aim);
    } else {
        close_floating(mouse);
    }
}

static void drag(struct mouse *mouse) {
    struct table_hud *hud = mouse->pressed.hud;
    struct rect *area = &hud->pieces[mouse->pressed.piece].area;
    struct rect to = {mouse->at.x - mouse->grip_x, mouse->at.y - mouse->grip_y, area->width,
                      area->height};
    bool far_enough = abs(to.x - area->x) + abs(to.y - area->y) >= DRAG_DISTANCE;
    if (mouse->at.hud != hud || !hud->over_table || mouse->pressed.piece >= CARDS_PIECE ||
        rect_is_empty(*area) || !(far_enough || hud->held))
        return;
    close_floating(mouse);
    hover_hud(mouse, (struct aim){0});
    hud->held = mouse->pressed.piece + 1;
    hud->changed = true;
    *area = rect_kept_inside(to, hud->area);
}

static void release(struct mouse *mouse) {
    assert(mouse->pressed.hud);
    struct aim aim = mouse->pressed;
    mouse->pressed.hud = NULL;
    struct rect area = aim.hud->pieces[aim.piece].area, window = aim.hud->area;
    struct fraction centre = {(area.x - window.x + area.width / 2.0) / window.width,
                              (area.y - window.y + area.height / 2.0) / window.height};
    bool dragged = aim.hud->held;
    aim.hud->held = 0;
    if (rect_is_empty(area)) // its player has left meanwhile
        return;
    if (dragged)
        ask(mouse, aim.hud, (struct request){REQUEST_MOVE, .place = aim.piece, .centre = centre});
    else
        click_hud(mouse, aim);
}

// A floating window acts when the button is let go: were its window to close sooner, SDL would
// never learn of that, and would drop the next press.
void mouse_handle(struct mouse *mouse, const SDL_Event *event, struct pointing at) {
    bool left = is_window_event(event, SDL_WINDOWEVENT_LEAVE);
    bool clicked = is_click(event);
    if (clicked && mouse->pressed.hud) {
        release(mouse);
    } else if (clicked && at.on_floating) {
        mouse->at = at;
        click_floating(mouse);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && !mouse->pressed.hud) {
        mouse->at = at;
        press(mouse, event->button.button);
    } else if (event->type == SDL_MOUSEMOTION && mouse->pressed.hud) {
        mouse->at = at;
        drag(mouse);
    } else if (event->type == SDL_MOUSEMOTION || (left && !mouse->pressed.hud)) {
        mouse->at = left ? (struct pointing){0} : at;
        hover(mouse);
    }
}

void mouse_forget(struct mouse *mouse, const struct table_hud *hud) {
    if (mouse->subject.hud == hud)
        close_floating(mouse);
    if (mouse->hovered.hud == hud)
        hover_hud(mouse, (struct aim){0});
    if (mouse->pressed.hud == hud)
        mouse->pressed.hud = NULL;
    if (mouse->at.hud == hud)
        mouse->at.hud = NULL;
}

// A floating window is about one player at one place, and goes when either does.
static void follow_subject(struct mouse *mouse) {
    const struct table_hud *hud = mouse->subject.hud;
    const struct seated_player *player = table_hud_player(hud, mouse->subject.piece);
    if (!rect_equals(hud->area, mouse->subject_area) ||
        strcmp(player ? player->name : "", mouse->player) != 0) {
        close_floating(mouse);
    } else if (hud->table.revision != mouse->subject_revision) {
        mouse->subject_revision = hud->table.revision;
        if (mouse->floating_kind == FLOATING_POPUP)
            ask(mouse, hud, request_with(REQUEST_POPUP_DATA, mouse->player));
        if (mouse->floating_kind == FLOATING_HINT)
            draw_floating(mouse);
    }
}

int64_t mouse_keep_up(struct mouse *mouse, int64_t now_ms) {
    if (mouse->hovered.hud && !mouse->pressed.hud)
        hover_hud(mouse, aim_at(mouse->at)); // the pieces may have moved from under it
    if (mouse->subject.hud)
        follow_subject(mouse);
    if (mouse->close_at_ms && now_ms >= mouse->close_at_ms)
        close_floating(mouse);
    if (mouse->hint_at_ms && now_ms >= mouse->hint_at_ms) {
        mouse->hint_at_ms = 0;
        if (mouse->hovered.hud && mouse->floating_kind == FLOATING_NOTHING) {
            begin_floating(mouse, FLOATING_HINT, mouse->hovered);
            draw_floating(mouse);
        }
    }
    return mouse->hint_at_ms ? mouse->hint_at_ms : mouse->close_at_ms;
}
