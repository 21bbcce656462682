// What a hand's body means. Its wording is in phrases.c.
#include "core/rooms/pokerstars/pokerstars.h"

bool pokerstars_marker(struct builder *builder, const struct match *match) {
    static const char *const streets[] = {[FLOP] = "FLOP", [TURN] = "TURN", [RIVER] = "RIVER"};
    struct span label = match->texts[0];
    for (enum street street = FLOP; street <= RIVER; street++)
        if (span_has(label, streets[street]) && !span_starts(label, "PRE")) {
            int board =
                span_has(label, "THIRD") ? 2 : span_mentions(label, "SECOND", "SEGUND", " 2");
            builder_deal_board(builder, street, board, match->rest);
        }
    return true;
}

// Each amount in brackets is a pot won, unless the words beside it name a cash-out. GGPoker's
// time bank cards are paid for off the table, and change no stack.
static void read_stated_amounts(struct player *player, struct span text) {
    struct span rest = text;
    for (money amount; span_take_until(&rest, '('), rest.size;) {
        struct span words = span_trim(span_first(text, text.size - rest.size - 1));
        if (!money_take(&rest, &amount, NULL) || !span_starts(rest, ")") ||
            span_ends(words, "time bank card") || span_starts(rest, ") from time bank"))
            continue;
        if (span_ends(words, "Cashout Risk"))
            player->stated_cash_out = (struct statement){true, -amount};
        else if (span_ends(words, "Cashout"))
            player->stated_cash_out = (struct statement){true, amount};
        else
            player->stated_winnings =
                (struct statement){true, money_add(player->stated_winnings.amount, amount)};
    }
}

// The body of the hand leaves out mucked cards, and what the cards of a player who cashed out would
// have won.
bool pokerstars_result(struct builder *builder, const struct match *match) {
    int index = match->player;
    struct player *player = &builder->hand->players[index];
    struct span text = match->rest;
    if (player->seat != match->number)
        return true;
    if (!builder->sits_out[index] && !builder->folded[index] && span_has(text, " folded "))
        return fail_with(builder->error, "the fold by %.*s is missing", SPAN_ARGS(player->name));
    if (!builder->folded[index] && !player->cashed_out && span_has(text, "cashed out"))
        return fail_with(builder->error, "the cash-out by %.*s is missing",
                         SPAN_ARGS(player->name));
    read_stated_amounts(player, text);
    struct match won;
    if (player->collected && !player->stated_winnings.given &&
        pattern_match("%s won %m", text, NULL, &won))
        player->stated_winnings = (struct statement){true, won.amount};
    if (player->cashed_out)
        player->forfeited = MAX(player->stated_winnings.amount - player->collected, 0);
    return show_bracketed_cards(builder, match);
}

static const struct dialect *dialect_of(struct pokerstars_header found) {
    if (found.brand.room == ROOM_GGPOKER || found.brand.room == ROOM_CLUBGG)
        return &ggpoker_dialect;
    if (found.brand.room == ROOM_RUN_IT_ONCE)
        return &run_it_once_dialect;
    return found.language ? found.language->dialect : &pokerstars_english;
}

enum reading pokerstars_transcribe(struct span text, struct span file_name, struct hand *hand,
                                   int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    struct span header = builder_next_line(&builder, &text), table;
    struct pokerstars_header found = pokerstars_find_header(header);
    enum reading reading = pokerstars_read_header(header, found, hand, reason);
    if (reading != READ_OK)
        return reading;
    do
        table = builder_next_line(&builder, &text);
    while (span_starts(table, "# ")); // a converter's comment
    if (table.size && !pokerstars_read_table(table, found.language, hand, reason)) {
        reason->line = builder.line;
        return READ_REFUSED;
    }

    reading = dialect_read(dialect_of(found), &builder, text, odd_line);
    if (reading == READ_OK && found.brand.room == ROOM_OTHER &&
        !room_assign(hand, found.brand.name, reason))
        return READ_REFUSED;
    return reading;
}
