#include <stdlib.h>

#include "core/store/notes.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"
#include "hud/cli/output.h"
#include "hud/cli/player_option.h"

static const struct option append_option = {"append", NULL, "Add the text below the present note"};
static const struct option clear_option = {"clear", NULL, "Remove the note"};

struct listing {
    const struct filter *filter;
    const char *name; // NULL for everyone
    json_t *notes;
};

static void collect(void *context, const struct note *note) {
    const struct listing *listing = context;
    if (among(listing->filter->scope[SCOPE_ROOM], note->room) &&
        (!listing->name || span_is(note->name, listing->name)))
        json_array_append_new(listing->notes,
                              json_pack("{ss so so}", "room",
                                        scope_value_name(SCOPE_ROOM, (int)note->room), "name",
                                        json_text(note->name), "note", json_text(note->text)));
}

static void print_note(const json_t *note, bool with_name) {
    if (with_name) {
        print_text(span_of(json_string_value(json_object_get(note, "name"))));
        printf(" (%s)\n", json_string_value(json_object_get(note, "room")));
    }
    for (struct span rest = span_of(json_string_value(json_object_get(note, "note"))); rest.size;) {
        printf("%s", with_name ? "  " : "");
        print_text(span_take_line(&rest));
        putchar('\n');
    }
}

static bool show(const struct invocation *call, struct store *store, const struct filter *filter) {
    struct listing listing = {filter, call->arguments.count ? call->arguments.items[0] : NULL,
                              json_array()};
    struct error error;
    bool read = store_visit_notes(store, collect, &listing, &error);
    size_t count = json_array_size(listing.notes);
    if (!read)
        say("%s", error.message);
    else if (option_value(call, &json_option))
        json_write_line(stdout, json_pack("{sO}", "notes", listing.notes));
    else if (count == 0)
        say("there is no note%s%s", listing.name ? " on " : " yet",
            listing.name ? listing.name : "");
    for (size_t i = 0; i < count && !option_value(call, &json_option); i++)
        print_note(json_array_get(listing.notes, i), !listing.name || count > 1);
    json_decref(listing.notes);
    return read;
}

static bool change(const struct invocation *call, struct store *store, enum room_id room) {
    struct note note = {room, span_of(call->arguments.items[0]),
                        span_of(call->arguments.count > 1 ? call->arguments.items[1] : "")};
    struct buffer old = {0};
    struct error error;
    size_t changed;
    bool done =
        (utf8_is_valid(note.text) || fail_with(&error, "the note is not UTF-8 text")) &&
        (option_value(call, &append_option) ? store_merge_notes(store, &note, 1, &changed, &error)
                                            : store_note(store, room, note.name, &old, &error) &&
                                                  store_set_note(store, &note, &error));
    if (!done)
        say("%s", error.message);
    else if (old.size && !span_equals(buffer_span(&old), note.text))
        say("the note was: %s", buffer_string(&old));
    buffer_destroy(&old);
    return done;
}

static enum exit_status run(const struct invocation *call) {
    bool clear = option_value(call, &clear_option), append = option_value(call, &append_option);
    struct filter filter;
    if (!filter_from_options(call, &filter))
        return STATUS_USAGE;
    if ((clear && call->arguments.count != 1) || (append && call->arguments.count != 2)) {
        say("--clear takes a name, and --append a name and a text");
        return STATUS_USAGE;
    }
    struct store *store = open_database(database_path(call));
    enum room_id room;
    bool done =
        store && (clear || call->arguments.count == 2
                      ? choose_room(call, store, &filter, &room) && change(call, store, room)
                      : show(call, store, &filter));
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command note_command = {
    "note",
    "[NAME [TEXT]]",
    0,
    2,
    OPTIONS(&room_option, &append_option, &clear_option, &json_option),
    "Show or write notes on players",
    run};
