// PokerStars' format with another header, and a few words of its own:
//   CoinPoker Hand #ID: NLH [BombPot] (₮0.01/₮0.02[/ANTE]) TIME
//   Table 'NAME' 6-max Seat #4 is the button, or Tournament 'NAME' 'ID' 6-max Seat #4 is the button
#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/rooms.h"
#include "core/rooms/summary.h"
#include "core/rooms/tables.h"

#define HEADER "CoinPoker Hand #"

static size_t find_header(struct span line) {
    return span_find(line, HEADER);
}

static enum line_role role_of(struct span line) {
    return span_starts(line, "Tournament '") ? LINE_TABLE : pokerstars_role_of(line);
}

// Its line may come twice.
static bool cash_out_once(struct builder *builder, const struct match *match) {
    const struct player *player = &builder->hand->players[match->player];
    builder->hand->forfeits_unstated = true;
    return player->cash_out == match->amount || cash_out(builder, match);
}

static const struct phrase players[] = {
    {": ALLIN %m", act_all_in},
    {": RETURN %m", return_bet},
    {": posts ante %m", post_ante},
    {": posts auto big blind %m", post_live},
    {": AUTOBB %m", post_live},
    {": STRADDLE %m", straddle_to},
    {" cashed out the hand for %m", cash_out_once},
    {0},
};

static const struct phrase dealer[] = {
    {"Dealt to %p%e", pass_over},
    {"%sSPLASH dropped %m", add_to_pot},
    {0},
};

static const struct phrase summary[] = {
    {"Game ended: ", pass_over},
    {0},
};

static const struct dialect dialect = {
    .players = players, .dealer = dealer, .summary = summary, .more = &pokerstars_english};

// The stacks show that the room's money goes to the winner, though no line says so. How those who
// win unequal pots share it is not known, and so their hand is left in doubt.
static void award_splash(struct hand *hand) {
    money unwon = hand->stated_pot - hand->rake, least = INT64_MAX, most = 0;
    int winners = 0;
    for (int i = 0; i < hand->player_count; i++) {
        money won = hand->players[i].collected;
        unwon -= won;
        winners += won > 0;
        least = won ? MIN(least, won) : least;
        most = MAX(most, won);
    }
    if (unwon != hand->added || most - least > 1)
        return;
    for (struct player *player = hand->players; winners > 0; player++) {
        money share = player->collected ? unwon / winners-- : 0;
        player->collected += share;
        unwon -= share;
    }
}

// Until 2026, a tournament was named here, before its game.
static enum reading read_header(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match match, tournament;
    if (!pattern_match(HEADER "%s: ", line, NULL, &match))
        return refuse_at(builder->error, 1,
                         "this looks like a hand, but it has no CoinPoker header");
    hand->header.id = match.texts[0];
    if (!pattern_match("%l(", match.rest, NULL, &match))
        return refuse_at(builder->error, 1, "the header has no stakes");
    struct span game = match.texts[0];
    if (!pattern_match("%m/%m%s) ", match.rest, NULL, &match))
        return refuse_at(builder->error, 1, "the header has no stakes, or no date and time");
    builder_set_stakes(hand, match.amount, match.currency ? match.currency : CURRENCY_USDT);
    if (pattern_match("Tournament #%s,", game, NULL, &tournament))
        builder_set_tournament(hand, tournament.texts[0], FORMAT_TOURNAMENT);
    span_take(&match.rest, "- ");
    enum reading reading = builder_read_game(hand, game, builder->error);
    if (reading == READ_OK && !builder_read_time(hand, match.rest, 1, builder->error))
        return READ_REFUSED;
    return reading;
}

static bool read_table(struct span line, struct hand *hand) {
    struct match match;
    if (pattern_match("Tournament '%l' '", line, NULL, &match)) {
        hand->header.table = hand->tournament_name = match.texts[0];
        hand->knockout = named_as_knockout(hand->tournament_name);
        builder_set_tournament(hand, span_take_until(&match.rest, '\''), FORMAT_TOURNAMENT);
    } else if (pattern_match("Table '%l'", line, NULL, &match)) {
        hand->header.table = match.texts[0];
    } else {
        return false;
    }
    line = span_trim(match.rest);
    span_take_int(&line, &hand->header.seats);
    if (pattern_match("%sSeat #%d", line, NULL, &match))
        hand->button_seat = match.number;
    return true;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    enum reading reading = read_header(builder_next_line(&builder, &text), &builder);
    if (reading != READ_OK)
        return reading;
    if (!read_table(builder_next_line(&builder, &text), hand))
        return refuse_at(reason, builder.line, "the table's name is missing");
    reading = dialect_read(&dialect, &builder, text, odd_line);
    for (int i = 0; i < hand->player_count; i++) // a seat's line may name only its first pot
        hand->players[i].stated_winnings.given = false;
    if (hand->added)
        award_splash(hand);
    return reading;
}

const struct room coinpoker_room = {
    .id = ROOM_COINPOKER,
    .display_name = "CoinPoker",
    .site_names = STRINGS("CoinPoker", "Coin Poker"),
    .renames_everyone = true,
    .framing = {.marks = STRINGS("Hand #", "Hand" NO_BREAK_SPACE),
                .find_header = find_header,
                .role_of = role_of,
                .results = STRINGS(SUMMARY_LINES, "%s Board [", "Hand was run ", "Game ended: ")},
    .transcribe = transcribe,
    .how_to_save_hands =
        "CoinPoker writes no files; have it e-mail your hands, and run `pokerhud import` on them",
    NOT_LIVE,
};
