#include "core/store/lookups.h"

#include <stdlib.h>

#include "core/store/lists.h"

// A bit for each hand's number.
struct answer {
    uint8_t *bits;
    int64_t last_hand;
};

static void answer_add(struct answer *answer, int64_t number) {
    if (number >= 0 && number <= answer->last_hand)
        answer->bits[number / 8] |= (uint8_t)BIT(number % 8);
}

static void add_list(struct sql *sql, int64_t owner, struct answer *answer) {
    struct hand_list list = {0};
    int64_t numbers[HANDS_PER_PIECE];
    hand_list_load(&list, sql, owner);
    for (size_t piece = 0; piece < list.count; piece++)
        for (size_t i = 0, count = piece_numbers(&list, &list.pieces[piece], numbers); i < count;
             i++)
            answer_add(answer, numbers[i]);
    hand_list_destroy(&list);
}

// Its rows are hands' numbers for a mark or a tag, and otherwise the owners of lists, one a room.
static sqlite3_stmt *query_for(struct sql *sql, const struct step *step) {
    const struct sql_value text = TEXT(span_of(step->text ? step->text : ""));
    switch (step->lookup) {
    case LOOKUP_PLAYER:
        return sql_bind(sql, "SELECT id FROM players WHERE name = ?", &text);
    case LOOKUP_TOURNAMENT:
        return sql_bind(sql, "SELECT -number FROM tournaments WHERE id = ?", &text);
    case LOOKUP_MARK:
        return sql_bind(sql, "SELECT number FROM marks CROSS JOIN hands USING (room, id)", NULL);
    default:
        return sql_bind(
            sql, "SELECT number FROM tags CROSS JOIN hands USING (room, id) WHERE tag = ?", &text);
    }
}

static void find_answer(struct sql *sql, const struct step *step, struct answer *answer) {
    answer->last_hand = MAX(hands_version_of(sql).last_hand, 0);
    answer->bits = allocate((size_t)answer->last_hand / 8 + 1, 1);
    for (sqlite3_stmt *row = query_for(sql, step); sql_row(sql, row);)
        if (step->lookup >= LOOKUP_MARK)
            answer_add(answer, sql_int(row, 0));
        else
            add_list(sql, sql_int(row, 0), answer);
}

static bool holds(void *context, const struct step *step, const struct played_hand *hand) {
    struct stored_lookups *lookups = context;
    struct span key = {(const char *)&step->hash, sizeof step->hash};
    struct answer *answer = map_find(&lookups->answers, key);
    if (!answer)
        find_answer(&lookups->store->sql, step, answer = map_add(&lookups->answers, key));
    return hand->number <= answer->last_hand &&
           (answer->bits[hand->number / 8] & BIT(hand->number % 8));
}

struct lookups stored_lookups_init(struct stored_lookups *lookups, struct store *store) {
    *lookups = (struct stored_lookups){store, MAP_OF(struct answer)};
    return (struct lookups){lookups, holds};
}

void stored_lookups_destroy(struct stored_lookups *lookups) {
    for (struct answer *answer = NULL; (answer = map_next(&lookups->answers, answer));)
        free(answer->bits);
    map_clear(&lookups->answers);
}
