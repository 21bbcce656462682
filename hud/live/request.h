// What a view asks of the tracker, since it may not touch a file or the database itself. Each is
// about the table of the message that carries it.
#pragma once

#include "core/study/cell_hands.h"
#include "hud/config/layout_edit.h"
#include "hud/config/seat_map.h"
#include "hud/config/title_rules.h"

enum request_kind {
    REQUEST_NOTHING,
    REQUEST_EDIT_LAYOUT,
    REQUEST_CHOOSE_LAYOUT, // named by `word`
    REQUEST_CHOOSE,        // `word` as the value of `key`, for this kind of table
    REQUEST_MOVE,
    REQUEST_RESET_PLACES,
    REQUEST_PLACE_SEATS, // at `seats`
    REQUEST_FORGET_SEATS,
    REQUEST_PLAYER_DATA,  // of the player named by `word`, with any `popup`
    REQUEST_LIST_HANDS,   // theirs, by `hands`; or with no name, the table's
    REQUEST_OPEN_NOTE,    // on the player named by `word`
    REQUEST_SAVE_NOTE,    // likewise; the message's payload is the text
    REQUEST_LABEL,        // likewise, with the colour `key`
    REQUEST_MARK,         // the hand whose id is `word`
    REQUEST_UNMARK,       // likewise
    REQUEST_OPEN_TAG,     // likewise
    REQUEST_SAVE_TAG,     // likewise; the message's payload is the tag
    REQUEST_DROP,         // the file or folder that is the message's payload
    REQUEST_UNWATCH,      // likewise
    REQUEST_LEARN_TITLE,  // `shape`
    REQUEST_FORGET_TITLE, // likewise
    REQUEST_REVIEW,
    REQUEST_QUIT,
};

struct request {
    enum request_kind kind;
    const char *key; // a literal
    char word[MAX_NAME_SIZE + 1];
    char popup[LABEL_SIZE];
    struct cell_hands hands;
    bool sitting; // for those hands
    struct layout_edit edit;
    int place;
    struct fraction centre;
    struct map_point seats[MAX_SEATS]; // by place
    struct title_rule shape;
};

static inline struct request request_with(enum request_kind kind, const char *word) {
    struct request request = {.kind = kind};
    span_copy(span_of(word), request.word, sizeof request.word);
    return request;
}

static inline struct request request_choice(const char *key, const char *value) {
    struct request request = request_with(REQUEST_CHOOSE, value);
    request.key = key;
    return request;
}
