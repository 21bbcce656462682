// Which reader takes a room's summaries.
#include "core/base/text.h"
#include "core/rooms/summary_draft.h"

static summary_reader *const readers[] = {
    [ROOM_POKERSTARS] = read_pokerstars_summary,
    [ROOM_WINAMAX] = read_winamax_summary,
    [ROOM_888] = read_888_summary,
    [ROOM_IPOKER] = read_ipoker_summary,
    [ROOM_GGPOKER] = read_ggpoker_summary,
};

bool summaries_are_read(enum room_id room) {
    return (size_t)room < COUNT_OF(readers) && readers[room];
}

bool summary_read(struct summary *summary, enum room_id room, struct span text,
                  const struct map *heroes) {
    struct draft draft = {.summary = {.room = room, .entries = 1}, .heroes = heroes};
    span_take(&text, UTF8_BOM);
    if (summaries_are_read(room))
        readers[room](&draft, text);
    draft_finish(&draft);
    *summary = draft.summary;
    return summary->id[0];
}
