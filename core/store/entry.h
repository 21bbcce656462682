// One player's part in one hand, as it is stored. A log is a run of one player's entries in one
// scope, so that a filter reads their hands from end to end and never visits the hands' own rows.
#pragma once

#include "core/stats/facts.h"

// Which hand an entry is of. A log holds each as its difference from the one before.
struct stamp {
    int64_t hand;
    int64_t played_at;
    int64_t tournament; // its number; 0 in cash games
};

// `last` is the stamp before this one, or zeros, and is moved on.
void stamp_add(struct buffer *out, bool with_tournament, struct stamp *last, struct stamp stamp);
bool stamp_take(struct span *bytes, bool with_tournament, struct stamp *last);

struct entry {
    struct played_hand hand; // with no names, seat, stack or cards
    int64_t tournament;
    struct span body;
};

// All of an entry but its stamp.
void body_pack(const struct facts *facts, const struct player_facts *player, struct buffer *out);

// Consumes a body, and fills all of `entry` but its scope.
bool entry_take(struct span *bytes, struct stamp stamp, struct entry *entry);

// `last` is the stamp of the log's last entry, or zeros, and is moved on.
void log_add(struct buffer *log, enum format format, struct stamp *last, struct stamp stamp,
             struct span body);

// The entry's scope must be set. Fails on damaged bytes.
bool log_take(struct span *log, struct stamp *last, struct entry *entry);
