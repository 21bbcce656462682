// The rooms that write PokerStars' format.
#include "core/rooms/pokerstars/pokerstars.h"

#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

static size_t find_header_of(enum room_id wanted, struct span line) {
    enum room_id room;
    size_t start = pokerstars_find_header(line, &room);
    return room == wanted ? start : SPAN_NONE;
}

static size_t find_pokerstars_header(struct span line) {
    return find_header_of(ROOM_POKERSTARS, line);
}

static size_t find_ggpoker_header(struct span line) {
    return find_header_of(ROOM_GGPOKER, line);
}

static size_t find_run_it_once_header(struct span line) {
    return find_header_of(ROOM_RUN_IT_ONCE, line);
}

static size_t find_pokermaster_header(struct span line) {
    return find_header_of(ROOM_POKERMASTER, line);
}

static size_t find_pokerbros_header(struct span line) {
    return find_header_of(ROOM_POKERBROS, line);
}

#define MARKS "Hand #", "Game #", "Hand" NO_BREAK_SPACE, "Game" NO_BREAK_SPACE
#define FRAMING(find, ...)                                                                         \
    {                                                                                              \
        .marks = STRINGS(__VA_ARGS__), .find_header = (find), .role_of = pokerstars_role_of,       \
        .results = STRINGS(SUMMARY_LINES, "Asiento %d: ", "Bote total", "%s Board [")              \
    }

#define CLIENT(name)                                                                               \
    "users/*/AppData/Local/" name "/HandHistory", "users/*/AppData/Local/" name "/TournSummary"

const struct room pokerstars_room = {
    .id = ROOM_POKERSTARS,
    .display_name = "PokerStars",
    .site_names = STRINGS("PokerStars", "Poker Stars"),
    .summaries = &pokerstars_summaries,
    .live = true,
    .framing = FRAMING(find_pokerstars_header, MARKS, "Mano n.", "Mano" NO_BREAK_SPACE),
    .transcribe = pokerstars_transcribe,
    .wrote_in_any_language = pokerstars_wrote_in_any_language,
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

#define IMPORTED_ONLY .transcribe = pokerstars_transcribe, NOT_LIVE

const struct room ggpoker_room = {
    .id = ROOM_GGPOKER,
    .display_name = "GGPoker",
    .site_names = STRINGS("GGPoker", "GG Poker", "GG Network", "GGNetwork", "Natural8"),
    .renames_everyone = true,
    .summaries = &ggpoker_summaries,
    .framing = FRAMING(find_ggpoker_header, MARKS),
    .how_to_save_hands = "GGPoker writes no files and bans HUDs; download your hands from "
                         "PokerCraft and run `pokerhud import` on the archive",
    IMPORTED_ONLY,
};

const struct room run_it_once_room = {
    .id = ROOM_RUN_IT_ONCE,
    .display_name = "Run It Once",
    .site_names = STRINGS("Run It Once", "RunItOnce"),
    .renames_everyone = true,
    .framing = FRAMING(find_run_it_once_header, MARKS),
    .how_to_save_hands = "run `pokerhud import` on hands downloaded from Run It Once",
    IMPORTED_ONLY,
};

const struct room pokermaster_room = {
    .id = ROOM_POKERMASTER,
    .display_name = "PokerMaster",
    .site_names = STRINGS("PokerMaster"),
    .framing = FRAMING(find_pokermaster_header, MARKS),
    .how_to_save_hands = "PokerMaster writes no files; run `pokerhud import` on a converter's",
    IMPORTED_ONLY,
};

const struct room pokerbros_room = {
    .id = ROOM_POKERBROS,
    .display_name = "PokerBros",
    .site_names = STRINGS("PokerBros"),
    .framing = FRAMING(find_pokerbros_header, MARKS),
    .how_to_save_hands = "PokerBros writes no files; run `pokerhud import` on a converter's",
    IMPORTED_ONLY,
};
