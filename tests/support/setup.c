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
    struct setup_files setup_files;
};

static void close_setup_files(void *context) {
    struct opened *opened = context;
    setup_files_destroy(&opened->setup_files);
    settings_destroy(&opened->settings);
}

struct setup_files *open_setup_files(const char *layout) {
    struct opened *opened = keep(allocate(1, sizeof *opened));
    struct error error;
    defer(close_setup_files, opened);
    if (!settings_load(&opened->settings, NULL, &error) ||
        !setup_files_open(&opened->setup_files, &opened->settings, layout, &error))
        give_up(error.message, __FILE__, __LINE__);
    return &opened->setup_files;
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
    setup_files_set_up(open_setup_files(layout), table->scope, seats, 0, &table->setup);
    return table;
}
