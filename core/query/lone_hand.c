#include "core/query/lone_hand.h"

#include <assert.h>

#include "core/query/catalogue.h"
#include "core/query/tally.h"

void lone_hand_destroy(struct lone_hand *lone) {
    evaluation_destroy(&lone->evaluation);
}

static bool has_tag(struct span tags, const char *tag) {
    while (tags.size)
        if (span_is_any_case(span_take_until(&tags, '\0'), tag))
            return true;
    return false;
}

static bool look_up(void *context, const struct step *step, const struct played_hand *hand) {
    const struct lone_hand *lone = context;
    if (step->lookup == LOOKUP_PLAYER) {
        int player = facts_find_player(lone->facts, span_of(step->text));
        return player != NOBODY && !lone->facts->players[player].alias;
    }
    if (step->lookup == LOOKUP_TOURNAMENT)
        return hand->tournament.size && span_is(hand->tournament, step->text);
    return step->lookup == LOOKUP_MARK ? lone->marked : has_tag(lone->tags, step->text);
}

const struct played_hand *lone_hand_part(struct lone_hand *lone, const struct facts *facts,
                                         int player) {
    const struct hand_header *header = &facts->header;
    struct hand_record record;
    rows_clear(&lone->rows);
    struct played_hand *hand =
        record_read(buffer_span(&facts->record), header->scope, header->played_at, &record)
            ? rows_add(&lone->rows, &record, player)
            : NULL;
    assert(hand);
    hand->tournament = header->tournament;
    hand->evaluation = &lone->evaluation;
    lone->facts = facts;
    lone->evaluation.lookups = (struct lookups){lone, look_up};
    evaluation_start(&lone->evaluation, &lone->rows);
    return hand;
}

void counters_add_hand(struct counters *counters, const struct played_hand *hand) {
    const struct definitions *all = &catalogue_current()->definitions;
    struct tally tally = {0};
    tally_add_rows(&tally, all->stats, all->stat_count, hand->evaluation, rows_of_hand(hand));
    tally_finish(&tally, counters);
}
