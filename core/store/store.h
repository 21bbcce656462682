// The database. Each hand's text is the truth; its record and all else are derived from it.
// A store belongs to one thread, and several processes may each have one on the same file.
#pragma once

#include <stdatomic.h>

#include "core/base/parallel.h"
#include "core/store/batch.h"

struct store;

enum { BULK_HANDS_PER_TURN = 2000 }; // with the write lock, as batch_weight() counts them

// The state of the stored hands. Two that differ only in their last hand have the rest in common.
struct hands_version {
    int64_t rewrites;
    int64_t last_hand;
};

// Creates the file if need be, and upgrades an older one. A file that is not ours, or that a newer
// version wrote, is refused untouched.
struct store *store_open(const char *path, struct error *error);

// For a backup, or another's database: its files stay as they are, and none is made beside them.
struct store *store_open_to_read(const char *path, struct error *error);

// What the player should be told of how it was opened, or NULL.
const char *store_notice(const struct store *store);

void store_close(struct store *store);

// How long a write waits for another process's to end.
void store_set_busy_timeout(struct store *store, int milliseconds);

// For where millions of hands may be coming. It trades some 100 MB of memory for speed, and pauses
// between writes, so that a HUD on the same file gets its turn.
void store_expect_bulk(struct store *store);

// For a program that asks many questions: heroes' hands then stay in memory once they are read.
// Calling it again forgets them.
void store_keep_rows(struct store *store, parallel_runner *run_together);

// While `*stop` is set, which another thread may do, every call fails at once. NULL for none.
void store_set_stop(struct store *store, const atomic_bool *stop);

bool store_hands_version(struct store *store, struct hands_version *version, struct error *error);

// Now and then a commit goes on to move the journal's pages into the file, and waits for the disk.
// A store that cannot afford to leaves that to another, which is to do it whenever one is due.
void store_delegate_checkpoints(struct store *store);
bool store_take_due_checkpoint(struct store *store);
bool store_checkpoint(struct store *store); // whether it moved them all

// Whether `real_path` is the database or one of its journals. Nothing else in this process may open
// those: on POSIX, closing a second descriptor drops SQLite's locks.
bool store_owns_file(const struct store *store, const char *real_path);

// Stores all of a batch or, failing, none of it. Each record gets its result; one that contradicts
// a stored hand is refused.
bool store_add(struct store *store, struct batch *batch, struct error *error);

// The same for several at once, which is quicker.
bool store_add_all(struct store *store, struct batch *const *batches, size_t count,
                   struct error *error);

// Packs together the texts of hands that were stored one at a time, once there are enough of them.
bool store_pack_loose_hands(struct store *store, struct error *error);

// Until it is released, every read sees the database as of one instant, and the first failure
// sticks. Holds may nest: the release takes what the hold returned.
bool store_hold(struct store *store);
bool store_release(struct store *store, bool was_held, struct error *error);

// Zeros for a file that was never read.
bool store_cursor(struct store *store, const char *path, struct cursor *cursor,
                  struct error *error);

bool store_has_hand(struct store *store, const struct hand_header *header, bool *found,
                    struct error *error);

// A hand's original text, added to `text`; nothing for a hand that is not stored.
bool store_hand_text(struct store *store, enum room_id room, struct span id, struct buffer *text,
                     struct error *error);

// Whether another process has written since the last call.
bool store_changed_elsewhere(struct store *store);

// Whether it has added or changed hands. Ask only once it has written.
bool store_hands_changed_elsewhere(struct store *store);
