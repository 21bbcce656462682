// Open Hand History, the JSON that converters write for sites with no format of their own. Each
// hand is {"ohh": {...}} and names its site, so this format stands for the room "other".
#include "core/rooms/builder.h"
#include "core/rooms/json_fields.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"
#include "core/rooms/timestamp.h"

#define KEY "\"ohh\""

enum { DEEPEST = 16 }; // real hands are seven deep

static size_t find_header(struct span line) {
    for (struct span rest = line; span_skip_past(&rest, KEY);) {
        struct span value = span_trim(rest);
        if (span_take(&value, ":") && (value.size == 0 || span_starts(span_trim(value), "{")))
            return line.size - rest.size - strlen(KEY);
    }
    return SPAN_NONE;
}

// Where the brace before the next "ohh" is, or the key itself if other keys come first.
static size_t find_opening(struct span text, size_t from) {
    for (struct span rest = span_from(text, from); span_skip_past(&rest, KEY);) {
        size_t key = text.size - rest.size - strlen(KEY), at = key;
        while (at > from && strchr(" \t\r\n", text.data[at - 1]))
            at--;
        if ((at > from || from == 0) && span_starts(span_trim(rest), ":"))
            return at > from && text.data[at - 1] == '{' ? at - 1 : key;
    }
    return SPAN_NONE;
}

// The size of the value that starts the text, or SPAN_NONE if it does not end.
static size_t measure(struct span text, int *deepest) {
    bool in_string = false;
    int depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (in_string && c == '\\')
            i++;
        else if (c == '"')
            in_string = !in_string;
        else if (!in_string && (c == '{' || c == '['))
            depth++;
        else if (!in_string && (c == '}' || c == ']') && --depth == 0)
            return i + 1;
        *deepest = MAX(*deepest, depth);
    }
    return SPAN_NONE;
}

static bool next_hand(struct span text, struct frame *frame) {
    if (!frame_by_header_search(text, find_opening, frame))
        return false;
    int deepest = 0;
    size_t size = measure(frame->text, &deepest);
    if (size != SPAN_NONE) {
        frame->text.size = size;
        frame->state = FRAME_WHOLE;
    }
    return true;
}

static struct span keep_at(struct hand *hand, const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? hand_keep_format(hand, "%lld", json_integer_value(value))
                                  : hand_keep(hand, json_span(value));
}

static bool has_flag(const json_t *object, const char *flag) {
    const json_t *flags = json_object_get(object, "flags");
    for (size_t i = 0; i < json_array_size(flags); i++)
        if (span_starts_any_case(json_span(json_array_get(flags, i)), flag))
            return true;
    return false;
}

static void add_cards(struct builder *builder, const json_t *object, struct cards *cards) {
    const json_t *list = json_object_get(object, "cards");
    struct cards one;
    for (size_t i = 0; i < json_array_size(list) && cards->count < MAX_CARDS; i++)
        if (builder_read_cards(builder, json_span(json_array_get(list, i)), &one) && one.count == 1)
            cards->cards[cards->count++] = one.cards[0];
}

static int player_at(const json_t *ohh, const json_t *object, const char *key) {
    const json_t *players = json_object_get(ohh, "players");
    for (size_t i = 0; i < json_array_size(players); i++)
        if (json_equal(json_object_get(json_array_get(players, i), "id"),
                       json_object_get(object, key)))
            return (int)i;
    return NOBODY;
}

// The time is in UTC, unless it ends in an offset such as "+02:00".
static bool read_time(struct span date, int64_t *seconds) {
    return span_find(date, "-") == strlen("2026") &&
           timestamp_take(&date, seconds, &(struct assumed_zone){0}) && !date.size;
}

static enum currency currency_at(const json_t *ohh) {
    struct span code = json_span_at(ohh, "currency");
    bool play_money = !code.size || span_is(code, "XPM") || span_is(code, "PPC") ||
                      span_is(code, "PM") || span_starts_any_case(code, "play");
    return play_money ? CURRENCY_CHIPS : currency_of_code(code);
}

static enum reading read_header(const json_t *ohh, struct hand *hand, struct error *reason) {
    struct hand_header *header = &hand->header;
    const json_t *limit = json_object_get(ohh, "bet_limit");
    header->id = keep_at(hand, ohh, "game_number");
    header->table = keep_at(hand, ohh, "table_name");
    header->seats = json_count_at(ohh, "table_size");
    header->fast_fold = has_flag(ohh, "Fast");
    hand->button_seat = json_count_at(ohh, "dealer_seat");
    hand->cap = json_money_at(limit, "bet_cap");
    builder_set_stakes(hand, json_money_at(ohh, "big_blind_amount"), currency_at(ohh));
    if (json_is_true(json_object_get(ohh, "tournament"))) {
        const json_t *info = json_object_get(ohh, "tournament_info");
        struct span id = keep_at(hand, info, "tournament_number");
        builder_set_tournament(hand, id.size ? id : span_of("unknown"),
                               has_flag(info, "Lottery") ? FORMAT_SPIN : FORMAT_TOURNAMENT);
        hand->tournament_name = keep_at(hand, info, "name");
        hand->knockout = has_flag(info, "Bounty");
    }
    if (!read_time(json_span_at(ohh, "start_date_utc"), &header->played_at))
        return refuse_at(reason, 0,
                         "the hand has no possible start_date_utc, such as 2026-03-14T20:05:09");
    enum reading reading = builder_read_game(hand, json_span_at(ohh, "game_type"), reason);
    hand->fixed_limit = span_is(json_span_at(limit, "bet_type"), "FL");
    return reading;
}

static bool read_players(const json_t *ohh, struct builder *builder) {
    const json_t *players = json_object_get(ohh, "players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        struct match seat = {.number = json_count_at(player, "seat"),
                             .amount = json_money_at(player, "starting_stack"),
                             .texts = {keep_at(builder->hand, player, "name")}};
        builder->hand->knockout |= json_money_at(player, "player_bounty") > 0;
        if (!seat_player(builder, &seat))
            return false;
    }
    builder->hand->hero = player_at(ohh, ohh, "hero_player_id");
    return true;
}

// Every amount is the chips added.
static bool read_action(const json_t *ohh, const json_t *action, struct builder *builder) {
    static const struct {
        const char *name;
        line_handler *act;
    } handlers[] = {
        {"Fold", act_fold},
        {"Check", act_check},
        {"Call", act_call},
        {"Bet", act_add},
        {"Raise", act_add},
        {"Post Ante", post_ante},
        {"Post Dead", post_dead},
        {"Post SB", post_small_blind},
        {"Post BB", post_big_blind},
        {"Straddle", post_live},
        {"Post Extra Blind", post_live},
        {"Dealt Cards", pass_over},
        {"Shows Cards", pass_over},
        {"Mucks Cards", pass_over},
        {"Added Chips", pass_over},
        {"Sits Down", pass_over},
        {"Stands Up", pass_over},
        {"Payout", pass_over},
    };
    struct match match = {.player = player_at(ohh, action, "player_id"),
                          .amount = json_money_at(action, "amount"),
                          .rest = span_of("")};
    struct span name = span_trim(json_span_at(action, "action"));
    if (span_starts_any_case(name, "Add") && span_mentions(name, "Pot"))
        return add_to_pot(builder, &match);
    if (match.player == NOBODY)
        return fail_with(builder->error, "an action has no seated player");
    struct cards cards = {0}, *hole = &builder->hand->players[match.player].hole;
    add_cards(builder, action, &cards);
    if (cards.count > hole->count)
        *hole = cards;
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (span_starts_any_case(name, handlers[i].name))
            return handlers[i].act(builder, &match);
    return fail_with(builder->error, "the action \"%.*s\" is not known",
                     SPAN_ARGS(span_first(name, 40)));
}

// A street that comes again is of a second board, which shares the cards before it.
static void read_street(const json_t *round, struct builder *builder, int *board) {
    static const char *const names[] = {[FLOP] = "Flop", [TURN] = "Turn", [RIVER] = "River"};
    struct cards *boards = builder->hand->boards;
    for (enum street street = FLOP; street <= RIVER; street++) {
        if (!span_starts_any_case(span_trim(json_span_at(round, "street")), names[street]))
            continue;
        if (boards[*board].count >= (int)street + 2 && *board + 1 < MAX_BOARDS) {
            boards[++*board] = boards[0];
            boards[*board].count = street == FLOP ? 0 : (int)street + 1;
        }
        builder_deal_board(builder, street, 0, span_of(""));
        add_cards(builder, round, &boards[*board]);
        boards[*board].count = MIN(boards[*board].count, (int)street + 2);
    }
}

static bool read_rounds(const json_t *ohh, struct builder *builder) {
    const json_t *rounds = json_object_get(ohh, "rounds");
    int board = 0;
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        const json_t *actions = json_object_get(json_array_get(rounds, i), "actions");
        read_street(json_array_get(rounds, i), builder, &board);
        for (size_t j = 0; j < json_array_size(actions); j++)
            if (!read_action(ohh, json_array_get(actions, j), builder))
                return false;
    }
    return true;
}

static bool read_win(const json_t *ohh, const json_t *win, struct builder *builder) {
    struct match match = {.player = player_at(ohh, win, "player_id"),
                          .amount = json_money_at(win, "win_amount")};
    if (match.player == NOBODY)
        return fail_with(builder->error, "a pot is won by someone with no seat");
    struct player *player = &builder->hand->players[match.player];
    struct match paid = {.player = match.player, .amount = json_money_at(win, "cashout_amount")};
    player->cash_out = money_add(player->cash_out, json_money_at(win, "bonus_amount"));
    if (!paid.amount)
        return collect(builder, &match);
    player->forfeited = money_add(player->forfeited, match.amount);
    builder->hand->forfeits_unstated |= !match.amount;
    return cash_out(builder, &paid);
}

static bool read_pots(const json_t *ohh, struct builder *builder) {
    const json_t *pots = json_object_get(ohh, "pots");
    struct hand *hand = builder->hand;
    for (size_t i = 0; i < json_array_size(pots); i++) {
        const json_t *pot = json_array_get(pots, i), *wins = json_object_get(pot, "player_wins");
        hand->stated_pot = money_add(hand->stated_pot, json_money_at(pot, "amount"));
        hand->rake =
            money_add(hand->rake, json_money_at(pot, "rake") + json_money_at(pot, "jackpot"));
        builder->ended = true;
        for (size_t j = 0; j < json_array_size(wins); j++)
            if (!read_win(ohh, json_array_get(wins, j), builder))
                return false;
    }
    return true;
}

// A network's sites share their players, so the network decides where it is one of our rooms.
static bool read_site(const json_t *ohh, struct hand *hand, struct error *reason) {
    struct span network = json_span_at(ohh, "network_name"), site = json_span_at(ohh, "site_name");
    if (room_of_site(network) != ROOM_OTHER || !site.size)
        site = network;
    if (!room_assign(hand, site, reason))
        return false;
    if (has_flag(ohh, "Anonymous") || hand->header.scope.part[SCOPE_ROOM] == ROOM_PARTYPOKER)
        builder_alias_opponents(hand);
    return true;
}

static enum reading read_hand(const json_t *ohh, struct builder *builder) {
    enum reading reading = read_header(ohh, builder->hand, builder->error);
    if (reading != READ_OK)
        return reading;
    bool read = read_players(ohh, builder) && read_rounds(ohh, builder) &&
                read_pots(ohh, builder) && read_site(ohh, builder->hand, builder->error);
    return read ? builder_finish(builder) : READ_REFUSED;
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    (void)odd_line;
    int deepest = 0;
    measure(text, &deepest);
    if (deepest > DEEPEST) {
        error_set(reason, 0, "the JSON is nested more than %d deep", DEEPEST);
        return READ_REFUSED;
    }
    bool bare = span_take(&text, KEY) && span_skip_past(&text, ":");
    json_error_t why;
    json_t *root = json_loadb(text.data, text.size, 0, &why);
    if (!root) {
        error_set(reason, why.line, "the hand is unfinished, or its JSON is damaged: %s", why.text);
        return READ_REFUSED;
    }
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    enum reading reading = read_hand(bare ? root : json_object_get(root, "ohh"), &builder);
    json_decref(root);
    return reading;
}

const struct room other_room = {
    .id = ROOM_OTHER,
    .display_name = "Other sites",
    .framing = {.marks = STRINGS(KEY ":", KEY " "),
                .find_header = find_header,
                .lead_in = "{",
                .next_hand = next_hand},
    .transcribe = transcribe,
    NOT_LIVE,
    .how_to_save_hands = "for another site, have a converter write Open Hand History files, and "
                         "run `pokerhud import` on them",
};
