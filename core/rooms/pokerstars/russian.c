#include "core/rooms/pokerstars/pokerstars.h"

static const struct phrase seating[] = {
    {"Место %d: %l (%m фишек", seat_player},
    {0},
};

// Only a space parts a raise's two amounts, which in chips would pass for one.
static const struct phrase players[] = {
    {": делает фолд", act_fold},
    {": делает чек", act_check},
    {": делает колл %m", act_call},
    {": делает бет %m", act_add},
    {": делает рейз %s %m", act_raise_to},
    {": ставит анте %m", post_ante},
    {": ставит малый блайнд %m", post_small_blind},
    {": ставит большой блайнд %m", post_big_blind},
    {": ставит малый и большой блайнд%s %m", post_both_blinds},
    {": открывает [", show_cards},
    {": не показывает", pass_over},
    {" получил %m (", collect},
    {0},
};

static const struct phrase dealer[] = {
    {"*** ИТОГ ***", open_summary},
    {"*** ВТОР", pass_over}, // a second board
    {"*** %sФЛОП ***", deal_flop},
    {"*** %sТЕРН ***", deal_turn},
    {"*** %sРИВЕР ***", deal_river},
    {"Карты %p [", deal_cards},
    {"Неуравненная ставка (%m) возвращается игроку %p%e", return_bet},
    {"%s сказал%s\"", pass_over},
    {"%s стол", pass_over},
    {"%sтурнир", pass_over},
    {0},
};

static const struct phrase summary[] = {
    {"Место %d: %p", pokerstars_result},
    {"Общий банк %m", state_pot_and_fees},
    {0},
};

static const struct dialect dialect = {.seating = seating,
                                       .players = players,
                                       .dealer = dealer,
                                       .summary = summary,
                                       .more = &pokerstars_english};

const struct language russian = {
    .openings = STRINGS("Раздача "),
    .header_words =
        STRINGS("Турнир ", "Tournament #", "Уровень", "Level", "Холдем", "Hold'em", "Омаха",
                "Omaha", "Стад", "Stud", "Разз", "Razz", "Дро", "Draw", "Безлимитный", "No Limit",
                "Пот-Лимит", "Pot Limit", "Лимит", "Limit", "Хай/Лоу", "Hi/Lo", " ВВ", " ET"),
    .play_money = "словные",
    .dialect = &dialect,
};
