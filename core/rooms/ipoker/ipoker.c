#include "core/rooms/ipoker/ipoker.h"

#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

#define SESSION "<session "
#define GENERAL "<general>"

static size_t find_header(struct span line) {
    return span_find(line, SESSION "sessioncode");
}

// Some clients give the root another name. A game has a <general> too, with other fields.
static bool starts_with_session_field(struct span text) {
    text = utf8_trim(text);
    return span_starts(text, "<client_version>") || span_starts(text, "<mode>") ||
           span_starts(text, "<gametype>");
}

static size_t find_other_root(struct span before, struct span after) {
    return starts_with_session_field(after) && span_ends(utf8_trim(before), ">")
               ? span_find_last(before, "<")
               : SPAN_NONE;
}

// `tag` follows a "<".
static bool opens_session(struct span tag) {
    enum { LONGEST_TAG = 512 };
    struct span rest = span_first(tag, LONGEST_TAG);
    if (span_starts(tag, &SESSION[1]))
        return true;
    span_take_until(&rest, '>');
    rest = utf8_trim(rest);
    return span_take(&rest, GENERAL) && starts_with_session_field(rest);
}

size_t ipoker_find_session(struct span text) {
    for (struct span rest = text; span_skip_past(&rest, "<");)
        if (opens_session(rest))
            return text.size - rest.size - 1;
    return SPAN_NONE;
}

static bool is_summary(struct span preamble) {
    return span_mentions(preamble, "<tournamentname>", "<tournamentcode>", "<place>") &&
           span_has(preamble, "</general>");
}

// A tag with a game's code opens a hand even if its name is damaged, so that it is refused aloud.
static bool opens_game(struct span tag) {
    size_t size = 0;
    while (size < tag.size && (tag.data[size] | ' ') >= 'a' && (tag.data[size] | ' ') <= 'z')
        size++;
    if (size == tag.size || !is_blank_or_line_end(tag.data[size]))
        return false;
    return span_is(span_first(tag, size), "game") ||
           span_starts(span_from(tag, size), " gamecode=");
}

// A session's is found by the framer, and so can only come first.
static size_t find_opening(struct span text, size_t from) {
    for (struct span rest = span_from(text, from); span_skip_past(&rest, "<");)
        if (opens_game(rest) || span_starts(rest, &SESSION[1]) ||
            (from == 0 && opens_session(rest)))
            return text.size - rest.size - 1;
    return SPAN_NONE;
}

// The game in play is in the file too, closed but unfinished, so a game is whole only once
// another follows it.
static bool next_hand(struct span text, struct frame *frame) {
    if (!frame_by_header_search(text, find_opening, frame))
        return false;
    struct span rest = frame->text;
    if (opens_session(span_from(rest, 1))) {
        frame->kind = FRAME_PREAMBLE;
    } else if (span_skip_past(&rest, "</game>")) {
        frame->text.size -= rest.size;
        frame->state = MAX(frame->state, FRAME_CLOSED);
    }
    return true;
}

// A cash table's name may start with its depth, "100BB", which its window leaves out.
static struct span without_depth(struct span name) {
    struct span rest = name;
    return span_take_digits(&rest).size && span_take(&rest, "BB ") ? rest : name;
}

// A tournament's window shows its table's id, which is not the tournament's code.
static void table_of_hand(const struct hand_header *header, struct span file_name,
                          struct table_key *key) {
    table_by_name_or_id(header, file_name, key);
    struct span id = last_long_number(header->table);
    if (!header->tournament.size)
        table_key_set(key, without_depth(header->table), key->number);
    else
        table_key_set(key, id.size ? id : header->tournament, ANY_TABLE);
    if (header->scope.part[SCOPE_FORMAT] == FORMAT_SPIN) // which has only the one table
        span_copy(header->tournament, key->other_id, sizeof key->other_id);
}

static bool is_made_up(struct span name) {
    return span_take(&name, "Player ") && span_is_number(name);
}

const struct room ipoker_room = {
    .id = ROOM_IPOKER,
    .display_name = "iPoker",
    .site_names = STRINGS("iPoker"),
    .is_made_up = is_made_up,
    .summaries = &ipoker_summaries,
    .live = true,
    .framing = {.marks = STRINGS("<session"),
                .find_header = find_header,
                .other_header = {GENERAL, find_other_root},
                .lead_in = "<?xml",
                .next_hand = next_hand,
                .postamble = "\n</session>\n",
                .is_summary = is_summary},
    .transcribe = ipoker_transcribe,
    .table_of_hand = table_of_hand,
    // Each of the network's sites has its own name, which the first star in each stands for.
    .windows_folders = FOLDERS("users/*/AppData/Local/*/data/*/History/Data",
                               "users/*/AppData/Local/PokerClient/*/data/*/History/Data"),
    .home_folders =
        FOLDERS("Library/Containers/*/Data/Library/Application Support/*/data/*/History/Data"),
    .how_to_save_hands = "in an iPoker client's settings, turn on storing hand history on this "
                         "computer",
};
