// A hand's first two lines:
//   PokerStars Hand #ID: [Tournament #ID, BUY-IN] GAME [- Level I] (BLINDS) - TIME [TIME ET]
//   Table 'NAME' 6-max [(Play Money)] Seat #3 is the button
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/timestamp.h"

// Cuts the time off the end of the line. A second one, in brackets, is always Eastern Time, while
// the first may be in any zone of the world.
static bool take_time(struct span *line, int64_t *played_at) {
    for (struct span rest = *line; span_skip_past(&rest, " - ");) {
        size_t length = line->size - rest.size - strlen(" - ");
        if (timestamp_take(&rest, played_at)) {
            if (span_skip_past(&rest, "["))
                timestamp_take(&rest, played_at);
            line->size = length;
            return true;
        }
    }
    return false;
}

// A mixed game names the round being played in brackets: "Mixed NLH/PLO (Hold'em No Limit, …)".
static bool read_game(struct span text, struct hand *hand) {
    bool holdem = span_has_any_case(text, "Hold'em") || span_has_any_case(text, "Holdem");
    enum game game;
    if (holdem && !span_has(text, "Swap "))
        game = span_has(text, "6+ ") ? GAME_SHORT_DECK : GAME_HOLDEM;
    else if (span_has_any_case(text, "Omaha") || span_has_any_case(text, "Courchevel"))
        game = GAME_OMAHA;
    else
        return false;
    hand->header.scope.part[SCOPE_GAME] = (uint8_t)game;
    return true;
}

static bool names_other_game(struct span text) {
    static const char *const games[] = {"Stud", "Razz", "Draw", "Badugi", "Fusion", "Swap"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (span_has_any_case(text, games[i]))
            return true;
    return false;
}

// "($0.05/$0.10 USD)", "(50/100)", "($1/$2 - $40 Cap - USD)" or "(Button Blind $2 - Ante $2 USD)",
// after the game's name in a mixed game.
static bool read_stakes(struct span text, struct hand *hand) {
    size_t open = span_find_last(text, "(");
    if (open == SPAN_NONE)
        return false;
    struct span stakes = span_from(text, open + 1);
    size_t slash = span_find_last(stakes, "/");
    if (slash != SPAN_NONE)
        stakes = span_from(stakes, slash + 1);
    else
        span_skip_past(&stakes, "Button Blind ");
    if (!money_take(&stakes, &hand->header.big_blind, &hand->header.currency))
        return false;

    if (span_has(stakes, " CAD")) // which has the same sign as USD
        hand->header.currency = CURRENCY_CAD;

    money cap;
    if (span_take(&stakes, " - ") && money_take(&stakes, &cap, NULL) && span_take(&stakes, " Cap"))
        hand->cap = cap;
    // Limit games mostly state the small and the big bet, and the big blind is the small bet.
    hand->fixed_limit =
        !span_has_any_case(text, "No Limit") && !span_has_any_case(text, "Pot Limit");
    if (hand->fixed_limit)
        hand->header.big_blind /= 2;
    return hand->header.big_blind > 0;
}

// Only bare numbers, as in "21250+3750", are play money. Freerolls and points win real prizes.
static enum money_kind money_of_buy_in(struct span text) {
    money amount;
    enum currency currency;
    bool bare = money_take(&text, &amount, &currency) && currency == CURRENCY_CHIPS &&
                span_take(&text, "+") && money_take(&text, &amount, &currency);
    return bare && !span_starts(span_trim(text), "FPP") ? MONEY_PLAY : MONEY_REAL;
}

static void read_tournament(struct span text, struct hand_header *header) {
    size_t at = span_find_any_case(text, "Tournament #");
    if (at == SPAN_NONE)
        return;
    header->fast_fold |= span_has(span_first(text, at), "Zoom");
    text = span_from(text, at + strlen("Tournament #"));
    header->tournament = span_first(span_take_digits(&text), MAX_ID_SIZE);
    span_take(&text, ",");
    header->scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
    header->scope.part[SCOPE_MONEY] = (uint8_t)money_of_buy_in(span_trim(text));
}

static enum reading refuse(struct error *reason, const char *message) {
    error_set(reason, 1, "%s", message);
    return READ_REFUSED;
}

enum reading pokerstars_read_header(struct span line, struct hand *hand, struct error *reason) {
    struct hand_header *header = &hand->header;
    if (pokerstars_find_header(line) != 0)
        return refuse(reason, span_has(line, "PokerStars")
                                  ? "the hand's header is damaged or not in English; PokerStars "
                                    "sets the language under Settings > Playing History"
                                  : "this looks like a hand, but it has no PokerStars header");

    struct span kind = span_take_until(&line, '#');
    header->fast_fold = span_has_any_case(kind, "Zoom") || span_has_any_case(kind, "Rush");
    struct span id = span_take_digits(&line);
    if (id.size == 0 || id.size > MAX_ID_SIZE || !span_take(&line, ":"))
        return refuse(reason, "the header has no hand number");
    header->id = id;

    // A home game's club may be named anything, a game included.
    line = span_trim(line);
    size_t club_end = span_starts(line, "{") ? span_find_last(line, "}") : SPAN_NONE;
    if (club_end != SPAN_NONE)
        line = span_from(line, club_end + 1);

    if (names_other_game(line)) {
        error_set(reason, 0, "only Hold'em and Omaha are counted");
        return READ_SKIPPED;
    }
    if (!take_time(&line, &header->played_at))
        return refuse(reason, "the header has no date and time");
    if (!read_game(line, hand))
        return refuse(reason, "the header names no game that is known");
    if (!read_stakes(line, hand))
        return refuse(reason, "the header has no stakes");
    header->scope.part[SCOPE_MONEY] = header->currency == CURRENCY_CHIPS ? MONEY_PLAY : MONEY_REAL;
    read_tournament(line, header);
    return READ_OK;
}

bool pokerstars_read_table(struct span line, struct hand *hand, struct error *reason) {
    struct hand_header *header = &hand->header;
    size_t quote = span_take(&line, "Table '") ? span_find_last(line, "'") : SPAN_NONE;
    if (quote == SPAN_NONE || quote > MAX_NAME_SIZE)
        return fail_with(reason, "the table's name is missing");
    header->table = span_first(line, quote);

    line = span_trim(span_from(line, quote + 1));
    if (span_take_int(&line, &header->seats) && (header->seats < 2 || header->seats > MAX_SEATS))
        return fail_with(reason, "a table cannot have %d seats", header->seats);
    if (span_has(line, "(Play Money)"))
        header->scope.part[SCOPE_MONEY] = MONEY_PLAY;
    if (span_skip_past(&line, "Seat #"))
        span_take_int(&line, &hand->button_seat);

    if (header->tournament.size && header->seats == 3)
        header->scope.part[SCOPE_FORMAT] = FORMAT_SPIN;
    return true;
}
