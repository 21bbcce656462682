#include "hud/app/queries.h"

#include "core/query/catalogue.h"
#include "core/store/connection.h"
#include "hud/config/own_statistics.h"

void queries_init(struct queries *queries, struct api api) {
    *queries = (struct queries){.api = api};
    uv_mutex_init(&queries->turn);
    uv_mutex_init(&queries->lock);
    api_reset(&queries->api);
    store_changed_elsewhere(api.store);
}

void queries_destroy(struct queries *queries) {
    api_destroy(&queries->api);
    store_close(queries->api.store);
    uv_mutex_destroy(&queries->turn);
    uv_mutex_destroy(&queries->lock);
}

// After a restore, or when the file was moved or replaced, what is in memory is of another
// database. One that is gone is not made anew: a HUD may be about to put it back.
static bool keep_connected(struct queries *queries, struct error *error) {
    struct api *api = &queries->api;
    if (store_hands_version(api->store, &(struct hands_version){0}, error) &&
        store_file_state(api->store) == DATABASE_IN_PLACE)
        return true;
    if (!file_exists(api->database, FILE_REGULAR))
        return fail_with(error, "%s was moved or removed; put it back, or start the app again",
                         api->database);
    api_reset(api);
    queries->revision++;
    return store_reconnect(api->store, error);
}

static void follow_statistics(struct queries *queries) {
    const struct catalogue *before = catalogue_current();
    if (own_statistics_load(queries->api.settings, &queries->statistics_mistake))
        queries->statistics_mistake = (struct error){0};
    queries->revision += catalogue_current() != before;
}

static void set_running(struct queries *queries, int64_t ticket) {
    uv_mutex_lock(&queries->lock);
    queries->running = ticket;
    bool stop = queries->closing;
    for (size_t i = 0; ticket && i < COUNT_OF(queries->cancelled); i++)
        stop |= queries->cancelled[i] == ticket;
    queries->stop = stop;
    uv_mutex_unlock(&queries->lock);
}

json_t *queries_answer(struct queries *queries, const struct resource *resource,
                       const json_t *parameters, int64_t ticket, struct error *error) {
    struct api *api = &queries->api;
    json_t *answer = NULL;
    uv_mutex_lock(&queries->turn);
    follow_statistics(queries);
    if (keep_connected(queries, error)) {
        set_running(queries, ticket);
        store_set_stop(api->store, resource->changes ? NULL : &queries->stop);
        answer = api_answer(api, resource, parameters, error);
        store_set_stop(api->store, NULL);
    }
    uv_mutex_unlock(&queries->turn);
    return answer;
}

void queries_cancel(struct queries *queries, int64_t ticket) {
    uv_mutex_lock(&queries->lock);
    queries->cancelled[queries->cancellations++ % COUNT_OF(queries->cancelled)] = ticket;
    if (ticket && ticket == queries->running)
        queries->stop = true;
    uv_mutex_unlock(&queries->lock);
}

void queries_cancel_all(struct queries *queries) {
    uv_mutex_lock(&queries->lock);
    queries->closing = true;
    queries->stop = true;
    uv_mutex_unlock(&queries->lock);
}

json_t *queries_changes_json(struct queries *queries) {
    if (uv_mutex_trylock(&queries->turn) != 0)
        return json_pack("{sn ss}", "revision", "warning", "");
    struct error trouble;
    follow_statistics(queries);
    if (keep_connected(queries, &trouble)) {
        queries->revision += store_changed_elsewhere(queries->api.store);
        trouble = queries->statistics_mistake;
    }
    json_t *answer = json_pack("{sI so}", "revision", (json_int_t)queries->revision, "warning",
                               json_text(span_of(trouble.message)));
    uv_mutex_unlock(&queries->turn);
    return answer;
}
