#include "hud/screen/screen_view.h"

#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/base/log.h"
#include "hud/base/say.h"
#include "hud/screen/screen_view_internal.h"

enum {
    WINDOW_GRACE_MS =
        900,             // for a client that was started together with the HUD to open its windows
    HOME_DELAY_MS = 150, // so that it never stands between a hand and its panels
    SILENCE_CHECK_MS = 60 * 1000,
    PAINT_CHECK_MS = 10,
    TRACK_MS = 15,
};

static void wake(void *unused) {
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

// Of two times, either of which may be 0 for never.
static int64_t sooner(int64_t a, int64_t b) {
    return a && b ? MIN(a, b) : a + b;
}

static bool is_due(int64_t at_ms) {
    return at_ms && steady_clock_ms() >= at_ms;
}

static void arrange_detached(struct screen *screen, const struct known_table *const *live,
                             size_t live_count) {
    const struct snapshot *tables[MAX_OPEN_TABLES];
    size_t count = 0;
    for (size_t i = 0; i < live_count; i++)
        if (panels_allowed(&live[i]->snapshot) && (!screen->desktop || live[i]->detached))
            tables[count++] = &live[i]->snapshot;
    if (screen->hidden || (screen->desktop && count == 0))
        detached_close(&screen->detached);
    else
        detached_show(&screen->detached, tables, count);
    detached_present(&screen->detached);
}

// The clicks so far mean nothing once the table has moved.
static void check_placing(struct screen *screen) {
    struct seat_placing *placing = &screen->placing;
    const struct paired_window *paired = pairing_window(&screen->pairing, placing->window);
    if (!paired || !paired->window.visible || !rect_equals(paired->window.area, placing->area) ||
        is_due(placing->give_up_ms))
        seat_placing_end(placing);
    screen->overlays.left_bare = placing->window;
}

void screen_arrange(struct screen *screen) {
    int64_t now_ms = steady_clock_ms();
    check_placing(screen);
    const struct known_table *live[MAX_OPEN_TABLES];
    overlays_arrange(&screen->overlays, screen->hidden ? NULL : &screen->pairing);
    size_t count = pairing_live_tables(&screen->pairing, now_ms, live);
    arrange_detached(screen, live, count);

    int64_t next_ms = count ? now_ms + SILENCE_CHECK_MS : 0;
    for (const struct table_overlay *each = screen->overlays.first; each; each = each->next)
        next_ms = sooner(next_ms, each->hud.cards_until_ms);
    for (const struct card_of_table *each = screen->detached.cards; each; each = each->next)
        next_ms = sooner(next_ms, each->hud.cards_until_ms);
    screen->arrange_at_ms =
        sooner(next_ms, screen->placing.window ? screen->placing.give_up_ms : 0);
    screen->home_at_ms = sooner(screen->home_at_ms, now_ms + HOME_DELAY_MS);
}

void screen_show_home(struct screen *screen) {
    const struct known_table *live[MAX_OPEN_TABLES];
    size_t count = pairing_live_tables(&screen->pairing, steady_clock_ms(), live);
    screen->home_at_ms = 0;
    home_show(&screen->home, &(struct home_news){&screen->status, &screen->pairing, live, count,
                                                 screen->hidden, !screen->desktop});
}

void screen_follow_windows(struct screen *screen) {
    struct desktop_listing *listing =
        screen->desktop ? desktop_take_listing(screen->desktop) : NULL;
    if (!listing)
        return;
    screen->overlays.look.monitors = listing->monitors;
    screen->overlays.look.translucent = listing->translucent;
    bool was_blocked = pairing_is_blocked(&screen->pairing);
    pairing_set_windows(&screen->pairing, listing->windows, listing->count, steady_clock_ms());
    if (!was_blocked && pairing_is_blocked(&screen->pairing))
        log_warning(BLOCKED_NOTE);
    free(listing);
    screen->overlays.waiting_since_ns = uv_hrtime();
    screen_arrange(screen);
}

static void explain(struct screen *screen, const struct snapshot *table) {
    const char *reason = pairing_explain_once(&screen->pairing, &table->key);
    if (reason && (screen->desktop || !panels_allowed(table)))
        log_warning("table %s: %s", table->table, reason);
}

// At start-up only the latest table is explained, as the others may well have been closed.
static void explain_opening(struct screen *screen) {
    screen->explain_at_ms = 0;
    const struct snapshot *latest = &screen->pairing.tables[0].snapshot;
    for (size_t i = 1; i < screen->pairing.table_count; i++)
        if (screen->pairing.tables[i].snapshot.written_ms > latest->written_ms)
            latest = &screen->pairing.tables[i].snapshot;
    explain(screen, latest);
}

static void report_places(const struct screen *screen, struct message *message) {
    const struct table_hud *hud = overlays_hud(&screen->overlays, &message->table.key);
    struct rect bounds = hud ? coverable_part(&screen->overlays.look, hud->area) : (struct rect){0};
    int right = 0, down = 0;
    if (!hud && (hud = detached_hud(&screen->detached, &message->table.key))) {
        SDL_GetWindowPosition(screen->detached.window, &right, &down);
        bounds = window_bounds(screen->detached.window);
    }
    if (hud) // so that the event has the cells as they were drawn
        message->table.title_blinds = hud->table.title_blinds;
    for (int i = 0; hud && i <= message->table.player_count; i++) {
        bool is_tag = i == message->table.player_count;
        struct rect area = is_tag ? hud->pieces[TAG_PLACE].area : table_hud_panel(hud, i);
        if (!rect_is_empty(rect_overlap(area, bounds)))
            *(is_tag ? &message->tag : &message->panels[i]) = rect_moved(area, right, down);
    }
}

static void show_table(struct screen *screen, struct message *message) {
    bool new_hand = message->kind == MESSAGE_HAND;
    bool dealt = new_hand || message->kind == MESSAGE_SEATS;
    if (dealt && screen->desktop) { // the title may have changed just before it was written
        desktop_catch_up(screen->desktop);
        screen_follow_windows(screen);
    }
    pairing_set_table(&screen->pairing, &message->table, dealt);
    screen_arrange(screen);
    report_places(screen, message);
    if (new_hand)
        explain(screen, &message->table);
    if (message->kind == MESSAGE_OPENING)
        screen->explain_at_ms = steady_clock_ms() + WINDOW_GRACE_MS;
}

static void show(struct screen *screen, struct message *message) {
    switch (message->kind) {
    case MESSAGE_HAND:
    case MESSAGE_SEATS:
    case MESSAGE_OPENING:
    case MESSAGE_REFRESH:
        show_table(screen, message);
        break;
    case MESSAGE_STATUS:
        screen->status = *(struct status *)message->payload;
        screen->home_at_ms = sooner(screen->home_at_ms, steady_clock_ms() + HOME_DELAY_MS);
        break;
    case MESSAGE_TITLES:
        pairing_set_rules(&screen->pairing, message->payload);
        screen_arrange(screen);
        break;
    case MESSAGE_PLAYER_DATA:
        mouse_show_player_data(&screen->mouse, message->payload);
        message->payload = NULL;
        break;
    case MESSAGE_HANDS:
        mouse_show_hands(&screen->mouse, message->payload);
        message->payload = NULL;
        break;
    case MESSAGE_NOTE:
        note_window_open(&screen->note, message);
        break;
    case MESSAGE_QUIT:
        note_window_close(&screen->note);
        break;
    default:
        break;
    }
}

static void track_mouse(struct screen *screen) {
    struct table_overlay *held = screen->overlays.first;
    while (held && &held->hud != screen->mouse.pressed.hud)
        held = held->next;
    bool due = is_due(screen->track_at_ms);
    if (held && due)
        layer_track_mouse(held->layer);
    if (!held || due || !screen->track_at_ms)
        screen->track_at_ms = held ? steady_clock_ms() + TRACK_MS : 0;
}

// Does what the clock has made due, and returns how long it is until more is; -1 for never.
static int keep_up(struct screen *screen) {
    if (is_due(screen->arrange_at_ms))
        screen_arrange(screen);
    if (is_due(screen->explain_at_ms))
        explain_opening(screen);
    if (is_due(screen->home_at_ms))
        screen_show_home(screen);
    int64_t next_ms = sooner(mouse_keep_up(&screen->mouse, steady_clock_ms()), screen->home_at_ms);
    next_ms = sooner(next_ms, sooner(screen->arrange_at_ms, screen->explain_at_ms));
    track_mouse(screen);
    next_ms = sooner(next_ms, screen->track_at_ms);
    overlays_present(&screen->overlays);
    detached_present(&screen->detached);
    return next_ms ? (int)MIN(MAX(next_ms - steady_clock_ms(), 0), SILENCE_CHECK_MS) : -1;
}

// A receipt promises that its panels are on the screen, so it is held while a layer has yet to
// paint.
static void run(struct view *view, struct mailbox *receipts) {
    struct screen *screen = (struct screen *)view;
    screen->tracker = screen->mouse.requests = screen->note.requests = screen->placing.requests =
        receipts;
    struct message_queue held = {0};
    for (;;) {
        screen_follow_windows(screen);
        struct message *message = mailbox_take(&view->inbox);
        bool quit = message && message->kind == MESSAGE_QUIT;
        if (message) {
            show(screen, message);
            queue_push(&held, message);
        }
        while (held.first && (quit || !overlays_are_painting(&screen->overlays)))
            mailbox_post(receipts, queue_pop(&held));
        if (quit)
            return;
        int wait_ms = keep_up(screen);
        SDL_Event event;
        for (int more = SDL_WaitEventTimeout(&event, message      ? 0
                                                     : held.first ? PAINT_CHECK_MS
                                                                  : wait_ms);
             more; more = SDL_PollEvent(&event))
            screen_handle(screen, &event);
    }
}

static void destroy(struct view *view) {
    struct screen *screen = (struct screen *)view;
    seat_placing_end(&screen->placing);
    overlays_arrange(&screen->overlays, NULL);
    detached_close(&screen->detached);
    mouse_destroy(&screen->mouse);
    home_close(&screen->home);
    if (screen->fonts)
        fonts_close(screen->fonts);
    if (screen->desktop)
        desktop_close(screen->desktop);
    if (screen->started_sdl)
        SDL_Quit();
    pairing_destroy(&screen->pairing);
    mailbox_destroy(&view->inbox);
    free(screen);
}

static bool open_windows(struct screen *screen, int scale, const struct title_rules *titles,
                         struct error *error) {
    struct fonts *fonts = screen->fonts = fonts_open(error);
    if (!fonts)
        return false;
    screen->scale = scale ? scale / 100.0 : desktop_scale();
    screen->mouse = (struct mouse){.fonts = fonts, .status = &screen->status};
    screen->overlays = (struct overlays){.look.fonts = fonts, .mouse = &screen->mouse};
    screen->detached = (struct detached){fonts, &screen->mouse, .scale = screen->scale};
    screen->note.page = (struct page_window){.fonts = fonts, .scale = screen->scale};
    screen->placing = (struct seat_placing){fonts, .scale = screen->scale};
    pairing_init(&screen->pairing, titles, steady_clock_ms());
    if (screen->desktop)
        desktop_catch_up(screen->desktop);
    screen_follow_windows(screen);
    if (!home_open(&screen->home, fonts, screen->scale, pairing_sees_table(&screen->pairing),
                   error))
        return false;
    screen_arrange(screen);
    return true;
}

struct view *screen_view_new(bool detached, int scale, const struct title_rules *titles,
                             bool *no_display, struct error *error) {
    struct screen *screen = allocate(1, sizeof *screen);
    screen->view = (struct view){.run = run, .destroy = destroy};
    mailbox_init(&screen->view.inbox, wake, NULL);
    struct error no_desktop = {0};
    if (!detached)
        screen->desktop = desktop_open(&(struct desktop_listener){NULL, wake}, &no_desktop);
    screen->started_sdl = !screen->desktop && windows_start(error);
    *no_display = !screen->desktop && !screen->started_sdl;
    if (screen->started_sdl && !detached)
        say("%s, so other programs' windows cannot be seen, and panels get a window of their own",
            no_desktop.message);
    if (!*no_display && open_windows(screen, scale, titles, error))
        return &screen->view;
    destroy(&screen->view);
    return NULL;
}
