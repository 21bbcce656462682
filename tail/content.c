#include "tail/content.h"

#include "core/base/text.h"
#include "core/rooms/client_log.h"
#include "tail/notes_file.h"

#define CHOOSE_ENGLISH                                                                             \
    "but not in English; choose English for hand histories in the client's settings"

static const char *known_site_in(struct span text) {
    static const char *const marks[][2] = {
        {"GAME #", "iPoker's text export; its XML files are read"},
        {"Full Tilt Poker Game #", "hands from Full Tilt before 2016"},
        {"BetOnline", "hands from BetOnline"},
        {"TigerGaming", "hands from TigerGaming"},
        {"SwCPoker", "hands from SwC Poker"},
        {"Stage #", "hands from Absolute Poker"},
        {"***** History for hand", "hands from Ongame"},
        {"<Game hhversion", "hands from Microgaming"},
        {"entry,at,order", "a PokerNow log"},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_has(text, marks[i][0]))
            return marks[i][1];
    return NULL;
}

static bool shows_cards(struct span text) {
    struct cards cards;
    while (span_skip_past(&text, "["))
        if (cards_read(span_take_until(&text, ']'), &cards) && cards.count >= 2)
            return true;
    return false;
}

static const char *kind_of_text(struct span text) {
    if (span_starts(text, "<"))
        return span_mentions(text, "<html") ? "a web page; save the hands in it as plain text"
                                            : "XML, but not iPoker's";
    if (span_starts(text, "{") || span_starts(text, "[{"))
        return "JSON, but not Open Hand History or an ACR summary";
    return span_count(text, '\0') ? "not text" : "text with no hand or summary in it";
}

// Poker's nouns are the same in most languages, so its verbs tell whether a hand is in English.
static void describe_text(struct span text, struct error *why) {
    const char *site = known_site_in(text);
    bool english =
        span_mentions(text, "fold", "calls", "checks", "raises", "posts", "dealt", "shows");
    bool of_888 = span_has(text, "#Game No") || span_starts(text, "***** ");
    bool plain = !span_starts(text, "<") && !span_starts(text, "{") && !span_count(text, '\0');
    if (site)
        error_set(why, 0, "not understood: its format is not read. It looks like %s", site);
    else if (of_888 && !span_has(text, "Hand History"))
        error_set(why, 0,
                  "not understood: it looks like 888poker's or partypoker's, " CHOOSE_ENGLISH);
    else if (plain && shows_cards(text) && !english)
        error_set(why, 0, "not understood: it looks like hands, " CHOOSE_ENGLISH);
    else if (plain && english && (shows_cards(text) || span_mentions(text, "Seat ", "blind")))
        error_set(
            why, 0,
            "not understood: it looks like hands, but they have no header of a room that is read");
    else if (plain && span_has(text, "PokerStars") && span_mentions(text, "Buy-in") &&
             !span_mentions(text, "Tournament"))
        error_set(why, 0, "not understood: it looks like PokerStars' summary, " CHOOSE_ENGLISH);
    else if (plain && span_mentions(text, "Buy-in"))
        error_set(why, 0,
                  "not understood: it looks like a tournament summary, but its heading is damaged, "
                  "or of a room or language that is not read");
    else
        error_set(why, 0, "not understood: it is %s", kind_of_text(text));
}

enum content content_of(struct span start_of_file, struct error *why) {
    static const struct {
        const char *magic;
        enum content content;
        const char *why;
    } kinds[] = {
        {"PK\3\4", CONTENT_ARCHIVE, "it is a zip archive; `pokerhud import` reads those"},
        {"PK\5\6", CONTENT_ARCHIVE, "it is an empty zip archive"},
        {"SQLite format 3", CONTENT_DATABASE,
         "it is a database; `pokerhud import` merges one of ours, and from another tracker's you "
         "can export the hands as text"},
        {"Rar!", CONTENT_UNKNOWN, "it is a RAR archive; unpack it first"},
        {"7z\xBC\xAF", CONTENT_UNKNOWN, "it is a 7-Zip archive; unpack it first"},
        {"\x1F\x8B", CONTENT_UNKNOWN, "it is compressed with gzip; unpack it first"},
        {"%PDF-", CONTENT_UNKNOWN, "it is a PDF document; save the hands in it as plain text"},
        {"{\\rtf", CONTENT_UNKNOWN, "it is rich text; save it as plain text"},
        {"\xD0\xCF\x11\xE0", CONTENT_UNKNOWN, "it is an Office document; save it as plain text"},
        {"\x89PNG", CONTENT_UNKNOWN, "it is a picture"},
        {"\xFF\xD8\xFF", CONTENT_UNKNOWN, "it is a picture"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (span_starts(start_of_file, kinds[i].magic)) {
            error_set(why, 0, "not understood: %s", kinds[i].why);
            return kinds[i].content;
        }
    if (span_trim(start_of_file).size == 0) {
        error_set(why, 0, "not read: it starts with nothing but %s",
                  span_count(start_of_file, '\0') ? "zero bytes, as a crash can leave a file"
                                                  : "blank lines");
        return CONTENT_UNKNOWN;
    }
    if (room_of_log(start_of_file)) {
        error_set(why, 0, "it is the client's log, which names players and holds no hands");
        return CONTENT_CLIENT_LOG;
    }
    if (is_notes_file(start_of_file)) {
        error_set(why, 0, "it holds notes, not hands; `pokerhud import` reads those");
        return CONTENT_NOTES;
    }
    describe_text(utf8_trim(start_of_file), why);
    return CONTENT_UNKNOWN;
}
