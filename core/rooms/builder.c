#include "core/rooms/builder.h"

#include "core/rooms/timestamp.h"

enum reading refuse_at(struct error *reason, int line, const char *message) {
    error_set(reason, line, "%s", message);
    return READ_REFUSED;
}

// A buy-in such as "$3.26+$0.24" has it too.
static bool says_six_plus(struct span words) {
    for (struct span rest = words; span_skip_past(&rest, "6+");) {
        size_t at = words.size - rest.size - strlen("6+");
        struct span after = rest;
        bool in_number = at > 0 && (is_digit(words.data[at - 1]) || words.data[at - 1] == '.');
        if (!in_number && !money_take(&after, &(money){0}, NULL))
            return true;
    }
    return false;
}

// A mixed game names the round being played after its own name: "HORSE (Razz Limit, …)".
enum reading builder_read_game(struct hand *hand, struct span words, struct error *reason) {
    if (span_mentions(words, "Stud", "Razz", "Draw", "Badugi", "Lowball", "Fusion", "Swap",
                      "Double Hold")) {
        error_set(reason, 0, "only Hold'em and Omaha are counted");
        return READ_SKIPPED;
    }
    enum game game = GAME_HOLDEM;
    if (says_six_plus(words) || span_mentions(words, "Six Plus", "Short Deck", "ShortDeck"))
        game = GAME_SHORT_DECK;
    else if (span_mentions(words, "Hold'em", "Holdem", "Hold’em", "NLH"))
        game = GAME_HOLDEM;
    else if (span_mentions(words, "Omaha", "Courchevel", "PLO"))
        game = GAME_OMAHA;
    else
        return refuse_at(reason, 1, "the header names no game that is known");
    hand->header.scope.part[SCOPE_GAME] = (uint8_t)game;
    hand->hi_lo = game == GAME_OMAHA &&
                  span_mentions(words, "Hi/Lo", "Hi-Lo", "HiLo", "H/L", "OmahaHL", "Omaha8");
    hand->fixed_limit =
        !span_mentions(words, "No Limit", "Pot Limit") && span_mentions(words, "Limit");
    return READ_OK;
}

bool builder_read_time(struct hand *hand, struct span text, int line, struct error *reason) {
    if (timestamp_take(&text, &hand->header.played_at, &hand->header.zone))
        return true;
    if (span_trim(text).size == 0)
        return fail_at(reason, line, "the header has no date and time");
    return fail_at(reason, line, "\"%.*s\" is not a possible date and time",
                   SPAN_ARGS(span_first(text, 60)));
}

void builder_set_stakes(struct hand *hand, money big_blind, enum currency currency) {
    hand->header.big_blind = big_blind;
    hand->header.currency = currency;
    hand->header.scope.part[SCOPE_MONEY] = currency == CURRENCY_CHIPS ? MONEY_PLAY : MONEY_REAL;
}

void builder_set_tournament(struct hand *hand, struct span id, enum format format) {
    hand->header.tournament = span_first(id, MAX_ID_SIZE);
    hand->header.currency = CURRENCY_CHIPS;
    hand->header.scope.part[SCOPE_FORMAT] = (uint8_t)format;
    hand->header.scope.part[SCOPE_MONEY] = MONEY_REAL;
}

bool builder_read_cards(struct builder *builder, struct span text, struct cards *cards) {
    if (cards_read(text, cards))
        return true;
    for (size_t start = 0, end = 0; end <= text.size && !builder->no_card.size; end++) {
        if (end < text.size && !strchr(" ,[]", text.data[end]))
            continue;
        struct span word = {text.data + start, end - start};
        if (word.size && word.size <= strlen("10s") && !strchr("Xx?*-_#(", word.data[0]) &&
            !cards_read(word, &(struct cards){0}))
            builder->no_card = hand_keep(builder->hand, word);
        start = end + 1;
    }
    return false;
}

void builder_note_unread(struct builder *builder, struct span text) {
    struct hand *hand = builder->hand;
    if (!hand->unread_amount[0])
        span_copy(span_trim(text), hand->unread_amount, sizeof hand->unread_amount);
}

bool builder_faces_bet(const struct builder *builder, int player) {
    for (int i = 0; i < builder->hand->player_count; i++)
        if (builder->in_front[i] > builder->in_front[player])
            return true;
    return false;
}

void builder_alias_opponents(struct hand *hand) {
    for (int i = 0; i < hand->player_count; i++)
        hand->players[i].alias = i != hand->hero;
}

// For a header that states none. A big blind who is all-in may have posted less than the whole,
// which then shows in the first call, or in the small blind.
static money posted_big_blind(const struct builder *builder) {
    const struct hand *hand = builder->hand;
    money small = 0, big = 0, called = 0;
    bool may_be_short = true;
    for (int i = 0; i < hand->action_count && !is_aggressive(hand->actions[i].kind); i++) {
        const struct action *action = &hand->actions[i];
        if (action->kind == POST_SMALL_BLIND)
            small = action->amount;
        if (action->kind == ACTION_CALL && action->street == PREFLOP)
            called = MAX(called, action->amount);
        if (action->kind == POST_BIG_BLIND || (action->kind == POST_LIVE && !big)) {
            big = action->amount;
            may_be_short = builder->put_in[action->player] == hand->players[action->player].stack &&
                           big < 2 * small;
        }
    }
    if (!may_be_short)
        return big;
    return called > MAX(big, small) ? called : 2 * small;
}

enum reading builder_finish(struct builder *builder) {
    struct hand *hand = builder->hand;
    struct hand_header *header = &hand->header;
    if (builder->cancelled) {
        error_set(builder->error, 0, "the hand was cancelled");
        return READ_SKIPPED;
    }
    if (!builder->ended)
        return refuse_at(builder->error, 0, "the hand is unfinished: it stops before its result");
    if (builder->no_card.size && !builder->local_cards) {
        error_set(builder->error, 0, "there is no card %.*s", SPAN_ARGS(builder->no_card));
        return READ_REFUSED;
    }
    if (header->table.size > MAX_NAME_SIZE)
        return refuse_at(builder->error, 0, "the table's name is longer than 127 bytes");
    if (header->seats < 0 || header->seats == 1 || header->seats > MAX_SEATS) {
        error_set(builder->error, 0, "a table cannot have %d seats", header->seats);
        return READ_REFUSED;
    }
    if (!header->big_blind)
        header->big_blind = posted_big_blind(builder);
    if (header->big_blind <= 0)
        return refuse_at(builder->error, 0, "the hand has no big blind");
    hand->knockout &= header->scope.part[SCOPE_FORMAT] != FORMAT_CASH;
    return READ_OK;
}
