#include "hud/overlay/overlay_view.h"

#include <SDL.h>
#include <stdlib.h>

#include "hud/live/pairing.h"
#include "hud/overlay/table_overlay.h"
#include "hud/say.h"
#include "tail/files.h"

// A new sheet that is wholly covered is never asked to paint, so its receipt cannot wait for ever.
enum { LONGEST_PAINT_WAIT_MS = 250 };

// For a client that was started together with the HUD to open its windows.
enum { WINDOW_GRACE_MS = 900 };

struct covered_window {
    uint64_t id;
    struct table_overlay *overlay;
    const struct snapshot *table; // as of the last arrange()
};

struct overlay_view {
    struct view view;
    struct desktop *desktop;
    struct overlay_look look;
    struct pairing pairing;
    struct covered_window *covered;
    size_t covered_count;
    size_t covered_capacity;
    uint64_t waiting_since_ns; // for sheets to paint
    int64_t explain_at_ms;
    bool said_sheet_failure;
};

static void wake(void *unused) {
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool is_table_title(const char *title) {
    struct table_key key;
    return table_of_title(span_of(title), &key);
}

static struct covered_window *cover(struct overlay_view *self,
                                    const struct desktop_window *window) {
    for (size_t i = 0; i < self->covered_count; i++)
        if (self->covered[i].id == window->id)
            return &self->covered[i];

    struct error error;
    struct table_overlay *overlay = table_overlay_open(&self->look, window, &error);
    if (!overlay && !self->said_sheet_failure)
        say("%s", error.message);
    self->said_sheet_failure = !overlay;
    if (!overlay)
        return NULL;
    self->waiting_since_ns = uv_hrtime();
    self->covered = grow(self->covered, &self->covered_capacity, self->covered_count + 1,
                         sizeof *self->covered);
    self->covered[self->covered_count] = (struct covered_window){window->id, overlay, NULL};
    return &self->covered[self->covered_count++];
}

// Gives an overlay to each window that is in sight and has a table, and takes it from the others.
static void arrange(struct overlay_view *self) {
    for (size_t i = 0; i < self->covered_count; i++)
        self->covered[i].table = NULL;
    for (size_t i = 0; i < self->pairing.stay_count; i++) {
        const struct stay *stay = &self->pairing.stays[i];
        const struct snapshot *table = pairing_table_for(&self->pairing, stay);
        bool in_sight = stay->window.visible &&
                        !rect_is_empty(rect_overlap(stay->window.area, self->look.usable));
        struct covered_window *covered = table && in_sight ? cover(self, &stay->window) : NULL;
        if (covered) {
            covered->table = table;
            table_overlay_show(covered->overlay, stay->window.area, table);
        }
    }
    for (size_t i = self->covered_count; i-- > 0;)
        if (!self->covered[i].table) {
            table_overlay_close(self->covered[i].overlay);
            self->covered[i] = self->covered[--self->covered_count];
        }
}

static void follow_windows(struct overlay_view *self) {
    struct desktop_listing *listing = desktop_take_listing(self->desktop);
    if (!listing)
        return;
    self->look.usable = listing->usable;
    self->look.translucent = listing->translucent;
    pairing_set_windows(&self->pairing, listing->windows, listing->count, wall_clock_ms());
    free(listing);
    self->waiting_since_ns = uv_hrtime();
    arrange(self);
}

static void explain(struct overlay_view *self, const struct snapshot *table) {
    const char *reason = pairing_explain_once(&self->pairing, &table->key);
    if (reason)
        say("table %s: %s", table->table, reason);
}

static void show(struct overlay_view *self, struct message *message) {
    if (message->kind != MESSAGE_HAND && message->kind != MESSAGE_OPENING &&
        message->kind != MESSAGE_REFRESH)
        return;
    const struct snapshot *table = &message->table;
    if (message->kind == MESSAGE_HAND) { // the title may have changed just before it was written
        desktop_catch_up(self->desktop);
        follow_windows(self);
    }
    pairing_set_table(&self->pairing, table, message->kind == MESSAGE_HAND);
    arrange(self);

    for (size_t i = 0; i < self->covered_count; i++)
        if (table_keys_equal(&self->covered[i].table->key, &table->key))
            for (int player = 0; player < table->player_count; player++)
                message->panels[player] = table_overlay_panel(self->covered[i].overlay, player);
    if (message->kind == MESSAGE_HAND)
        explain(self, table);
    if (message->kind == MESSAGE_OPENING)
        self->explain_at_ms = wall_clock_ms() + WINDOW_GRACE_MS;
}

// At start-up only the latest table is explained, as the others may well have been closed.
static void explain_opening_if_due(struct overlay_view *self) {
    if (!self->explain_at_ms || wall_clock_ms() < self->explain_at_ms)
        return;
    self->explain_at_ms = 0;
    const struct snapshot *latest = &self->pairing.tables[0].snapshot;
    for (size_t i = 1; i < self->pairing.table_count; i++)
        if (self->pairing.tables[i].snapshot.written_ms > latest->written_ms)
            latest = &self->pairing.tables[i].snapshot;
    explain(self, latest);
}

static bool is_painting(struct overlay_view *self) {
    if (uv_hrtime() - self->waiting_since_ns < LONGEST_PAINT_WAIT_MS * UINT64_C(1000000))
        for (size_t i = 0; i < self->covered_count; i++)
            if (!table_overlay_is_painted(self->covered[i].overlay))
                return true;
    return false;
}

static void handle_events(struct overlay_view *self, int timeout_ms) {
    SDL_Event event;
    for (int more = SDL_WaitEventTimeout(&event, timeout_ms); more; more = SDL_PollEvent(&event))
        for (size_t i = 0; event.type == SDL_WINDOWEVENT && i < self->covered_count; i++)
            table_overlay_handle(self->covered[i].overlay, event.window.windowID,
                                 event.window.event);
}

// A receipt promises that its panels are on the screen, so it is held while a sheet has yet to
// paint.
static void run(struct view *view, struct mailbox *receipts) {
    struct overlay_view *self = (struct overlay_view *)view;
    struct message_queue held = {0};
    for (bool quit = false; !quit;) {
        follow_windows(self);
        struct message *message = mailbox_take(&view->inbox);
        if (message) {
            show(self, message);
            quit = message->kind == MESSAGE_QUIT;
            queue_push(&held, message);
        }
        while (held.first && (quit || !is_painting(self)))
            mailbox_post(receipts, queue_pop(&held));
        explain_opening_if_due(self);
        handle_events(self, message ? 0 : held.first || self->explain_at_ms ? 10 : -1);
    }
}

static void destroy(struct view *view) {
    struct overlay_view *self = (struct overlay_view *)view;
    for (size_t i = 0; i < self->covered_count; i++)
        table_overlay_close(self->covered[i].overlay);
    if (self->look.fonts)
        fonts_close(self->look.fonts);
    if (self->desktop)
        desktop_close(self->desktop);
    pairing_destroy(&self->pairing);
    mailbox_destroy(&view->inbox);
    free(self->look.seat_maps);
    free(self->covered);
    free(self);
}

static bool load_look(struct overlay_look *look, struct error *error) {
    look->seat_maps = allocate(room_count(), sizeof *look->seat_maps);
    for (size_t room = 0; room < room_count(); room++)
        if (!seat_map_load(&look->seat_maps[room], (enum room_id)room, error))
            return false;
    look->fonts = fonts_open(error);
    return look->fonts != NULL;
}

struct view *overlay_view_new(const struct layout *layout, bool hero_at_bottom, bool *no_display,
                              struct error *error) {
    struct overlay_view *self = allocate(1, sizeof *self);
    self->view = (struct view){.run = run, .destroy = destroy};
    self->look = (struct overlay_look){.layout = layout, .hero_at_bottom = hero_at_bottom};
    mailbox_init(&self->view.inbox, wake, NULL);
    self->desktop = desktop_open(&(struct desktop_listener){NULL, is_table_title, wake}, error);
    *no_display = !self->desktop;
    if (self->desktop && load_look(&self->look, error)) {
        pairing_init(&self->pairing, wall_clock_ms());
        return &self->view;
    }
    destroy(&self->view);
    return NULL;
}
