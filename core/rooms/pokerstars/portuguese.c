#include "core/rooms/pokerstars/pokerstars.h"

static const struct phrase seating[] = {
    {"Lugar %d: %l (%m em fichas", seat_player},
    {0},
};

static const struct phrase players[] = {
    {": desiste", act_fold},
    {": passa%e", act_check},
    {": iguala %m", act_call},
    {": aposta %m", act_add},
    {": aumenta %m para %m", act_raise_to},
    {": coloca ante %m", post_ante},
    {": paga o small blind %m", post_small_blind},
    {": paga o big blind %m", post_big_blind},
    {": paga %ssmall %sbig blind%s %m", post_both_blinds},
    {": mostra [", show_cards},
    {": escondeu as cartas [", show_cards},
    {": não mostra a mão", pass_over},
    {": esconde a mão", pass_over},
    {" recebe [", deal_cards},
    {" recebeu %m do pote", collect},
    {" terminou o torneio em %d", finish_in_place},
    {" Acabou o torneio em %d", finish_in_place},
    {" ganhou o torneio", win_tournament},
    {" ganha %spor eliminar", note_bounty},
    {" está ", pass_over},
    {" gastou o tempo", pass_over},
    {" voltou%e", pass_over},
    {0},
};

static const struct phrase dealer[] = {
    {"*** SUMÁRIO ***", open_summary},
    {"*** %s ***", pokerstars_marker},
    {"Aposta não-igualada (%m) voltou para %p%e", return_bet},
    {"Mão cancelada", cancel_hand},
    {"%s disse%s\"", pass_over},
    {"%s mesa", pass_over},
    {"%storneio", pass_over},
    {0},
};

static const struct phrase summary[] = {
    {"Lugar %d: %p", pokerstars_result},
    {"Total pote %m", state_pot_and_fees},
    {0},
};

static const struct dialect dialect = {.seating = seating,
                                       .players = players,
                                       .dealer = dealer,
                                       .summary = summary,
                                       .more = &pokerstars_english};

const struct language portuguese = {
    .openings = STRINGS("Mão ", "M\xE3o "),
    .header_words = STRINGS("Torneio #", "Tournament #", "Nível", "Level"),
    .play_money = "fictício",
    .dialect = &dialect,
};
