#include "core/query/single_hand.h"

#include <assert.h>

#include "core/query/catalogue.h"
#include "core/query/tally.h"

void single_hand_destroy(struct single_hand *single) {
    evaluation_destroy(&single->evaluation);
}

static bool has_tag(struct span tags, const char *tag) {
    while (tags.size)
        if (span_is_any_case(span_take_until(&tags, '\0'), tag))
            return true;
    return false;
}

static bool look_up(void *context, const struct step *step, const struct played_hand *hand) {
    const struct single_hand *single = context;
    if (step->lookup == LOOKUP_PLAYER) {
        int player = facts_find_player(single->facts, span_of(step->text));
        return player != NOBODY && !single->facts->players[player].alias;
    }
    if (step->lookup == LOOKUP_TOURNAMENT)
        return hand->tournament.size && span_is(hand->tournament, step->text);
    return step->lookup == LOOKUP_MARK ? single->marked : has_tag(single->tags, step->text);
}

const struct played_hand *single_hand_part(struct single_hand *single, const struct facts *facts,
                                           int player) {
    const struct hand_header *header = &facts->header;
    struct hand_record record;
    rows_clear(&single->rows);
    struct played_hand *hand =
        record_read(buffer_span(&facts->record), header->scope, header->played_at, &record)
            ? rows_add(&single->rows, &record, player)
            : NULL;
    assert(hand);
    hand->tournament = header->tournament;
    hand->evaluation = &single->evaluation;
    single->facts = facts;
    single->evaluation.lookups = (struct lookups){single, look_up};
    evaluation_start(&single->evaluation, &single->rows);
    return hand;
}

void counters_add_hand(struct counters *counters, const struct played_hand *hand) {
    const struct definitions *all = &catalogue_current()->definitions;
    struct tally tally = {0};
    tally_add_rows(&tally, all->stats, all->stat_count, hand->evaluation, rows_of_hand(hand));
    tally_finish(&tally, counters);
}
