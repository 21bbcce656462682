//   BRAND Hand #ID TBL#TABLE HOLDEM No Limit - TIME
//   BRAND Hand #ID  Zone Poker ID#POOL HOLDEMZonePoker No Limit - TIME
//   BRAND Hand #ID: HOLDEM Tournament #ID TBL#TABLE, Turbo- Level 7 (75/150) - TIME
#include "core/rooms/ignition/ignition.h"

size_t ignition_find_header(struct span line) {
    enum { LONGEST_BRAND = 16 }; // "Bodog Canada "
    static const char *const brands[] = {"Ignition", "Bovada", "Bodog"};
    size_t noun = span_find_last(line, "Hand #");
    if (noun == SPAN_NONE || !span_mentions(span_from(line, noun), " TBL#", " ID#"))
        return SPAN_NONE;
    for (size_t i = 0; i < COUNT_OF(brands); i++) {
        size_t start = span_find_last(span_first(line, noun), brands[i]);
        if (start != SPAN_NONE && noun - start <= LONGEST_BRAND)
            return start;
    }
    return SPAN_NONE;
}

static void read_tournament(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct match match;
    if (!pattern_match("%sTournament #%s ", line, NULL, &match))
        return;
    struct span id = match.texts[1];
    if (pattern_match("%sLevel %d (%s/%m", line, NULL, &match)) {
        hand->header.level = match.number;
        hand->header.big_blind = match.amount;
    }
    builder_set_tournament(hand, id, FORMAT_TOURNAMENT);
}

enum reading ignition_read_header(struct span line, struct builder *builder) {
    struct hand *hand = builder->hand;
    struct hand_header *header = &hand->header;
    if (ignition_find_header(line) != 0)
        return refuse_at(builder->error, 1,
                         "this looks like a hand, but it has no Ignition header");
    span_skip_past(&line, "Hand #");
    header->id = span_take_digits(&line);
    struct match match;
    if (!pattern_match("%l - ", line, NULL, &match))
        return refuse_at(builder->error, 1, "the header has no date and time");
    line = match.texts[0];
    enum reading reading =
        builder_read_game(hand, span_has(line, "7CARD") ? span_of("Stud") : line, builder->error);
    if (reading != READ_OK)
        return reading;
    if (!builder_read_time(hand, match.rest, 1, builder->error))
        return READ_REFUSED;
    read_tournament(line, builder);
    header->fast_fold = span_mentions(line, "Zone Poker", "ZonePoker");
    if (span_skip_past(&line, " TBL#"))
        header->table = span_take_digits(&line);
    else if (span_skip_past(&line, " ID#"))
        header->table = hand_keep_format(hand, "Zone Poker %.*s",
                                         SPAN_ARGS(span_first(line, span_find(line, " "))));
    return READ_OK;
}
