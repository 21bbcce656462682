// Hands a summary to its room's reader.
#include "core/base/text.h"
#include "core/rooms/room.h"
#include "core/rooms/summary_draft.h"

bool summaries_are_read(enum room_id room) {
    return room < ROOMS && room_get(room)->summaries;
}

bool summary_read(struct summary *summary, enum room_id room, struct span text, struct span path,
                  const struct map *heroes) {
    struct draft draft = {.summary = {.room = room, .entries = 1}, .path = path, .heroes = heroes};
    span_take(&text, UTF8_BOM);
    if (summaries_are_read(room))
        room_get(room)->summaries->read(&draft, text);
    draft_finish(&draft);
    *summary = draft.summary;
    return summary->id[0];
}
