// A statistic that is still being written: its value for the heroes, and a few of its hands.
#include "core/query/tally.h"
#include "hud/api/hands.h"
#include "hud/api/resources/answers.h"
#include "hud/api/stats.h"

enum { SAMPLES = 5 };

struct trial {
    const struct statistic *stat;
    struct tally tally;
    struct samples {
        int64_t numbers[SAMPLES]; // the last stored first
        int count;
    } taken, passed;
};

static void add_samples(struct samples *samples, const struct rows *rows, row_set set) {
    while (set && samples->count < SAMPLES) {
        const struct played_hand *hand = &rows->hands[rows->items[row_set_take(&set)].hand];
        samples->numbers[samples->count++] = hand->number;
        set &= ~rows_of_hand(hand);
    }
}

static void count_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct trial *trial = context;
    const struct statistic *stat = trial->stat;
    tally_add_rows(&trial->tally, stat, 1, evaluation, wanted);
    const row_set *sets = evaluation_run(evaluation, stat->program);
    row_set opportunities = sets[stat->opportunities] & wanted;
    add_samples(&trial->taken, evaluation->rows, opportunities & sets[stat->actions]);
    add_samples(&trial->passed, evaluation->rows, opportunities & ~sets[stat->actions]);
}

static bool add_hands(json_t *answer, const char *key, const struct samples *samples,
                      struct request *request) {
    json_t *list = json_array();
    struct stored_hand stored = {0};
    bool read = true;
    for (int i = 0; read && i < samples->count; i++) {
        read = store_read_hand(request->store, samples->numbers[i], &stored, &request->error);
        if (read)
            json_array_append_new(list, hand_row_json(&stored, stored.hand.hero));
    }
    stored_hand_destroy(&stored);
    json_object_set_new(answer, key, list);
    return read;
}

static json_t *try_statistic(struct request *request, const struct statistic *stat) {
    struct trial trial = {.stat = stat};
    struct counters counters = {0};
    bool read = true;
    for (size_t i = 0; read && i < request->accounts.count; i++) {
        const struct account *account = &request->accounts.items[i];
        read = store_visit_rows(request->store, account->room, span_of(account->name),
                                &request->filter, count_rows, &trial, &request->error);
    }
    tally_finish(&trial.tally, &counters);
    struct figures figures =
        figures_of(stat, counters_pair(&counters, (struct stat_cell){.stat = stat}));
    json_t *answer = json_pack("{sI sb so}", "hands", (json_int_t)counters.hands, "ratio",
                               stat->ratio, "figures", figures_json(stat, &figures));
    counters_destroy(&counters);
    return json_keep_if(read && add_hands(answer, "taken", &trial.taken, request) &&
                            add_hands(answer, "passed", &trial.passed, request),
                        answer);
}

json_t *trial_answer(struct request *request) {
    const char *id = request_text(request, "id");
    struct catalogue *catalogue =
        catalogue_new(span_of(request_text(request, "text")), "stats.ini", &request->error);
    if (!catalogue)
        return NULL;
    const struct statistic *stat = definitions_find_stat(&catalogue->definitions, span_of(id));
    json_t *answer = stat ? try_statistic(request, stat) : NULL;
    if (!stat)
        error_set(&request->error, 0, "there is no statistic \"%s\"", id);
    catalogue_free(catalogue);
    return answer;
}
