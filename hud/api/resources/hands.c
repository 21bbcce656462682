// Lists of hands.
#include <stdlib.h>

#include "hud/api/hands.h"
#include "hud/api/resources/answers.h"
#include "hud/api/resources/leaks.h"
#include "hud/base/dates.h"

static void add_lookup(struct request *request, const char *parameter, enum lookup_kind kind) {
    if (!request_flag(request, parameter))
        return;
    struct where *where = &request->where;
    char *text = string_copy(request_text(request, parameter));
    int step =
        program_add(&where->program, (struct step){STEP_LOOKUP, .lookup = kind, .text = text});
    where->holds = program_and(&where->program, where->holds, step);
    request->filter.where = where;
}

static void narrow_dates(struct filter *filter, int64_t from, int64_t to) {
    filter->from = MAX(filter->from, from);
    filter->to = to && (!filter->to || to < filter->to) ? to : filter->to;
}

static bool narrow(struct request *request) {
    const char *also = request_text(request, "also"), *during = request_text(request, "during");
    int64_t first = 0, last = 0;
    if (during[0] && !date_parse(span_of(during), &first, &last))
        return fail_with(&request->error, "\"%s\" is not a date", during);
    narrow_dates(&request->filter, first, last);
    narrow_dates(&request->filter, request_number(request, "since"),
                 request_number(request, "until"));
    add_lookup(request, "against", LOOKUP_PLAYER);
    add_lookup(request, "tournament", LOOKUP_TOURNAMENT);
    if (also[0])
        request->filter.where = &request->where;
    return !also[0] || where_add(&request->where, also, &(size_t){0}, &request->error);
}

static void append(struct hand_numbers *all, const struct hand_numbers *more) {
    for (size_t i = 0; i < more->count; i++) {
        all->items = array_grow(all->items, &all->capacity, all->count + 1, sizeof *all->items);
        all->items[all->count++] = more->items[i];
    }
}

static bool search_accounts(struct request *request, const struct hand_search *search,
                            struct hand_numbers *found, size_t *matched) {
    bool read = true;
    for (size_t i = 0; read && i < request->accounts.count; i++) {
        const struct account *account = &request->accounts.items[i];
        struct hand_numbers theirs;
        size_t count;
        read = store_search_hands(request->store, account->room, span_of(account->name), search,
                                  &theirs, &count, &request->error);
        append(found, &theirs);
        *matched += count;
        free(theirs.items);
    }
    hand_search_sort(search, found);
    return read;
}

static int by_number(const void *left, const void *right) {
    const struct hand_ref *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

static bool is_among(const void *context, const struct played_hand *hand) {
    const struct hand_refs *refs = context;
    return refs->count && bsearch(&(struct hand_ref){.number = hand->number}, refs->items,
                                  refs->count, sizeof *refs->items, by_number);
}

static bool search(struct request *request, struct hand_numbers *found, size_t *matched) {
    static const char *const orders[] = {[BY_TIME] = "time", "net", "pot", NULL};
    struct hand_refs of_leak = {0};
    int order = 0;
    bool read = request_choice(request, "sort", orders, &order) && narrow(request) &&
                (!request_flag(request, "leak") || leak_hands_find(request, &of_leak));
    if (of_leak.count)
        qsort(of_leak.items, of_leak.count, sizeof *of_leak.items, by_number);
    struct hand_search wanted = {.filter = request->filter,
                                 .also = request_flag(request, "leak") ? is_among : NULL,
                                 .context = &of_leak,
                                 .limit = request_page(request, SIZE_MAX / 4).end,
                                 .order = (enum hand_order)order,
                                 .reversed = request_flag(request, "reverse")};
    read = read && search_accounts(request, &wanted, found, matched);
    free(of_leak.items);
    return read;
}

static bool find_by_ids(struct request *request, struct hand_numbers *found) {
    const json_t *ids = json_object_get(request->parameters, "ids");
    bool read = true;
    for (size_t i = 0; read && i < json_array_size(ids); i++) {
        struct hand_numbers of_id;
        struct span id = span_of(json_string_value(json_array_get(ids, i)));
        span_take(&id, "#");
        read = store_find_hands(request->store, id, &of_id, &request->error) &&
               (of_id.count || fail_with(&request->error, "no hand has the id %s", id.data));
        append(found, &of_id);
        free(of_id.items);
    }
    return read;
}

json_t *hands_answer(struct request *request) {
    struct hand_numbers found = {0};
    size_t matched = 0;
    const char *only = request_text(request, "only");
    bool read = !only[0] ? search(request, &found, &matched)
                : strcmp(only, "marked") == 0
                    ? store_marked_hands(request->store, &found, &request->error)
                    : find_by_ids(request, &found);
    json_t *list = json_array();
    struct stored_hand stored = {0};
    struct span name = span_of(request_text(request, "player"));
    struct list_page page = request_page(request, found.count);
    assert(found.items || page.end == 0);
    for (size_t i = page.first; read && i < page.end; i++) {
        read = store_read_hand(request->store, found.items[i].number, &stored, &request->error);
        if (read)
            json_array_append_new(
                list, hand_row_json(&stored, name.size ? stored_hand_find_player(&stored, name)
                                                       : stored.hand.hero));
    }
    stored_hand_destroy(&stored);
    free(found.items);
    return json_keep_if(
        read, json_pack("{sI so}", "matched", (json_int_t)MAX(matched, found.count), "list", list));
}
