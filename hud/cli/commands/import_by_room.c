#include "hud/cli/commands/import_by_room.h"

#include "hud/cli/output.h"

void by_room_add(struct by_room *by_room, const struct facts *facts) {
    const struct hand_header *header = &facts->header;
    const uint8_t *scope = header->scope.part;
    int kind = scope[SCOPE_FORMAT] != FORMAT_CASH ? TOURNAMENT_ROW
               : scope[SCOPE_MONEY] == MONEY_PLAY ? CURRENCY_CHIPS
                                                  : (int)header->currency;
    struct room_row *row = &by_room->rows[scope[SCOPE_ROOM]][kind];
    row->hands++;
    row->doubtful += facts->in_doubt;
    if (header->played_at && (!row->first || header->played_at < row->first))
        row->first = header->played_at;
    row->last = MAX(row->last, header->played_at);
    if (facts->hero != NOBODY && kind != TOURNAMENT_ROW) {
        row->hero_hands++;
        row->net = (money)((uint64_t)row->net + (uint64_t)facts->players[facts->hero].net);
    }
}

static json_t *row_json(int room, int kind, const struct room_row *row) {
    bool cash = kind != TOURNAMENT_ROW;
    return json_pack("{ss ss sI sI so? so? so? ss?}", "room", scope_value_name(SCOPE_ROOM, room),
                     "format", cash ? "cash" : "tournament", "hands", (json_int_t)row->hands,
                     "doubtful", (json_int_t)row->doubtful, "first",
                     row->first ? json_integer(row->first) : NULL, "last",
                     row->last ? json_integer(row->last) : NULL, "net",
                     row->hero_hands ? json_money(row->net) : NULL, "currency",
                     cash ? currency_code((enum currency)kind) : NULL);
}

json_t *by_room_json(const struct by_room *by_room) {
    json_t *rows = json_array();
    for (int room = 0; room < ROOMS; room++)
        for (int kind = 0; kind <= TOURNAMENT_ROW; kind++)
            if (by_room->rows[room][kind].hands)
                json_array_append_new(rows, row_json(room, kind, &by_room->rows[room][kind]));
    return rows;
}

void by_room_print(const json_t *rows) {
    static const struct column columns[] = {
        {"room", "Room", COLUMN_TEXT, 0},
        {"format", "Format", COLUMN_TEXT, 0},
        {"hands", "New hands", COLUMN_NUMBER, 0},
        {"first", "From", COLUMN_DATE, 0},
        {"last", "To", COLUMN_DATE, 0},
        {"net", "Your net", COLUMN_NUMBER, 0},
        {"currency", "Currency", COLUMN_TEXT, 0},
        IN_DOUBT_COLUMN,
        {0},
    };
    if (json_array_size(rows))
        print_table(columns, rows, OUTPUT_TEXT);
}
