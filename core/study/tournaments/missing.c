#include "core/study/tournaments/missing.h"

#include <stdlib.h>

#include "core/store/results.h"
#include "core/study/tournaments/tournaments.h"

// A tournament with no hand for this long has ended; a break is far shorter.
enum { ENDED_SECONDS = 30 * 60, RECENT_SECONDS = 14 * 24 * 60 * 60, TOURNAMENTS_CHECKED = 3 };

static void on_hand(void *last_played, const struct played_hand *hand) {
    int64_t *last = map_find(last_played, hand->tournament);
    last = last ? last : map_add(last_played, hand->tournament);
    *last = MAX(*last, hand->played_at);
}

static int64_t *latest_before(const struct map *last_played, int64_t limit) {
    int64_t *latest = NULL;
    for (int64_t *last = NULL; (last = map_next(last_played, last));)
        if (*last <= limit && (!latest || *last > *latest))
            latest = last;
    return latest;
}

// `missing` is how many were checked, or 0 as soon as one has a summary.
static bool check_room(struct store *store, enum room_id room, const struct accounts *heroes,
                       int64_t now, int *missing, struct error *error) {
    struct filter recent = filter_within_tournaments(&every_hand);
    recent.from = now - RECENT_SECONDS;
    struct map last_played = MAP_OF(int64_t);
    bool read = true, found = false;
    for (size_t i = 0; read && i < heroes->count; i++)
        read = heroes->items[i].room != room ||
               store_visit_hands(store, room, span_of(heroes->items[i].name), &recent, on_hand,
                                 &last_played, error);

    for (*missing = 0; read && !found && *missing < TOURNAMENTS_CHECKED;) {
        int64_t *latest = latest_before(&last_played, now - ENDED_SECONDS);
        if (!latest)
            break;
        read = store_summary_mentions(store, room, span_of(map_key(&last_played, latest)), &found,
                                      error);
        *missing = found ? 0 : *missing + 1;
        map_remove(&last_played, latest);
    }
    map_clear(&last_played);
    return read;
}

static const char *remedy(enum room_id room) {
    const char *how = room_get(room)->summaries->how_to_save;
    return how ? how
               : "Check that the client saves tournament summaries, and into a watched folder.";
}

bool advise_on_missing_summaries(struct store *store, int64_t now, struct buffer *advice,
                                 struct error *error) {
    struct accounts heroes;
    bool read = store_heroes(store, &heroes, error);
    for (enum room_id room = 0; read && room < room_count(); room++) {
        int missing = 0;
        read = !summaries_are_read(room) || check_room(store, room, &heroes, now, &missing, error);
        if (read && missing)
            buffer_printf(advice, "Your latest %s %s no summary, and so no result. %s\n",
                          room_get(room)->display_name,
                          missing > 1 ? "tournaments have" : "tournament has", remedy(room));
    }
    free(heroes.items);
    return read;
}
