#include "hud/demo/client.h"

#include <SDL.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/rooms/room.h"
#include "hud/demo/felt.h"
#include "hud/demo/tables.h"
#include "hud/paint/surface.h"
#include "tail/files.h"

enum { ACTION_MS = 320, RESULT_MS = 1300, FRAME_ALLOWANCE = 30 };

struct demo_table {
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
    struct felt felt;
};

static bool deal(struct demo_table *table, struct error *error) {
    table->text.size = 0;
    sim_play_hand(&table->sim, &table->text);
    table->shown = 2; // the blinds
    return room_read(room_get(ROOM_POKERSTARS), buffer_span(&table->text), span_of(""),
                     &table->hand, error) == READ_OK;
}

static void draw(const struct client *client, const struct demo_table *table) {
    struct canvas canvas;
    if (!table->window || !canvas_of_surface(SDL_GetWindowSurface(table->window), &canvas))
        return;
    felt_draw(&client->felt, &canvas, &table->hand, table->shown);
    SDL_UpdateWindowSurface(table->window);
}

static bool advance(const struct client *client, struct demo_table *table, struct error *error) {
    bool over = ++table->shown == table->hand.action_count + 1;
    if (over && !cast_append(client->folder, &table->sim, buffer_span(&table->text), error))
        return false;
    if (table->shown > table->hand.action_count + 1 && !deal(table, error))
        return false;
    table->due_ms = SDL_GetTicks() + (over ? RESULT_MS : ACTION_MS);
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
    client->felt.caption =
        "Simulated table. Hover over a panel, click it, right-click it or drag it.";
    if (!felt_init(&client->felt, client->tables[0].sim.seat_count, error))
        return false;
    for (int i = 0; i < client->count; i++) {
        struct demo_table *table = &client->tables[i];
        char *title = string_format("%s - $0.05/$0.10 USD - No Limit Hold'em - Logged In as Hero",
                                    table->sim.name);
        struct rect at = tile(&client->felt.shape.scenery.size, i, client->count);
        table->window =
            SDL_CreateWindow(title, at.x, at.y, at.width, at.height, SDL_WINDOW_RESIZABLE);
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
        cast_table(&table->sim, i, &table->text);
        if (!deal(table, error))
            return false;
    }
    SDL_DetachThread(SDL_CreateThread(quit_at_end_of_input, "lifeline", NULL));
    return !with_windows || open_windows(client, error);
}

bool client_run(const char *folder, int tables, bool with_windows, struct error *error) {
    struct client client = {folder, allocate((size_t)tables, sizeof *client.tables), tables, {0}};
    bool played = start(&client, with_windows, error) && play(&client, error);
    for (int i = 0; i < tables; i++)
        buffer_destroy(&client.tables[i].text);
    free(client.tables);
    felt_destroy(&client.felt);
    SDL_Quit();
    return played;
}
