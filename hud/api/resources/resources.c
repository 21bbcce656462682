#include "hud/api/resources/resources.h"

#include "hud/api/resources/answers.h"

const struct resource resources[] = {
    {"catalogue", catalogue_answer, false},
    {"results", results_answer, false},
    {"sittings", sittings_answer, false},
    {"breakdown", breakdown_answer, false},
    {"tables", tables_answer, false},
    {"shown", shown_answer, false},
    {"seat", seat_answer, false},
    {"players", players_answer, false},
    {"note", note_change, true},
    {"hands", hands_answer, false},
    {"hand", hand_answer, false},
    {"hand", hand_change, true},
    {"tournaments", tournaments_answer, false},
    {"tournament", tournament_answer, false},
    {"leaks", leaks_answer, false},
    {"findings", findings_answer, false},
    {"range", range_answer, false},
    {"drill", drill_answer, false},
    {"trial", trial_answer, false},
    {0},
};

const struct resource *resource_find(const struct resource *list, const char *name, bool changes) {
    while (list->name && (list->changes != changes || strcmp(list->name, name) != 0))
        list++;
    return list->name ? list : NULL;
}
