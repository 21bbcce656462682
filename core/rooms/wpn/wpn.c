#include "core/rooms/wpn/wpn.h"

#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

static size_t find_header(struct span line) {
    size_t at = span_find(line, "Hand #");
    if (at == SPAN_NONE)
        return span_find(line, WPN_OLD_HEADER);
    struct span rest = span_from(line, at + strlen("Hand #"));
    if (!span_take_digits(&rest).size || !span_starts(rest, " - ") || !span_has(rest, "Limit)"))
        return SPAN_NONE;
    // A word before it is another site's name, but a line cut short may come before it.
    struct span before = span_first(line, at);
    if (span_ends(before, "Game "))
        return at - strlen("Game ");
    return span_ends(before, " ") && span_trim(before).size ? SPAN_NONE : at;
}

static enum line_role role_of(struct span line) {
    if (span_starts(line, "Game ended at: "))
        return LINE_LAST;
    if (span_starts(line, "Game ID: ") || span_has(line, "-max Seat #"))
        return LINE_TABLE;
    return role_of_marker(line);
}

static enum reading transcribe(struct span text, struct span file_name, struct hand *hand,
                               int *odd_line, struct error *reason) {
    struct builder builder = {.hand = hand, .error = reason, .file_name = file_name};
    struct span header = builder_next_line(&builder, &text);
    return span_starts(header, WPN_OLD_HEADER) ? wpn_read_old(header, text, &builder, odd_line)
                                               : wpn_read_current(header, text, &builder, odd_line);
}

#define CLIENT(name) name "/handHistory", name "/TournamentSummary"

const struct room wpn_room = {
    .id = ROOM_WPN,
    .display_name = "Winning Poker Network",
    .site_names = STRINGS("WPN", "Winning Poker", "Americas Cardroom", "America's Cardroom",
                          "ACR Poker", "Black Chip"),
    .summaries = &wpn_summaries,
    .live = true,
    .framing = {.marks = STRINGS("Hand #", "Hand" NO_BREAK_SPACE, "started"),
                .find_header = find_header,
                .role_of = role_of,
                .results = STRINGS(SUMMARY_LINES)},
    .transcribe = transcribe,
    .table_of_hand = table_by_name_or_id,
    .windows_folders = FOLDERS(CLIENT("ACR*"), CLIENT("AmericasCardroom*"),
                               CLIENT("Americas Cardroom*"), CLIENT("BlackChip*"),
                               CLIENT("Black Chip*"), CLIENT("TruePoker*"), CLIENT("True Poker*")),
    .home_folders = FOLDERS("Library/Application Support/ACR Poker/handHistory",
                            "Library/Application Support/ACR Poker/TournamentSummary"),
    .how_to_save_hands = "in ACR Poker's settings, turn on saving hand histories",
};
