// 888poker, once Pacific Poker. It states neither the rake nor uncalled bets, and writes amounts
// and cards in the client's locale:
//   #Game No : ID
//   ***** 888poker Hand History for Game ID *****
//   $0.01/$0.02 Blinds No Limit Holdem - *** 14 03 2026 21:05:09
//   Table NAME 6 Max (Real Money)    or    Tournament #ID BUY-IN - Table #7 6 Max (Real Money)
#include "core/rooms/dialect.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/pacific/summary.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"
#include "core/rooms/timestamp.h"

#define STARS "***** "

// With nothing between the stars and these words, the hand is partypoker's.
static size_t find_header(struct span line) {
    size_t words = span_find(line, " Hand History for Game ");
    return words == SPAN_NONE ? words : span_find_last(span_first(line, words), STARS);
}

static enum line_role role_of(struct span line) {
    if (span_starts(line, "#Game No"))
        return LINE_LEAD_IN;
    if (span_starts(line, "Total number of players"))
        return LINE_TABLE;
    if (span_is(line, "** Summary **"))
        return LINE_SUMMARY;
    return span_starts(line, "** Dealing ") ? LINE_STREET : LINE_PLAIN;
}

static bool deal_in(struct builder *builder, const struct match *match) {
    (void)match;
    builder->cards_dealt = true;
    return true;
}

// One who folds before the deal has refused a blind, and gets no cards.
static bool fold(struct builder *builder, const struct match *match) {
    return (!builder->cards_dealt && !builder->put_in[match->player]) || act_fold(builder, match);
}

// When a BLAST's time is up there are no blinds, and every stack goes in as an ante.
static bool ante(struct builder *builder, const struct match *match) {
    return (builder->hand->header.big_blind ? post_ante : post_live)(builder, match);
}

// A hand that was only watched has no line for the deal, which follows the big blind.
static bool big_blind(struct builder *builder, const struct match *match) {
    builder->cards_dealt |= builder->deal_unstated;
    return post_big_blind(builder, match);
}

static bool end_play(struct builder *builder, const struct match *match) {
    const struct hand *hand = builder->hand;
    bool only_posts = !hand->action_count || is_post(hand->actions[hand->action_count - 1].kind);
    bool played =
        builder->deal_unstated ? !only_posts || hand->last_street > PREFLOP : builder->cards_dealt;
    return played ? note_ending(builder, match) : cancel_hand(builder, match);
}

// An uncalled bet is mostly left out, but a blind's or an all-in's is collected. When the rake
// could hide it, it has a line of its own.
static bool collect_pot_or_bet(struct builder *builder, const struct match *match) {
    money matched = 0;
    for (int i = 0; i < builder->hand->player_count; i++)
        matched = i == match->player ? matched : MAX(matched, builder->put_in[i]);
    if (match->amount == builder->put_in[match->player] - matched)
        builder->hand->uncalled_bets = UNCALLED_MOSTLY_IN_WINNINGS;
    return collect(builder, match);
}

static const struct phrase seating[] = {
    {"Seat %d: %l ( %m )", seat_player},
    {"Seat %d is the button", place_button},
    {"Total number of players", pass_over},
    {0},
};

static const struct phrase players[] = {
    {" folds%e", fold},
    {" checks%e", act_check},
    {" calls [%m]", act_call},
    {" bets [%m]", act_add},
    {" raises [%m]", act_add},
    {" posts ante [%m]", ante},
    {" posts small blind [%m]", post_small_blind},
    {" posts big blind [%m]", big_blind},
    {" posts dead blind [%m + %m]", post_dead_and_live},
    {" posts straddle [%m]", post_live},
    {" shows [", show_cards},
    {" mucks [", show_cards},
    {" did not show", pass_over},
    {" collected [ %m ]", collect_pot_or_bet},
    {0},
};

static const struct phrase dealer[] = {
    {"Dealt to %p [", deal_cards},
    {"** Dealing down cards **", deal_in},
    {"** Dealing flop **", deal_flop},
    {"** Dealing turn **", deal_turn},
    {"** Dealing river **", deal_river},
    {"** Summary **", end_play},
    {"(Hi: ", pass_over},
    {"(Lo: ", pass_over},
    {"%s folds%e", refuse_action},
    {0},
};

static const struct dialect dialect = {.seating = seating, .players = players, .dealer = dealer};

// Some countries' clients leave out the time. Their files' names still start with the day.
static bool read_time(struct span text, struct builder *builder) {
    struct hand *hand = builder->hand;
    if (text.size)
        return builder_read_time(hand, text, builder->line, builder->error);
    struct span name = builder->file_name;
    struct span day = span_take(&name, "888poker") ? span_take_digits(&name) : text;
    if (day.size == strlen("20260314")) {
        text = hand_keep_format(hand, "%.4s/%.2s/%.2s 0:0", day.data, day.data + 4, day.data + 6);
        timestamp_take(&text, &hand->header.played_at, &hand->header.zone);
    }
    return true;
}

static enum reading read_game(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match match = {0};
    if (!pattern_match("%m/%m Blinds %s - ***", line, NULL, &match))
        return refuse_at(builder->error, builder->line,
                         "the stakes and game are damaged or not in English; 888poker sets the "
                         "language under Settings > Game History");
    builder_set_stakes(hand, match.amount, match.currency);
    hand->jackpot_allowance = span_has(match.texts[0], "Jackpot") ? match.amount : 0;
    if (!read_time(span_trim(match.rest), builder))
        return READ_REFUSED;
    return builder_read_game(hand, match.texts[0], builder->error);
}

static bool read_table(struct span line, struct hand *hand, bool blast) {
    struct hand_header *header = &hand->header;
    struct match match = {0};
    if (!pattern_match("%l (", line, NULL, &match))
        return false;
    bool play_money = span_has(match.rest, "Play");
    struct span name = match.texts[0];
    if (pattern_match("%l %d Max%e", name, NULL, &match)) {
        header->seats = match.number;
        name = match.texts[0];
    }
    if (span_take(&name, "Tournament #")) {
        builder_set_tournament(hand, span_take_digits(&name),
                               blast ? FORMAT_SPIN : FORMAT_TOURNAMENT);
        struct span number =
            span_skip_past(&name, "Table #") ? span_take_digits(&name) : span_of("");
        name = number.size ? hand_keep_format(hand, "%.*s %.*s", SPAN_ARGS(header->tournament),
                                              SPAN_ARGS(number))
                           : span_of("");
    } else if (!span_take(&name, "Table ")) {
        return false;
    }
    header->table = name;
    header->scope.part[SCOPE_MONEY] = play_money ? MONEY_PLAY : MONEY_REAL;
    return true;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    struct span line = builder_next_line(&builder, &text);
    if (role_of(line) == LINE_LEAD_IN)
        line = builder_next_line(&builder, &text);
    struct match header = {0};
    if (!pattern_match(STARS "%s Hand History for Game %s *****", line, NULL, &header))
        return refuse_at(reason, 1, "this looks like a hand, but it has no whole 888poker header");
    hand->header.id = header.texts[1];
    hand->header.fast_fold = span_mentions(header.texts[0], "Snap");
    hand->rake = hand->stated_pot = UNSTATED;
    hand->uncalled_bets = UNCALLED_MOSTLY_LEFT_OUT;

    enum reading reading = read_game(builder_next_line(&builder, &text), &builder);
    if (reading != READ_OK)
        return reading;
    bool blast = span_has(header.texts[0], "BLAST") || span_has(file_name, "BLAST");
    if (!read_table(builder_next_line(&builder, &text), hand, blast))
        return refuse_at(reason, builder.line, "the table's name is missing");
    builder.local_cards = true;
    builder.deal_unstated = !span_has(text, "** Dealing down cards **");
    return dialect_read(&dialect, &builder, text, odd_line);
}

const struct room pacific_room = {
    .id = ROOM_888,
    .display_name = "888poker",
    .site_names = STRINGS("888", "Pacific Poker"),
    .summaries = &pacific_summaries,
    .live = true,
    .framing = {.marks = STRINGS("History"),
                .find_header = find_header,
                .lead_in = "#Game No",
                .role_of = role_of,
                .results = STRINGS("%s collected [", "%s shows [", "%s mucks [", "%s did not show",
                                   "(Hi: ", "(Lo: ")},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders =
        FOLDERS("users/*/*/888poker*/HandHistory", "users/*/OneDrive*/*/888poker*/HandHistory",
                "users/*/AppData/Roaming/PacificPoker/HandHistory"),
    .home_folders = FOLDERS("Documents/888poker*/HandHistory"),
    .how_to_save_hands = "in 888poker's settings, under Game History, turn on keeping your hand "
                         "history and choose English",
};
