#include "hud/live/hand_lister.h"

#include "hud/live/counting.h"
#include "hud/live/listed_hands.h"

static void find_hands(struct background_job *job, struct store *store) {
    struct hand_lister *lister = (struct hand_lister *)job;
    listed_hands_find(lister->answer->payload, store, &lister->answer->table, lister->name,
                      &lister->filter);
}

static void choose_hands(struct hand_lister *lister) {
    const struct snapshot *table = &lister->asked->table;
    const struct request *request = &lister->asked->request;
    struct live_counts *live_counts = &lister->tables->write_queue->live_counts;
    struct seated_player player = {.seat = NOBODY};
    const struct seated_player *seated = player_named(table, request->word);
    span_copy(span_of(request->word[0] ? request->word : whose_sitting(table)), lister->name,
              sizeof lister->name);
    memcpy(player.name, lister->name, sizeof player.name);
    if (!seated && request->word[0])
        count_player(live_counts, table, &player);
    lister->filter = table_filter(live_counts, table, (seated ? seated : &player)->size,
                                  (struct period){.sitting = request->sitting});
    if (!request->word[0])
        lister->filter.scope[SCOPE_TABLE] = lister->filter.scope[SCOPE_FORMAT] = 0;
}

static void start_if_due(struct hand_lister *lister) {
    if (!lister->due || lister->job.running)
        return;
    struct listed_hands *list = allocate(1, sizeof *list);
    list->table = lister->asked->table.key;
    list->request = lister->asked->request;
    lister->answer = message_new(MESSAGE_HANDS, &lister->asked->table);
    lister->answer->payload = list;
    lister->due = false;
    choose_hands(lister);
    background_job_start(&lister->job, lister->loop);
}

static void on_found(void *context) {
    struct hand_lister *lister = context;
    struct listed_hands *list = lister->answer->payload;
    if (lister->job.notice.message[0])
        list->failure = lister->job.notice;
    open_tables_send(lister->tables, lister->answer);
    lister->answer = NULL;
    start_if_due(lister);
}

void hand_lister_init(struct hand_lister *lister, uv_loop_t *loop, const char *database,
                      struct status *status, struct open_tables *tables) {
    *lister = (struct hand_lister){
        {find_hands, database, status, TOPIC_REQUEST, on_found, .context = lister},
        loop,
        .tables = tables};
}

void hand_lister_destroy(struct hand_lister *lister) {
    assert(!lister->job.running);
    if (lister->asked)
        message_free(lister->asked);
}

void hand_lister_ask(struct hand_lister *lister, const struct message *request) {
    if (lister->asked)
        message_free(lister->asked);
    lister->asked = message_new(MESSAGE_REQUEST, &request->table);
    lister->asked->request = request->request;
    hand_lister_repeat(lister);
}

void hand_lister_repeat(struct hand_lister *lister) {
    lister->due = lister->asked;
    start_if_due(lister);
}
