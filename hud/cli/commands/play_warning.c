#include "hud/cli/commands/play_warning.h"

#include <stdlib.h>

#include "hud/base/say.h"
#include "hud/desktop/desktop.h"
#include "hud/live/title_fit.h"

static bool has_pokerstars_table(const struct desktop_listing *listing) {
    struct title_rules *rules;
    title_rules_load(&rules, &(struct error){0}); // a mistake is for the HUD to tell of
    bool found = false;
    for (size_t i = 0; i < listing->count && !found; i++) {
        struct title title;
        title_read(&title, span_of(listing->windows[i].title));
        found = title_room(rules, &title) == ROOM_POKERSTARS;
    }
    free(rules);
    return found;
}

static void ignore_change(void *context) {
    (void)context;
}

void warn_if_playing(void) {
    struct desktop_listener listener = {.changed = ignore_change};
    struct error no_display;
    struct desktop *desktop = desktop_open(&listener, &no_display);
    if (!desktop)
        return;
    struct desktop_listing *windows = desktop_take_listing(desktop);
    if (has_pokerstars_table(windows))
        say("warning: a PokerStars table is open, and that room restricts the use of equity, ICM "
            "and range tools during play");
    free(windows);
    desktop_close(desktop);
}
