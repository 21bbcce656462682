#include "core/rooms/pokerstars/pokerstars.h"

static bool wrote_summary(struct span text) {
    return span_has(span_first(text, 256), "PokerStars Tournament #");
}

// The star covers each country's client: PokerStars.FR, PokerStars.EU and so on.
static const char *const windows_folders[] = {
    "users/*/AppData/Local/PokerStars*/HandHistory",
    "users/*/Local Settings/Application Data/PokerStars*/HandHistory",
    "Program Files*/PokerStars*/HandHistory",
    NULL,
};

static const char *const home_folders[] = {
    "Library/Application Support/PokerStars*/HandHistory",
    NULL,
};

const struct room pokerstars_room = {
    .id = ROOM_POKERSTARS,
    .display_name = "PokerStars",
    .wrote_hands = pokerstars_wrote_hands,
    .wrote_summary = wrote_summary,
    .next_hand = pokerstars_next_hand,
    .transcribe = pokerstars_transcribe,
    .table_of_hand = pokerstars_table_of_hand,
    .table_of_title = pokerstars_table_of_title,
    .windows_folders = windows_folders,
    .home_folders = home_folders,
    .how_to_save_hands = "in PokerStars, open Settings > Playing History > Hand History, tick "
                         "\"Save My Hand History\" and choose English",
};
