#include "core/rooms/room.h"

#include "core/base/text.h"
#include "core/hand/settlement.h"
#include "core/rooms/aliases.h"
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/rooms.h"
#include "core/rooms/scribe.h"
#include "core/rooms/zone.h"

static const struct room *const rooms[] = {
    [ROOM_POKERSTARS] = &pokerstars_room,
    [ROOM_WINAMAX] = &winamax_room,
    [ROOM_WPN] = &wpn_room,
    [ROOM_888] = &pacific_room,
    [ROOM_IPOKER] = &ipoker_room,
    [ROOM_GGPOKER] = &ggpoker_room,
    [ROOM_PARTYPOKER] = &partypoker_room,
    [ROOM_POKERTH] = &pokerth_room,
    [ROOM_RUN_IT_ONCE] = &run_it_once_room,
    [ROOM_POKERMASTER] = &pokermaster_room,
    [ROOM_POKERBROS] = &pokerbros_room,
    [ROOM_OTHER] = &other_room,
};

size_t room_count(void) {
    return COUNT_OF(rooms);
}

const struct room *room_get(enum room_id id) {
    return rooms[id];
}

size_t room_find_header(const struct room *room, struct span line) {
    size_t start = room->framing.find_header(line);
    if (start != SPAN_NONE || !span_has(line, NO_BREAK_SPACE))
        return start;
    struct buffer plain = {0};
    add_with_plain_spaces(&plain, line);
    start = room->framing.find_header(buffer_span(&plain));
    buffer_destroy(&plain);
    for (size_t i = 0; start != SPAN_NONE && i < start; i++)
        start += span_starts(span_from(line, i), NO_BREAK_SPACE); // which is one byte longer
    return start;
}

const struct room *room_recognise(struct span text) {
    for (struct span rest = text; rest.size;) {
        struct span line = span_trim(span_take_line(&rest));
        for (size_t i = 0; i < COUNT_OF(rooms) && line.size; i++)
            if (room_find_header(rooms[i], line) != SPAN_NONE)
                return rooms[i];
    }
    return pokerstars_wrote_in_any_language(text) ? &pokerstars_room : NULL;
}

// Converters name a site or its network as they please.
enum room_id room_of_site(struct span site) {
    static const char *const names[ROOM_OTHER][7] = {
        [ROOM_POKERSTARS] = {"PokerStars", "Poker Stars"},
        [ROOM_WINAMAX] = {"Winamax"},
        [ROOM_WPN] = {"WPN", "Winning Poker", "Americas Cardroom", "America's Cardroom",
                      "ACR Poker", "Black Chip"},
        [ROOM_888] = {"888", "Pacific Poker"},
        [ROOM_IPOKER] = {"iPoker"},
        [ROOM_GGPOKER] = {"GGPoker", "GG Poker", "GG Network", "GGNetwork", "Natural8"},
        [ROOM_PARTYPOKER] = {"partypoker", "Party Poker"},
        [ROOM_POKERTH] = {"PokerTH"},
        [ROOM_RUN_IT_ONCE] = {"Run It Once", "RunItOnce"},
        [ROOM_POKERMASTER] = {"PokerMaster"},
        [ROOM_POKERBROS] = {"PokerBros"},
    };
    for (enum room_id id = 0; id < ROOM_OTHER; id++)
        for (const char *const *name = names[id]; *name; name++) {
            size_t at = span_find_any_case(site, *name);
            if (at == 0 || (at != SPAN_NONE && site.data[at - 1] == ' '))
                return id;
        }
    return ROOM_OTHER;
}

static struct span id_at_site(struct hand *hand, struct span site, struct span id) {
    return id.size ? hand_keep_format(hand, "%.*s:%.*s", SPAN_ARGS(site), SPAN_ARGS(id)) : id;
}

bool room_assign(struct hand *hand, struct span site, struct error *error) {
    enum room_id room = room_of_site(site);
    hand->header.scope.part[SCOPE_ROOM] = (uint8_t)room;
    if (!site.size || span_mentions(site, "Ignition", "Bovada", "Bodog", "CoinPoker"))
        scribe_alias_opponents(hand);
    if (room != ROOM_OTHER)
        return true;
    hand->header.id = id_at_site(hand, site, hand->header.id);
    hand->header.tournament =
        span_first(id_at_site(hand, site, hand->header.tournament), MAX_ID_SIZE);
    for (int i = 0; i < hand->player_count; i++) {
        struct span *name = &hand->players[i].name;
        *name = hand_keep_format(hand, "%.*s@%.*s", SPAN_ARGS(*name), SPAN_ARGS(site));
        if (name->size == 0 || name->size > MAX_NAME_SIZE)
            return fail_with(error, "seat %d has no usable name", hand->players[i].seat);
    }
    return true;
}

static void doubt_unread_amount(struct hand *hand) {
    hand_doubt(hand, "an amount is not understood: %s", hand->unread_amount);
    settlement_void(hand);
}

enum reading room_read(const struct room *room, struct span text, struct span file_name,
                       struct hand *hand, struct error *reason) {
    hand_init(hand);
    hand->header.scope.part[SCOPE_ROOM] = (uint8_t)room->id;
    int odd_line = 0;
    enum reading reading = room->transcribe(text, file_name, hand, &odd_line, reason);
    if (hand->header.id.size > MAX_ID_SIZE)
        hand->header.id.size = 0;
    if (reading != READ_OK)
        return reading;
    if (hand->header.id.size == 0) {
        error_set(reason, 1, "the hand has no id, or one longer than %d bytes", MAX_ID_SIZE);
        return READ_REFUSED;
    }
    zone_assume_for_room(hand->header.scope.part[SCOPE_ROOM], &hand->header.played_at,
                         &hand->header.zone);
    aliases_mark(hand);
    bool legal = hand_replay(hand, reason);
    if (legal && !(odd_line && hand_is_in_doubt(hand))) {
        hand->header.likeness = hand_likeness(hand);
        if (hand->unread_amount[0])
            doubt_unread_amount(hand);
        return READ_OK;
    }
    if (legal) // the line may be play that we have missed
        error_set(reason, 0, "%s", hand->doubt);
    if (odd_line && (!reason->line || odd_line < reason->line))
        error_set(reason, odd_line, "%s, after a line that was not understood", reason->message);
    return READ_REFUSED;
}

bool table_keys_equal(const struct table_key *a, const struct table_key *b) {
    return a->number == b->number && table_key_fits(a, b);
}

bool table_key_fits(const struct table_key *table, const struct table_key *window) {
    return table->room == window->room && strcmp(table->name, window->name) == 0 &&
           (table->number == window->number || table->number == ANY_TABLE ||
            window->number == ANY_TABLE);
}
