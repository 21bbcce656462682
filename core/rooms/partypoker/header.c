//   $0.05/$0.10 USD NL Texas Hold'em - Saturday, March 14, 21:05:09 EDT 2026
//   $10 USD NL Texas Hold'em - TIME                                (the most one can bring)
//   NL Texas Hold'em $11 USD Buy-in Trny: ID Level: 7  Blinds(300/600) - TIME
//   50/100 Tourney Texas Holdem Game Table (NL) (MTT Tournament #ID) (Buyin $3 + $0.3) - TIME
// and then
//   Table NAME (Real Money) [-- Seat 2 is the button]
#include "core/rooms/partypoker/partypoker.h"
#include "core/rooms/tables.h"
#include "core/rooms/timestamp.h"

static bool is_fixed_limit(struct span game) {
    return !span_has(game, "NL") && !span_has(game, "PL");
}

enum reading partypoker_read_game(struct span line, struct hand *hand, money *small_blind,
                                  struct error *reason) {
    struct match match = {0};
    if (!pattern_match("%l - ", line, NULL, &match))
        return refuse_at(reason, 2, "the header has no date and time, or is not in English");
    if (!timestamp_read_spelled(match.rest, &hand->header.played_at, &hand->header.zone)) {
        error_set(reason, 2, "\"%.*s\" is not a possible date and time, or is not in English",
                  SPAN_ARGS(span_first(match.rest, 60)));
        return READ_REFUSED;
    }
    struct span game = match.texts[0];
    enum reading reading = builder_read_game(hand, game, reason);
    hand->fixed_limit = is_fixed_limit(game);

    // Elsewhere the big blind is left to the posts, which are the surer guide.
    if (pattern_match("%m/%m", game, NULL, &match) ||
        pattern_match("%sBlinds%s%m/%m", game, NULL, &match)) {
        bool blinds = !hand->fixed_limit && hand->header.scope.part[SCOPE_GAME] != GAME_SHORT_DECK;
        builder_set_stakes(hand, blinds ? match.amount : 0, match.currency);
        *small_blind = match.previous_amount;
    } else if (pattern_match("%sStakes%s%m/", game, NULL, &match)) {
        builder_set_stakes(hand, match.amount, CURRENCY_CHIPS);
        *small_blind = match.amount / 2;
    } else if (pattern_match("%m", game, NULL, &match)) {
        builder_set_stakes(hand, 0, match.currency);
    }

    if (!span_mentions(game, "Trny:", "Tourney", "Buy-in"))
        return reading;
    struct span id = game;
    if (!span_skip_past(&id, "Trny:") && !span_skip_past(&id, "Tournament #"))
        id.size = 0;
    id = span_trim(id);
    builder_set_tournament(hand, span_take_digits(&id), FORMAT_TOURNAMENT);
    if (span_skip_past(&game, "Level:")) {
        game = span_trim(game);
        span_take_int(&game, &hand->header.level);
    }
    return reading;
}

bool partypoker_read_table(struct span line, struct hand *hand) {
    struct hand_header *header = &hand->header;
    struct match match = {0};
    if (!pattern_match("Table %l(", line, NULL, &match))
        return false;
    header->table = span_trim(match.texts[0]);
    header->fast_fold = span_mentions(header->table, "fastforward");
    header->scope.part[SCOPE_MONEY] = span_has(match.rest, "Play") ? MONEY_PLAY : MONEY_REAL;
    if (pattern_match("%sSeat %d", match.rest, NULL, &match))
        hand->button_seat = match.number;
    if (header->scope.part[SCOPE_FORMAT] == FORMAT_CASH)
        return true;

    struct span id = header->tournament.size ? header->tournament : last_long_number(header->table);
    header->tournament = id.size ? span_first(id, MAX_ID_SIZE) : span_of("unknown");
    if (pattern_match("%l (", header->table, NULL, &match))
        hand->tournament_name = match.texts[0];
    if (span_mentions(hand->tournament_name, "SPINS", "Sit & Go Hero", "Sit & Go Jackpot"))
        header->scope.part[SCOPE_FORMAT] = FORMAT_SPIN;
    return true;
}
