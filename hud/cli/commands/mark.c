#include <stdlib.h>

#include "core/base/text.h"
#include "core/store/marks.h"
#include "core/store/stored_hand.h"
#include "hud/api/hands.h"
#include "hud/base/say.h"
#include "hud/cli/database.h"
#include "hud/cli/filters.h"

enum { LONGEST_TAG = 60 };

static const struct option tag_option = {"tag", "TEXT...", "Give it a tag too; may be repeated"};
static const struct option clear_option = {
    "clear", NULL, "Take off the mark and its tags, or with --tag, only that tag"};

// Leaves the hand in `stored`.
static bool find_hand(struct store *store, struct span id, const struct filter *filter,
                      struct stored_hand *stored, int64_t *number, struct error *error) {
    struct hand_numbers found;
    size_t wanted = 0;
    span_take(&id, "#");
    bool read = store_find_hands(store, id, &found, error);
    for (size_t i = 0; read && i < found.count; i++) {
        read = store_read_hand(store, found.items[i].number, stored, error);
        if (read && filter_wants_scope(filter, stored->hand.header.scope)) {
            *number = found.items[i].number;
            wanted++;
        }
    }
    free(found.items);
    if (read && wanted != 1)
        return fail_with(error,
                         wanted ? "hands of several rooms have the id %s; choose one with --room"
                                : "no hand has the id %s",
                         id.data);
    return read && store_read_hand(store, *number, stored, error);
}

static bool change(struct store *store, const struct hand_header *header, const struct names *tags,
                   bool clear, struct error *error) {
    enum room_id room = header->scope.part[SCOPE_ROOM];
    bool done = tags->count || store_set_mark(store, room, header->id, !clear, error);
    for (size_t i = 0; done && i < tags->count; i++)
        done = store_set_tag(store, room, header->id, span_trim(span_of(tags->items[i])), !clear,
                             error);
    return done;
}

static bool are_tags(const struct names *tags) {
    for (size_t i = 0; i < tags->count; i++) {
        struct span tag = span_trim(span_of(tags->items[i]));
        if (tag.size == 0 || tag.size > LONGEST_TAG || !utf8_is_valid(tag)) {
            say("a tag is UTF-8 text of 1 to %d bytes", LONGEST_TAG);
            return false;
        }
    }
    return true;
}

static void print_state(const struct invocation *call, const struct stored_hand *stored) {
    if (option_value(call, &json_option)) {
        json_write_line(stdout, hand_row_json(stored, stored->hand.hero));
        return;
    }
    struct buffer tags = {0};
    for (struct span rest = buffer_span(&stored->tags); rest.size;)
        buffer_printf(&tags, "%s\"%s\"", tags.size ? ", " : ", and tagged ",
                      span_take_until(&rest, '\0').data);
    say("hand %.*s is %s%s", SPAN_ARGS(stored->hand.header.id),
        stored->marked ? "marked" : "not marked", buffer_string(&tags));
    buffer_destroy(&tags);
}

static enum exit_status mark(const struct invocation *call, const struct filter *filter,
                             const struct names *tags) {
    struct store *store = open_database(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct stored_hand stored = {0};
    struct error error;
    int64_t number = 0;
    bool done =
        find_hand(store, span_of(call->arguments.items[0]), filter, &stored, &number, &error) &&
        change(store, &stored.hand.header, tags, option_value(call, &clear_option), &error) &&
        store_read_hand(store, number, &stored, &error);
    if (done)
        print_state(call, &stored);
    else
        say("%s", error.message);
    stored_hand_destroy(&stored);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static enum exit_status run(const struct invocation *call) {
    struct filter filter;
    struct names tags = {0};
    option_values(call, &tag_option, &tags);
    enum exit_status status = filter_from_options(call, &filter) && are_tags(&tags)
                                  ? mark(call, &filter, &tags)
                                  : STATUS_USAGE;
    names_destroy(&tags);
    return status;
}

const struct command mark_command = {
    "mark",
    "ID",
    1,
    1,
    OPTIONS(&tag_option, &clear_option, &room_option, &json_option),
    "Mark a hand for review, and tag it",
    run};
