// The rooms that write PokerStars' format.
#include "core/rooms/pokerstars/pokerstars.h"

#include "core/base/text.h"
#include "core/rooms/line_framing.h"
#include "core/rooms/rooms.h"
#include "core/rooms/tables.h"

static size_t find_header_of(enum room_id room, struct span line) {
    struct brand brand = pokerstars_find_header(line).brand;
    return brand.room == room ? brand.start : SPAN_NONE;
}

// It also takes what converters write of a site whose own format is another, or unknown.
static size_t find_pokerstars_header(struct span line) {
    struct brand brand = pokerstars_find_header(line).brand;
    const struct room *room = room_get(brand.room);
    bool has_own = room->transcribe == pokerstars_transcribe || brand.room == ROOM_COINPOKER;
    return brand.room == ROOM_POKERSTARS || !has_own ? brand.start : SPAN_NONE;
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

static size_t find_pppoker_header(struct span line) {
    return find_header_of(ROOM_PPPOKER, line);
}

static size_t find_clubgg_header(struct span line) {
    return find_header_of(ROOM_CLUBGG, line);
}

#define MARKS "Hand #", "Game #", "Hand" NO_BREAK_SPACE, "Game" NO_BREAK_SPACE
#define FRAMING(find, ...)                                                                         \
    {                                                                                              \
        .marks = STRINGS(__VA_ARGS__), .find_header = (find), .role_of = pokerstars_role_of,       \
        .results = STRINGS(SUMMARY_LINES, "%s Board [", FOREIGN_RESULTS)                           \
    }

const struct room pokerstars_room = {
    .id = ROOM_POKERSTARS,
    .display_name = "PokerStars",
    .site_names = STRINGS("PokerStars", "Poker Stars"),
    .summaries = &pokerstars_summaries,
    .live = true,
    .framing = FRAMING(find_pokerstars_header, MARKS, FOREIGN_MARKS),
    .transcribe = pokerstars_transcribe,
    .wrote_in_any_language = pokerstars_wrote_in_any_language,
    .table_of_hand = pokerstars_table_of_hand,
    // Each country's client and each skin has a folder of its own name.
    .windows_folders = FOLDERS(
        "users/*/AppData/Local/*/HandHistory", "users/*/AppData/Local/*/TournSummary",
        "users/*/Local Settings/Application Data/PokerStars*/HandHistory",
        "users/*/Local Settings/Application Data/PokerStars*/TournSummary",
        "Program Files*/PokerStars*/HandHistory", "Program Files*/PokerStars*/TournSummary"),
    .home_folders = FOLDERS("Library/Application Support/*/HandHistory",
                            "Library/Application Support/*/TournSummary"),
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

const struct room pppoker_room = {
    .id = ROOM_PPPOKER,
    .display_name = "PPPoker",
    .site_names = STRINGS("PPPoker"),
    .framing = FRAMING(find_pppoker_header, MARKS),
    .how_to_save_hands = "PPPoker writes no files; run `pokerhud import` on a converter's",
    IMPORTED_ONLY,
};

const struct room clubgg_room = {
    .id = ROOM_CLUBGG,
    .display_name = "ClubGG",
    .site_names = STRINGS("ClubGG", "Club GG"),
    .renames_everyone = true,
    .framing = FRAMING(find_clubgg_header, MARKS),
    .how_to_save_hands = "ClubGG writes no files; download your hands from its PokerCraft and run "
                         "`pokerhud import` on them",
    IMPORTED_ONLY,
};
