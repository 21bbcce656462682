#include "hud/demo/preview.h"

#include <stdlib.h>

#include "core/sim/sim.h"
#include "hud/demo/felt.h"
#include "hud/live/counting.h"
#include "hud/overlay/table_hud.h"
#include "hud/paint/png.h"

enum { PAST_HANDS = 1400, SEED = 3 };

// How many of the last hands each seat's player is known for.
static const int hands_known[MAX_SEATS] = {64, 1400, 87, 496, 9, 712, 230, 1105, 31, 640};

struct rehearsal {
    struct sim_table sim;
    struct buffer text;
    struct hand hand; // the last
    struct facts facts;
    struct single_hand single;
    struct counters counters[MAX_SEATS];
    struct priors priors;
    struct table_hud hud;
    struct snapshot table;
};

// Until the last hand has a flop to show.
static bool play(struct rehearsal *rehearsal, struct error *error) {
    for (int left = PAST_HANDS; left > 0 || rehearsal->hand.last_street < RIVER; left--) {
        rehearsal->text.size = 0;
        sim_play_hand(&rehearsal->sim, &rehearsal->text);
        if (room_read(room_get(ROOM_POKERSTARS), buffer_span(&rehearsal->text), span_of(""),
                      &rehearsal->hand, error) != READ_OK)
            return false;
        facts_observe(&rehearsal->facts, &rehearsal->hand);
        for (int i = 0; i < rehearsal->facts.player_count && left > 0; i++) {
            const struct played_hand *hand =
                single_hand_part(&rehearsal->single, &rehearsal->facts, i);
            counters_add_hand(&rehearsal->priors.pool, hand);
            if (left <= hands_known[i])
                counters_add_hand(&rehearsal->counters[i], hand);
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

static void seat(struct rehearsal *rehearsal, struct setup_files *setup_files) {
    const struct facts *facts = &rehearsal->facts;
    struct snapshot *table = &rehearsal->table;
    table->scope = facts->header.scope;
    table->big_blind = facts->header.big_blind;
    table->orbit = facts->orbit;
    table->hero_seat = facts->players[facts->hero].seat;
    table->player_count = facts->player_count;
    setup_files_set_up(setup_files, table->scope, facts->header.seats, 0, &table->setup);
    table->setup.arrangement = (struct arrangement){.hero_at_bottom = true};
    suppose_priors(&rehearsal->priors);
    for (int i = 0; i < facts->player_count; i++) {
        struct seated_player *player = &table->players[i];
        player->seat = facts->players[i].seat;
        player->size = size_of(table);
        player->stack = facts->players[i].stack;
        span_copy(facts->players[i].name, player->name, sizeof player->name);
        fill_figures(player, &table->setup.layout, &rehearsal->counters[i], &rehearsal->priors);
    }
}

static bool paint(struct rehearsal *rehearsal, const struct preview *preview, const char *path,
                  struct error *error) {
    struct felt felt = {.light = preview->light};
    if (!felt_init(&felt, preview->seats, error))
        return false;
    struct canvas canvas = canvas_new(preview->size.width, preview->size.height);
    felt_draw(&felt, &canvas, &rehearsal->hand, rehearsal->hand.action_count);
    rehearsal->hud.fonts = felt.fonts;
    table_hud_update(&rehearsal->hud, &rehearsal->table,
                     &(struct backdrop){{0, 0, canvas.width, canvas.height}, "", true, 1});
    table_hud_draw(&rehearsal->hud, &canvas);
    bool saved = canvas_save_png(&canvas, path, error);
    table_hud_destroy(&rehearsal->hud);
    canvas_destroy(&canvas);
    felt_destroy(&felt);
    return saved;
}

bool preview_write(struct setup_files *setup_files, const struct preview *preview, const char *path,
                   struct error *error) {
    static const char *const names[] = {"Ночной_волк", "river_rat_of_the_north", "东方不败",
                                        "Οδυσσέας"};
    struct rehearsal *rehearsal = allocate(1, sizeof *rehearsal);
    sim_table_init(&rehearsal->sim, "Preview", preview->seats, SEED);
    for (int i = 2; i < preview->seats && i - 2 < (int)COUNT_OF(names); i++)
        span_copy(span_of(names[i - 2]), rehearsal->sim.seats[i].name,
                  sizeof rehearsal->sim.seats[i].name);
    bool written = play(rehearsal, error);
    if (written) {
        seat(rehearsal, setup_files);
        written = paint(rehearsal, preview, path, error);
    }
    for (int i = 0; i < MAX_SEATS; i++)
        counters_destroy(&rehearsal->counters[i]);
    priors_destroy(&rehearsal->priors);
    facts_destroy(&rehearsal->facts);
    single_hand_destroy(&rehearsal->single);
    buffer_destroy(&rehearsal->text);
    free(rehearsal);
    return written;
}
