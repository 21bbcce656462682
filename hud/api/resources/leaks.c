// The leak detectors, of tournaments and of cash games.
#include "hud/api/resources/leaks.h"

#include "hud/api/leaks.h"
#include "hud/api/resources/answers.h"
#include "hud/api/study_progress.h"

enum { LATEST_MISTAKES = 50 };

struct all_leaks {
    struct study study;
    struct leaks cash;
};

// Destroy them even on failure.
static bool load(struct all_leaks *all, struct request *request) {
    struct filter cash = request->filter;
    *all = (struct all_leaks){0};
    return study_load_with_progress(&all->study, request->store, &request->accounts,
                                    &request->filter, &request->error) &&
           (!among(cash.scope[SCOPE_FORMAT], FORMAT_CASH) ||
            leaks_load_cash(&all->cash, request->store, &request->accounts, &cash,
                            &request->error));
}

static void destroy(struct all_leaks *all) {
    study_destroy(&all->study);
    leaks_destroy(&all->cash);
}

json_t *leaks_answer(struct request *request) {
    struct all_leaks all;
    json_t *list = json_array();
    struct leak_request wanted = {.store = request->store};
    bool read = load(&all, request);
    if (read) {
        read = add_leaks_json(list, &all.cash, &wanted) &&
               add_leaks_json(list, &all.study.leaks, &wanted);
        wanted.limit = LATEST_MISTAKES;
        read = read && add_accuracy_json(list, &all.study.accuracy, &wanted);
        request->error = wanted.error;
    }
    destroy(&all);
    return json_keep_if(read, json_pack("{so}", "leaks", list));
}

static void add_ref(struct hand_refs *hands, const struct hand_ref *ref) {
    hands->items = array_grow(hands->items, &hands->capacity, hands->count + 1, sizeof *ref);
    hands->items[hands->count++] = *ref;
}

static void add_hands_of(const struct leaks *leaks, const struct request *request,
                         struct hand_refs *hands) {
    for (int i = 0; i < leaks->count; i++) {
        const struct leak *leak = &leaks->items[i];
        const char *bracket = leak->detector->bracket;
        if (strcmp(leak->detector->id, request_text(request, "leak")) != 0 ||
            strcmp(bracket ? bracket : "", request_text(request, "bracket")) != 0)
            continue;
        for (size_t hand = 0; hand < leak->hands.count; hand++)
            add_ref(hands, &leak->hands.items[hand]);
    }
}

bool leak_hands_find(struct request *request, struct hand_refs *hands) {
    struct all_leaks all;
    bool read = load(&all, request);
    add_hands_of(&all.cash, request, hands);
    add_hands_of(&all.study.leaks, request, hands);
    if (strcmp(request_text(request, "leak"), ACCURACY_ID) == 0)
        for (size_t i = 0; i < all.study.accuracy.mistake_count; i++)
            add_ref(hands, &all.study.accuracy.mistakes[i].hand);
    destroy(&all);
    return read;
}
