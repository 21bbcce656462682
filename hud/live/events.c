#include "hud/live/events.h"

#include <errno.h>

#include "hud/json.h"
#include "hud/live/panel_text.h"
#include "hud/say.h"

bool events_open(struct events *events, const char *path, const struct layout *layout,
                 struct error *error) {
    *events = (struct events){.file = fopen(path, "a"), .path = path, .layout = layout};
    return events->file || fail_with(error, "%s cannot be written: %s", path, strerror(errno));
}

void events_close(struct events *events) {
    if (events->file)
        fclose(events->file);
}

static json_t *hand_event(const struct events *events, const struct message *receipt) {
    const struct snapshot *table = &receipt->table;
    json_t *seats = json_array();
    for (int i = 0; i < table->player_count; i++) {
        const struct seated_player *player = &table->players[i];
        struct rect at = receipt->panels[i];
        json_t *panel =
            rect_is_empty(at) ? json_null() : json_pack("[iiii]", at.x, at.y, at.width, at.height);
        json_array_append_new(
            seats, json_pack("{si ss sI sb so}", "seat", player->seat, "name", player->name,
                             "hands", (json_int_t)player->totals.hands, "warning",
                             has_warning(events->layout, &player->totals), "panel", panel));
    }
    return json_pack("{ss ss ss ss sb so}", "event", "hand", "room",
                     scope_name(table->scope, SCOPE_ROOM), "table", table->table, "hand",
                     table->hand, "fast_fold", table->fast_fold, "seats", seats);
}

void events_write(struct events *events, const struct message *receipt) {
    bool is_hand = receipt->kind == MESSAGE_HAND || receipt->kind == MESSAGE_OLD_HAND;
    if (!events->file || (!is_hand && receipt->kind != MESSAGE_READY))
        return;
    json_t *event = is_hand ? hand_event(events, receipt) : json_pack("{ss}", "event", "ready");
    bool written = json_write_line(events->file, event) && fflush(events->file) == 0;
    if (!written && !events->failing)
        say("%s cannot be written (%s); the HUD goes on without its events", events->path,
            strerror(errno));
    events->failing = !written;
}
