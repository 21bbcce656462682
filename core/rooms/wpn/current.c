//   Hand #ID - Holdem(No Limit) - $0.01/$0.02 - TIME UTC
//   NAME 6-max Seat #1 is the button
// or
//   Game Hand #ID - [NAME ]Tournament #ID - Holdem(No Limit) - Level 3 (20.00/40.00)- TIME UTC
//   Table '12' 8-max Seat #3 is the button
#include "core/rooms/summary.h"
#include "core/rooms/wpn/wpn.h"

static bool deal_board(struct builder *builder, const struct match *match) {
    struct span label = match->texts[0];
    enum street street = span_take(&label, "FLOP")    ? FLOP
                         : span_take(&label, "TURN")  ? TURN
                         : span_take(&label, "RIVER") ? RIVER
                                                      : PREFLOP;
    if (street != PREFLOP)
        builder_deal_board(builder, street, span_is(label, " 2"), match->rest);
    return true;
}

static bool state_result(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    struct match won;
    for (struct span rest = match->rest; pattern_match("%sand won %m", rest, NULL, &won);
         rest = won.rest)
        player->stated_winnings =
            (struct statement){true, money_add(player->stated_winnings.amount, won.amount)};
    return show_bracketed_cards(builder, match);
}

// A side pot that nobody contests comes back with the uncalled bet, and the summary counts only
// what the others put in it.
static void separate_side_pot(struct builder *builder, int index) {
    struct hand *hand = builder->hand;
    struct player *player = &hand->players[index];
    money matched = 0, contested = 0, from_others = 0;
    for (int i = 0; i < hand->player_count; i++)
        if (i != index) {
            matched = MAX(matched, builder->put_in[i]);
            contested = builder->folded[i] ? contested : MAX(contested, builder->put_in[i]);
        }
    for (int i = 0; i < hand->player_count; i++)
        from_others += i == index ? 0 : MAX(builder->put_in[i] - contested, 0);
    money own = matched - contested;
    if (!contested || !own || player->returned != builder->put_in[index] - contested + from_others)
        return;
    player->returned -= own + from_others;
    player->collected += own + from_others;
    player->stated_winnings.amount += own;
    hand->stated_pot += own;
}

// Only the summary tells what a hand won without a showdown.
static void complete_winnings(struct builder *builder) {
    for (int i = 0; i < builder->hand->player_count; i++) {
        struct player *player = &builder->hand->players[i];
        if (player->returned)
            separate_side_pot(builder, i);
        if (!player->collected)
            player->collected = player->stated_winnings.amount;
        if (builder->hand->hi_lo && builder->hand->boards[1].count) // it leaves out a shared low
            player->stated_winnings.given = false;
    }
}

static const struct phrase seating[] = {
    {"Seat %d: %l (%m)", seat_player},
    {"Seat %d: ", pass_over}, // one who will play after the button
    {0},
};

static const struct phrase players[] = {
    {" folds%e", act_fold},
    {" checks%e", act_check},
    {" calls %m", act_call},
    {" bets %m", act_add},
    {" raises %m to %m", act_raise_to},
    {" caps %m", act_cap},
    {" posts ante %m", post_ante},
    {" ante %m", post_ante},
    {" posts the small blind %m", post_small_blind},
    {" posts the big blind %m", post_big_blind},
    {" posts dead %m", post_both_blinds},
    {" posts %sstraddle %m", post_live},
    {" straddles %m", post_live},
    {" posts %m", post_live},
    {" shows [", show_cards},
    {" collected %m from ", collect},
    {" does not show", pass_over},
    {" mucks", pass_over},
    {" sits out", pass_over},
    {" waits for ", pass_over},
    {0},
};

static const struct phrase dealer[] = {
    {"*** SUMMARY ***", open_summary}, {"*** %s ***", deal_board},
    {"Main pot ", pass_over},          {"Side pot", pass_over},
    {"Dealt to %p [", deal_cards},     {"Uncalled bet (%m) returned to %p%e", return_bet},
    {"%s folds%e", refuse_action},     {0},
};

static const struct phrase summary[] = {
    {"Seat %d: %p ", state_result},
    {"Total pot %m", state_pot_and_fees},
    {0},
};

static const struct dialect dialect = {
    .seating = seating, .players = players, .dealer = dealer, .summary = summary};

static enum reading read_header(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match match = {0}, tournament = {0}, name;
    span_take(&line, "Game ");
    if (!pattern_match("Hand #%s - ", line, NULL, &match))
        return refuse_at(builder->error, 1, "this looks like a hand, but it has no WPN header");
    hand->header.id = match.texts[0];
    bool in_tournament = pattern_match("%lTournament #%s - ", match.rest, NULL, &tournament);
    if (!pattern_match("%s - %s/%m%s- ", in_tournament ? tournament.rest : match.rest, NULL,
                       &match))
        return refuse_at(builder->error, 1, "the header has no stakes, or no date and time");
    if (!builder_read_time(hand, match.rest, 1, builder->error))
        return READ_REFUSED;
    enum reading reading = builder_read_game(hand, match.texts[0], builder->error);
    builder_set_stakes(hand, hand->fixed_limit ? match.amount / 2 : match.amount, match.currency);
    hand->header.fast_fold = span_has(builder->file_name, "RUSHID");
    if (in_tournament) {
        hand->tournament_name = span_trim(tournament.texts[0]);
        bool spin =
            span_has(builder->file_name, "SPINZID") || span_has(hand->tournament_name, "Spinz");
        builder_set_tournament(hand, tournament.texts[1], spin ? FORMAT_SPIN : FORMAT_TOURNAMENT);
        hand->knockout = named_as_knockout(hand->tournament_name) ||
                         (pattern_match("%sTN-%sGAMETYPE", builder->file_name, NULL, &name) &&
                          named_as_knockout(name.texts[1]));
        if (pattern_match("Level %d", match.texts[1], NULL, &tournament))
            hand->header.level = tournament.number;
    }
    return reading;
}

static bool read_table(struct span line, struct hand *hand) {
    struct match match = {0};
    if (!pattern_match("Table '%l' %d-max", line, NULL, &match) &&
        !pattern_match("%l %d-max", line, NULL, &match))
        return false;
    hand->header.table = match.texts[0];
    hand->header.seats = match.number;
    hand->header.fast_fold |= span_starts(match.texts[0], "Blitz");
    if (pattern_match("%sSeat #%d", match.rest, NULL, &match))
        hand->button_seat = match.number;
    return true;
}

enum reading wpn_read_current(struct span header, struct span text, struct builder *builder,
                              int *odd_line) {
    enum reading reading = read_header(header, builder);
    if (reading != READ_OK)
        return reading;
    if (!read_table(builder_next_line(builder, &text), builder->hand))
        return refuse_at(builder->error, builder->line, "the table's name is missing");
    reading = dialect_read(&dialect, builder, text, odd_line);
    complete_winnings(builder);
    return reading;
}
