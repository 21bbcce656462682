// What a hand's body means. Its wording is in phrases.c.
#include "core/rooms/pokerstars/pokerstars.h"

bool pokerstars_marker(struct scribe *scribe, const struct match *match) {
    static const char *const streets[] = {[FLOP] = "FLOP", [TURN] = "TURN", [RIVER] = "RIVER"};
    struct span label = match->texts[0];
    for (enum street street = FLOP; street <= RIVER; street++)
        if (span_has(label, streets[street]) && !span_starts(label, "PRE")) {
            int board =
                span_has(label, "THIRD") ? 2 : span_mentions(label, "SECOND", "SEGUND", " 2");
            scribe_deal_board(scribe, street, board, match->rest);
        }
    return true;
}

// The body of the hand leaves out mucked cards, and what the cards of a player who cashed out would
// have won.
bool pokerstars_result(struct scribe *scribe, const struct match *match) {
    int index = match->player;
    struct player *player = &scribe->hand->players[index];
    struct span text = match->rest;
    if (player->seat != match->number)
        return true;
    if (!scribe->sits_out[index] && !scribe->folded[index] && span_has(text, " folded "))
        return fail_with(scribe->error, "the fold by %.*s is missing", SPAN_ARGS(player->name));
    if (!player->cashed_out && span_has(text, "cashed out"))
        return fail_with(scribe->error, "the cash-out by %.*s is missing", SPAN_ARGS(player->name));
    money won = 0;
    for (money amount; player->cashed_out &&
                       (span_skip_past(&text, " won (") || span_skip_past(&text, " ganó ("));)
        if (money_take(&text, &amount, NULL))
            won = money_add(won, amount);
    player->forfeited = MAX(won - player->collected, 0);
    return show_bracketed_cards(scribe, match);
}

bool pokerstars_cash_out(struct scribe *scribe, const struct match *match) {
    struct player *player = &scribe->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = money_add(player->cash_out, match->amount);
    return true;
}

// At GGPoker, one who cashed out and then wins collects the pot, and pays back the difference.
bool pokerstars_pay_for_cash_out(struct scribe *scribe, const struct match *match) {
    struct player *player = &scribe->hand->players[match->player];
    player->cashed_out = true;
    player->cash_out = -money_add(-player->cash_out, match->amount);
    return true;
}

static const struct dialect *dialect_of(enum room_id room, struct span header) {
    if (room == ROOM_GGPOKER)
        return &ggpoker_dialect;
    if (room == ROOM_RUN_IT_ONCE)
        return &run_it_once_dialect;
    return span_starts(header, "Mano") ? &pokerstars_spanish : &pokerstars_english;
}

enum reading pokerstars_transcribe(struct span text, struct span file_name, struct hand *hand,
                                   int *odd_line, struct error *reason) {
    struct scribe scribe = {.hand = hand, .error = reason, .file_name = file_name};
    struct span header = scribe_next_line(&scribe, &text), table;
    enum reading reading = pokerstars_read_header(header, hand, reason);
    if (reading != READ_OK)
        return reading;
    do
        table = scribe_next_line(&scribe, &text);
    while (span_starts(table, "# ")); // a converter's comment
    if (table.size && !pokerstars_read_table(table, hand, reason)) {
        reason->line = scribe.line;
        return READ_REFUSED;
    }

    enum room_id room = hand->header.scope.part[SCOPE_ROOM];
    return dialect_read(dialect_of(room, header), &scribe, text, odd_line);
}
