#include "hud/live/player_data.h"

#include <stdlib.h>

#include "hud/live/counting.h"

static void load_popup(struct player_data *data, const struct snapshot *table, const char *name) {
    unsigned formats = table->setup.layout.breadth >= BREADTH_ALL_FORMATS
                           ? ~0U
                           : BIT(table->scope.part[SCOPE_FORMAT]);
    struct error error;
    if (popup_layout_load(&data->popup, name, formats, &error))
        return;
    data->fault = error;
    popup_layout_parse(&data->popup,
                       span_of("[Preflop]\ntables = Preflop\n[Postflop]\ntables = Postflop"), "",
                       formats, &error);
}

struct player_data *player_data_new(struct live_counts *live_counts, const struct snapshot *table,
                                    const struct request *request) {
    struct player_data *data = allocate(1, sizeof *data);
    struct seated_player *player = &data->player;
    const struct seated_player *seated = player_named(table, request->word);
    data->table = table->key;
    player->seat = seated ? seated->seat : NOBODY;
    memcpy(player->name, request->word, sizeof player->name);
    count_player(live_counts, table, player);
    struct period period = request->popup[0] ? (struct period){0} : period_of(table, player);
    counters_add(&data->counters, player_counters(live_counts, table, player, period));
    if (!request->popup[0])
        return data;

    struct scope scope = table->scope;
    scope.part[SCOPE_TABLE] = (uint8_t)player->size;
    counters_add(&data->sitting,
                 player_counters(live_counts, table, player, (struct period){.sitting = true}));
    priors_blend(&data->priors, live_counts_priors(live_counts, scope), 1);
    load_popup(data, table, request->popup);
    return data;
}

void player_data_free(void *data) {
    struct player_data *freed = data;
    if (!freed)
        return;
    counters_destroy(&freed->counters);
    counters_destroy(&freed->sitting);
    priors_destroy(&freed->priors);
    popup_layout_destroy(&freed->popup);
    free(freed);
}
