// What a game's XML means.
#include <stdlib.h>

#include "core/rooms/ipoker/ipoker.h"
#include "core/rooms/tables.h"

enum { SITS_OUT = 8, SITS_IN = 9 }; // types of action

static struct span field(const struct ipoker_game *game, enum ipoker_field which) {
    return span_of(game->fields[which]);
}

// "Holdem NL €0.05/€0.10". Some clients name no game, and only the number of cards tells.
static enum reading read_game_type(const struct ipoker_game *game, struct hand *hand,
                                   struct error *reason) {
    struct span type = field(game, FIELD_GAME_TYPE);
    enum reading reading = builder_read_game(hand, type, reason);
    if (reading == READ_REFUSED && game->pocket_size >= 2)
        reading =
            builder_read_game(hand, span_of(game->pocket_size >= 4 ? "Omaha" : "Holdem"), reason);
    hand->fixed_limit |= span_has(type, " L ") || span_ends(type, " L");

    size_t slash = span_find_last(type, "/");
    money big_blind = slash == SPAN_NONE
                          ? ipoker_amount(field(game, FIELD_BIG_BLIND))
                          : ipoker_amount(span_from(type, slash + 1)) / (hand->fixed_limit ? 2 : 1);
    struct span code = field(game, FIELD_TABLE_CURRENCY);
    struct match sign = {0};
    if (!code.size && slash != SPAN_NONE)
        pattern_match("/%m", span_from(type, slash), NULL, &sign);
    enum currency currency = sign.currency
                                 ? sign.currency
                                 : currency_of_code(code.size ? code : field(game, FIELD_CURRENCY));
    builder_set_stakes(hand, big_blind, currency);
    return reading;
}

// Older files have no code for a tournament, but its table's name ends with a number.
static struct span tournament_id(const struct ipoker_game *game, struct hand *hand) {
    struct span table = hand->header.table;
    if (field(game, FIELD_TOURNAMENT_CODE).size)
        return hand_keep(hand, field(game, FIELD_TOURNAMENT_CODE));
    struct span id = last_long_number(table);
    return id.size ? id : table;
}

static void read_session(const struct ipoker_game *game, struct hand *hand) {
    struct hand_header *header = &hand->header;
    struct span size = field(game, FIELD_TABLE_SIZE);
    span_take_int(&size, &header->seats);
    header->table = hand_keep(hand, field(game, FIELD_TABLE_NAME));
    hand->tournament_name = hand_keep(hand, field(game, FIELD_TOURNAMENT_NAME));
    if (hand->tournament_name.size || field(game, FIELD_TOURNAMENT_CODE).size ||
        field(game, FIELD_PLACE).size) {
        bool spin = span_mentions(hand->tournament_name, "Twister", "Spins") ||
                    span_mentions(header->table, "Twister", "Spins");
        builder_set_tournament(hand, tournament_id(game, hand),
                               spin ? FORMAT_SPIN : FORMAT_TOURNAMENT);
    } else {
        header->table = span_trim(span_first(header->table, span_find_last(header->table, ", ")));
        header->fast_fold = span_mentions(header->table, "Speed Poker");
    }
    if (span_mentions(field(game, FIELD_MODE), "fun", "play"))
        header->scope.part[SCOPE_MONEY] = MONEY_PLAY;

    for (int i = 0; i < hand->player_count; i++)
        if (span_equals(hand->players[i].name, field(game, FIELD_NICKNAME)))
            hand->hero = i;
}

// Each player's actions are listed together, and numbered in the order played.
static int in_order_played(const void *left, const void *right) {
    const struct ipoker_action *a = left, *b = right;
    return a->round != b->round ? a->round - b->round : a->number - b->number;
}

static bool plays_later(const struct ipoker_game *game, const struct ipoker_action *action) {
    for (const struct ipoker_action *later = action + 1; later < game->actions + game->action_count;
         later++)
        if (later->player == action->player && later->type != SITS_OUT && later->type != SITS_IN)
            return true;
    return false;
}

// One who leaves with chips in the pot and more behind has folded, unless they go on to win it.
static bool sit_out(struct builder *builder, const struct ipoker_game *game,
                    const struct ipoker_action *action) {
    int index = action->player;
    if (index == NOBODY || !builder->put_in[index] || builder->folded[index])
        return true;
    const struct player *player = &builder->hand->players[index];
    return player->collected || builder->put_in[index] >= player->stack ||
           plays_later(game, action) ||
           act_fold(builder, &(struct match){.player = index, .rest = span_of("")});
}

static bool play(struct builder *builder, const struct ipoker_game *game,
                 const struct ipoker_action *action) {
    static line_handler *const handlers[] = {
        [0] = act_fold,   [1] = post_small_blind, [2] = post_big_blind, [3] = act_call,
        [4] = act_check,  [5] = act_add,          [6] = act_add,        [7] = act_all_in,
        [15] = post_ante, [23] = act_raise_to,
    };
    line_handler *act = (size_t)action->type < COUNT_OF(handlers) ? handlers[action->type] : NULL;
    struct match match = {.player = action->player, .amount = action->amount, .rest = span_of("")};
    if (action->round > 1)
        builder_deal_board(builder, (enum street)MIN(action->round - 1, RIVER), 0, span_of(""));
    if (action->type == SITS_OUT || action->type == SITS_IN)
        return sit_out(builder, game, action);
    if (!act)
        return fail_with(builder->error, "an action is of type %d, which is not known",
                         action->type);
    if (action->player == NOBODY)
        return fail_with(builder->error, "an action has no seated player");
    // One who folds before the deal has refused a blind, and gets no cards.
    if (act == act_fold && action->round == 0 && !builder->put_in[action->player])
        return true;
    // The total stated for one who raised counts some chips twice.
    builder->hand->players[action->player].stated_bets.given &= act != act_raise_to;
    return act(builder, &match);
}

enum reading ipoker_transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    (void)odd_line;
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name, .ended = true};
    struct ipoker_game game = {0};
    if (!ipoker_parse(text, &game, &builder))
        return READ_REFUSED;
    enum reading reading = read_game_type(&game, hand, reason);
    if (reading != READ_OK)
        return reading;
    struct span date = field(&game, FIELD_START_DATE);
    if (date.size && !builder_read_time(hand, date, 0, reason))
        return READ_REFUSED;
    read_session(&game, hand);
    hand->rake = game.rake ? game.rake : UNSTATED;
    hand->stated_pot = UNSTATED;
    hand->uncalled_bets = field(&game, FIELD_CLIENT_VERSION).size ? UNCALLED_MOSTLY_LEFT_OUT
                                                                  : UNCALLED_MOSTLY_IN_WINNINGS;

    qsort(game.actions, (size_t)game.action_count, sizeof *game.actions, in_order_played);
    for (int i = 0; i < game.action_count; i++)
        if (!play(&builder, &game, &game.actions[i]))
            return READ_REFUSED;
    builder_deal_whole_board(&builder, game.board);
    return builder_finish(&builder);
}
