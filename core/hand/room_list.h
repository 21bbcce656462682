// Every room: its id, its name in options and files, and its `struct room` in core/rooms.
// The ids' numbers are stored in the database: add to the end.
#pragma once

#define EACH_ROOM(ROOM)                                                                            \
    ROOM(ROOM_POKERSTARS, "pokerstars", pokerstars_room)                                           \
    ROOM(ROOM_WINAMAX, "winamax", winamax_room)                                                    \
    ROOM(ROOM_WPN, "wpn", wpn_room)                                                                \
    ROOM(ROOM_888, "888", pacific_room)                                                            \
    ROOM(ROOM_IPOKER, "ipoker", ipoker_room)                                                       \
    ROOM(ROOM_GGPOKER, "ggpoker", ggpoker_room)                                                    \
    ROOM(ROOM_PARTYPOKER, "partypoker", partypoker_room)                                           \
    ROOM(ROOM_POKERTH, "pokerth", pokerth_room)                                                    \
    ROOM(ROOM_RUN_IT_ONCE, "runitonce", run_it_once_room)                                          \
    ROOM(ROOM_POKERMASTER, "pokermaster", pokermaster_room)                                        \
    ROOM(ROOM_POKERBROS, "pokerbros", pokerbros_room)                                              \
    ROOM(ROOM_OTHER, "other", other_room) /* its names and ids carry the name of their site */     \
    ROOM(ROOM_IGNITION, "ignition", ignition_room)                                                 \
    ROOM(ROOM_COINPOKER, "coinpoker", coinpoker_room)                                              \
    ROOM(ROOM_BETCLIC, "betclic", betclic_room)                                                    \
    ROOM(ROOM_UNIBET, "unibet", unibet_room)                                                       \
    ROOM(ROOM_PPPOKER, "pppoker", pppoker_room)                                                    \
    ROOM(ROOM_CLUBGG, "clubgg", clubgg_room)

#define ROOM_ID(id, name, definition) id,
enum room_id { EACH_ROOM(ROOM_ID) ROOMS };
#undef ROOM_ID
