// A poker room: how to recognise, frame and read its histories, where it keeps them, and which
// window shows which table. Everything that differs between rooms is behind this struct.
#pragma once

#include "core/hand/hand.h"

// Where the next hand lies in some text.
struct frame {
    size_t start; // with no hand: how much of the text can never become part of one
    size_t end;
    bool whole; // its end was seen; otherwise it runs to the end of the text
};

enum reading {
    READ_OK,
    READ_SKIPPED, // cancelled, or a game that is not covered
    READ_REFUSED,
};

// What a hand and the title of its table's window have in common.
struct table_key {
    enum room_id room;
    char name[MAX_NAME_SIZE + 1]; // a cash table, a fast-fold pool, or a tournament's id
    int number; // the table within the pool or tournament, 1 for a table alone, or 0 for any
};

struct room {
    enum room_id id;
    const char *display_name;

    // Both are given the start of a file.
    bool (*wrote_hands)(struct span text);
    bool (*wrote_summary)(struct span text);

    bool (*next_hand)(struct span text, struct frame *frame);

    // Transcribes one framed hand, and gives the reason unless it is READ_OK. A line that it passed
    // over without understanding goes in `odd_line`.
    enum reading (*transcribe)(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason);

    void (*table_of_hand)(const struct hand_header *header, struct span file_name,
                          struct table_key *key);
    bool (*table_of_title)(struct span title, struct table_key *key);

    // Patterns, each ending in NULL, where `*` stands for any run within one name.
    const char *const *windows_folders; // under drive C:
    const char *const *home_folders;

    const char *how_to_save_hands;
};

size_t room_count(void);
const struct room *room_get(enum room_id id);

// The room that wrote the hands at the start of a file, or NULL.
const struct room *room_recognise(struct span text);

// Transcribes and replays one hand of UTF-8 text. Of a hand that is not READ_OK, only the id can be
// relied on, and it may be empty.
enum reading room_read(const struct room *room, struct span text, struct span file_name,
                       struct hand *hand, struct error *reason);

// The table that a window shows, in whichever room.
bool table_of_title(struct span title, struct table_key *key);

bool table_keys_equal(const struct table_key *a, const struct table_key *b);

// Whether a hand from `table` belongs in a window titled for `window`.
bool table_key_fits(const struct table_key *table, const struct table_key *window);
