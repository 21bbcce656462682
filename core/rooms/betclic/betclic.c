// Betclic's own format, since it left iPoker in 2024. The header is a field to a line, and each
// action has its time of day.
#include "core/base/text.h"
#include "core/rooms/dialect.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/summary.h"
#include "core/rooms/tables.h"

#define HEADER "*** HEADER ***"

enum field {
    MODE,
    GAME,
    NAME,
    GAME_ID,
    HAND_ID,
    TIME,
    TABLE_ID,
    BLINDS,
    POT,
    RAKE,
    BUY_IN,
    FIELDS
};

struct reader {
    struct builder builder;     // first, so that a line handler can find the rest
    int small_blind, big_blind; // as the seats are tagged; or NOBODY
};

static struct reader *reader_of(struct builder *builder) {
    return (struct reader *)builder;
}

static size_t find_header(struct span line) {
    return span_find(line, HEADER);
}

// "Seat 2: Ada (€10.00) [BTN SB Hero]"
static bool seat_with_tags(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    struct span tags = match->rest;
    span_skip_past(&tags, ")");
    if (span_has(tags, "BTN"))
        hand->button_seat = match->number;
    if (span_has(tags, "SB"))
        reader_of(builder)->small_blind = hand->player_count;
    if (span_has(tags, "BB"))
        reader_of(builder)->big_blind = hand->player_count;
    if (span_has(tags, "Hero"))
        hand->hero = hand->player_count;
    return seat_player(builder, match);
}

// A newcomer's blinds are written as the regular ones are, and may come before them.
static bool post_small(struct builder *builder, const struct match *match) {
    const struct reader *reader = reader_of(builder);
    bool regular = match->player == reader->small_blind || reader->big_blind == NOBODY;
    return regular ? post_small_blind(builder, match) : post_dead(builder, match);
}

static bool post_big(struct builder *builder, const struct match *match) {
    const struct reader *reader = reader_of(builder);
    bool regular = match->player == reader->big_blind || reader->big_blind == NOBODY;
    return regular ? post_big_blind(builder, match) : post_live(builder, match);
}

static bool win_pot(struct builder *builder, const struct match *match) {
    return note_ending(builder, match) && collect(builder, match);
}

static bool finish_with_prize(struct builder *builder, const struct match *match) {
    builder->hand->players[match->player].prize = match->amount;
    return finish_in_place(builder, match);
}

static bool finish_with_unknown_prize(struct builder *builder, const struct match *match) {
    builder->hand->entry_cost = 0;
    return finish_in_place(builder, match);
}

static const struct phrase seating[] = {
    {"Seat %d: %l (%m", seat_with_tags},
    {0},
};

static const struct phrase players[] = {
    {": [", show_cards},
    {" shows [", show_cards},
    {" mucks [", show_cards},
    {" mucks", pass_over},
    {0},
};

#define ACTION(words) "%d:%d:%d - %p: " words

static const struct phrase dealer[] = {
    {ACTION("Folds%e"), act_fold},
    {ACTION("Checks%e"), act_check},
    {ACTION("Calls %m"), act_call},
    {ACTION("Bets %m"), act_add},
    {ACTION("Raises to %m"), act_raise_to},
    {ACTION("Posts SB %m"), post_small},
    {ACTION("Posts BB %m"), post_big},
    {ACTION("Posts Ante %m"), post_ante},
    {ACTION("%sStraddle %m"), straddle_to},
    {ACTION("Returns %s%m"), return_bet},
    {"%d:%d:%d - %l: Sits ", pass_over},
    {"%d:%d:%d - %l: Disconnected", pass_over},
    {"%d:%d:%d - %l: Reconnected", pass_over},
    {"*** FLOP ***", deal_flop},
    {"*** TURN ***", deal_turn},
    {"*** RIVER ***", deal_river},
    {"*** SUMMARY ***", open_summary},
    {"*** %s ***", pass_over},
    {0},
};

static const struct phrase summary[] = {
    {"%p wins %spot %sof %m", win_pot},
    {"%p wins %sount", note_bounty},
    {"%p finished %d%s and wins %m EUR%e", finish_with_prize},
    {"%p finished %d%s and wins ", finish_with_unknown_prize},
    {"%p finished %d", finish_in_place},
    {0},
};

static const struct dialect dialect = {
    .seating = seating, .players = players, .dealer = dealer, .summary = summary};

// Up to the line that opens the seats.
static void take_fields(struct builder *builder, struct span *text, struct span *fields) {
    static const char *const labels[FIELDS] = {
        "Game Mode:", "Game Type:", "Game Name:", "Game ID:", "Hand ID:", "Date & Time:",
        "Table ID:",  "Blinds:",    "Total Pot:", "Rake:",    "Buy In:"};
    for (struct span line;
         (line = builder_next_line(builder, text)).size && !span_starts(line, "***");)
        for (enum field field = 0; field < FIELDS; field++)
            if (span_take(&line, labels[field]))
                fields[field] = span_trim(line);
}

static money amount_in(struct span text) {
    money amount;
    return money_take(&text, &amount, NULL) ? amount : UNSTATED;
}

static enum reading read_header(struct builder *builder, const struct span *fields) {
    struct hand *hand = builder->hand;
    struct match match;
    hand->header.id = fields[HAND_ID];
    hand->header.table = fields[TABLE_ID];
    enum reading reading = builder_read_game(hand, fields[GAME], builder->error);
    if (reading != READ_OK)
        return reading;
    if (!builder_read_time(hand, fields[TIME], 1, builder->error))
        return READ_REFUSED;
    if (!pattern_match("%m/%m", fields[BLINDS], NULL, &match))
        return refuse_at(builder->error, 1, "the header has no stakes");
    builder_set_stakes(hand, match.amount, match.currency);
    hand->stated_pot = amount_in(fields[POT]);
    hand->rake = amount_in(fields[RAKE]);
    if (!span_mentions(fields[MODE], "Cash")) {
        builder_set_tournament(hand, fields[GAME_ID],
                               span_mentions(fields[MODE], "Spin") ? FORMAT_SPIN
                                                                   : FORMAT_TOURNAMENT);
        hand->tournament_name = fields[NAME];
        hand->knockout = named_as_knockout(fields[NAME]);
        // Any other may have re-entries and bounties, of which one hand says nothing.
        if (hand->header.scope.part[SCOPE_FORMAT] == FORMAT_SPIN &&
            pattern_match("%m%e", fields[BUY_IN], NULL, &match) && match.currency == CURRENCY_EUR) {
            hand->entry_cost = match.amount;
            hand->entry_currency = match.currency;
        }
    } else if (pattern_match("%l %d Max", fields[NAME], NULL, &match)) {
        hand->header.seats = match.number;
    }
    return READ_OK;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct reader reader = {
        {.hand = hand, .error = reason, .file_name = file_name}, NOBODY, NOBODY};
    struct span fields[FIELDS];
    for (enum field field = 0; field < FIELDS; field++)
        fields[field] = span_of("");
    if (!span_is(builder_next_line(&reader.builder, &text), HEADER))
        return refuse_at(reason, 1, "this looks like a hand, but it has no Betclic header");
    take_fields(&reader.builder, &text, fields);
    enum reading reading = read_header(&reader.builder, fields);
    return reading == READ_OK ? dialect_read(&dialect, &reader.builder, text, odd_line) : reading;
}

const struct room betclic_room = {
    .id = ROOM_BETCLIC,
    .display_name = "Betclic",
    .site_names = STRINGS("Betclic"),
    .framing = {.marks = STRINGS("HEADER"),
                .find_header = find_header,
                .role_of = role_of_marker,
                .results = STRINGS("%s wins %spot ", "%s finished %d")},
    .transcribe = transcribe,
    .how_to_save_hands = "Betclic writes no files; export your hands from its client, and run "
                         "`pokerhud import` on them",
    NOT_LIVE,
};
