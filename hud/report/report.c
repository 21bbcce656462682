#include "hud/report/report.h"

#include <stdlib.h>
#include <time.h>

#include "hud/base/dates.h"
#include "hud/base/progress.h"
#include "hud/report/page.h"
#include "hud/report/report_internal.h"

enum { LATEST_HANDS = 300, USUAL_MARKED_HANDS = 200 };

// The page names the sitting by whole minutes, as the commands' options do.
static void narrow_to_last_sitting(struct page_builder *builder, json_t *options) {
    struct hand_results *results = &builder->results;
    if (results->count == 0 || !results->items[results->count - 1].played_at)
        return;
    size_t first = 0;
    for (size_t end; (end = results_sitting_end(results, first)) < results->count;)
        first = end;
    results->count -= first;
    memmove(results->items, results->items + first, results->count * sizeof *results->items);

    struct date_text from = date_format(results->items[0].played_at);
    struct date_text to = date_format(results->items[results->count - 1].played_at);
    builder->filter.from = results->items[0].played_at / 60 * 60;
    builder->filter.to = results->items[results->count - 1].played_at / 60 * 60 + 59;
    json_object_set_new(options, "from", json_string(from.text));
    json_object_set_new(options, "to", json_string(to.text));
}

static void on_progress(void *progress, size_t done, size_t total) {
    progress_report(progress, (int64_t)done, (int64_t)total);
}

static void gather_results(struct page_builder *builder, const struct report_plan *plan,
                           json_t *options) {
    struct store *store = builder->store;
    struct error *error = &builder->error;
    if (attempt(builder, store_heroes(store, &builder->heroes, error) &&
                             results_gather(&builder->results, store, &builder->heroes,
                                            &builder->filter, error)) &&
        plan->last_sitting)
        narrow_to_last_sitting(builder, options);
    struct all_in_plan all_ins = {false, on_progress,
                                  &(struct progress){.what = "all-ins worked out"}};
    (void)attempt(builder,
                  results_adjust(&builder->results, store, &builder->heroes, &all_ins, error));
}

static void list_hand(struct page_builder *builder, json_t *places, int64_t number, bool required) {
    int place = embed_hand(builder, number, required);
    size_t count = json_array_size(places);
    bool repeated = count && json_integer_value(json_array_get(places, count - 1)) == place;
    if (place != NOT_EMBEDDED && !repeated)
        json_array_append_new(places, json_integer(place));
}

static json_t *chosen_hands(struct page_builder *builder, const struct names *ids) {
    json_t *places = json_array();
    for (size_t i = 0; ids && i < ids->count; i++) {
        struct hand_numbers found = {0};
        struct span id = span_of(ids->items[i]);
        span_take(&id, "#");
        (void)attempt(builder, store_find_hands(builder->store, id, &found, &builder->error) &&
                                   (found.count ||
                                    fail_with(&builder->error, "no hand has the id %s", id.data)));
        for (size_t room = 0; room < found.count; room++)
            list_hand(builder, places, found.items[room].number, true);
        free(found.items);
    }
    return places;
}

static json_t *marked_hands(struct page_builder *builder, bool all) {
    json_t *places = json_array();
    struct hand_numbers found = {0};
    (void)attempt(builder, store_marked_hands(builder->store, &found, &builder->error));
    for (size_t i = 0; i < found.count && (all || i < USUAL_MARKED_HANDS); i++)
        list_hand(builder, places, found.items[i].number, all);
    if (json_array_size(places) < found.count)
        note_cap(builder, "Of %zu marked hands, %zu are here. --marked embeds them all.",
                 found.count, json_array_size(places));
    free(found.items);
    return places;
}

static json_t *latest_hands(struct page_builder *builder, bool all) {
    json_t *places = json_array();
    const struct hand_results *results = &builder->results;
    size_t count = all ? results->count : MIN(results->count, LATEST_HANDS);
    for (size_t i = 1; i <= count; i++)
        list_hand(builder, places, results->items[results->count - i].number, all);
    if (count < results->count)
        note_cap(
            builder,
            "Of your %zu hands, the replayer has the latest %d and the latest behind each cell and "
            "leak. --hand ID, --marked and --last-sitting embed others.",
            results->count, LATEST_HANDS);
    return places;
}

// The sections take hands in this order, so those asked for come first.
static json_t *gather(struct page_builder *builder, const struct report_plan *plan) {
    json_t *options = plan->filter_options ? json_copy(plan->filter_options) : json_object();
    gather_results(builder, plan, options);
    bool chosen = plan->hand_ids && plan->hand_ids->count;
    json_t *data =
        json_pack("{sI so sb ss? sO sO sO}", "written_at", (json_int_t)time(NULL), "filters",
                  options, "last_sitting", plan->last_sitting, "opening_list",
                  chosen         ? "chosen"
                  : plan->marked ? "marked"
                                 : NULL,
                  "caps", builder->caps, "hands", builder->hands, "seats", builder->seats);
    json_object_set_new(data, "chosen", chosen_hands(builder, plan->hand_ids));
    json_object_set_new(data, "marked", marked_hands(builder, plan->marked));
    json_object_set_new(data, "latest", latest_hands(builder, plan->last_sitting));
    json_object_set_new(data, "catalogue", catalogue_section(builder));
    json_object_set_new(data, "seat_cells", seat_cells_section());
    json_object_set_new(data, "winnings", winnings_section(builder));
    json_object_set_new(data, "study", study_section(builder));
    json_object_set_new(data, "players", players_section(builder));
    return data;
}

bool report_write(struct store *store, const struct report_plan *plan, const char *path,
                  struct error *error) {
    if (!page_may_replace(path))
        return fail_with(
            error, "%s is there already and is not a review page, so it is left as it is", path);
    struct page_builder *builder = allocate(1, sizeof *builder);
    *builder = (struct page_builder){.store = store,
                                     .filter = plan->filter,
                                     .caps = json_array(),
                                     .hands = json_array(),
                                     .seats = json_array(),
                                     .hand_places = MAP_OF(int),
                                     .seat_places = MAP_OF(int)};
    json_t *data = gather(builder, plan);
    bool written = attempt(builder, page_write(path, data, &builder->error));
    *error = builder->error;

    json_decref(data);
    json_decref(builder->caps);
    json_decref(builder->hands);
    json_decref(builder->seats);
    map_clear(&builder->hand_places);
    map_clear(&builder->seat_places);
    free(builder->cells);
    stored_hand_destroy(&builder->stored);
    free(builder->heroes.items);
    free(builder->results.items);
    free(builder);
    return written;
}
