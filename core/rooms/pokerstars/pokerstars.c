// The rooms that write PokerStars' format.
#include "core/rooms/pokerstars/pokerstars.h"

#include "core/base/text.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

static bool has_header_of(enum room_id wanted, struct span line) {
    enum room_id room;
    return pokerstars_find_header(line, &room) != SPAN_NONE && room == wanted;
}

static bool starts_pokerstars_hand(struct span line) {
    return has_header_of(ROOM_POKERSTARS, line);
}

static bool starts_ggpoker_hand(struct span line) {
    return has_header_of(ROOM_GGPOKER, line);
}

static bool starts_run_it_once_hand(struct span line) {
    return has_header_of(ROOM_RUN_IT_ONCE, line);
}

static bool starts_pokermaster_hand(struct span line) {
    return has_header_of(ROOM_POKERMASTER, line);
}

static bool starts_pokerbros_hand(struct span line) {
    return has_header_of(ROOM_POKERBROS, line);
}

// One sent by e-mail has the mail's headers first.
static bool pokerstars_wrote_summary(struct span text) {
    text = span_first(text, 4096);
    return span_has(text, "PokerStars Tournament #") || span_has(text, "Full Tilt Tournament #");
}

static bool ggpoker_wrote_summary(struct span text) {
    span_take(&text, UTF8_BOM);
    return span_starts(span_trim(text), "Tournament #") &&
           span_has(span_first(text, 1024), "Buy-in: ");
}

#define CLIENT(name)                                                                               \
    "users/*/AppData/Local/" name "/HandHistory", "users/*/AppData/Local/" name "/TournSummary"

const struct room pokerstars_room = {
    .id = ROOM_POKERSTARS,
    .display_name = "PokerStars",
    .live = true,
    .starts_hand = starts_pokerstars_hand,
    .wrote_summary = pokerstars_wrote_summary,
    .next_hand = pokerstars_next_hand,
    .transcribe = pokerstars_transcribe,
    .table_of_hand = pokerstars_table_of_hand,
    // The star covers each country's client: PokerStars.FR, PokerStars.EU and so on. The others
    // are its skins.
    .windows_folders = FOLDERS(CLIENT("PokerStars*"), CLIENT("Betfair*"), CLIENT("Paddy*"),
                               CLIENT("Sky*"), CLIENT("Sisal*"), CLIENT("SNAI*"),
                               "users/*/Local Settings/Application Data/PokerStars*/HandHistory",
                               "users/*/Local Settings/Application Data/PokerStars*/TournSummary",
                               "Program Files*/PokerStars*/HandHistory",
                               "Program Files*/PokerStars*/TournSummary"),
    .home_folders = FOLDERS("Library/Application Support/PokerStars*/HandHistory",
                            "Library/Application Support/PokerStars*/TournSummary"),
    .how_to_save_hands = "in PokerStars, open Settings > Playing History > Hand History, tick "
                         "\"Save My Hand History\" and choose English",
};

#define IMPORTED_ONLY                                                                              \
    .next_hand = pokerstars_next_hand, .transcribe = pokerstars_transcribe, NOT_LIVE

const struct room ggpoker_room = {
    .id = ROOM_GGPOKER,
    .display_name = "GGPoker",
    .starts_hand = starts_ggpoker_hand,
    .wrote_summary = ggpoker_wrote_summary,
    .how_to_save_hands = "GGPoker writes no files and bans HUDs; download your hands from "
                         "PokerCraft and run `pokerhud import` on the archive",
    IMPORTED_ONLY,
};

const struct room run_it_once_room = {
    .id = ROOM_RUN_IT_ONCE,
    .display_name = "Run It Once",
    .starts_hand = starts_run_it_once_hand,
    .how_to_save_hands = "run `pokerhud import` on hands downloaded from Run It Once",
    IMPORTED_ONLY,
};

const struct room pokermaster_room = {
    .id = ROOM_POKERMASTER,
    .display_name = "PokerMaster",
    .starts_hand = starts_pokermaster_hand,
    .how_to_save_hands = "PokerMaster writes no files; run `pokerhud import` on a converter's",
    IMPORTED_ONLY,
};

const struct room pokerbros_room = {
    .id = ROOM_POKERBROS,
    .display_name = "PokerBros",
    .starts_hand = starts_pokerbros_hand,
    .how_to_save_hands = "PokerBros writes no files; run `pokerhud import` on a converter's",
    IMPORTED_ONLY,
};
