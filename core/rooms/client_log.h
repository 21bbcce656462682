// A log in which a poker client names a table's players while the hand is being played. It gives
// names and their order alone: nothing of the cards or the betting is kept.
#pragma once

#include "core/rooms/room.h"

// Who is dealt in to a window's present hand, as far as the log has said.
struct logged_hand {
    int window; // the client's number for it, from 1; 0 where there is no hand
    char id[MAX_ID_SIZE + 1];
    struct table_key key; // with no name where the log has not told it
    struct scope scope;   // a guess, for a table that has no history yet
    bool fast_fold;
    int most_seats; // that such a table can have; or 0

    int count;
    int placed; // the first so many follow each other clockwise, from the first blind
    int blinds; // and the first so many are the blinds
    char names[MAX_SEATS][MAX_NAME_SIZE + 1];
    char hero[MAX_NAME_SIZE + 1]; // may be empty
    bool complete;                // nobody else is dealt in
    bool left;                    // the hero has gone on to another table, or closed this one
};

// Whether all the names are known, in their order.
static inline bool logged_order_is_settled(const struct logged_hand *hand) {
    return hand->complete && hand->placed == hand->count && hand->count >= 2;
}

struct log_listener {
    void *context;
    void (*changed)(void *context, const struct logged_hand *hand); // either may be NULL
    void (*ended)(void *context, const struct logged_hand *hand);
};

struct log_format {
    const char *const *windows_folders; // as for a room's histories
    const char *const *home_folders;
    const char *client_folder; // wherever one of this name is above a folder of histories,
    const char *folder;        // this one in it has the logs

    bool (*names_file)(const char *file_name);
    bool (*recognises)(struct span start_of_file);
    bool (*share_table)(const char *hand_id, const char *other_hand_id);

    // A reader takes whole lines, in any number of runs. It returns how many were about a table.
    struct log_reader *(*open)(void);
    size_t (*read)(struct log_reader *reader, struct span lines,
                   const struct log_listener *listener);
    void (*close)(struct log_reader *reader,
                  const struct log_listener *listener); // which ends every hand
};

// The room whose client writes this log, or NULL.
const struct room *room_of_log(struct span start_of_file);

// Whether two names differ at most in the lengths of their runs of spaces, which a log does not
// keep.
bool logged_name_is(const char *logged, struct span name);
