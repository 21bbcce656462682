#include "hud/demo/client.h"

#include <SDL.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/rooms/room.h"
#include "hud/demo/felt.h"
#include "hud/demo/pool.h"
#include "hud/demo/tables.h"
#include "hud/paint/surface.h"
#include "tail/files.h"

enum { ACTION_MS = 320, POOL_ACTION_MS = 800, RESULT_MS = 1300, FRAME_ALLOWANCE = 30 };

struct demo_table {
    bool fast_fold;
    struct sim_table sim;
    struct buffer text;
    struct hand hand; // read back from the text
    int shown;        // how many of its actions
    Uint32 due_ms;
    SDL_Window *window;
};

struct client {
    const char *folder;
    struct demo_table *tables;
    int count;
    struct felt felts[2]; // by whether the table is fast-fold
};

// The last actions shown, up to `count` of them.
static bool log_actions(const struct client *client, const struct demo_table *table, int count,
                        struct error *error) {
    struct buffer lines = {0};
    for (int i = table->shown - count; i < MIN(table->shown, table->hand.action_count); i++)
        pool_write_log(&lines, &table->hand, i);
    bool written =
        demo_append(client->folder, DEMO_LOGS "/1767225600.log", buffer_span(&lines), error);
    buffer_destroy(&lines);
    return written;
}

static bool deal(const struct client *client, struct demo_table *table, struct error *error) {
    table->shown = 2; // the blinds
    if (table->fast_fold)
        return pool_play(&table->sim, &table->text, &table->hand, error) &&
               log_actions(client, table, table->shown, error);
    table->text.size = 0;
    sim_play_hand(&table->sim, &table->text);
    return room_read(room_get(ROOM_POKERSTARS), buffer_span(&table->text), span_of(""),
                     &table->hand, error) == READ_OK;
}

static bool write_history(const struct client *client, const struct demo_table *table,
                          struct error *error) {
    if (!table->fast_fold)
        return demo_append_hands(client->folder, &table->sim, buffer_span(&table->text), error);
    struct buffer text = {0};
    pool_write_history(&text, &table->hand);
    bool written = demo_append(client->folder, POOL_HISTORY, buffer_span(&text), error);
    buffer_destroy(&text);
    return written;
}

static void draw(const struct client *client, const struct demo_table *table) {
    struct canvas canvas;
    if (!table->window || !canvas_of_surface(SDL_GetWindowSurface(table->window), &canvas))
        return;
    felt_draw(&client->felts[table->fast_fold], &canvas, &table->hand, table->shown);
    SDL_UpdateWindowSurface(table->window);
}

static bool advance(const struct client *client, struct demo_table *table, struct error *error) {
    const struct hand *hand = &table->hand;
    const struct action *last = &hand->actions[MIN(table->shown, hand->action_count) - 1];
    bool moves_on = table->fast_fold && table->shown <= hand->action_count &&
                    last->player == hand->hero && last->kind == ACTION_FOLD;
    bool over = ++table->shown == hand->action_count + 1;
    if (table->fast_fold && !moves_on && !log_actions(client, table, 1, error))
        return false;
    if ((over || moves_on) && !write_history(client, table, error))
        return false;
    if ((moves_on || table->shown > hand->action_count + 1) && !deal(client, table, error))
        return false;
    table->due_ms = SDL_GetTicks() + (over && !moves_on  ? RESULT_MS
                                      : table->fast_fold ? POOL_ACTION_MS
                                                         : ACTION_MS);
    draw(client, table);
    return true;
}

// In the grid that gives the largest tables, none larger than the room's own size.
static struct rect tile(const struct size *map, int index, int count) {
    SDL_Rect screen = {0, 0, map->width, map->height};
    SDL_GetDisplayUsableBounds(0, &screen);
    int columns = 1;
    double scale = 0;
    for (int across = 1; across <= count; across++) {
        int down = (count + across - 1) / across;
        double fit = MIN(((double)screen.w / across - 2) / map->width,
                         ((double)screen.h / down - FRAME_ALLOWANCE) / map->height);
        if (MIN(fit, 1) > scale) {
            scale = MIN(fit, 1);
            columns = across;
        }
    }
    int width = (int)(map->width * scale), height = (int)(map->height * scale);
    int rows = (count + columns - 1) / columns;
    int x = (screen.w - columns * (width + 2)) / 2 + index % columns * (width + 2);
    int y = (screen.h - rows * (height + FRAME_ALLOWANCE)) / 2 +
            index / columns * (height + FRAME_ALLOWANCE);
    return (struct rect){screen.x + x, screen.y + y, width, height};
}

static bool open_windows(struct client *client, struct error *error) {
    struct felt *felts = client->felts;
    int seats = client->tables[0].sim.seat_count;
    felts[false].caption =
        "Simulated table. Hover over a panel, click it, right-click it or drag it.";
    felts[true].caption = "";
    if (!felt_init(&felts[false], ROOM_POKERSTARS, seats, error) ||
        !felt_init(&felts[true], ROOM_WINAMAX, seats, error))
        return false;
    for (int i = 0; i < client->count; i++) {
        struct demo_table *table = &client->tables[i];
        char *title = string_format("%s - $0.05/$0.10 USD - No Limit Hold'em - Logged In as Hero",
                                    table->sim.name);
        struct rect at = tile(&felts->shape.scenery.size, i, client->count);
        table->window = SDL_CreateWindow(table->fast_fold ? POOL_TITLE : title, at.x, at.y,
                                         at.width, at.height, SDL_WINDOW_RESIZABLE);
        free(title);
        if (!table->window)
            return fail_with(error, "a table's window cannot be opened: %s", SDL_GetError());
    }
    return true;
}

// Returns false when it is time to stop.
static bool handle(const struct client *client, const SDL_Event *event) {
    bool for_window = event->type == SDL_WINDOWEVENT;
    for (int i = 0; i < client->count && for_window; i++)
        if (event->window.event == SDL_WINDOWEVENT_EXPOSED &&
            client->tables[i].window == SDL_GetWindowFromID(event->window.windowID))
            draw(client, &client->tables[i]);
    return event->type != SDL_QUIT && !(for_window && event->window.event == SDL_WINDOWEVENT_CLOSE);
}

static bool play(struct client *client, struct error *error) {
    for (;;) {
        int wait_ms = RESULT_MS;
        for (int i = 0; i < client->count; i++) {
            struct demo_table *table = &client->tables[i];
            if (SDL_TICKS_PASSED(SDL_GetTicks(), table->due_ms) && !advance(client, table, error))
                return !file_exists(client->folder, FILE_FOLDER); // gone with the HUD: no failure
            wait_ms = MIN(wait_ms, (int)(table->due_ms - SDL_GetTicks()));
        }
        SDL_Event event;
        for (int more = SDL_WaitEventTimeout(&event, MAX(wait_ms, 0)); more;
             more = SDL_PollEvent(&event))
            if (!handle(client, &event))
                return true;
    }
}

static int quit_at_end_of_input(void *unused) {
    (void)unused;
    for (char byte; read(STDIN_FILENO, &byte, 1) > 0;)
        continue;
    return SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

static bool start(struct client *client, bool with_windows, struct error *error) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(with_windows ? SDL_INIT_VIDEO : SDL_INIT_EVENTS) != 0)
        return fail_with(error, "the demo's tables cannot start: %s", SDL_GetError());
    for (int i = 0; i < client->count; i++) {
        struct demo_table *table = &client->tables[i];
        if (table->fast_fold)
            pool_start(&table->sim, &table->text);
        else
            demo_table_start(&table->sim, i, &table->text);
        if (!deal(client, table, error))
            return false;
    }
    SDL_DetachThread(SDL_CreateThread(quit_at_end_of_input, "lifeline", NULL));
    return !with_windows || open_windows(client, error);
}

bool client_run(const char *folder, int tables, bool fast_fold, bool with_windows,
                struct error *error) {
    tables += fast_fold;
    struct client client = {folder, allocate((size_t)tables, sizeof *client.tables),
                            .count = tables};
    client.tables[tables - 1].fast_fold = fast_fold;
    bool played = start(&client, with_windows, error) && play(&client, error);
    for (int i = 0; i < tables; i++)
        buffer_destroy(&client.tables[i].text);
    free(client.tables);
    felt_destroy(&client.felts[false]);
    felt_destroy(&client.felts[true]);
    SDL_Quit();
    return played;
}
