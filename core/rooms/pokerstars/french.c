// Many French histories have only their header in French, and a space before each colon.
#include "core/base/text.h"
#include "core/rooms/pokerstars/pokerstars.h"

static struct span skip_space_before_colon(struct span rest) {
    struct span colon = rest;
    bool spaced = span_take(&colon, " ") || span_take(&colon, NO_BREAK_SPACE);
    return spaced && span_starts(colon, ":") ? colon : rest;
}

static const struct phrase seating[] = {
    {"Siège %d: %l (%m en jetons", seat_player}, {"Siège %d : %l (%m en jetons", seat_player},
    {"Place %d: %l (%m en jetons", seat_player}, {"Place %d : %l (%m en jetons", seat_player},
    {"Seat %d : %l (%m in chips", seat_player},  {0},
};

// A verb may have a full stop before its amount.
static const struct phrase players[] = {
    {": se couche", act_fold},
    {": passe", act_fold},
    {": parole", act_check},
    {": suit%s %m", act_call},
    {": mise%s %m", act_add},
    {": relance%s à %m", act_raise_to},
    {": met %spetite%s grosse%s %m", post_both_blinds},
    {": met la petite blind%s %m", post_small_blind},
    {": met la grosse blind%s %m", post_big_blind},
    {": met %sante%s %m", post_ante},
    {": montre [", show_cards},
    {": ne montre pas", pass_over},
    {" a terminé le tournoi %s%d", finish_in_place},
    {" remporte le tournoi", win_tournament},
    {" a remporté %m %spot", collect},
    {" remporte %m %spot", collect},
    {" a gagné %m %spot", collect},
    {0},
};

static const struct phrase dealer[] = {
    {"*** SYNTHÈSE ***", open_summary},
    {"*** RÉSUMÉ ***", open_summary},
    {"*** TOURNANT ***", deal_turn},
    {"*** RIVIÈRE ***", deal_river},
    {"Distribuées à %p [", deal_cards},
    {"Distribuées %p [", deal_cards},
    {"Mise non suivie (%m) %s %p%e", return_bet},
    {"Main annulée", cancel_hand},
    {"%s a dit%s\"", pass_over},
    {"%s la table", pass_over},
    {"%stournoi", pass_over},
    {0},
};

static const struct phrase summary[] = {
    {"Siège %d%s: %p", pokerstars_result},
    {"Place %d%s: %p", pokerstars_result},
    {"Seat %d : %p", pokerstars_result},
    {"Pot total%s %m", state_pot_and_fees},
    {0},
};

static const struct dialect dialect = {
    .seating = seating,
    .players = players,
    .dealer = dealer,
    .summary = summary,
    .more = &pokerstars_english,
    .after_name = skip_space_before_colon,
};

const struct language french = {
    .openings = STRINGS("Main "),
    .header_words = STRINGS("Tournoi ", "Tournament #", "Niveau", "Level"),
    .play_money = "fictif",
    .dialect = &dialect,
};
