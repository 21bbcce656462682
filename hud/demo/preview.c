#include "hud/demo/preview.h"

#include <stdlib.h>

#include "core/sim/sim.h"
#include "core/study/sitting.h"
#include "hud/demo/felt.h"
#include "hud/live/counting.h"
#include "hud/overlay/popup.h"
#include "hud/overlay/table_hud.h"
#include "hud/paint/png.h"
#include "hud/paint/theme.h"

enum { PAST_HANDS = 1400, SEED = 3 };

// How many of the last hands each seat's player is known for.
static const int hands_known[MAX_SEATS] = {64, 1400, 87, 496, 9, 712, 230, 1105, 31, 640};

struct sample_game {
    struct sim_table sim;
    struct buffer text;
    struct hand hand; // the last
    struct facts facts;
    struct single_hand single;
    struct counters counters[MAX_SEATS];
    struct winnings sitting; // the hero's
    struct priors priors;
    struct table_hud hud;
    struct snapshot table;
};

// Until the last hand has a flop to show.
static bool play(struct sample_game *sample_game, struct error *error) {
    for (int left = PAST_HANDS; left > 0 || sample_game->hand.last_street < RIVER; left--) {
        sample_game->text.size = 0;
        sim_play_hand(&sample_game->sim, &sample_game->text);
        if (room_read(room_get(ROOM_POKERSTARS), buffer_span(&sample_game->text), span_of(""),
                      &sample_game->hand, error) != READ_OK)
            return false;
        facts_observe(&sample_game->facts, &sample_game->hand);
        for (int i = 0; i < sample_game->facts.player_count && left > 0; i++) {
            const struct played_hand *hand =
                single_hand_part(&sample_game->single, &sample_game->facts, i);
            counters_add_hand(&sample_game->priors.pool, hand);
            if (left <= hands_known[i])
                counters_add_hand(&sample_game->counters[i], hand);
            if (left <= hands_known[i] && i == sample_game->facts.hero)
                sitting_add_hand(&sample_game->sitting, hand, &sample_game->hand, i);
        }
    }
    return true;
}

// One table is too few players to fit priors to, so they are its own averages.
static void suppose_priors(struct priors *priors) {
    enum { USUAL_STRENGTH = 20 };
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        struct pair pair = counters_pair(&priors->pool, (struct stat_cell){.stat = stat});
        if (pair.opportunities && !stat->ratio)
            priors_add(priors, (struct prior){stat->code, (double)pair.actions / pair.opportunities,
                                              USUAL_STRENGTH});
    }
}

static void seat(struct sample_game *sample_game, struct setup_files *setup_files) {
    const struct facts *facts = &sample_game->facts;
    struct snapshot *table = &sample_game->table;
    table->scope = facts->header.scope;
    table->big_blind = facts->header.big_blind;
    table->orbit = facts->orbit;
    table->hero_seat = facts->players[facts->hero].seat;
    table->player_count = facts->player_count;
    setup_files_set_up(setup_files, table->scope, facts->header.seats, 0, &table->setup);
    table->setup.arrangement = (struct arrangement){.hero_at_bottom = true};
    fill_sitting(table, &sample_game->sitting);
    suppose_priors(&sample_game->priors);
    for (int i = 0; i < facts->player_count; i++) {
        struct seated_player *player = &table->players[i];
        player->seat = facts->players[i].seat;
        player->size = size_of(table);
        player->stack = facts->players[i].stack;
        span_copy(facts->players[i].name, player->name, sizeof player->name);
        fill_figures(player, &table->setup.layout, &sample_game->counters[i], &sample_game->priors);
    }
}

static void draw_popup(const struct sample_game *sample_game, const struct preview *preview,
                       struct fonts *fonts, struct canvas *canvas) {
    struct player_data data = {.player = sample_game->table.players[1],
                               sample_game->counters[1],
                               .popup = *preview->popup};
    struct popup popup = {.data = &data, .pointed = NOBODY};
    span_copy(span_of(preview->tab ? preview->tab : ""), popup.tab, sizeof popup.tab);
    struct drawing drawing = {fonts, MAX(MIN(canvas->width / 60, USUAL_FONT), SMALLEST_TYPE),
                              .plate = opaque(THEME_PLATE), .smooth = true};
    popup_drawing(&popup, &sample_game->table, canvas->height, &drawing);
    struct canvas drawn = drawing_render(&drawing);
    canvas_lay(canvas, &drawn, (canvas->width - drawn.width) / 2,
               (canvas->height - drawn.height) / 2);
    canvas_destroy(&drawn);
    drawing_destroy(&drawing);
}

static bool paint(struct sample_game *sample_game, const struct preview *preview, const char *path,
                  struct error *error) {
    struct felt felt = {.light = preview->light};
    if (!felt_init(&felt, ROOM_POKERSTARS, preview->seats, error))
        return false;
    struct canvas canvas = canvas_new(preview->size.width, preview->size.height);
    felt_draw(&felt, &canvas, &sample_game->hand, sample_game->hand.action_count);
    sample_game->hud.fonts = felt.fonts;
    table_hud_update(&sample_game->hud, &sample_game->table,
                     &(struct backdrop){{0, 0, canvas.width, canvas.height}, "", true, 1});
    table_hud_draw(&sample_game->hud, &canvas);
    if (preview->popup)
        draw_popup(sample_game, preview, felt.fonts, &canvas);
    bool saved = canvas_save_png(&canvas, path, error);
    table_hud_destroy(&sample_game->hud);
    canvas_destroy(&canvas);
    felt_destroy(&felt);
    return saved;
}

bool preview_write(struct setup_files *setup_files, const struct preview *preview, const char *path,
                   struct error *error) {
    static const char *const names[] = {"Ночной_волк", "river_rat_of_the_north", "东方不败",
                                        "Οδυσσέας"};
    struct sample_game *sample_game = allocate(1, sizeof *sample_game);
    sim_table_init(&sample_game->sim, "Preview", preview->seats, SEED);
    for (int i = 2; i < preview->seats && i - 2 < (int)COUNT_OF(names); i++)
        span_copy(span_of(names[i - 2]), sample_game->sim.seats[i].name,
                  sizeof sample_game->sim.seats[i].name);
    bool written = play(sample_game, error);
    if (written) {
        seat(sample_game, setup_files);
        written = paint(sample_game, preview, path, error);
    }
    for (int i = 0; i < MAX_SEATS; i++)
        counters_destroy(&sample_game->counters[i]);
    priors_destroy(&sample_game->priors);
    facts_destroy(&sample_game->facts);
    single_hand_destroy(&sample_game->single);
    buffer_destroy(&sample_game->text);
    free(sample_game);
    return written;
}
