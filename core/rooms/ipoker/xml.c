#include <ctype.h>
#include <expat.h>

#include "core/rooms/ipoker/ipoker.h"

enum { DEEPEST = 16 }; // real files are five deep

struct parser {
    XML_Parser expat;
    struct ipoker_game *game;
    struct builder *builder;
    bool failed;
    int depth;
    int round;
    int pocket_owner; // of the cards being read; NOBODY for the board's
    char text[4 * MAX_NAME_SIZE];
    size_t text_size;
};

static struct span attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return span_of(attributes[1]);
    return span_of("");
}

static int number_attribute(const char **attributes, const char *name) {
    int number;
    return span_to_int(attribute(attributes, name), 0, 9999, &number) ? number : -1;
}

money ipoker_amount(struct span text) {
    money amount;
    span_take(&text, "\\x80"); // a euro sign, as some tools escape it
    while (text.size && !is_digit(text.data[0]))
        text = span_from(text, 1);
    return money_take(&text, &amount, NULL) ? amount : 0;
}

static int player_named(const struct hand *hand, struct span name) {
    for (int i = 0; i < hand->player_count; i++)
        if (span_equals(hand->players[i].name, name) || (!name.size && hand->players[i].alias))
            return i;
    return NOBODY;
}

static bool has_unread_amount(const char **attributes) {
    for (; *attributes; attributes += 2)
        if (span_mentions(span_of(attributes[0]), "cash", "insur", "fee", "jackpot") &&
            ipoker_amount(span_of(attributes[1])))
            return true;
    return false;
}

// The rake is stated beside those who paid it out of their winnings.
static void read_result(struct parser *parser, struct player *player, const char **attributes) {
    struct span bets = attribute(attributes, "bet");
    player->collected = ipoker_amount(attribute(attributes, "win"));
    player->stated_bets = (struct statement){ipoker_amount(bets) > 0, ipoker_amount(bets)};
    parser->game->rake += ipoker_amount(attribute(attributes, "rakeamount"));
    if (has_unread_amount(attributes))
        builder_note_unread(parser->builder, span_of("a player's cash-out or fee"));
}

static bool add_player(struct parser *parser, const char **attributes) {
    struct hand *hand = parser->builder->hand;
    struct match seat = {.number = number_attribute(attributes, "seat"),
                         .amount = ipoker_amount(attribute(attributes, "chips")),
                         .texts = {hand_keep(hand, attribute(attributes, "name"))}};
    if (number_attribute(attributes, "dealer") == 1)
        place_button(parser->builder, &seat);
    if (attribute(attributes, "name").size == 0 && seat.amount == 0) // an empty seat
        return true;
    if (!seat_player(parser->builder, &seat))
        return false;
    read_result(parser, &hand->players[hand->player_count - 1], attributes);
    return true;
}

static bool add_action(struct parser *parser, const char **attributes) {
    struct ipoker_game *game = parser->game;
    if (game->action_count == MAX_ACTIONS)
        return fail_with(parser->builder->error, "the hand has more than %d actions", MAX_ACTIONS);
    game->actions[game->action_count++] = (struct ipoker_action){
        .number = number_attribute(attributes, "no"),
        .round = parser->round,
        .type = number_attribute(attributes, "type"),
        .player = player_named(parser->builder->hand, attribute(attributes, "player")),
        .amount = ipoker_amount(attribute(attributes, "sum")),
    };
    return true;
}

static bool open_element(struct parser *parser, struct span name, const char **attributes) {
    struct hand *hand = parser->builder->hand;
    parser->text_size = 0;
    if (++parser->depth > DEEPEST)
        return fail_with(parser->builder->error, "the XML is nested more than %d deep", DEEPEST);
    if (span_is(name, "action"))
        return add_action(parser, attributes);
    if (span_is(name, "player"))
        return add_player(parser, attributes);
    if (span_is(name, "game"))
        hand->header.id = hand_keep(hand, attribute(attributes, "gamecode"));
    else if (span_is(name, "round"))
        parser->round = number_attribute(attributes, "no");
    else if (span_is(name, "cards"))
        parser->pocket_owner = player_named(hand, attribute(attributes, "player"));
    return true;
}

static void on_start(void *context, const char *name, const char **attributes) {
    struct parser *parser = context;
    if (!parser->failed && !open_element(parser, span_of(name), attributes)) {
        parser->failed = true;
        XML_StopParser(parser->expat, XML_FALSE);
    }
}

static void on_text(void *context, const char *text, int size) {
    struct parser *parser = context;
    size_t count = MIN((size_t)size, sizeof parser->text - parser->text_size);
    memcpy(parser->text + parser->text_size, text, count);
    parser->text_size += count;
}

// "S10 HK": the suit comes first, and a card unseen is "X". Gives how many there are, seen or not.
static int read_cards(struct parser *parser, struct span text, struct cards *cards) {
    int count = 0;
    for (; text.size; text = span_trim(text), count++) {
        struct span word = span_take_until(&text, ' ');
        struct cards one;
        if (word.size < 2 || cards->count == MAX_CARDS)
            continue;
        char usual[] = {(char)(word.data[1] == '1' ? 'T' : word.data[1]),
                        (char)tolower((unsigned char)word.data[0]), '\0'};
        if (builder_read_cards(parser->builder, span_of(usual), &one) && one.count == 1)
            cards->cards[cards->count++] = one.cards[0];
    }
    return count;
}

static void close_cards(struct parser *parser, struct span text) {
    if (parser->round > 1) {
        read_cards(parser, text, &parser->game->board);
        return;
    }
    struct cards pocket = {0};
    int size = read_cards(parser, text, &pocket);
    parser->game->pocket_size = MAX(parser->game->pocket_size, size);
    if (parser->pocket_owner != NOBODY)
        parser->builder->hand->players[parser->pocket_owner].hole = pocket;
}

static void on_end(void *context, const char *name) {
    static const char *const fields[IPOKER_FIELDS] = {
        "mode",     "gametype",  "tablename",      "tablesize",      "tablecurrency",
        "currency", "nickname",  "client_version", "tournamentcode", "tournamentname",
        "place",    "startdate", "bigblind",
    };
    struct parser *parser = context;
    struct span text = span_trim((struct span){parser->text, parser->text_size});
    parser->depth--;
    if (strcmp(name, "cards") == 0) {
        close_cards(parser, text);
    } else if (strcmp(name, "game") == 0) {
        parser->game->closed = true;
        XML_StopParser(parser->expat, XML_FALSE);
    }
    for (size_t i = 0; i < IPOKER_FIELDS && text.size; i++)
        if (strcmp(name, fields[i]) == 0)
            span_copy(text, parser->game->fields[i], sizeof parser->game->fields[i]);
    parser->text_size = 0;
}

bool ipoker_parse(struct span text, struct ipoker_game *game, struct builder *builder) {
    // From the session's tag on there can be no DTD, and so no entities to expand.
    size_t start = ipoker_find_session(text);
    if (start == SPAN_NONE)
        return fail_with(builder->error, "the game has no session header to name its table");
    text = span_from(text, start);

    struct parser parser = {.expat = XML_ParserCreate("UTF-8"), .game = game, .builder = builder};
    if (!parser.expat)
        out_of_memory();
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, on_start, on_end);
    XML_SetCharacterDataHandler(parser.expat, on_text);
    XML_Parse(parser.expat, text.data, (int)text.size, XML_TRUE);
    // A last game may lack its closing tag. Validation tells whether it lacks more.
    enum XML_Error why = XML_GetErrorCode(parser.expat);
    game->closed |= why == XML_ERROR_TAG_MISMATCH && parser.depth == 2 && game->action_count > 0;
    if (!parser.failed && !game->closed)
        error_set(builder->error, 0, "the hand is unfinished, or its XML is damaged: %s",
                  XML_ErrorString(why));
    XML_ParserFree(parser.expat);
    return !parser.failed && game->closed;
}
