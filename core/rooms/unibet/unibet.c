//   Unibet Hand #ID[, Tournament #ID, BUY-IN] - BLINDS - GAME [- Total prize €4] - UTC CLOCK DATE
//   Table "NAME" 6-max
// or, until 2026 and with no second line,
//   Game #ID: Table NAME - BLINDS - GAME - CLOCK DATE
#include "core/base/text.h"
#include "core/rooms/dialect.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"
#include "core/rooms/unibet/summary.h"

static size_t find_header(struct span line) {
    struct match match;
    if (pattern_match("%sUnibet Hand #%s - %s/", line, NULL, &match) &&
        !span_has(match.texts[1], ":"))
        return match.texts[0].size;
    bool old =
        pattern_match("%sGame #%s: Table ", line, NULL, &match) && span_is_number(match.texts[1]);
    // A word before it is another site's name, but a line cut short may come before it.
    bool branded = old && span_ends(match.texts[0], " ") && span_trim(match.texts[0]).size;
    return old && !branded ? match.texts[0].size : SPAN_NONE;
}

static enum line_role role_of(struct span line) {
    if (span_starts(line, "Table \"") && span_ends(line, "-max"))
        return LINE_TABLE;
    return span_is(line, "*** Summary ***") ? LINE_SUMMARY : role_of_marker(line);
}

static bool name_table(struct builder *builder, const struct match *match) {
    builder->hand->header.table = hand_keep(builder->hand, match->texts[0]);
    builder->hand->header.seats = match->number;
    return true;
}

// The header's blinds have no currency.
static bool take_seat(struct builder *builder, const struct match *match) {
    struct hand *hand = builder->hand;
    if (!hand->header.tournament.size)
        builder_set_stakes(hand, hand->header.big_blind, match->currency);
    if (span_has(match->texts[0], "[" UNIBET_ACCOUNT)) {
        hand->hero = hand->player_count;
        builder->hero_named = true;
    }
    return seat_player(builder, match);
}

static bool take_button(struct builder *builder, const struct match *match) {
    builder->hand->button_seat = builder->hand->players[match->player].seat;
    return true;
}

static bool state_pot(struct builder *builder, const struct match *match) {
    struct match rake;
    builder->hand->stated_pot = match->amount;
    builder->hand->rake = pattern_match("%sRake %m", match->rest, NULL, &rake) ? rake.amount : 0;
    return note_ending(builder, match);
}

static bool state_result(struct builder *builder, const struct match *match) {
    struct player *player = &builder->hand->players[match->player];
    player->stated_bets = (struct statement){true, match->previous_amount};
    player->stated_winnings = (struct statement){true, match->amount};
    return true;
}

static const struct phrase seating[] = {
    {"Table \"%l\" %d-max", name_table},
    {"Seat %d: %l (%m)", take_seat},
    {0},
};

static const struct phrase players[] = {
    {" folds%e", act_fold},
    {" checks%e", act_check},
    {" calls %m", act_call},
    {" bets %m", act_add},
    {" raises %m to %m", act_raise_to},
    {" posts small blind %m", post_small_blind},
    {" posts big blind %m", post_big_blind},
    {" posts %sante %m", post_ante},
    {" posts %sblind %m", post_live},
    {" has the button", take_button},
    {" shows [", show_cards},
    {" mucks", pass_over},
    {" wins %m", collect},
    {0},
};

static const struct phrase dealer[] = {
    {"*** Flop ***", deal_flop},
    {"*** Turn ***", deal_turn},
    {"*** River ***", deal_river},
    {"*** Summary ***", open_summary},
    {"*** %s ***", pass_over},
    {"Dealt to %p [", deal_cards},
    {"Dealt in ", pass_over},
    {"Uncalled bet (%m) returned to %p%e", return_bet},
    {"Uncalled bet %m returned to %p%e", return_bet},
    {0},
};

static const struct phrase summary[] = {
    {"Total pot %m", state_pot},
    {"Seat %d: %p: bet %m and won %m", state_result},
    {0},
};

static const struct dialect dialect = {
    .seating = seating, .players = players, .dealer = dealer, .summary = summary};

// The clock comes before the date.
static bool read_time(struct span text, struct builder *builder) {
    bool utc = span_take(&text, "UTC ");
    struct span clock = span_take_until(&text, ' ');
    struct span time = hand_keep_format(builder->hand, "%.*s %.*s%s", SPAN_ARGS(text),
                                        SPAN_ARGS(clock), utc ? " UTC" : "");
    return builder_read_time(builder->hand, time, 1, builder->error);
}

static enum reading read_header(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match stakes, match;
    if (find_header(line) != 0)
        return refuse_at(builder->error, 1, "this looks like a hand, but it has no Unibet header");
    span_skip_past(&line, "#");
    hand->header.id = span_take_digits(&line);
    if (!pattern_match("%s - %m/%m - ", line, NULL, &stakes) ||
        !pattern_match("%l - ", stakes.rest, NULL, &match))
        return refuse_at(builder->error, 1, "the header has no stakes, or no date and time");
    enum reading reading = builder_read_game(hand, match.texts[0], builder->error);
    if (reading != READ_OK)
        return reading;
    if (!read_time(match.rest, builder))
        return READ_REFUSED;
    hand->header.big_blind = stakes.amount;
    struct span place = stakes.texts[0];
    if (span_take(&place, ", Tournament #"))
        builder_set_tournament(hand, span_take_digits(&place),
                               span_has(match.texts[0], "Total prize") ? FORMAT_SPIN
                                                                       : FORMAT_TOURNAMENT);
    else if (span_take(&place, ": Table "))
        hand->header.table = place;
    return READ_OK;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    enum { SPIN_SEATS = 3 };
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    enum reading reading = read_header(builder_next_line(&builder, &text), &builder);
    if (reading == READ_OK)
        reading = dialect_read(&dialect, &builder, text, odd_line);
    if (reading != READ_OK)
        return reading;
    uint8_t *format = &hand->header.scope.part[SCOPE_FORMAT];
    if (*format == FORMAT_SPIN && hand->header.seats != SPIN_SEATS)
        *format = FORMAT_TOURNAMENT;
    if (builder.hero_named) {
        struct span *name = &hand->players[hand->hero].name;
        struct span own = span_trim(span_first(*name, span_find(*name, "[" UNIBET_ACCOUNT)));
        *name = own.size ? own : *name;
    }
    return READ_OK;
}

const struct room unibet_room = {
    .id = ROOM_UNIBET,
    .display_name = "Unibet",
    .site_names = STRINGS("Unibet"),
    .summaries = &unibet_summaries,
    .framing = {.marks = STRINGS("Hand #", "Game #", "Hand" NO_BREAK_SPACE, "Game" NO_BREAK_SPACE),
                .find_header = find_header,
                .role_of = role_of,
                .results = STRINGS(SUMMARY_LINES)},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders =
        FOLDERS("users/*/*/Unibet Poker/History", "users/*/OneDrive*/*/Unibet Poker/History"),
    .home_folders = FOLDERS("Documents/Unibet Poker/History"),
    .how_to_save_hands =
        "Unibet bans HUDs; export your hands from its client, and run `pokerhud import` on them",
};
