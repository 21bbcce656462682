#include "tests/support/setup.h"

static void close_fonts(void *fonts) {
    fonts_close(*(struct fonts **)fonts);
    *(struct fonts **)fonts = NULL;
}

struct fonts *test_fonts(void) {
    static struct fonts *fonts;
    if (!fonts) {
        fonts = fonts_open(&(struct error){0});
        require(fonts);
        defer(close_fonts, &fonts);
    }
    return fonts;
}

struct opened {
    struct settings settings;
    struct library library;
};

static void close_library(void *context) {
    struct opened *opened = context;
    library_destroy(&opened->library);
    settings_destroy(&opened->settings);
}

struct library *open_library(const char *layout) {
    struct opened *opened = keep(allocate(1, sizeof *opened));
    struct error error;
    defer(close_library, opened);
    if (!settings_load(&opened->settings, NULL, &error) ||
        !library_open(&opened->library, &opened->settings, layout, &error))
        give_up(error.message, __FILE__, __LINE__);
    return &opened->library;
}

const struct title_rules *title_rules(void) {
    struct title_rules *rules;
    struct error error;
    bool loaded = title_rules_load(&rules, &error);
    keep(rules);
    if (!loaded)
        give_up(error.message, __FILE__, __LINE__);
    return rules;
}

struct snapshot *table_with(const char *layout, int seats) {
    struct snapshot *table = keep(allocate(1, sizeof *table));
    table->player_count = seats;
    table->hero_seat = 1;
    table->big_blind = 100;
    table->orbit = 150;
    for (int i = 0; i < seats; i++) {
        table->players[i].seat = i + 1;
        table->players[i].stack = 10000;
        snprintf(table->players[i].name, sizeof table->players[i].name, "Player %d", i + 1);
    }
    library_set_up(open_library(layout), table->scope, seats, 0, &table->setup);
    return table;
}
