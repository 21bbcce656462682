#include "tail/content.h"

#include "tail/notes_file.h"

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
    if (is_notes_file(start_of_file)) {
        error_set(why, 0, "it holds notes, not hands; `pokerhud import` reads those");
        return CONTENT_NOTES;
    }
    if (span_has(start_of_file, "#Game No") || span_starts(span_trim(start_of_file), "***** "))
        error_set(why, 0,
                  "not understood: it looks like 888poker's or partypoker's, but not in English; "
                  "choose English for hand histories in the client's settings");
    else
        error_set(why, 0,
                  "not understood: it holds no hands of a room that is read. If it is in another "
                  "language, choose English for hand histories in the client's settings");
    return CONTENT_UNKNOWN;
}
