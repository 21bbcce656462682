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
};

static void add(struct breakdown *breakdown, const struct hand_result *result, uint8_t room,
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
        *group = (struct breakdown_group){
            map_key(&breakdown->groups, group) + sizeof money_kind, order, {.first = *result}};
    }
    winnings_add(&group->winnings, result);
}

static void add_by_hand(struct breakdown *breakdown, enum breakdown_kind kind,
                        const struct hand_result *result) {
    struct tm date;
    if (kind == BY_POSITION) {
        add(breakdown, result, 0, span_of(position_name(result->position)), result->position);
    } else if (kind == BY_STAKES) {
        add(breakdown, result, 0, span_of(money_format(result->big_blind).text), result->big_blind);
    } else if (kind == BY_CARDS && result->starting_hand != UNKNOWN) {
        add(breakdown, result, 0, span_of(starting_hand_name(result->starting_hand).text), 0);
    } else if (kind == BY_MONTH && result->played_at &&
               localtime_r(&(time_t){(time_t)result->played_at}, &date)) {
        char month[32];
        snprintf(month, sizeof month, "%d-%02d", date.tm_year + 1900, date.tm_mon + 1);
        add(breakdown, result, 0, span_of(month), (int64_t)date.tm_year * 12 + date.tm_mon);
    } else {
        add(breakdown, result, 0, span_of("unknown"), INT64_MAX);
    }
}

static void add_by_opponent(void *context, size_t index, struct span name) {
    const struct grouper *grouper = context;
    const struct hand_result *result = &grouper->results->items[index];
    const struct account *account = &grouper->accounts->items[result->account];
    if (!span_is(name, account->name))
        add(grouper->breakdown, result, (uint8_t)account->room, name, 0);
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
    bool read = true;
    if (kind == BY_OPPONENT) {
        int64_t *numbers = allocate(results->count + 1, sizeof *numbers);
        for (size_t i = 0; i < results->count; i++)
            numbers[i] = results->items[i].number;
        read = store_visit_dealt_players(store, numbers, results->count, add_by_opponent,
                                         &(struct grouper){breakdown, results, accounts}, error);
        free(numbers);
    }
    for (size_t i = 0; kind != BY_OPPONENT && i < results->count; i++)
        add_by_hand(breakdown, kind, &results->items[i]);

    breakdown->list = allocate(breakdown->groups.count + 1, sizeof(struct breakdown_group *));
    for (struct breakdown_group *group = NULL; (group = map_next(&breakdown->groups, group));)
        breakdown->list[breakdown->count++] = group;
    qsort(breakdown->list, breakdown->count, sizeof(struct breakdown_group *), compare_groups);
    return read;
}

void breakdown_destroy(struct breakdown *breakdown) {
    map_clear(&breakdown->groups);
    free(breakdown->list);
}
