#include "hud/api/resources/request.h"

#include <stdlib.h>
#include <uv.h>

#include "hud/api/filters.h"

enum { USUAL_PAGE = 50, LARGEST_PAGE = 100000 };

static void run_together(void (*work)(void *context), void *contexts[PARALLEL_SHARES]) {
    uv_thread_t threads[PARALLEL_SHARES];
    for (int i = 0; i < PARALLEL_SHARES; i++)
        if (uv_thread_create(&threads[i], work, contexts[i]) != 0)
            out_of_memory();
    for (int i = 0; i < PARALLEL_SHARES; i++)
        uv_thread_join(&threads[i]);
}

void api_reset(struct api *api) {
    api_destroy(api);
    store_keep_rows(api->store, run_together);
}

void api_destroy(struct api *api) {
    kept_results_destroy(&api->kept);
    free(api->selected.items);
    api->selected = (struct hand_results){0};
}

const char *request_text(const struct request *request, const char *name) {
    const char *text = json_string_value(json_object_get(request->parameters, name));
    return text ? text : "";
}

bool request_flag(const struct request *request, const char *name) {
    return request_text(request, name)[0];
}

int64_t request_number(const struct request *request, const char *name) {
    int64_t number = strtoll(request_text(request, name), NULL, 10);
    return MAX(number, 0);
}

bool request_choice(struct request *request, const char *name, const char *const *words,
                    int *choice) {
    const char *given = request_text(request, name);
    for (*choice = 0; words[*choice]; ++*choice)
        if (!given[0] || strcmp(given, words[*choice]) == 0)
            return true;
    return fail_with(&request->error, "\"%s\" is not a choice for %s", given, name);
}

bool request_room(struct request *request, enum room_id *room) {
    unsigned rooms = request->filter.scope[SCOPE_ROOM];
    *room = rooms ? (enum room_id)__builtin_ctz(rooms) : 0;
    return (rooms == BIT(*room) && scope_value_name(SCOPE_ROOM, (int)*room)) ||
           fail_with(&request->error, "that is in a room which the filter leaves out, or in none");
}

struct list_page request_page(const struct request *request, size_t count) {
    size_t first = MIN((size_t)request_number(request, "offset"), count);
    size_t limit = (size_t)request_number(request, "limit");
    limit = limit ? MIN(limit, LARGEST_PAGE) : USUAL_PAGE;
    return (struct list_page){first, first + MIN(limit, count - first)};
}

static const char *word_of(int part, int value) {
    if (part < SCOPE_PARTS)
        return scope_value_name((enum scope_part)part, value);
    return value < CURRENCIES ? currency_code((enum currency)value) : NULL;
}

json_t *scope_parameter_json(const struct filter *filter) {
    struct buffer text = {0};
    for (int part = 0; part <= SCOPE_PARTS; part++) {
        unsigned set = part < SCOPE_PARTS ? filter->scope[part] : filter->currencies;
        const char *word = __builtin_popcount(set) == 1 ? word_of(part, __builtin_ctz(set)) : NULL;
        buffer_printf(&text, "%s%s", part ? "." : "", word ? word : "");
    }
    json_t *json = json_text(buffer_span(&text));
    buffer_destroy(&text);
    return json;
}

static bool narrow_to_scope(struct request *request) {
    const unsigned nothing = BIT(31);
    struct span rest = span_of(request_text(request, "scope"));
    for (int part = 0; part <= SCOPE_PARTS && rest.size; part++) {
        struct span word = span_take_until(&rest, '.');
        unsigned *set =
            part < SCOPE_PARTS ? &request->filter.scope[part] : &request->filter.currencies;
        int value = 0;
        while (word_of(part, value) && !span_is(word, word_of(part, value)))
            value++;
        if (word_of(part, value))
            *set = among(*set, (unsigned)value) ? BIT(value) : nothing;
        else if (word.size)
            return fail_with(&request->error, "\"%.*s\" is no part of a scope", SPAN_ARGS(word));
    }
    return true;
}

static bool prepare(struct request *request) {
    struct filter_mistake mistake;
    if (!filter_read(&request->unscoped, &request->where, request->parameters, &mistake)) {
        request->error = mistake.error;
        return false;
    }
    request->filter = request->unscoped;
    struct span player = span_of(request_text(request, "player"));
    return narrow_to_scope(request) &&
           (player.size
                ? store_accounts_named(request->store, player, &request->accounts, &request->error)
                : store_heroes(request->store, &request->accounts, &request->error));
}

json_t *api_answer(struct api *api, const struct resource *resource, const json_t *parameters,
                   struct error *error) {
    struct request request = {api, api->store, .parameters = parameters};
    where_init(&request.where);
    json_t *answer = prepare(&request) ? resource->answer(&request) : NULL;
    assert(answer || request.error.message[0]);
    *error = request.error;
    where_destroy(&request.where);
    free(request.accounts.items);
    return answer;
}
