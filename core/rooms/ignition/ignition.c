#include "core/rooms/ignition/ignition.h"

#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

#define HERO_TAG "[ME]"

struct reader {
    struct builder builder; // first, so that a line handler can find the rest
    bool has_antes;
    bool marks_streets;
};

static struct reader *reader_of(struct builder *builder) {
    return (struct reader *)builder;
}

static bool in_tournament(const struct hand *hand) {
    return hand->header.tournament.size;
}

// A tournament's seats are listed clockwise, under numbers that stand for the players.
static bool seat_by_position(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    struct match seat = *match;
    seat.number = in_tournament(hand) ? hand->player_count + 1 : match->number;
    if (span_ends(seat.texts[0], HERO_TAG)) {
        seat.texts[0].size -= strlen(HERO_TAG);
        hand->hero = hand->player_count;
    }
    seat.texts[0] = span_trim(seat.texts[0]);
    if (span_is(seat.texts[0], "Dealer"))
        hand->button_seat = seat.number;
    if (!in_tournament(hand))
        builder_set_stakes(hand, 0, match->currency);
    return seat_player(builder, &seat);
}

// The rest of the line is a reason, or cards that were dealt face up.
static bool fold(struct builder *builder, const struct match *match) {
    return act_fold(builder, &(struct match){.player = match->player, .rest = span_of("")});
}

// The total after it may have a dead blind in it.
static bool raise_by(struct builder *builder, const struct match *match) {
    return act_add(
        builder,
        &(struct match){.player = match->player, .amount = match->amount, .rest = span_of("")});
}

static bool post_missed_blinds(struct builder *builder, const struct match *match) {
    bool only_small = match->amount < builder->hand->header.big_blind;
    return only_small ? post_dead(builder, match) : post_both_blinds(builder, match);
}

// A header may still have the level before, or a limit game's bets.
static bool post_stated_big_blind(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    money behind = hand->players[match->player].stack - builder->put_in[match->player];
    if (!builder->big_blind_posted && match->amount < behind)
        hand->header.big_blind = match->amount;
    return post_big_blind(builder, match);
}

// A blind or an ante that takes a whole stack is only called an all-in.
static bool go_all_in(struct builder *builder, const struct match *match) {
    const struct hand *hand = builder->hand;
    struct span name = hand->players[match->player].name;
    if (builder->cards_dealt)
        return act_all_in(builder, match);
    if (reader_of(builder)->has_antes && !builder->put_in[match->player])
        return post_ante(builder, match);
    if (span_is(name, "Big Blind"))
        return post_big_blind(builder, match);
    bool in_small_blind =
        span_is(name, "Small Blind") ||
        (span_is(name, "Dealer") && !builder->small_blind_posted && !builder->big_blind_posted);
    return in_small_blind ? post_small_blind(builder, match) : post_live(builder, match);
}

static bool return_once(struct builder *builder, const struct match *match) {
    return builder->hand->players[match->player].returned == match->amount ||
           return_bet(builder, match);
}

static bool begin_deal(struct builder *builder, const struct match *match) {
    (void)match;
    builder->cards_dealt = true;
    return true;
}

static bool deal_marked_flop(struct builder *builder, const struct match *match) {
    reader_of(builder)->marks_streets = true;
    return deal_flop(builder, match);
}

// A Zone Poker hand may have nothing after this.
static bool end_play(struct builder *builder, const struct match *match) {
    return note_ending(builder, match) && open_summary(builder, match);
}

// Only the oldest hands go on with "| Rake ($3)".
static bool state_pot(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    hand->stated_pot = match->amount;
    for (struct match fee = *match; pattern_match("%s(%m)", fee.rest, NULL, &fee);)
        hand->rake = money_add(MAX(hand->rake, 0), fee.amount);
    return true;
}

static bool state_winnings(struct builder *builder, const struct match *match) {
    builder->hand->players[match->player].stated_winnings = (struct statement){true, match->amount};
    return true;
}

static bool state_board(struct builder *builder, const struct match *match) {
    struct cards board;
    if (!reader_of(builder)->marks_streets && builder_read_cards(builder, match->rest, &board))
        builder_deal_whole_board(builder, board);
    return true;
}

static struct span skip_hero_tag(struct span rest) {
    rest = span_trim(rest);
    span_take(&rest, HERO_TAG);
    return span_trim(rest);
}

static const struct phrase seating[] = {
    {"Seat %d: %l (%m in chips", seat_by_position},
    {0},
};

// A verb may be followed by such as "(timeout)".
static const struct phrase players[] = {
    {": Card dealt to a spot [", show_cards},
    {": Leave(", pass_over},
    {": Fold", fold},
    {": Check", act_check},
    {": Call%s %m", act_call},
    {": Bets%s %m", act_add},
    {": Raises%s %m to ", raise_by},
    {": Raises%s %m", act_raise_to}, // until 2012
    {": All-in(raise%s %m to ", act_all_in},
    {": All-in(raise%s %m", act_raise_to},
    {": All-in%s %m", go_all_in},
    {": %sbets %m", act_add},
    {": raises %m to ", raise_by},
    {": Ante chip %m", post_ante},
    {": Small %slind %m", post_small_blind},
    {": Ante/Small %slind %m", post_small_blind},
    {": Big %slind%s %m", post_stated_big_blind},
    {": Posts chip %m", post_live},
    {": Posts dead chip %m", post_missed_blinds},
    {": Return uncalled portion of bet %m", return_once},
    {": Hand %sesult%s %m", collect},
    {": Ranking %d", finish_in_place},
    {": BOUNTY PRIZE", note_bounty},
    {0},
};

// Whoever comes or goes is named for a position, for none, or for one that has no seat.
static const struct phrase dealer[] = {
    {"*** HOLE CARDS ***", begin_deal},
    {"*** FLOP ***", deal_marked_flop},
    {"*** TURN ***", deal_turn},
    {"*** RIVER ***", deal_river},
    {"*** SUMMARY ***", end_play},
    {"%s(Auto)%e", pass_over},
    {"%sSet d", pass_over},
    {"%s: Does not show", pass_over},
    {"%s: Showdown", pass_over},
    {"%s: Shows", pass_over},
    {"%s: Mucks", pass_over},
    {"%s: Draw for dealer", pass_over},
    {"%s: Prize ", pass_over},
    {"%s: Stand%e", pass_over},
    {"%s: Sit", pass_over},
    {"%s: Re-join", pass_over},
    {"%s: Rebuyin ", pass_over},
    {"%s: Double rebuys ", pass_over},
    {"%s: Addon ", pass_over},
    {"%sSeat s", pass_over},
    {"%sSeat re-join", pass_over},
    {"%sTable deposit ", pass_over},
    {"%sTable %s user", pass_over},
    {"%s Info: ", pass_over},
    {"Card to the table", pass_over},
    {0},
};

static const struct phrase summary[] = {
    {"Total Pot(%m)", state_pot},
    {"Board ", state_board},
    {"Seat%s: %p %m ", state_winnings},
    {"Seat", pass_over},
    {0},
};

static const struct dialect dialect = {.seating = seating,
                                       .players = players,
                                       .dealer = dealer,
                                       .summary = summary,
                                       .after_name = skip_hero_tag};

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    enum { SPIN_SEATS = 3 };
    struct reader reader = {{.hand = hand, .error = reason, .file_name = file_name},
                            .has_antes = span_has(text, "Ante chip") ||
                                         span_has(text, "Ante" NO_BREAK_SPACE "chip")};
    enum reading reading =
        ignition_read_header(builder_next_line(&reader.builder, &text), &reader.builder);
    if (reading != READ_OK)
        return reading;
    hand->stated_pot = hand->rake = UNSTATED;
    hand->uncalled_bets = UNCALLED_MOSTLY_IN_WINNINGS;
    reading = dialect_read(&dialect, &reader.builder, text, odd_line);
    if (!reader.marks_streets && hand->last_street > PREFLOP)
        ignition_divide_streets(hand);
    else
        ignition_drop_repeats(hand);
    if (in_tournament(hand) && hand->player_count <= SPIN_SEATS &&
        span_mentions(file_name, "Jackpot"))
        hand->header.scope.part[SCOPE_FORMAT] = FORMAT_SPIN;
    return reading;
}

const struct room ignition_room = {
    .id = ROOM_IGNITION,
    .display_name = "Ignition",
    .site_names = STRINGS("Ignition", "Bovada", "Bodog", "PaiWangLuo"),
    .renames_everyone = true,
    .framing = {.marks = STRINGS("Hand #", "Hand" NO_BREAK_SPACE),
                .find_header = ignition_find_header,
                .role_of = role_of_marker,
                .results = STRINGS("Seat+%d: ", "Total Pot(", SUMMARY_LINES)},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders = FOLDERS("users/*/Ignition*/Hand History", "users/*/Bovada*/Hand History",
                               "users/*/Bodog*/Hand History"),
    .home_folders =
        FOLDERS("Ignition*/Hand History", "Bovada*/Hand History", "Bodog*/Hand History"),
    .how_to_save_hands = "Ignition, Bovada and Bodog give out your hands a day later; download "
                         "them in the client, under Hand History",
};
