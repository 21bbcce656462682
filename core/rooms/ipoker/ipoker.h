// iPoker writes one XML file for each sitting: a header that names the table, and then the games.
// A hand's text is that header, one game, and the tag that closes the session.
#pragma once

#include "core/rooms/builder.h"

enum ipoker_field {
    FIELD_MODE,
    FIELD_GAME_TYPE,
    FIELD_TABLE_NAME,
    FIELD_TABLE_SIZE,
    FIELD_TABLE_CURRENCY,
    FIELD_CURRENCY,
    FIELD_NICKNAME,
    FIELD_CLIENT_VERSION,
    FIELD_TOURNAMENT_CODE,
    FIELD_TOURNAMENT_NAME,
    FIELD_PLACE,
    FIELD_START_DATE, // the game's, or failing that the session's
    FIELD_BIG_BLIND,
    IPOKER_FIELDS,
};

struct ipoker_action {
    int number;
    int round;
    int type;
    int player;
    money amount;
};

// The XML as it is. Its players go straight into the hand.
struct ipoker_game {
    char fields[IPOKER_FIELDS][MAX_NAME_SIZE + 1];
    int pocket_size;
    struct cards board;
    money rake; // 0 where it is not stated
    bool closed;
    int action_count;
    struct ipoker_action actions[MAX_ACTIONS];
};

// Where the root element starts, or SPAN_NONE.
size_t ipoker_find_session(struct span text);

bool ipoker_parse(struct span text, struct ipoker_game *game, struct builder *builder);

// An amount, whatever sign or code comes before it.
money ipoker_amount(struct span text);

enum reading ipoker_transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason);

extern const struct summary_format ipoker_summaries;
