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
    popup_close(&mouse->popup);
    player_data_free(mouse->hint_data);
    mouse->hint_data = NULL;
    mouse->floating_kind = FLOATING_NOTHING;
    mouse->subject.hud = NULL;
    mouse->close_at_ms = 0;
}

void mouse_destroy(struct mouse *mouse) {
    close_floating(mouse);
    menu_destroy(&mouse->menu);
    free(mouse->buttons.obstacles);
}

static void ask(const struct mouse *mouse, const struct table_hud *hud, struct request request) {
    if (request.kind != REQUEST_NOTHING)
        mailbox_request(mouse->requests, &hud->table, &request, NULL);
}

// It has no width if there is nothing to show.
static struct drawing lay_out(const struct mouse *mouse, struct floating_fit fit) {
    const struct aim *subject = &mouse->subject;
    struct drawing drawing = {mouse->fonts, fit.font_size, .plate = opaque(THEME_PLATE)};
    if (mouse->floating_kind == FLOATING_MENU)
        menu_drawing(&mouse->menu, &drawing);
    else if (mouse->floating_kind == FLOATING_HINT)
        hint_drawing(&subject->hud->table, table_hud_player(subject->hud, subject->piece),
                     &subject->hotspot, mouse->status, mouse->hint_data, &drawing);
    else
        popup_drawing(&mouse->popup, &subject->hud->table, fit.most_height, &drawing);
    return drawing;
}

// A menu opens under the pointer, so that the pointer is in it from the start. The others keep off
// the tables' buttons, and stay where they are if they can.
static struct rect place_floating(const struct mouse *mouse, const struct drawing *drawing,
                                  bool *clear) {
    struct rect bounds = mouse->opened.bounds, was = mouse->floating.area;
    struct rect at = {was.x, was.y, drawing->width, drawing->height};
    struct free_space space = mouse->buttons;
    space.bounds = bounds;
    if (mouse->floating_kind == FLOATING_MENU || !mouse->subject.hud->over_table)
        space.count = 0;
    if (mouse->floating_kind == FLOATING_MENU) {
        at.x = mouse->at.x - em(drawing, 1.5);
        at.y = mouse->at.y - em(drawing, 1);
    } else if (rect_is_empty(was)) {
        at = floating_window_beside(mouse->subject.hud->pieces[mouse->subject.piece].area, at.width,
                                    at.height, bounds);
    }
    return free_space_find(&space, rect_kept_inside(at, bounds), clear);
}

// The type shrinks as far as is comfortable, then a popup takes fewer rows to a page, and only then
// does the type shrink further.
static bool shrink(const struct mouse *mouse, struct floating_fit *fit, int height) {
    enum { COMFORTABLE_FONT = 11, FEWEST_EMS = 16 };
    bool has_pages = mouse->floating_kind == FLOATING_POPUP && !mouse->popup.hands;
    int shorter = MIN(height, fit->most_height) - fit->font_size;
    if (fit->font_size <= COMFORTABLE_FONT && has_pages && shorter >= FEWEST_EMS * fit->font_size)
        fit->most_height = shorter;
    else if (fit->font_size > SMALLEST_LEGIBLE)
        fit->font_size--;
    else
        return false;
    return true;
}

// With `refit`, in the largest form that finds room.
static void draw_floating(struct mouse *mouse, bool refit) {
    static const char *const titles[] = {[FLOATING_HINT] = OWN_TITLE " hint",
                                         [FLOATING_POPUP] = OWN_TITLE " popup",
                                         [FLOATING_MENU] = OWN_TITLE " menu"};
    const struct table_hud *hud = mouse->subject.hud;
    assert(hud);
    if (refit)
        mouse->fit = (struct floating_fit){
            MAX((int)lround(USUAL_FONT * mouse->opened.scale), hud->font_size * 3 / 4),
            mouse->opened.bounds.height};
    for (;;) {
        struct drawing drawing = lay_out(mouse, mouse->fit);
        bool clear = true;
        struct rect at = drawing.width ? place_floating(mouse, &drawing, &clear) : (struct rect){0};
        if (drawing.width && (clear || !shrink(mouse, &mouse->fit, drawing.height))) {
            floating_window_show(&mouse->floating,
                                 hud->over_table ? titles[mouse->floating_kind] : NULL, drawing,
                                 at.x, at.y);
            return;
        }
        drawing_destroy(&drawing);
        if (clear)
            return;
    }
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
    draw_floating(mouse, true);
}

static void open_menu(struct mouse *mouse, struct aim aim) {
    begin_floating(mouse, FLOATING_MENU, aim);
    turn_menu(mouse, PAGE_MAIN);
}

static bool is_about(const struct mouse *mouse, enum floating_kind kind,
                     const struct table_key *table) {
    return mouse->floating_kind == kind && table_keys_equal(table, &mouse->subject.hud->table.key);
}

void mouse_show_player_data(struct mouse *mouse, struct player_data *data) {
    bool for_popup = data->popup.tab_count > 0;
    if (!is_about(mouse, for_popup ? FLOATING_POPUP : FLOATING_HINT, &data->table) ||
        strcmp(data->player.name, for_popup ? mouse->popup.asked.word : mouse->player) != 0) {
        player_data_free(data);
        return;
    }
    if (for_popup) {
        ask(mouse, mouse->subject.hud, popup_take_data(&mouse->popup, data));
    } else {
        player_data_free(mouse->hint_data);
        mouse->hint_data = data;
    }
    draw_floating(mouse, true);
}

void mouse_show_hands(struct mouse *mouse, struct listed_hands *hands) {
    if (!is_about(mouse, FLOATING_POPUP, &hands->table) ||
        !popup_take_hands(&mouse->popup, hands)) {
        free(hands);
        return;
    }
    draw_floating(mouse, true);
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
        draw_floating(mouse, false);
    floating_window_light(&mouse->floating, hotspot.area);
    if (mouse->at.on_floating || same_piece(&mouse->hovered, &mouse->subject))
        mouse->close_at_ms = 0;
    else if (!mouse->close_at_ms)
        mouse->close_at_ms = steady_clock_ms() + LINGER_MS;
}

static void click_menu(struct mouse *mouse, const struct hotspot *hotspot) {
    const struct menu_item *item = hotspot->what ? &mouse->menu.items[hotspot->which] : NULL;
    if (item && item->request.kind == REQUEST_NOTHING) {
        turn_menu(mouse, item->page);
        return;
    }
    if (item && item->request.kind == REQUEST_PLACE_SEATS)
        mouse->seats_to_place = mouse->subject.hud;
    else if (item)
        ask(mouse, mouse->subject.hud, item->request);
    close_floating(mouse);
}

static void click_floating(struct mouse *mouse) {
    struct hotspot hotspot = floating_hotspot(mouse);
    struct request request = {0};
    if (mouse->floating_kind == FLOATING_MENU) {
        click_menu(mouse, &hotspot);
        return;
    }
    bool stays = mouse->floating_kind == FLOATING_POPUP &&
                 popup_click(&mouse->popup, &mouse->subject.hud->table, &hotspot, &request);
    ask(mouse, mouse->subject.hud, request);
    if (!stays) {
        close_floating(mouse);
        return;
    }
    floating_window_light(&mouse->floating, (struct rect){0});
    draw_floating(mouse, hotspot.what != POPUP_PAGE);
}

static const struct layout_cell *cell_aimed_at(const struct aim *aim) {
    int which = aim->hotspot.which;
    return aim->hotspot.what == TARGET_CELL
               ? &aim->hud->table.setup.layout.rows[which / MAX_COLUMNS].cells[which % MAX_COLUMNS]
               : NULL;
}

static void open_popup(struct mouse *mouse, struct aim aim, const struct seated_player *player) {
    const struct layout_cell *cell = cell_aimed_at(&aim);
    struct popup *popup = &mouse->popup;
    begin_floating(mouse, FLOATING_POPUP, aim);
    if (cell && cell->style.tab[0])
        memcpy(popup->tab, cell->style.tab, sizeof popup->tab);
    if (player)
        popup->asked = popup_request(&aim.hud->table, player->name, cell ? cell->style.popup : "");
    else
        popup->listing = (struct request){.kind = REQUEST_LIST_HANDS};
    ask(mouse, aim.hud, player ? popup->asked : popup->listing);
}

// A statistic's needs the player's counts, and is drawn when they come.
static void show_hint(struct mouse *mouse) {
    const struct layout_cell *cell = cell_aimed_at(&mouse->subject);
    const struct seated_player *player = table_hud_player(mouse->subject.hud, mouse->subject.piece);
    if (cell && cell->stat && player && !player->alias)
        ask(mouse, mouse->subject.hud, request_with(REQUEST_PLAYER_DATA, player->name));
    else
        draw_floating(mouse, true);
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
        ask(mouse, aim.hud,
            request_with(table->marked ? REQUEST_UNMARK : REQUEST_MARK, table->hand));
    } else if (aim.hotspot.what == TARGET_MENU && !was_open) {
        open_menu(mouse, aim);
    } else if ((player ? !player->alias : aim.hotspot.what == TARGET_HANDS) && !was_open) {
        open_popup(mouse, aim, player);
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
    const struct seated_player *player = table_hud_player(hud, mouse->pressed.piece);
    if ((player && player->seat == UNSEATED) || mouse->at.hud != hud || !hud->over_table ||
        mouse->pressed.piece >= CARDS_PIECE || rect_is_empty(*area) || !(far_enough || hud->held))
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
            ask(mouse, hud, mouse->popup.asked.kind ? mouse->popup.asked : mouse->popup.listing);
        if (mouse->floating_kind == FLOATING_HINT)
            show_hint(mouse);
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
            show_hint(mouse);
        }
    }
    return mouse->hint_at_ms ? mouse->hint_at_ms : mouse->close_at_ms;
}
