// PokerTH logs to an SQLite file, whose rows tail/pokerth_log.c writes out as this text:
//   PokerTH log of 2026-03-14 21:05:09, game 1, hand 17: blinds 10/20, button 4
//   Seat 1: NAME (5000) [As Kd]
//   Board: [2c 7d Ks]
//   Round 0, seat 5 posts small blind 10
#include "core/rooms/dialect.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"
#include "core/rooms/timestamp.h"

static size_t find_header(struct span line) {
    return span_find(line, "PokerTH log of ");
}

static enum line_role role_of(struct span line) {
    return span_starts(line, "Round ") ? LINE_RESULT : LINE_PLAIN;
}

static bool seat_with_cards(struct builder *builder, const struct match *match) {
    struct match cards = {.player = builder->hand->player_count, .rest = match->rest};
    if (match->number == 1) // the log's owner, in a network game too
        builder->hand->hero = cards.player;
    return seat_player(builder, match) && show_cards(builder, &cards);
}

// It comes first, but is dealt last.
static bool state_board(struct builder *builder, const struct match *match) {
    cards_read(match->rest, &builder->hand->boards[0]);
    return true;
}

static bool win(struct builder *builder, const struct match *match) {
    return collect(builder, match) && note_ending(builder, match);
}

static bool act(struct builder *builder, const struct match *row) {
    static const struct phrase handlers[] = {
        {"folds", act_fold},
        {"checks", act_check},
        {"calls %m", act_call},
        {"bets %m", act_add},
        {"is all in with %m", act_all_in},
        {"posts small blind %m", post_small_blind},
        {"posts big blind %m", post_big_blind},
        {"wins %s%m", win},
    };
    struct match match = {.player = NOBODY};
    for (int i = 0; i < builder->hand->player_count; i++)
        if (builder->hand->players[i].seat == row->number)
            match.player = i;
    int round;
    if (span_to_int(row->texts[0], FLOP, RIVER, &round))
        builder_deal_board(builder, (enum street)round, 0, span_of(""));
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (pattern_match(handlers[i].pattern, row->rest, NULL, &match))
            return (match.player == NOBODY ? refuse_action : handlers[i].act)(builder, &match);
    return true;
}

static bool read_header(struct span line, struct hand *hand) {
    struct hand_header *header = &hand->header;
    struct match match = {0};
    if (!pattern_match("PokerTH log of %s, game %s, hand %s: blinds %m/%m, button %d", line, NULL,
                       &match))
        return false;
    char started[16] = "";
    for (size_t i = 0, count = 0; i < match.texts[0].size && count + 1 < sizeof started; i++)
        if (is_digit(match.texts[0].data[i]))
            started[count++] = match.texts[0].data[i];
    struct span game = hand_keep_format(hand, "%s-%.*s", started, SPAN_ARGS(match.texts[1]));
    header->id = hand_keep_format(hand, "%.*s-%.*s", SPAN_ARGS(game), SPAN_ARGS(match.texts[2]));
    header->table = span_of("PokerTH");
    header->seats = MAX_SEATS;
    header->big_blind = match.amount;
    builder_set_tournament(hand, game, FORMAT_TOURNAMENT);
    header->scope.part[SCOPE_MONEY] = MONEY_PLAY;
    hand->button_seat = match.number;
    hand->stated_pot = UNSTATED;
    return timestamp_take(&match.texts[0], &header->played_at, &header->zone);
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    static const struct phrase rows[] = {
        {"Round %s, seat %d ", act},
        {"Seat %d: %l (%m)", seat_with_cards},
        {"Board: ", state_board},
        {0},
    };
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    if (!read_header(builder_next_line(&builder, &text), hand))
        return refuse_at(reason, 1, "the hand's row in the log is damaged");
    enum reading reading =
        dialect_read(&(struct dialect){.dealer = rows}, &builder, text, odd_line);
    builder_deal_whole_board(&builder, hand->boards[0]);
    return reading;
}

// Only one copy of the game runs, and it has one table.
static void table_of_hand(const struct hand_header *header, struct span file_name,
                          struct table_key *key) {
    table_by_name_or_id(header, file_name, key);
    table_key_set(key, span_of("PokerTH"), 1);
    key->tournament = false; // one window serves every game
}

const struct room pokerth_room = {
    .id = ROOM_POKERTH,
    .display_name = "PokerTH",
    .site_names = STRINGS("PokerTH"),
    .live = true,
    .framing = {.marks = STRINGS("PokerTH log"),
                .find_header = find_header,
                .role_of = role_of,
                .results = STRINGS("Round ")},
    .transcribe = transcribe,
    .table_of_hand = table_of_hand,
    .windows_folders = FOLDERS("users/*/AppData/Roaming/pokerth/log-files"),
    .home_folders = FOLDERS(".pokerth/log-files", ".config/.pokerth/log-files"),
    .how_to_save_hands = "in PokerTH's settings, under Log Messages, turn on the log and have it "
                         "written after every hand",
};
