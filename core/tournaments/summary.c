#include "core/tournaments/summary.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "core/tournaments/summaries/draft.h"

static summary_reader *const readers[] = {
    [ROOM_POKERSTARS] = read_pokerstars_summaries,
    [ROOM_WINAMAX] = read_winamax_summaries,
    [ROOM_888] = read_888_summaries,
    [ROOM_IPOKER] = read_ipoker_summaries,
    [ROOM_GGPOKER] = read_ggpoker_summaries,
};

bool summaries_are_read(enum room_id room) {
    return (size_t)room < COUNT_OF(readers) && readers[room];
}

void summaries_read(struct summaries *list, enum room_id room, struct span text,
                    const struct map *heroes) {
    span_take(&text, UTF8_BOM);
    if (summaries_are_read(room))
        readers[room](list, room, text, heroes);
}

void summaries_destroy(struct summaries *list) {
    free(list->items);
    *list = (struct summaries){0};
}

bool summary_is_fuller(const struct summary *a, const struct summary *b) {
    const int64_t tells[][2] = {
        {a->entries, b->entries},
        {!a->gap, !b->gap},
        {a->cost, b->cost},
        {a->prize + a->bounties, b->prize + b->bounties},
        {a->ticket[0] != 0, b->ticket[0] != 0},
        {a->places_paid, b->places_paid},
        {a->entrants, b->entrants},
        {-a->place, -b->place},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(tells) && tells[i][0] == tells[i][1])
        i++;
    return tells[i][0] > tells[i][1];
}

bool named_as_satellite(struct span name) {
    static const char *const marks[] = {"satellite", "qualif",        "ticket", "super sat",
                                        "megasat",   "mega sat",      "feeder", " seats",
                                        "step to",   "starting block"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_has_any_case(name, marks[i]))
            return true;
    return span_starts_any_case(name, "sat ");
}

bool named_as_knockout(struct span name) {
    static const char *const marks[] = {"bounty", "bounties", "knockout", "knock-out", "k.o."};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_has_any_case(name, marks[i]))
            return true;
    while (name.size) {
        struct span word = span_take_until(&name, ' ');
        span_take(&word, "[");
        span_take(&word, "(");
        span_take(&word, "P");
        if (span_take(&word, "KO") && (word.size == 0 || strchr("]),:", word.data[0])))
            return true;
    }
    return false;
}
