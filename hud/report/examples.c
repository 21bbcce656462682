// The latest hands behind each cell of a hero's tables.
#include <stdlib.h>

#include "core/query/figures.h"
#include "hud/report/report_internal.h"

enum { EXAMPLES = 4, LATEST_SEARCHED = 50000 };

// Newest first.
struct examples {
    struct dated_hand hands[EXAMPLES];
    int count;
};

struct search {
    const struct page_builder *builder;
    struct examples *taken; // for each cell
    struct examples *passed;
};

static bool is_later(const struct played_hand *hand, struct dated_hand other) {
    return hand->played_at != other.played_at ? hand->played_at > other.played_at
                                              : hand->number > other.number;
}

static bool has_room_for(const struct examples *examples, const struct played_hand *hand) {
    return examples->count < EXAMPLES || is_later(hand, examples->hands[EXAMPLES - 1]);
}

static void offer(struct examples *examples, const struct played_hand *hand) {
    if (!has_room_for(examples, hand))
        return;
    examples->count = MIN(examples->count + 1, EXAMPLES);
    int place = examples->count - 1;
    for (; place > 0 && is_later(hand, examples->hands[place - 1]); place--)
        examples->hands[place] = examples->hands[place - 1];
    examples->hands[place] = (struct dated_hand){hand->played_at, .number = hand->number};
}

static void consider(void *context, const struct played_hand *hand) {
    struct search *search = context;
    for (int i = 0; i < search->builder->cell_count; i++) {
        struct stat_cell cell = search->builder->cells[i];
        if (!(has_room_for(&search->taken[i], hand) || has_room_for(&search->passed[i], hand)))
            continue;
        struct pair pair = hand_pair(hand, cell);
        if (pair.actions)
            offer(&search->taken[i], hand);
        if (stat_sample(cell.stat, pair) > pair.actions)
            offer(&search->passed[i], hand);
    }
}

static struct filter latest_in(struct page_builder *builder, const struct account *hero,
                               struct scope scope) {
    struct filter filter = filter_in_scope(&builder->filter, scope);
    size_t seen = 0;
    for (size_t i = builder->results.count; i-- > 0;) {
        const struct hand_result *result = &builder->results.items[i];
        const struct account *account = &builder->heroes.items[result->account];
        if (memcmp(&result->scope, &scope, sizeof scope) != 0 ||
            strcmp(account->name, hero->name) != 0 || ++seen < LATEST_SEARCHED)
            continue;
        filter.from = result->played_at;
        note_cap(builder, "A cell's hands are sought among your latest %d in each scope.",
                 LATEST_SEARCHED);
        break;
    }
    return filter;
}

// A gap would pass older hands off as the latest, so the list stops at the first that has no place.
static json_t *places_json(struct page_builder *builder, const struct examples *examples) {
    json_t *places = json_array();
    for (int i = 0; i < examples->count; i++) {
        int place = embed_hand(builder, examples->hands[i].number, false);
        if (place == NOT_EMBEDDED) {
            note_cap(builder,
                     "The page had no room for the hands of some cells in your smaller scopes.");
            break;
        }
        json_array_append_new(places, json_integer(place));
    }
    return places;
}

json_t *examples_json(struct page_builder *builder, const struct account *hero,
                      struct scope scope) {
    size_t count = (size_t)builder->cell_count;
    struct examples *lists = allocate(2 * count + 1, sizeof *lists);
    struct search *search = &(struct search){builder, lists, lists + count};
    struct filter filter = latest_in(builder, hero, scope);
    json_t *cells = json_array();
    if (attempt(builder, store_visit_hands(builder->store, hero->room, span_of(hero->name), &filter,
                                           consider, search, &builder->error)))
        for (int i = 0; i < builder->cell_count; i++)
            json_array_append_new(cells, json_pack("[oo]", places_json(builder, &search->taken[i]),
                                                   places_json(builder, &search->passed[i])));
    free(lists);
    return cells;
}
