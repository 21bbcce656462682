#include "core/query/catalogue.h"
#include "core/query/single_hand.h"
#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "tail/history.h"
#include "tail/log_follower.h"

enum { BATCH_BYTES = 256 << 10 };

struct parsing {
    struct single_hand single;
    bool any_refused;
};

static json_t *player_json(struct single_hand *single, const struct facts *facts, int index) {
    const struct player_facts *player = &facts->players[index];
    const struct played_hand *hand = single_hand_part(single, facts, index);
    json_t *stats = json_object();
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        struct pair pair = hand_pair(hand, (struct stat_cell){.stat = stat});
        if (pair.actions || pair.opportunities)
            json_object_set_new(stats, stat->id,
                                json_pack("[ii]", (int)pair.actions, (int)pair.opportunities));
    }
    return json_pack("{si so ss so so so}", "seat", player->seat, "name", json_text(player->name),
                     "position", position_name(player->position), "stack",
                     json_money(player->stack), "net", json_money_if(!facts->in_doubt, player->net),
                     "stats", stats);
}

static json_t *hand_json(struct single_hand *single, const struct batch_entry *entry) {
    const struct facts *facts = &entry->facts;
    const struct hand_header *header = &facts->header;
    json_t *players = json_array();
    for (int i = 0; i < facts->player_count; i++)
        json_array_append_new(players, player_json(single, facts, i));
    json_t *hero = facts->hero == NOBODY ? NULL : json_text(facts->players[facts->hero].name);
    return json_pack(
        "{ss so ss so ss ss ss so so so? so so* so}", "room", scope_name(header->scope, SCOPE_ROOM),
        "hand", json_text(header->id), "format", scope_name(header->scope, SCOPE_FORMAT), "table",
        json_text(header->table), "game", scope_name(header->scope, SCOPE_GAME), "money",
        scope_name(header->scope, SCOPE_MONEY), "currency", currency_code(header->currency),
        "big_blind", json_money(header->big_blind), "played_at", json_time(header->played_at),
        "hero", hero, "rake", json_money_if(!entry->doubt, facts->rake), "doubt",
        entry->doubt ? json_text(span_of(entry->doubt)) : NULL, "players", players);
}

static json_t *set_aside_json(const char *kind, const char *reason, const char *path,
                              int64_t line) {
    return json_pack("{so so sI}", kind, json_text(span_of(reason)), "file",
                     json_text(span_of(path)), "line", (json_int_t)line);
}

static bool print_batch(void *context, struct batch *batch) {
    struct parsing *parsing = context;
    for (size_t i = 0; i < batch->count; i++) {
        const struct batch_entry *entry = &batch->entries[i];
        const char *kind = entry->result == RESULT_SKIPPED ? "skipped" : "refused";
        json_write_line(stdout,
                        entry->result == RESULT_READ
                            ? hand_json(&parsing->single, entry)
                            : set_aside_json(kind, entry->reason, batch->path, entry->line));
        parsing->any_refused |= entry->result == RESULT_REFUSED;
    }
    return true;
}

static void print_seating(void *context, const struct logged_hand *hand) {
    (void)context;
    json_t *order = logged_order_is_settled(hand) ? json_array() : NULL;
    for (int i = 0; order && i < hand->count; i++)
        json_array_append_new(order, json_text(span_of(hand->names[i])));
    json_write_line(stdout, json_pack("{ss so si so? so?}", "room",
                                      scope_value_name(SCOPE_ROOM, (int)hand->key.room), "seating",
                                      json_text(span_of(hand->id)), "window", hand->window, "hero",
                                      hand->hero[0] ? json_text(span_of(hand->hero)) : NULL,
                                      "order", order));
}

static bool parse_log(const char *path) {
    const struct log_listener listener = {.ended = print_seating};
    struct open_file file;
    struct buffer bytes = {0};
    const struct room *room = NULL;
    struct log_reader *reader = NULL;
    int failure = file_open(&file, path);
    bool opened = !failure;
    for (int64_t offset = 0; !failure && offset < file.info.size;) {
        failure = file_read(&file, offset, BATCH_BYTES, &bytes);
        struct span lines = buffer_span(&bytes);
        size_t end = bytes.size < BATCH_BYTES ? SPAN_NONE : span_find_last(lines, "\n");
        lines = span_first(lines, end == SPAN_NONE ? end : end + 1);
        if (!lines.size || (!room && !(room = room_of_log(lines))))
            break;
        reader = reader ? reader : room->log->open();
        room->log->read(reader, lines, &listener);
        offset += (int64_t)lines.size;
    }
    if (reader)
        room->log->close(reader, &listener);
    if (opened)
        file_close(&file);
    buffer_destroy(&bytes);
    if (failure || !reader)
        say("%s: %s", path,
            failure ? uv_strerror(failure) : "a client's log is read only in UTF-8");
    return !failure && reader;
}

static bool parse_file(const char *path) {
    struct parsing parsing = {0};
    struct error why;
    enum content content = history_read_all(path, BATCH_BYTES, print_batch, &parsing, &why);
    single_hand_destroy(&parsing.single);
    if (content == CONTENT_CLIENT_LOG)
        return parse_log(path);
    if (content != CONTENT_HANDS)
        say("%s: %s", path, content == CONTENT_BLANK ? "the file is empty" : why.message);
    return !parsing.any_refused && content < CONTENT_UNKNOWN;
}

static enum exit_status run(const struct invocation *call) {
    if (!use_own_statistics(call))
        return STATUS_USAGE;
    bool clean = true;
    for (size_t i = 0; i < call->arguments.count; i++)
        clean &= parse_file(call->arguments.items[i]);
    return clean ? STATUS_DONE : STATUS_FAILED;
}

const struct command parse_command = {"parse",
                                      "FILE...",
                                      1,
                                      SIZE_MAX,
                                      OPTIONS(&json_option),
                                      "Print each hand as JSON, storing nothing",
                                      run};
