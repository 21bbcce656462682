#include "hud/config/choices.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/query/split.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"

enum source { SOURCE_SHIPPED, SOURCE_SETTINGS, SOURCE_USER, SOURCES };

enum { RANKS_PER_SOURCE = 8 };

static const enum scope_part kind_parts[] = {SCOPE_ROOM, SCOPE_FORMAT, SCOPE_GAME};

// One line of a file, and the tables that its section stands for.
struct choice {
    unsigned parts[COUNT_OF(kind_parts)]; // sets, of which an empty one means any
    unsigned seats;
    int rank; // the higher wins
    char *key;
    char *value;
};

static bool read_place(const struct ini_field *field, const char *text, void *value,
                       struct error *error) {
    (void)field;
    char *end;
    double x = strtod(text, &end), y = *end == ',' ? strtod(end + 1, &end) : -1;
    *(struct dragged *)value = (struct dragged){true, {x, y}};
    return (*end == '\0' && x >= 0 && x <= 1 && y >= 0 && y <= 1) ||
           fail_with(error, "expected two fractions of the window, such as .50,.80");
}

#define AT(member) .offset = offsetof(struct arrangement, member)

// The places come first, in order.
static const struct ini_field fields[] = {
    {NULL, "panel1", read_place, AT(places[0])},
    {NULL, "panel2", read_place, AT(places[1])},
    {NULL, "panel3", read_place, AT(places[2])},
    {NULL, "panel4", read_place, AT(places[3])},
    {NULL, "panel5", read_place, AT(places[4])},
    {NULL, "panel6", read_place, AT(places[5])},
    {NULL, "panel7", read_place, AT(places[6])},
    {NULL, "panel8", read_place, AT(places[7])},
    {NULL, "panel9", read_place, AT(places[8])},
    {NULL, "panel10", read_place, AT(places[9])},
    {NULL, "tag", read_place, AT(places[TAG_PLACE])},
    {NULL, "layout", ini_text, AT(layout), .highest = MAX_LAYOUT_NAME},
    {NULL, "sizes", ini_choice, AT(sizes), .words = WORDS("layout", "own", "all")},
    {NULL, "hero_at_bottom", ini_yes_no, AT(hero_at_bottom)},
    {NULL, "rotate", ini_number, AT(rotate), 0, MAX_SEATS - 1},
    {0},
};

static bool read_seats(struct span word, struct choice *choice, struct error *error) {
    struct span first = span_take_until(&word, '-');
    int fewest, most;
    if (!span_to_int(first, 2, MAX_SEATS, &fewest) ||
        !span_to_int(word.size ? word : first, fewest, MAX_SEATS, &most))
        return fail_with(error, "a table has from 2 to %d seats", MAX_SEATS);
    choice->rank += !choice->seats;
    while (fewest <= most)
        choice->seats |= BIT(fewest++);
    return true;
}

static bool read_word(struct span word, struct choice *choice, struct error *error) {
    struct spelling spelling = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(kind_parts); i++) {
        const char *name;
        for (int value = 0; (name = scope_value_name(kind_parts[i], value)); value++) {
            if (span_is(word, name)) {
                choice->rank += !choice->parts[i];
                choice->parts[i] |= BIT(value);
                return true;
            }
            spelling_offer(&spelling, name);
        }
    }
    if (is_digit(word.data[0]))
        return read_seats(word, choice, error);
    return fail_with(error, "\"%.*s\" is not a room, format or game; the nearest is \"%s\"",
                     SPAN_ARGS(word), spelling.nearest);
}

struct loading {
    struct choices *choices;
    enum source source;
};

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    const struct loading *loading = context;
    struct choice choice = {0};
    for (struct span words = span_trim(span_of(entry->section)); words.size;
         words = span_trim(words)) {
        if (!read_word(span_take_until(&words, ' '), &choice, error))
            return false;
    }
    if (!ini_read_field(fields, &(struct arrangement){0}, entry, error))
        return false;
    choice.rank += (int)loading->source * RANKS_PER_SOURCE;
    choice.key = string_copy(entry->key);
    choice.value = string_copy(entry->value);
    struct choices *choices = loading->choices;
    choices->items =
        array_grow(choices->items, &choices->capacity, choices->count + 1, sizeof choice);
    choices->items[choices->count++] = choice;
    return true;
}

bool choices_load(struct choices *choices, const struct settings *settings, struct error *error) {
    *choices = (struct choices){0};
    char *shipped = shipped_file("layouts/rooms/tables.ini"), *own = user_file("tables.ini");
    struct loading configured = {choices, SOURCE_SETTINGS};
    const char *at_bottom = settings->hero_at_bottom ? "yes" : "no";
    bool loaded =
        ini_read(shipped, read_entry, &(struct loading){choices, SOURCE_SHIPPED}, error) &&
        read_entry(&configured, &(struct ini_entry){"", "hero_at_bottom", .value = at_bottom},
                   error) &&
        (!settings->layout ||
         read_entry(&configured, &(struct ini_entry){"", "layout", .value = settings->layout},
                    error)) &&
        (!file_exists(own, FILE_REGULAR) ||
         ini_read(own, read_entry, &(struct loading){choices, SOURCE_USER}, error));
    free(shipped);
    free(own);
    return loaded;
}

void choices_destroy(struct choices *choices) {
    for (size_t i = 0; i < choices->count; i++) {
        free(choices->items[i].key);
        free(choices->items[i].value);
    }
    free(choices->items);
    *choices = (struct choices){0};
}

static bool holds_for(const struct choice *choice, struct table_kind kind) {
    for (size_t i = 0; i < COUNT_OF(kind_parts); i++)
        if (!among(choice->parts[i], kind.scope.part[kind_parts[i]]))
            return false;
    return among(choice->seats, (unsigned)kind.seats);
}

void choices_apply(const struct choices *choices, struct table_kind kind,
                   struct arrangement *arrangement) {
    memset(arrangement, 0, sizeof *arrangement);
    struct error checked_when_read;
    for (int rank = 0; rank < SOURCES * RANKS_PER_SOURCE; rank++)
        for (size_t i = 0; i < choices->count; i++) {
            const struct choice *choice = &choices->items[i];
            if (choice->rank == rank && holds_for(choice, kind))
                ini_read_field(fields, arrangement,
                               &(struct ini_entry){"", choice->key, .value = choice->value},
                               &checked_when_read);
        }
}

struct kind_name kind_name(struct table_kind kind) {
    struct kind_name name;
    snprintf(name.text, sizeof name.text, "%s %s %s %d", scope_name(kind.scope, SCOPE_ROOM),
             scope_name(kind.scope, SCOPE_FORMAT), scope_name(kind.scope, SCOPE_GAME), kind.seats);
    return name;
}

// A room draws its seats alike in every format, so a place that is dragged to also goes here, for
// the formats that have none of their own.
static struct kind_name wider_name(struct table_kind kind) {
    struct kind_name name;
    snprintf(name.text, sizeof name.text, "%s %d", scope_name(kind.scope, SCOPE_ROOM), kind.seats);
    return name;
}

struct change {
    struct kind_name section;
    const char *key;
    const char *value; // NULL to remove it
};

// The list ends in one with no key.
static void apply_changes(struct buffer *text, const void *changes) {
    for (const struct change *change = changes; change->key; change++) {
        struct ini_place place = {change->section.text, change->key, LAST_GIVEN};
        if (change->value)
            ini_set(text, place, change->value);
        else
            ini_remove(text, place);
    }
}

static bool change_file(const struct change *changes, struct error *error) {
    return ini_change_user_file("tables.ini",
                                "What was chosen with the mouse, for each kind of table.",
                                apply_changes, changes, error);
}

bool choices_set(struct table_kind kind, const char *key, const char *value, struct error *error) {
    return change_file((struct change[2]){{kind_name(kind), key, value}}, error);
}

bool choices_move(struct table_kind kind, int place, struct fraction centre, struct error *error) {
    char value[32];
    snprintf(value, sizeof value, "%.4f,%.4f", centre.x, centre.y);
    return change_file((struct change[3]){{wider_name(kind), fields[place].key, value},
                                          {kind_name(kind), fields[place].key, value}},
                       error);
}

bool choices_reset_places(struct table_kind kind, bool everything, struct error *error) {
    struct change changes[2 * PLACES + 3] = {0}, *next = changes;
    for (size_t place = 0; place < (everything ? PLACES : TAG_PLACE); place++) {
        *next++ = (struct change){wider_name(kind), fields[place].key, NULL};
        *next++ = (struct change){kind_name(kind), fields[place].key, NULL};
    }
    if (everything) {
        *next++ = (struct change){kind_name(kind), "rotate", NULL};
        *next = (struct change){kind_name(kind), "hero_at_bottom", NULL};
    }
    return change_file(changes, error);
}
