#include "core/study/breakdown.h"

#include <stdlib.h>
#include <time.h>

#include "core/equity/starting_hand.h"

const char *const breakdown_words[] = {"cards", "position", "stakes", "month", "opponent", NULL};

// A group's key in the map begins with these.
struct money_group {
    uint8_t format, money, currency, room;
};

struct grouper {
    struct breakdown *breakdown;
    const struct hand_results *results;
    const struct accounts *accounts;

    // Writing and finding a key for each hand would be most of the work, so groups are remembered
    // by a number that stands for it.
    struct recent_group {
        int64_t number;
        struct breakdown_group *group;
    } recent[251];
};

static struct breakdown_group *group_named(struct breakdown *breakdown,
                                           const struct hand_result *result, uint8_t room,
                                           struct span key, int64_t order) {
    const struct money_group money_kind = {result->scope.part[SCOPE_FORMAT],
                                           result->scope.part[SCOPE_MONEY], result->currency, room};
    char bytes[sizeof money_kind + MAX_NAME_SIZE];
    key = span_first(key, MAX_NAME_SIZE);
    memcpy(bytes, &money_kind, sizeof money_kind);
    memcpy(bytes + sizeof money_kind, key.data, key.size);
    key = (struct span){bytes, sizeof money_kind + key.size};
    struct breakdown_group *group = map_find(&breakdown->groups, key);
    if (!group) {
        group = map_add(&breakdown->groups, key);
        *group = (struct breakdown_group){map_key(&breakdown->groups, group) + sizeof money_kind,
                                          order, .winnings.first = *result};
    }
    return group;
}

static struct breakdown_group *group_of(struct breakdown *breakdown, enum breakdown_kind kind,
                                        const struct hand_result *result) {
    struct tm date;
    char key[32] = "unknown";
    int64_t order = INT64_MAX;
    if (kind == BY_POSITION) {
        span_copy(span_of(position_name(result->position)), key, sizeof key);
        order = result->position;
    } else if (kind == BY_STAKES) {
        span_copy(span_of(money_format(result->big_blind).text), key, sizeof key);
        order = result->big_blind;
    } else if (kind == BY_CARDS && result->starting_hand != UNKNOWN) {
        span_copy(span_of(starting_hand_name(result->starting_hand).text), key, sizeof key);
        order = 0;
    } else if (kind == BY_MONTH && result->played_at &&
               localtime_r(&(time_t){(time_t)result->played_at}, &date)) {
        snprintf(key, sizeof key, "%d-%02d", date.tm_year + 1900, date.tm_mon + 1);
        order = (int64_t)date.tm_year * 12 + date.tm_mon;
    }
    return group_named(breakdown, result, 0, span_of(key), order);
}

static void add_by_hand(struct grouper *grouper, enum breakdown_kind kind,
                        const struct hand_result *result) {
    enum { QUARTER_HOUR = 15 * 60 }; // on which every zone's months begin
    int64_t number = kind == BY_POSITION ? result->position
                     : kind == BY_STAKES ? result->big_blind
                     : kind == BY_CARDS  ? result->starting_hand
                                         : result->played_at / QUARTER_HOUR;
    struct recent_group *recent = &grouper->recent[(uint64_t)number % COUNT_OF(grouper->recent)];
    if (!recent->group || recent->number != number ||
        !same_group(&recent->group->winnings.first, result, BY_MONEY_KIND))
        *recent = (struct recent_group){number, group_of(grouper->breakdown, kind, result)};
    winnings_add(&recent->group->winnings, result);
}

static void add_by_opponent(void *context, size_t index, struct span name) {
    const struct grouper *grouper = context;
    const struct hand_result *result = &grouper->results->items[index];
    const struct account *account = &grouper->accounts->items[result->account];
    if (!span_is(name, account->name))
        winnings_add(
            &group_named(grouper->breakdown, result, (uint8_t)account->room, name, 0)->winnings,
            result);
}

static int compare_groups(const void *left, const void *right) {
    const struct breakdown_group *a = *(struct breakdown_group *const *)left;
    const struct breakdown_group *b = *(struct breakdown_group *const *)right;
    int by_money_kind = memcmp(a->key - sizeof(struct money_group),
                               b->key - sizeof(struct money_group), sizeof(struct money_group));
    if (by_money_kind)
        return by_money_kind;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    if (a->winnings.hands != b->winnings.hands)
        return a->winnings.hands > b->winnings.hands ? -1 : 1;
    return strcmp(a->key, b->key);
}

bool breakdown_load(struct breakdown *breakdown, enum breakdown_kind kind, struct store *store,
                    const struct hand_results *results, const struct accounts *accounts,
                    struct error *error) {
    *breakdown = (struct breakdown){.groups = MAP_OF(struct breakdown_group)};
    struct grouper grouper = {breakdown, results, .accounts = accounts};
    bool read = true;
    if (kind == BY_OPPONENT) {
        int64_t *numbers = allocate(results->count + 1, sizeof *numbers);
        for (size_t i = 0; i < results->count; i++)
            numbers[i] = results->items[i].number;
        read = store_visit_dealt_players(store, numbers, results->count, add_by_opponent, &grouper,
                                         error);
        free(numbers);
    }
    for (size_t i = 0; kind != BY_OPPONENT && i < results->count; i++)
        add_by_hand(&grouper, kind, &results->items[i]);

    breakdown->list = allocate(breakdown->groups.count + 1, sizeof(struct breakdown_group *));
    for (struct breakdown_group *group = NULL; (group = map_next(&breakdown->groups, group));)
        breakdown->list[breakdown->count++] = group;
    qsort(breakdown->list, breakdown->count, sizeof(struct breakdown_group *), compare_groups);
    return read;
}

static int by_rank(const void *left, const void *right) {
    const struct breakdown_group *a = *(struct breakdown_group *const *)left;
    const struct breakdown_group *b = *(struct breakdown_group *const *)right;
    return a->rank != b->rank ? (a->rank < b->rank ? -1 : 1) : compare_groups(left, right);
}

void breakdown_sort(struct breakdown *breakdown, enum winnings_order order, bool reversed) {
    for (size_t i = 0; i < breakdown->count; i++)
        breakdown->list[i]->rank = winnings_rank(&breakdown->list[i]->winnings, order, reversed);
    qsort(breakdown->list, breakdown->count, sizeof(struct breakdown_group *), by_rank);
}

void breakdown_destroy(struct breakdown *breakdown) {
    map_clear(&breakdown->groups);
    free(breakdown->list);
}
