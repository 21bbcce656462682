#include "core/rooms/pokerstars/pokerstars.h"

static const struct phrase seating[] = {
    {"Asiento %d: %l (%m en fichas", seat_player},
    {0},
};

static const struct phrase players[] = {
    {": se retira", act_fold},
    {": pasa%e", act_check},
    {": iguala %m", act_call},
    {": apuesta %m", act_add},
    {": sube %m a %m", act_raise_to},
    {": pone la ciega pequeña %m", post_small_blind},
    {": pone la ciega grande %m", post_big_blind},
    {": pone %spequeña y %sgrande %m", post_both_blinds},
    {": pone %sante %m", post_ante},
    {": pone la apuesta inicial %m", post_ante},
    {": muestra [", show_cards},
    {": no muestra su mano", pass_over},
    {": descarta", pass_over},
    {" se lleva %m del bote", collect},
    {0},
};

static const struct phrase dealer[] = {
    {"*** RESUMEN ***", open_summary},
    {"*** %s ***", pokerstars_marker},
    {"Repartidas a %p [", deal_cards},
    {"La apuesta no igualada (%m) ha sido devuelta a %p%e", return_bet},
    {"Mano cancelada", cancel_hand},
    {"%s dijo, \"", pass_over},
    {"%s dijo: \"", pass_over},
    {"%s a la mesa", pass_over},
    {"%storneo", pass_over},
    {"%srecompensa", note_bounty},
    {0},
};

static const struct phrase summary[] = {
    {"Asiento %d: %p", pokerstars_result},
    {"Bote total %m", state_pot_and_fees},
    {0},
};

static const struct dialect dialect = {
    .seating = seating,
    .players = players,
    .dealer = dealer,
    .summary = summary,
};

const struct language spanish = {
    .openings = STRINGS("Mano n."),
    .header_words = STRINGS("Torneo n.", "Tournament #", "Nivel", "Level"),
    .play_money = "ficticio",
    .dialect = &dialect,
};
