#include "core/stats/tables.h"

#define COLUMN(heading, part, value)                                                               \
    {                                                                                              \
        heading, {                                                                                 \
            { [part] = BIT(value) }                                                                \
        }                                                                                          \
    }
#define ROW(row_name, row_id)                                                                      \
    { .name = row_name, .id = row_id }
#define ROWS(...) ((const struct stat_row[]){__VA_ARGS__, {0}})

static const struct stat_column by_position[] = {
    {.heading = "TOTAL"},
    COLUMN("IP", SPLIT_SIDE, IN_POSITION),
    COLUMN("OOP", SPLIT_SIDE, OUT_OF_POSITION),
    COLUMN("UTG", SPLIT_POSITION, POSITION_UTG),
    COLUMN("MP", SPLIT_POSITION, POSITION_MP),
    COLUMN("CO", SPLIT_POSITION, POSITION_CO),
    COLUMN("BTN", SPLIT_POSITION, POSITION_BTN),
    COLUMN("SB", SPLIT_POSITION, POSITION_SB),
    COLUMN("BB", SPLIT_POSITION, POSITION_BB),
    {0},
};

static const struct stat_column by_street[] = {
    {.heading = "TOTAL"},
    COLUMN("IP", SPLIT_SIDE, IN_POSITION),
    COLUMN("OOP", SPLIT_SIDE, OUT_OF_POSITION),
    COLUMN("FLOP", SPLIT_STREET, FLOP),
    COLUMN("TURN", SPLIT_STREET, TURN),
    COLUMN("RIVER", SPLIT_STREET, RIVER),
    {0},
};

static const struct stat_row initiative[] = {
    {"C-bet, SRP", "cbet_flop", BIT(POT_SINGLE_RAISED), "cbet_turn", "cbet_river"},
    {"C-bet, 3-bet pot", "cbet_flop", BIT(POT_THREE_BET), "cbet_turn", "cbet_river"},
    ROW("Delayed c-bet", "delayed_cbet"),
    ROW("Double delayed c-bet", "double_delayed_cbet"),
    ROW("Donk", "donk"),
    ROW("Probe", "probe"),
    {"Stab", "stab_flop", 0, "probe", "stab_river"},
    ROW("Bet, unopened pot", "river_bet"),
    ROW("Overbet", "overbet"),
    {0},
};

static const struct stat_row reaction[] = {
    {"Fold to c-bet, SRP", "fold_to_cbet_flop", BIT(POT_SINGLE_RAISED), "fold_to_cbet_turn",
     "fold_to_cbet_river"},
    {"Fold to c-bet, 3-bet pot", "fold_to_cbet_flop", BIT(POT_THREE_BET), "fold_to_cbet_turn",
     "fold_to_cbet_river"},
    ROW("Check-raise", "check_raise"),
    ROW("Float", "float"),
    ROW("Fold after call", "fold_after_call"),
    ROW("Fold vs stab", "fold_vs_stab"),
    ROW("Raise vs stab", "raise_vs_stab"),
    {"Fold vs donk / probe", "fold_vs_donk", 0, "fold_vs_probe", NULL},
    {0},
};

const struct stat_table stat_tables[] = {
    {"Profile", 0, by_position, ROWS(ROW("VPIP", "vpip"), ROW("PFR", "pfr"))},
    {"Opening and steal", 0, by_position, ROWS(ROW("RFI", "rfi"), ROW("Steal", "steal"))},
    {"3-bet and squeeze", 0, by_position,
     ROWS(ROW("3-bet", "three_bet"), ROW("3-bet vs steal", "three_bet_vs_steal"),
          ROW("Squeeze", "squeeze"), ROW("Fold to 3-bet", "fold_to_three_bet"))},
    {"4-bet", BIT(FORMAT_CASH), by_position,
     ROWS(ROW("4-bet", "four_bet"), ROW("Fold to 4-bet", "fold_to_four_bet"))},
    {"Short stacks", BIT(FORMAT_TOURNAMENT) | BIT(FORMAT_SPIN), by_position,
     ROWS(ROW("Open-shove", "open_shove"), ROW("Call vs shove", "call_vs_shove"),
          ROW("Limp-fold", "limp_fold"))},
    {"Blind defence", 0, by_position,
     ROWS(ROW("Fold vs steal", "fold_vs_steal"), ROW("Call vs steal", "call_vs_steal"))},
    {"Limp and cold call", 0, by_position,
     ROWS(ROW("Limp", "limp"), ROW("Cold call", "cold_call"), ROW("Iso vs limp", "iso"),
          ROW("Limp-raise", "limp_raise"))},
    {"Initiative", 0, by_street, initiative},
    {"Reaction", 0, by_street, reaction},
    {"Showdown", 0, by_street,
     ROWS(ROW("WWSF", "wwsf"), ROW("WTSD", "wtsd"), ROW("W$SD", "wsd"),
          ROW("Aggression frequency", "afq"), ROW("Aggression factor", "af"))},
    {"Other trackers, preflop", 0, by_position,
     ROWS(ROW("Flops seen", "flops_seen"), ROW("PFR per chance", "pfr_per_chance"),
          ROW("Button steal", "steal_button"), ROW("Any re-raise", "three_bet_any"),
          ROW("Call a raise", "call_preflop_raise"), ROW("Fold BB to steal", "fold_bb_to_steal"),
          ROW("Fold to any 3-bet", "fold_to_three_bet_any"),
          ROW("3-bet when able", "three_bet_able"), ROW("4-bet when able", "four_bet_able"))},
    {"Other trackers, postflop", 0, by_street,
     ROWS(ROW("Aggression per action", "afq_per_action"),
          ROW("Check-raise, any street", "check_raise_any"),
          ROW("Won without showdown", "won_without_showdown"))},
    {0},
};

bool stat_table_cell(const struct stat_row *row, const struct stat_column *column,
                     struct stat_cell *cell) {
    unsigned street = column->split.part[SPLIT_STREET];
    const char *carried = street == BIT(TURN)    ? row->turn
                          : street == BIT(RIVER) ? row->river
                                                 : NULL;
    *cell = (struct stat_cell){stat_find(span_of(carried ? carried : row->id)), column->split};
    cell->split.part[SPLIT_POT_TYPE] = (uint8_t)row->pot_types;
    if (!stat_splits_by(cell->stat, SPLIT_STREET))
        cell->split.part[SPLIT_STREET] = 0;
    return !street || (cell->stat->moment & street);
}

const char *stat_title(const struct statistic *stat) {
    // Those that share a row, or have two.
    static const struct stat_row apart[] = {
        ROW("C-bet flop", "cbet_flop"),
        ROW("C-bet turn", "cbet_turn"),
        ROW("C-bet river", "cbet_river"),
        ROW("Fold to flop c-bet", "fold_to_cbet_flop"),
        ROW("Fold to turn c-bet", "fold_to_cbet_turn"),
        ROW("Fold to river c-bet", "fold_to_cbet_river"),
        ROW("Stab flop", "stab_flop"),
        ROW("Stab river", "stab_river"),
        ROW("Fold vs donk", "fold_vs_donk"),
        ROW("Fold vs probe", "fold_vs_probe"),
        ROW("Bet river", "river_bet"),
    };
    for (size_t i = 0; i < COUNT_OF(apart); i++)
        if (strcmp(apart[i].id, stat->id) == 0)
            return apart[i].name;
    for (const struct stat_table *table = stat_tables; table->name; table++)
        for (const struct stat_row *row = table->rows; row->name; row++)
            if (strcmp(row->id, stat->id) == 0)
                return row->name;
    return stat->id;
}
