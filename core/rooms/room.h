// A poker room: how to recognise, frame and read its hands and summaries, whose names it makes up,
// where it keeps its files, and which table a hand is from. It is listed in core/hand/room_list.h.
// Its titles, seats and rules are data, in layouts/.
#pragma once

#include "core/hand/hand.h"

// Raised whenever a reader's results change, so that stored hands are read again.
enum { READERS_REVISION = 3 };

struct room;

// One hand or summary, in some text.
struct frame {
    enum frame_kind {
        FRAME_HAND,
        FRAME_SUMMARY,
        FRAME_UNKNOWN_SUMMARY, // with no heading that we know
        FRAME_PREAMBLE,        // a header that the hands after it share
    } kind;
    const struct room *room;
    struct span text;
    enum frame_state {
        FRAME_OPEN,   // nothing says that it is finished
        FRAME_CLOSED, // it is finished if it balances
        FRAME_ENDED,  // it has its terminator, though a stray blank line looks the same
        FRAME_WHOLE,  // no text to come can be part of it
    } state;
};

// What a line tells the framer about where its hand ends. It has no part in reading the hand.
enum line_role {
    LINE_PLAIN,
    LINE_LEAD_IN, // comes before a header
    LINE_TABLE,   // comes once, after the header
    LINE_STREET,
    LINE_SUMMARY, // after this and one more line, blank lines may end the hand
    LINE_RESULT,  // after this, they may
    LINE_LAST,    // ends the hand by itself
};

// A list that ends in NULL.
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// An opening that only the text around it can tell, whatever its lines.
struct heading {
    const char *mark; // words that it holds; or NULL, where there is no such opening

    // Given the text on either side of them, where in `before` it starts, or SPAN_NONE.
    size_t (*find_start)(struct span before, struct span after);
};

// How a room's hands are found in text.
struct framing {
    const char *const *marks; // every header has one, in any case; each of six bytes or more
    size_t (*find_header)(struct span line); // where a hand begins within it, or SPAN_NONE
    struct heading other_header;
    const char *lead_in; // what may come just before a header, and belongs with it; or NULL

    // For a format of lines; see line_framing.h.
    enum line_role (*role_of)(struct span line);
    const char *const *results; // patterns of the lines that end a hand, even after a blank one

    // For any other: the first frame in text that is all this room's.
    bool (*next_hand)(struct span text, struct frame *frame);
    const char *postamble; // where hands share a preamble, what closes it; otherwise NULL
    bool (*is_summary)(struct span preamble);
};

struct draft;

// How a room's tournament summaries are found in text, and read.
struct summary_format {
    struct heading heading; // none where the summary is a preamble
    void (*read)(struct draft *draft, struct span text);
    const char *how_to_save; // a sentence, where there is more to say than to check the client
};

enum reading {
    READ_OK,
    READ_SKIPPED, // cancelled, or a game that is not covered
    READ_REFUSED,
};

enum { ANY_TABLE = -1 };

// What a hand and the title of its table's window have in common.
struct table_key {
    enum room_id room;
    char name[MAX_NAME_SIZE + 1];   // a cash table, a fast-fold pool, or a tournament's id
    char other_id[MAX_ID_SIZE + 1]; // that its title may have instead; usually empty
    bool tournament;
    int number; // of the table within the pool or tournament, 1 for a table alone, or ANY_TABLE
};

#define FOLDERS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_FOLDERS ((const char *const[]){NULL})

struct room {
    enum room_id id;
    const char *display_name;
    const char *const *site_names; // as people and converters write its name or its sites'

    bool live; // its client writes hands as they are played; otherwise they are only imported

    // The opponents' names that the room makes up, and gives to other people too.
    bool renames_everyone;
    bool (*is_made_up)(struct span name); // where it renames only some; or NULL

    struct framing framing;
    const struct log_format *log;           // see client_log.h; or NULL
    const struct summary_format *summaries; // or NULL

    // Transcribes one framed hand, and gives the reason unless it is READ_OK. A line that it passed
    // over without understanding goes in `odd_line`.
    enum reading (*transcribe)(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason);

    // For a room whose client has languages that are not read, so that a refusal can say why.
    bool (*wrote_in_any_language)(struct span text);

    // For pairing with a window. tables.h has the usual one, and NOT_LIVE for this and the folders.
    void (*table_of_hand)(const struct hand_header *header, struct span file_name,
                          struct table_key *key);

    // FOLDERS() of patterns, where `*` stands for any run within one name; or NO_FOLDERS.
    const char *const *windows_folders; // under drive C:
    const char *const *home_folders;    // where ".config/" also stands for $XDG_CONFIG_HOME

    const char *how_to_save_hands; // said of a live room when none are found; no full stop
};

size_t room_count(void);
const struct room *room_get(enum room_id id);

// Where one of the room's hands begins within a line, whatever its kind of spaces; or SPAN_NONE.
size_t room_find_header(const struct room *room, struct span line);

// The room that wrote the first hand in some text, or NULL.
const struct room *room_recognise(struct span text);

// From a site's or a network's name, as people and converters write it.
enum room_id room_of_site(struct span site);

// For a hand whose text names the site that it was played on. On a site that is no room of ours,
// its ids and its names gain the site's name, so that no two sites' strangers become one player.
bool room_assign(struct hand *hand, struct span site, struct error *error);

// Transcribes and validates one hand of UTF-8 text. Of a hand that is not READ_OK, only the id can
// be relied on, and it may be empty.
enum reading room_read(const struct room *room, struct span text, struct span file_name,
                       struct hand *hand, struct error *reason);

bool table_keys_equal(const struct table_key *a, const struct table_key *b);

// Whether a hand from `table` belongs in a window titled for `window`.
bool table_key_fits(const struct table_key *table, const struct table_key *window);
