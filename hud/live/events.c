#include "hud/live/events.h"

#include <errno.h>

#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/live/panel_text.h"

bool events_open(struct events *events, const char *path, struct error *error) {
    *events = (struct events){.file = fopen(path, "ab"), .path = path};
    return events->file || fail_with(error, "%s cannot be written: %s", path, strerror(errno));
}

void events_close(struct events *events) {
    if (events->file)
        fclose(events->file);
}

static json_t *rect_json(struct rect at) {
    return rect_is_empty(at) ? json_null() : json_pack("[iiii]", at.x, at.y, at.width, at.height);
}

static json_t *hand_event(const struct message *receipt) {
    const struct snapshot *table = &receipt->table;
    const struct layout *layout = &table->setup.layout;
    json_t *seats = json_array();
    for (int i = 0; i < table->player_count; i++) {
        const struct seated_player *player = &table->players[i];
        json_array_append_new(seats, json_pack("{si ss sI sb so}", "seat", player->seat, "name",
                                               player->name, "hands", (json_int_t)player->hands,
                                               "warning", has_warning(layout, player->hands),
                                               "panel", rect_json(receipt->panels[i])));
    }
    return json_pack("{ss ss ss ss sb ss sb so so so}", "event", "hand", "room",
                     scope_name(table->scope, SCOPE_ROOM), "table", table->table, "hand",
                     table->hand, "fast_fold", table->fast_fold, "scope",
                     scope_describe(table->scope).text, "all_sizes",
                     layout->breadth != BREADTH_TABLE, "layout",
                     json_text(span_of(table->setup.arrangement.layout)), "tag",
                     rect_json(receipt->tag), "seats", seats);
}

void events_write(struct events *events, const struct message *receipt) {
    bool is_hand = message_is_hand(receipt);
    if (!events->file || (!is_hand && receipt->kind != MESSAGE_READY))
        return;
    json_t *event = is_hand ? hand_event(receipt) : json_pack("{ss}", "event", "ready");
    bool written = json_write_line(events->file, event) && fflush(events->file) == 0;
    if (!written && !events->failing)
        say("%s cannot be written (%s); the HUD goes on without its events", events->path,
            strerror(errno));
    events->failing = !written;
}
