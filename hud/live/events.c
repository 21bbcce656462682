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

static json_t *cells_json(const struct snapshot *table, const struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    json_t *cells = json_array();
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count && shows_row(table, player, row);
             column++) {
            const struct layout_cell *cell = &layout->rows[row].cells[column];
            struct cell_text text;
            cell_text_of(table, player, row, column, &text);
            if (text.value[0])
                json_array_append_new(cells,
                                      json_pack("{ss so so?}", "id",
                                                cell->stat ? stat_cell_name(counted_by(cell)).text
                                                           : plain_cells[cell->kind].word,
                                                "text", json_text(span_of(text.value)), "colour",
                                                text.passes_threshold
                                                    ? json_sprintf("#%06x", (unsigned)text.rgb)
                                                    : NULL));
        }
    return cells;
}

static json_t *seat_json(const struct message *receipt, int index) {
    const struct snapshot *table = &receipt->table;
    const struct seated_player *player = &table->players[index];
    bool labelled = player->label[0] && table->setup.rules.player_labels;
    return json_pack("{so? so sI ss sb ss? so so}", "seat",
                     player->seat == UNSEATED ? NULL : json_integer(player->seat), "name",
                     json_text(span_of(player->name)), "hands", (json_int_t)player->hands, "size",
                     scope_value_name(SCOPE_TABLE, (int)player->size), "warning",
                     has_warning(&table->setup.layout, player->hands), "label",
                     labelled ? player->label : NULL, "panel", rect_json(receipt->panels[index]),
                     "cells", cells_json(table, player));
}

static json_t *hand_event(const struct message *receipt) {
    const struct snapshot *table = &receipt->table;
    const struct layout *layout = &table->setup.layout;
    json_t *seats = json_array();
    for (int i = 0; i < table->player_count; i++)
        json_array_append_new(seats, seat_json(receipt, i));
    return json_pack("{ss ss ss ss sb ss sb so so so}", "event", "hand", "room",
                     scope_name(table->scope, SCOPE_ROOM), "table", table->table, "hand",
                     table->hand, "fast_fold", table->fast_fold, "scope",
                     scope_describe(table->scope).text, "all_sizes",
                     layout->breadth != BREADTH_TABLE, "layout",
                     json_text(span_of(table->setup.arrangement.layout)), "tag",
                     rect_json(receipt->tag), "seats", seats);
}

// NULL if its table has no panels at all, and so nothing has changed for the player.
static json_t *seats_event(const struct message *receipt) {
    const struct snapshot *table = &receipt->table;
    if (!receipt->printed && rect_is_empty(receipt->tag))
        return NULL;
    json_t *seats = json_array();
    for (int i = 0; i < table->player_count; i++)
        if (!is_hero(table, &table->players[i]) &&
            (receipt->printed || !rect_is_empty(receipt->panels[i])))
            json_array_append_new(seats, seat_json(receipt, i));
    return json_pack(
        "{ss ss so si so}", "event", "seats", "room", scope_name(table->scope, SCOPE_ROOM), "hand",
        json_text(span_of(table->logged_hand)), "window", table->log_window, "seats", seats);
}

void events_write(struct events *events, const struct message *receipt) {
    json_t *event = !events->file                    ? NULL
                    : message_is_hand(receipt)       ? hand_event(receipt)
                    : receipt->kind == MESSAGE_SEATS ? seats_event(receipt)
                    : receipt->kind == MESSAGE_READY ? json_pack("{ss}", "event", "ready")
                                                     : NULL;
    if (!event)
        return;
    bool written = json_write_line(events->file, event) && fflush(events->file) == 0;
    if (!written && !events->failing)
        say("%s cannot be written (%s); the HUD goes on without its events", events->path,
            strerror(errno));
    events->failing = !written;
}
