// Winamax:
//   Winamax Poker - CashGame - HandId: #ID - Holdem no limit (0.01€/0.02€) - TIME UTC
//   Winamax Poker - Tournament "NAME" buyIn: 1€ + 1€ level: 3 - HandId: #ID - GAME (5/20/40) - TIME
//   Table: 'NAME(TOURNAMENT)#012' 6-max (real money) Seat #3 is the button
#include "core/rooms/dialect.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"
#include "core/rooms/winamax/log.h"
#include "core/rooms/winamax/summary.h"

#define BRAND "Winamax Poker - "

static size_t find_header(struct span line) {
    size_t id = span_find(line, " - HandId: #");
    return id == SPAN_NONE ? id : span_find_last(span_first(line, id + strlen(" - ")), BRAND);
}

static enum line_role role_of(struct span line) {
    return span_starts(line, "Table: '") || span_starts(line, "Table '") ? LINE_TABLE
                                                                         : role_of_marker(line);
}

// Old clients round a large pot to "1.32k".
static bool state_pot(struct builder *builder, const struct match *match) {
    struct match fee;
    if (pattern_match("%sRake %m", match->rest, NULL, &fee))
        builder->hand->rake = fee.amount;
    else if (!span_has(match->rest, "No rake"))
        return true;
    if (span_count(match->rest, '|') > 1)
        state_pot_and_fees(builder, match);
    builder->hand->stated_pot = span_starts(match->rest, " |") ? match->amount : UNSTATED;
    return note_ending(builder, match);
}

// In hi-lo a player has a line for each half.
static bool state_result(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    struct match won;
    if (player->seat == match->number && pattern_match("%swon %m", match->rest, NULL, &won) &&
        (!won.rest.size || span_starts(won.rest, " with")))
        player->stated_winnings =
            (struct statement){true, money_add(player->stated_winnings.amount, won.amount)};
    return show_bracketed_cards(builder, match);
}

// Some clients put both of a latecomer's blinds in the small one's line, and 0 in the big one's.
static bool post_late_small_blind(struct builder *builder, const struct match *match) {
    bool both = match->amount > builder->hand->header.big_blind;
    return (both ? post_both_blinds : post_dead)(builder, match);
}

static bool post_late_big_blind(struct builder *builder, const struct match *match) {
    return !match->amount || post_live(builder, match);
}

// Before the flop, the total raised to counts the player's dead blind too.
static bool raise_to(struct builder *builder, const struct match *match) {
    const struct hand *hand = builder->hand;
    struct match live = *match;
    for (int i = 0; i < hand->action_count && hand->last_street == PREFLOP; i++)
        if (hand->actions[i].kind == POST_DEAD && hand->actions[i].player == match->player)
            live.amount -= hand->actions[i].amount;
    return act_raise_to(builder, &live);
}

// Some clients write a latecomer's two blinds as a raise, before anything else.
static bool post_as_raise(struct builder *builder, const struct match *match) {
    builder->small_blind_posted = true;
    return post_both_blinds(builder, match);
}

static const struct dialect dialect = {
    .seating =
        (const struct phrase[]){
            {"Seat %d: %l (%m", seat_player},
            {"%p raises %m to %m", post_as_raise},
            {0},
        },
    .players =
        (const struct phrase[]){
            {" folds%e", act_fold},
            {" checks%e", act_check},
            {" calls %m", act_call},
            {" bets %m", act_add},
            {" raises %m to %m", raise_to},
            {" posts ante %m", post_ante},
            {" posts small blind %m out of position", post_late_small_blind},
            {" posts big blind %m out of position", post_late_big_blind},
            {" posts small blind %m", post_small_blind},
            {" posts big blind %m", post_big_blind},
            {" posts straddle %m", post_live},
            {" shows [", show_cards},
            {" collected %m from ", collect},
            {" denies ", pass_over},
            {0},
        },
    .dealer =
        (const struct phrase[]){
            {"Dealt to %p [", deal_cards},
            {"*** FLOP ***", deal_flop},
            {"*** TURN ***", deal_turn},
            {"*** RIVER ***", deal_river},
            {"*** SUMMARY ***", open_summary},
            {"%s to Pot: total %m", add_to_pot},
            {"*** ", pass_over},
            {"%s folds%e", refuse_action},
            {0},
        },
    .summary =
        (const struct phrase[]){
            {"Total pot %m", state_pot},
            {"Seat %d: %p ", state_result},
            {"Board: [", pass_over},
            {0},
        },
};

static enum reading read_header(struct span line, struct hand *hand, struct error *reason) {
    struct hand_header *header = &hand->header;
    struct match match = {0}, part = {0};
    if (!pattern_match(BRAND "%l - HandId: #%s - %s (%s) - ", line, NULL, &match))
        return refuse_at(reason, 1, "this looks like a hand, but it has no whole Winamax header");
    header->id = match.texts[1];
    enum reading reading = builder_read_game(hand, match.texts[2], reason);
    if (reading != READ_OK)
        return reading;
    if (!builder_read_time(hand, match.rest, 1, reason))
        return READ_REFUSED;
    if (!pattern_match("%l/%m%e", match.texts[3], NULL, &part))
        return refuse_at(reason, 1, "the header has no stakes");
    builder_set_stakes(hand, hand->fixed_limit ? part.amount / 2 : part.amount, part.currency);

    struct span kind = match.texts[0];
    if (pattern_match("Tournament \"%l\" buyIn: ", kind, NULL, &part)) {
        hand->tournament_name = part.texts[0];
        if (pattern_match("%s level: %d", part.rest, NULL, &part))
            header->level = part.number;
    } else {
        header->fast_fold = span_mentions(kind, "Go Fast", "HOLD-UP", "ESCAPE");
    }
    return READ_OK;
}

static bool read_table(struct span line, struct hand *hand) {
    struct hand_header *header = &hand->header;
    struct match match = {0}, part = {0};
    if (!pattern_match("Table: '%l' %d-max", line, NULL, &match) &&
        !pattern_match("Table '%l' %d-max", line, NULL, &match))
        return false;
    header->table = match.texts[0];
    header->seats = match.number;
    if (hand->tournament_name.size && pattern_match("%l(%s)#", header->table, NULL, &part))
        builder_set_tournament(hand, part.texts[1],
                               span_mentions(hand->tournament_name, "Expresso") &&
                                       header->seats <= 3
                                   ? FORMAT_SPIN
                                   : FORMAT_TOURNAMENT);
    header->scope.part[SCOPE_MONEY] = span_has(match.rest, "play money") ? MONEY_PLAY : MONEY_REAL;
    // Some cash hands leave out the sign, and the room has only ever dealt in euros.
    if (!header->tournament.size && header->scope.part[SCOPE_MONEY] == MONEY_REAL)
        header->currency = CURRENCY_EUR;
    if (pattern_match("%sSeat #%d", match.rest, NULL, &part))
        hand->button_seat = part.number;
    return true;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    enum reading reading = read_header(builder_next_line(&builder, &text), hand, reason);
    if (reading != READ_OK)
        return reading;
    if (!read_table(builder_next_line(&builder, &text), hand))
        return refuse_at(reason, builder.line, "the table's name is missing");
    return dialect_read(&dialect, &builder, text, odd_line);
}

static bool is_made_up(struct span name) {
    return span_starts(name, "Incognito ");
}

const struct room winamax_room = {
    .id = ROOM_WINAMAX,
    .display_name = "Winamax",
    .site_names = STRINGS("Winamax"),
    .is_made_up = is_made_up,
    .summaries = &winamax_summaries,
    .log = &winamax_log,
    .live = true,
    .framing = {.marks = STRINGS("HandId"),
                .find_header = find_header,
                .role_of = role_of,
                .results = STRINGS(SUMMARY_LINES)},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders = FOLDERS("users/*/AppData/Roaming/winamax/documents/accounts/*/history",
                               "users/*/*/Winamax Poker/accounts/*/history",
                               "users/*/OneDrive*/*/Winamax Poker/accounts/*/history"),
    .home_folders = FOLDERS(".config/winamax/documents/accounts/*/history",
                            "Library/Application Support/winamax/documents/accounts/*/history",
                            "Documents/Winamax Poker/accounts/*/history"),
    .how_to_save_hands = "Winamax always saves hands; play one, and its folder appears",
};
