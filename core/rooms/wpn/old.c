//   Game started at: 2016/8/2 11:17:19
//   Game ID: ID 0.01/0.02 TABLE (Hold'em)
// Amounts have no sign. Only the file's name, "HH20160802 T123456-G1.txt", has a tournament's id.
#include "core/rooms/wpn/wpn.h"

static bool deal_card(struct builder *builder, const struct match *match) {
    struct cards *hole = &builder->hand->players[match->player].hole, dealt;
    if (cards_read(match->rest, &dealt) && dealt.count == 1 && hole->count < MAX_CARDS)
        hole->cards[hole->count++] = dealt.cards[0];
    builder->hand->hero = match->player;
    return true;
}

// A dead blind and a live one are two like lines, and only the size tells them apart.
static bool post_late(struct builder *builder, const struct match *match) {
    return match->amount < builder->hand->header.big_blind ? post_dead(builder, match)
                                                           : post_both_blinds(builder, match);
}

// Before 2015 a jackpot table's fee was taken without a word.
static bool state_pot(struct builder *builder, const struct match *match) {
    enum { JACKPOT_FEE = 25 };
    struct hand *hand = builder->hand;
    struct match fee = {0};
    money rake = pattern_match("%sRake %m", match->rest, NULL, &fee) ? fee.amount : 0;
    hand->stated_pot = match->amount;
    hand->rake = rake;
    if (pattern_match("%sJP fee %m", match->rest, NULL, &fee)) {
        hand->rake += fee.amount;
    } else if (rake && span_mentions(hand->header.table, "JP", "Beast")) {
        hand->rake = UNSTATED;
        hand->jackpot_allowance = JACKPOT_FEE;
    }
    return match->amount ? note_ending(builder, match) : cancel_hand(builder, match);
}

static bool state_result(struct builder *builder, const struct match *match) {
    struct match result = *match;
    result.rest = match->texts[0];
    struct match net;
    struct statement *stated = &builder->hand->players[match->player].stated_net;
    if (pattern_match(". Wins: %m", match->rest, NULL, &net))
        *stated = (struct statement){true, net.amount};
    else if (pattern_match(". Loses: %m", match->rest, NULL, &net))
        *stated = (struct statement){true, -net.amount};
    return show_bracketed_cards(builder, &result) && collect(builder, match);
}

static bool protect_disconnected(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    uint16_t seat = (uint16_t)(1U << hand->players[match->player].seat);
    if (hand->action_count)
        hand->actions[hand->action_count - 1].disconnected |= seat;
    return true;
}

static const struct phrase seating[] = {
    {"Seat %d: %l (%m).", seat_player},
    {"Seat %d is the button", place_button},
    {0},
};

static const struct phrase players[] = {
    {" received a card", pass_over},
    {" received card: ", deal_card},
    {" folds%e", act_fold},
    {" checks%e", act_check},
    {" calls (%m)", act_call},
    {" bets (%m)", act_add},
    {" raises (%m)", act_add},
    {" allin (%m)", act_all_in},
    {" allin%e", protect_disconnected},
    {" is disconnected", pass_over},
    {" caps (%m)", act_cap},
    {" ante (%m)", post_ante},
    {" posts ante (%m)", post_ante},
    {" has small blind (%m)", post_small_blind},
    {" has big blind (%m)", post_big_blind},
    {" posts (%m)", post_late},
    {" straddle (%m)", post_live},
    {" mucks cards", pass_over},
    {0},
};

static const struct phrase dealer[] = {
    {"*** FLOP ***:", deal_flop},
    {"*** TURN ***:", deal_turn},
    {"*** RIVER ***:", deal_river},
    {"Uncalled bet (%m) returned to %p%e", return_bet},
    {"------ Summary ------", open_summary},
    {"Player %s sitting out", pass_over},
    {"Player %s is timed out", pass_over},
    {"Player %s wait BB", pass_over},
    {"Player %s (%m)%e", refuse_action},
    {0},
};

static const struct phrase summary[] = {
    {"Pot: %m", state_pot},
    {"*Player %p %lCollects: %m", state_result},
    {"Player %p %lCollects: %m", state_result},
    {0},
};

static const struct dialect dialect = {.before_name = "Player ",
                                       .seating = seating,
                                       .players = players,
                                       .dealer = dealer,
                                       .summary = summary};

static struct span tournament_of(struct span file_name) {
    while (span_skip_past(&file_name, " T")) {
        struct span id = span_take_digits(&file_name);
        if (id.size && span_starts(file_name, "-G"))
            return id;
    }
    return span_of("");
}

// A tournament's chips must never pass for dollars, so with the file renamed, its name is its id.
static void read_table(struct span table, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match match = {0};
    struct span id = tournament_of(builder->file_name);
    hand->header.table = span_trim(table);
    if (pattern_match("%l, Table %d", table, NULL, &match))
        hand->tournament_name = span_trim(match.texts[0]);
    if (!id.size)
        id = hand->header.table.size ? hand->tournament_name : span_of("unknown");
    if (id.size)
        builder_set_tournament(hand, id, FORMAT_TOURNAMENT);
    else if (span_starts(hand->header.table, "PM "))
        builder_set_stakes(hand, hand->header.big_blind, CURRENCY_CHIPS);
}

enum reading wpn_read_old(struct span header, struct span text, struct builder *builder,
                          int *odd_line) {
    struct hand *hand = builder->hand;
    struct match match = {0};
    span_take(&header, WPN_OLD_HEADER);
    if (!builder_read_time(hand, header, 1, builder->error))
        return READ_REFUSED;
    if (!pattern_match("Game ID: %s %s/%m%l (", builder_next_line(builder, &text), NULL, &match))
        return refuse_at(builder->error, builder->line,
                         "the header has no hand number or no stakes");
    hand->header.id = match.texts[0];
    enum reading reading = builder_read_game(hand, match.rest, builder->error);
    if (reading != READ_OK)
        return reading;
    builder_set_stakes(hand, match.amount, CURRENCY_USD);
    read_table(match.texts[2], builder);
    return dialect_read(&dialect, builder, text, odd_line);
}
