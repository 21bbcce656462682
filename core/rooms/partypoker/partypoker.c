#include "core/rooms/partypoker/partypoker.h"

#include <inttypes.h>

#include "core/rooms/amounts.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

enum { ALIASES_SINCE = 1560729600 }; // 17 June 2019
enum { ROUNDED_FROM = 1000000000 };  // exports give seven digits of an amount

static size_t find_header(struct span line) {
    return span_find(line, "***** Hand History ");
}

static enum line_role role_of(struct span line) {
    if (span_starts(line, "#Game No") ||
        (span_starts(line, "Game #") && span_ends(line, " starts.")))
        return LINE_LEAD_IN;
    if (span_is(line, "** Summary **"))
        return LINE_SUMMARY;
    if (span_starts(line, "** Dealing "))
        return LINE_STREET;
    return span_has(line, " wins ") && !span_has(line, ": ") ? LINE_RESULT : LINE_PLAIN;
}

// E-mailed hands have the currency's sign only here.
static bool seat_with_sign(struct builder *builder, const struct match *match) {
    struct hand_header *header = &builder->hand->header;
    if (header->scope.part[SCOPE_FORMAT] == FORMAT_CASH && header->currency == CURRENCY_CHIPS)
        header->currency = match->currency;
    return seat_player(builder, match);
}

static bool count_seats(struct builder *builder, const struct match *match) {
    builder->hand->header.seats = match->number;
    return true;
}

// The Mac client runs two winners' lines together.
static bool win(struct builder *builder, const struct match *match) {
    struct match next = *match;
    if (match->rest.size < strlen(" USD")) // the amount may have been cut short
        return true;
    do
        collect(builder, &(struct match){.player = next.player, .amount = next.amount});
    while (pattern_match("%s.%p wins %m", next.rest, builder->hand, &next));
    return note_ending(builder, match);
}

// "balance $8.55, bet $6, collected $8.55, net +$2.55", or "balance $9.95, lost $0.05". What is
// collected includes a cash-out.
static bool state_balance(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    struct match part = {.player = match->player};
    if (pattern_match("%s, bet %m", match->rest, NULL, &part) ||
        pattern_match("%s, lost %m", match->rest, NULL, &part))
        partypoker_mend_rounding(builder, match->player, part.amount);
    if (pattern_match("%s collected %m", match->rest, NULL, &part)) {
        part.amount -= player->cash_out;
        win(builder, &part);
    }
    if (pattern_match("%s, net +%m", match->rest, NULL, &part) ||
        pattern_match("%s, net %m", match->rest, NULL, &part))
        player->stated_net = (struct statement){true, part.amount};
    else if (pattern_match("%s, net -%m", match->rest, NULL, &part) ||
             pattern_match("%s, lost -%m", match->rest, NULL, &part) ||
             pattern_match("%s, lost %m", match->rest, NULL, &part))
        player->stated_net = (struct statement){true, -part.amount};
    player->stated_net.given &= part.amount < ROUNDED_FROM;
    return show_bracketed_cards(builder, match);
}

// Chat, unless all that it says is an amount.
static bool read_remark(struct builder *builder, const struct match *match) {
    struct match said = {0};
    if (pattern_match("%m", match->rest, NULL, &said) && said.amount &&
        said.currency != CURRENCY_CHIPS && said.rest.size <= strlen(" USD."))
        builder_note_unread(builder,
                            (struct span){match->texts[0].data,
                                          match->texts[0].size + strlen(": ") + match->rest.size});
    return true;
}

static bool state_rake(struct builder *builder, const struct match *match) {
    builder->hand->rake = match->amount;
    if (has_amount(match->rest, builder->hand))
        builder_note_unread(builder, match->rest);
    return true;
}

static bool post_late(struct builder *builder, const struct match *match) {
    struct match post = *match;
    return partypoker_add_latecomer(builder, match->texts[0]) &&
           pattern_match("%p", match->texts[0], builder->hand, &post) &&
           (span_has(match->texts[1], "small") ? post_small_blind : post_big_blind)(builder, &post);
}

static const struct phrase seating[] = {
    {"Seat %d: %l ( %m", seat_with_sign},
    {"seat %d: %l ( %m", seat_with_sign},
    {"Seat %d: %l (%m", seat_with_sign},
    {"Seat %d is the button", place_button},
    {"Total number of players : %d/%d", count_seats},
    {"Total number of players", pass_over},
    {"Trny:", pass_over},
    {"Blinds", pass_over},
    {"Stakes", pass_over},
    {0},
};

// An amount comes as "[$1 USD]", "[ $1 USD ]" or "(1)".
static const struct phrase players[] = {
    {" folds", act_fold},
    {" checks", act_check},
    {" calls %s%m", act_call},
    {" bets %s%m", act_add},
    {" raises %m to %m", act_raise_to},
    {" raises %s%m", act_add},
    {" is all-In %s%m", act_all_in},
    {" is all-In", pass_over},
    {" posts ante %s%m", post_ante},
    {" posts small blind %s%m", post_small_blind},
    {" posts big blind + dead %s%m", post_both_blinds},
    {" posts big blind %s%m", post_big_blind},
    {" posts button blind %s%m", post_live},
    {" shows [", show_cards},
    {" doesn't show [", show_cards},
    {" wins %s%m", win},
    {" balance ", state_balance},
    {" Cashed out %sbalance ", state_balance},
    {" Cashout Amount is %m", cash_out},
    {" Cash-out Premium ", pass_over},
    {" opted for cash-out", pass_over},
    {" probabil", pass_over},
    {" finished in %d", finish_in_place},
    {" does not show", pass_over},
    {" will be using ", pass_over},
    {" shows", pass_over},
    {": ", pass_over},
    {0},
};

static const struct phrase dealer[] = {
    {"Dealt to %p [", deal_cards},
    {"** Dealing Flop **%s[", deal_flop},
    {"** Dealing Turn **%s[", deal_turn},
    {"** Dealing River **%s[", deal_river},
    {"** ", pass_over},
    {"Main Pot: %sRake: %m", state_rake},
    {"Main Pot: ", pass_over},
    {"Board: ", pass_over},
    {"Creating ", pass_over},
    {"Player %p finished in %d", finish_in_place},
    {"Side Pot", pass_over},
    {"%s: ", read_remark},
    {"%s is sitting out%p posts big blind [%m", post_big_blind},
    {"%s is sitting out", pass_over},
    {"%s joined the table", pass_over},
    {"%s left the table", pass_over},
    {"%s tournament", pass_over},
    {">You have options ", pass_over},
    {"%s in time", pass_over},
    {"Your time bank ", pass_over},
    {"%s posts %s [%m", post_late},
    {0},
};

static const struct dialect dialect = {.seating = seating, .players = players, .dealer = dealer};

// Hold'em Manager gives all its copies one id, and names the site after the header.
static void note_forum_copy(struct hand *hand) {
    struct hand_header *header = &hand->header;
    header->forum_copy =
        span_starts(header->id, "1111") && span_count(header->id, '1') == header->id.size;
    if (header->forum_copy)
        header->id =
            hand_keep_format(hand, "%.*s-%" PRId64, SPAN_ARGS(header->id), header->played_at);
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    struct span line;
    do
        line = builder_next_line(&builder, &text);
    while (role_of(line) == LINE_LEAD_IN);
    struct match header = {0}, site = {0};
    if (!pattern_match("***** Hand History %s Game %s *****", line, NULL, &header))
        return refuse_at(reason, 1,
                         "this looks like a hand, but it has no whole partypoker header");
    hand->header.id = header.texts[1];
    hand->rake = hand->stated_pot = UNSTATED;
    hand->uncalled_bets = UNCALLED_MOSTLY_IN_WINNINGS;
    hand->forfeits_unstated = true;

    money small_blind = 0;
    enum reading reading =
        partypoker_read_game(builder_next_line(&builder, &text), hand, &small_blind, reason);
    if (reading != READ_OK)
        return reading;
    if (!partypoker_read_table(builder_next_line(&builder, &text), hand))
        return refuse_at(reason, builder.line, "the table's name is missing");
    reading = dialect_read(&dialect, &builder, text, odd_line);
    if (reading != READ_OK)
        return reading;
    if (!partypoker_seat_latecomers(&builder) ||
        !partypoker_post_unstated_blinds(&builder, small_blind))
        return READ_REFUSED;
    note_forum_copy(hand);
    if (pattern_match(" (%s)", header.rest, NULL, &site) &&
        !room_assign(hand, site.texts[0], reason))
        return READ_REFUSED;
    if (hand->header.scope.part[SCOPE_ROOM] == ROOM_PARTYPOKER &&
        (hand->header.played_at >= ALIASES_SINCE || !span_is_number(header.texts[1])))
        builder_alias_opponents(hand);
    return READ_OK;
}

const struct room partypoker_room = {
    .id = ROOM_PARTYPOKER,
    .display_name = "partypoker",
    .site_names = STRINGS("partypoker", "Party Poker"),
    .framing = {.marks = STRINGS("History"),
                .find_header = find_header,
                .lead_in = "#Game No",
                .role_of = role_of,
                .results = STRINGS("%s balance ", "%s shows", "%s show [", "%s does not show",
                                   "%s finished in %d", "Main Pot: ", "Board: ", "%s cashed out")},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders = FOLDERS("Programs/PartyGaming/PartyPoker/HandHistory"), // until 2019
    .home_folders = NO_FOLDERS,
    .how_to_save_hands = "partypoker writes no files and bans HUDs; export your hands from its "
                         "client and run `pokerhud import` on them",
};
