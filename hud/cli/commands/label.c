#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/store/notes.h"
#include "hud/base/json.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/player_option.h"
#include "hud/config/ini.h"
#include "hud/config/label_colours.h"

static const struct option clear_option = {"clear", NULL, "Remove the label"};

// As it is stored: one of the words, a colour such as #f5b342, or empty for none.
static bool read_colour(const char *typed, const char **colour) {
    struct spelling spelling = {.typed = span_of(typed)};
    uint32_t rgb;
    *colour = typed;
    if (ini_colour(NULL, typed, &rgb, &(struct error){0}))
        return true;
    if (span_is_any_case(spelling.typed, "gray"))
        spelling.typed = span_of("grey");
    for (const struct label_colour *known = label_colours; known->word; known++)
        spelling_offer(&spelling, known->word);
    spelling_offer(&spelling, "none");
    for (const struct label_colour *known = label_colours;; known++) {
        *colour = known->word ? known->word : "";
        if (span_is_any_case(spelling.typed, known->word ? known->word : "none"))
            return true;
        if (!known->word)
            break;
    }
    say("\"%s\" is not a colour; the nearest is \"%s\", or give one such as \"#f5b342\"", typed,
        spelling.nearest);
    return false;
}

// With no colour, it is only shown.
static bool label(const struct invocation *call, struct store *store, enum room_id room,
                  const char *colour) {
    struct span name = span_of(call->arguments.items[0]);
    struct buffer now = {0};
    struct error error;
    bool done = (!colour || store_set_label(store, room, name, span_of(colour), &error)) &&
                store_label(store, room, name, &now, &error);
    if (!done)
        say("%s", error.message);
    else if (option_value(call, &json_option))
        json_write_line(stdout,
                        json_pack("{ss so so?}", "room", scope_value_name(SCOPE_ROOM, (int)room),
                                  "name", json_text(name), "label",
                                  now.size ? json_text(buffer_span(&now)) : NULL));
    else if (!colour)
        puts(now.size ? buffer_string(&now) : "none");
    buffer_destroy(&now);
    return done;
}

static enum exit_status run(const struct invocation *call) {
    const char *colour = option_value(call, &clear_option);
    struct filter filter;
    if (colour && call->arguments.count == 2) {
        say("--clear takes a name, and no colour");
        return STATUS_USAGE;
    }
    if (!filter_from_options(call, &filter) ||
        (call->arguments.count == 2 && !read_colour(call->arguments.items[1], &colour)))
        return STATUS_USAGE;
    struct store *store = open_database(database_path(call));
    enum room_id room;
    bool done =
        store && choose_room(call, store, &filter, &room) && label(call, store, room, colour);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command label_command = {"label",
                                      "NAME [COLOUR]",
                                      1,
                                      2,
                                      OPTIONS(&room_option, &clear_option, &json_option),
                                      "Show or set a player's colour label",
                                      run};
