// A hand's first two lines:
//   PokerStars Hand #ID: [Tournament #ID, BUY-IN] GAME [- Level I] (BLINDS) - TIME [TIME ET]
//   Table 'NAME' 6-max [(Play Money)] Seat #3 is the button
#include "core/rooms/pokerstars/pokerstars.h"

// Cuts the time off the end of the line. It is the first part that starts with a date.
static struct span take_time(struct span *line) {
    for (struct span rest = *line; span_skip_past(&rest, " - ");) {
        struct span date = rest;
        if (span_take_digits(&date).size && date.size && strchr("/-.", date.data[0]) &&
            span_count(span_first(date, 5), date.data[0]) == 2) {
            line->size -= rest.size + strlen(" - ");
            return rest;
        }
    }
    return span_of("");
}

// "($0.05/$0.10 USD)", "(50/100)", "($1/$2 - $40 Cap - USD)" or "(Button Blind $2 - Ante $2 USD)",
// after the game's name in a mixed game. GGPoker may add the ante: "(50/100(12))".
static bool read_stakes(struct span text, struct hand *hand) {
    size_t slash = span_find_last(text, "/"), open = span_find_last(text, "(");
    if (open == SPAN_NONE)
        return false;
    bool has_blinds = slash != SPAN_NONE && (slash > open || span_ends(text, "))"));
    struct span stakes = span_from(text, (has_blinds ? slash : open) + 1);
    if (!has_blinds)
        span_skip_past(&stakes, "Button Blind ");
    money big_blind, cap;
    enum currency currency;
    if (!money_take(&stakes, &big_blind, &currency))
        return false;
    if (span_has(stakes, " CAD")) // which has the same sign as USD
        currency = CURRENCY_CAD;
    if (span_take(&stakes, " - ") && money_take(&stakes, &cap, NULL) && span_take(&stakes, " Cap"))
        hand->cap = cap;
    // Limit games mostly state the small and the big bet, and the big blind is the small bet.
    builder_set_stakes(hand, hand->fixed_limit ? big_blind / 2 : big_blind, currency);
    return hand->header.big_blind > 0;
}

static int roman_digit(char letter) {
    static const char letters[] = "IVXLC";
    static const int values[] = {1, 5, 10, 50, 100};
    const char *found = memchr(letters, letter, COUNT_OF(values));
    return found ? values[found - letters] : 0;
}

// "Level XIV", or GGPoker's "Level14".
static int level_of(struct span text) {
    size_t at = span_find_last(text, "Level");
    if (at == SPAN_NONE)
        return 0;
    text = span_trim(span_from(text, at + strlen("Level")));
    int level = 0;
    if (span_take_int(&text, &level))
        return level;
    for (size_t i = 0; i < text.size && roman_digit(text.data[i]); i++) {
        int digit = roman_digit(text.data[i]);
        level += i + 1 < text.size && roman_digit(text.data[i + 1]) > digit ? -digit : digit;
    }
    return MAX(level, 0);
}

// Only bare numbers, as in "21250+3750", are play money. Freerolls and points win real prizes.
// A third part is a bounty.
static void read_buy_in(struct span text, struct hand *hand) {
    struct match match = {0};
    if (!pattern_match("%m+%m", span_trim(text), NULL, &match))
        return;
    hand->knockout = span_starts(match.rest, "+");
    if (match.currency == CURRENCY_CHIPS && !span_starts(span_trim(match.rest), "FPP"))
        hand->header.scope.part[SCOPE_MONEY] = MONEY_PLAY;
}

static bool is_of_gg(const struct hand_header *header) {
    return header->scope.part[SCOPE_ROOM] == ROOM_GGPOKER ||
           header->scope.part[SCOPE_ROOM] == ROOM_CLUBGG;
}

// GGPoker names the tournament where PokerStars has the buy-in. The name may hold a game's, so the
// last game named is the one played.
static struct span take_tournament_name(struct span *text) {
    static const char *const games[] = {" Hold'em", " Omaha",     " NLH",
                                        " PLO",     " ShortDeck", " Short Deck"};
    size_t end = 0;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        size_t at = span_find_last(*text, games[i]);
        end = at == SPAN_NONE ? end : MAX(end, at);
    }
    struct span name = span_trim(span_first(*text, end));
    *text = span_from(*text, end);
    return name;
}

// Gives the tournament's id, or nothing for a cash game.
static struct span take_tournament(struct span *line, struct hand *hand) {
    size_t at = span_find_any_case(*line, "Tournament #");
    if (at == SPAN_NONE)
        return span_of("");
    hand->header.fast_fold |= span_has(span_first(*line, at), "Zoom");
    while (at < line->size && !is_digit(line->data[at]))
        at++;
    *line = span_from(*line, at);
    struct span id = span_take_digits(line);
    span_take(line, ",");
    if (is_of_gg(&hand->header))
        hand->tournament_name = take_tournament_name(line);
    return id;
}

// "PokerStars Zoom Hand #ID:" or "Mano n.º ID de Zoom de PokerStars:"
static bool take_id(struct span *line, struct hand_header *header) {
    struct span title = span_take_until(line, ':');
    header->fast_fold = span_mentions(title, "Zoom", "Rush");
    if (!span_skip_past(&title, "#"))
        while (title.size && !is_digit(title.data[0]))
            title = span_from(title, 1);
    header->id = pokerstars_take_id(&title);
    header->fast_fold |= span_starts(header->id, "RC"); // GGPoker's Rush & Cash
    return header->id.size > 0;
}

static enum reading refuse_unknown_header(struct span line, struct error *reason) {
    if (!span_has(line, "PokerStars"))
        return refuse_at(reason, 1, "this looks like a hand, but it has no PokerStars header");
    if (span_mentions(line, "Hand #", "Game #"))
        return refuse_at(reason, 1, "the hand's header is damaged");
    return refuse_at(reason, 1,
                     "the hand is not in English, French, Portuguese, Russian or Spanish; in "
                     "PokerStars, choose English under Settings > Playing History");
}

enum reading pokerstars_read_header(struct span line, struct pokerstars_header found,
                                    struct hand *hand, struct error *reason) {
    struct hand_header *header = &hand->header;
    if (found.brand.start != 0)
        return refuse_unknown_header(line, reason);
    header->scope.part[SCOPE_ROOM] = (uint8_t)found.brand.room;
    if (!take_id(&line, header))
        return refuse_at(reason, 1, "the header has no hand number");
    if (found.language)
        line = language_translate(found.language, line, hand);

    // A home game's club may be named anything, a game included.
    line = span_trim(line);
    size_t club_end = span_starts(line, "{") ? span_find_last(line, "}") : SPAN_NONE;
    if (club_end != SPAN_NONE)
        line = span_from(line, club_end + 1);

    struct span tournament = take_tournament(&line, hand);
    struct span time = take_time(&line);
    enum reading reading = builder_read_game(hand, line, reason);
    if (reading != READ_OK)
        return reading;
    if (!builder_read_time(hand, time, 1, reason))
        return READ_REFUSED;
    if (!read_stakes(span_trim(line), hand))
        return refuse_at(reason, 1, "the header has no stakes");
    if (tournament.size) {
        bool spin = span_mentions(hand->tournament_name, "Spin&Gold", "Spin & Gold");
        builder_set_tournament(hand, tournament, spin ? FORMAT_SPIN : FORMAT_TOURNAMENT);
        read_buy_in(line, hand);
        hand->knockout |= span_mentions(hand->tournament_name, "Bounty");
        header->level = level_of(line);
    }
    return READ_OK;
}

// In any language, the name is in quotes, the size follows it, and the next number is the button's.
bool pokerstars_read_table(struct span line, const struct language *language, struct hand *hand,
                           struct error *reason) {
    struct hand_header *header = &hand->header;
    struct match match;
    if (!span_take(&line, "Table ID ") && !span_take(&line, "Table ") &&
        is_foreign_table_line(line))
        span_take_until(&line, ' ');
    if (!pattern_match("'%l'", line, NULL, &match) && !pattern_match("\"%l\"", line, NULL, &match))
        return fail_with(reason, "the table's name is missing");
    header->table = match.texts[0];

    line = span_trim(match.rest);
    span_take_int(&line, &header->seats);
    if (span_mentions(line, "(Play Money)", language ? language->play_money : NULL))
        header->scope.part[SCOPE_MONEY] = MONEY_PLAY;
    if (pattern_match("%sSeat #%d", line, NULL, &match) ||
        (language && pattern_match("%s%d", line, NULL, &match)))
        hand->button_seat = match.number;

    if (header->tournament.size && header->seats == 3 && !is_of_gg(header))
        header->scope.part[SCOPE_FORMAT] = FORMAT_SPIN;
    return true;
}
