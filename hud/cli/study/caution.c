#include "hud/cli/study/caution.h"

#include <stdlib.h>

#include "core/rooms/room.h"
#include "hud/desktop/desktop.h"
#include "hud/say.h"

static bool is_pokerstars_table(const char *title) {
    struct table_key key;
    return table_of_title(span_of(title), &key) && key.room == ROOM_POKERSTARS;
}

static void ignore_change(void *context) {
    (void)context;
}

void warn_if_playing(void) {
    struct desktop_listener listener = {.wants = is_pokerstars_table, .changed = ignore_change};
    struct error no_display;
    struct desktop *desktop = desktop_open(&listener, &no_display);
    if (!desktop)
        return;
    struct desktop_listing *tables = desktop_take_listing(desktop);
    if (tables && tables->count > 0)
        say("warning: a PokerStars table is open, and that room restricts the use of equity, ICM "
            "and range tools during play");
    free(tables);
    desktop_close(desktop);
}
