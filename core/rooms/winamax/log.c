// Its lines are stamped in milliseconds, and those that matter look like these:
//   STAMP inf [table] WINDOW KEY hand ID
//   STAMP inf [table] WINDOW KEY action AN+SB login="NAME" amount="25"
//   STAMP inf [router] Navigate: wam://table?tblrk=KEY&label=NAME
// The others, some of which are about the player's account, are passed over unread.
#include "core/rooms/winamax/log.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/map.h"
#include "core/base/text.h"

enum { MOST_WINDOWS = 256, MOST_ROUTES = 1024, LARGEST_POOL_TABLE = 6 };

struct window {
    struct logged_hand hand;
    char key[96];
    bool has_big_blind;
    bool has_antes;
    bool acting; // someone has
    bool lost;   // a line has shown that the order cannot be trusted

    // Of whoever is not placed yet. A short ante leaves its player all-in, and out of the turn.
    money antes[MAX_SEATS];
    money full_ante;
};

struct route {
    char label[MAX_NAME_SIZE + 1];
};

struct log_reader {
    struct map windows; // by number
    struct map routes;  // by key
    struct route lobby; // the last that was entered with no table of its own yet
};

static struct log_reader *open_reader(void) {
    struct log_reader *reader = allocate(1, sizeof *reader);
    reader->windows = MAP_OF(struct window);
    reader->routes = MAP_OF(struct route);
    return reader;
}

static void tell(void (*call)(void *, const struct logged_hand *), void *context,
                 const struct window *window) {
    if (call && window->hand.window)
        call(context, &window->hand);
}

static void close_reader(struct log_reader *reader, const struct log_listener *listener) {
    for (const struct window *window = NULL; (window = map_next(&reader->windows, window));)
        tell(listener->ended, listener->context, window);
    map_clear(&reader->windows);
    map_clear(&reader->routes);
    free(reader);
}

// A tournament hand's id begins with a number that has the tournament's above its table's, plus
// one.
static void name_tournament_table(struct logged_hand *hand, bool expresso) {
    uint64_t number = strtoull(hand->id, NULL, 10);
    uint32_t table = (uint32_t)number - 1;
    hand->key.tournament = true;
    hand->key.number = expresso || table > INT32_MAX ? ANY_TABLE : (int)table;
    hand->scope.part[SCOPE_FORMAT] = expresso ? FORMAT_SPIN : FORMAT_TOURNAMENT;
    hand->scope.part[SCOPE_TABLE] = expresso ? TABLE_3MAX : TABLE_6MAX;
    if (number >> 32)
        snprintf(hand->key.name, sizeof hand->key.name, "%" PRIu64, number >> 32);
}

static void begin_hand(const struct log_reader *reader, struct window *window, int number,
                       struct span key, struct span id) {
    const struct route *route = map_find(&reader->routes, key);
    struct logged_hand before = window->hand, *hand = &window->hand;
    *window = (struct window){
        .hand = {number, .key = {ROOM_WINAMAX, .number = 1}, .fast_fold = span_starts(key, "gf")}};
    span_copy(key, window->key, sizeof window->key);
    span_copy(id, hand->id, sizeof hand->id);
    hand->scope = (struct scope){{[SCOPE_ROOM] = ROOM_WINAMAX, [SCOPE_TABLE] = TABLE_6MAX}};
    if (hand->fast_fold) {
        hand->key.number = number;
        hand->most_seats = LARGEST_POOL_TABLE;
        hand->scope.part[SCOPE_GAME] = before.scope.part[SCOPE_GAME];
        memcpy(hand->hero, before.hero, sizeof hand->hero); // who is always dealt in there
    } else if (span_starts(key, "tt")) {
        name_tournament_table(hand, route && strstr(route->label, "Expresso"));
    } else if (route) {
        memcpy(hand->key.name, route->label, sizeof hand->key.name);
    }
}

static int index_of(const struct logged_hand *hand, struct span name) {
    for (int i = 0; i < hand->count; i++)
        if (span_is(name, hand->names[i]))
            return i;
    return NOBODY;
}

static void move_name(struct window *window, int from, int to) {
    assert(to <= from && from < window->hand.count);
    char name[MAX_NAME_SIZE + 1], (*names)[MAX_NAME_SIZE + 1] = window->hand.names;
    money ante = window->antes[from];
    memcpy(name, names[from], sizeof name);
    memmove(names + to + 1, names + to, (size_t)(from - to) * sizeof name);
    memmove(window->antes + to + 1, window->antes + to, (size_t)(from - to) * sizeof ante);
    memcpy(names[to], name, sizeof name);
    window->antes[to] = ante;
}

static void lose_order(struct window *window) {
    window->lost = true;
    window->hand.placed = MIN(window->hand.placed, window->hand.blinds);
}

// NOBODY if there is no room for another.
static int add_name(struct window *window, struct span name) {
    struct logged_hand *hand = &window->hand;
    int index = index_of(hand, name);
    if (index != NOBODY)
        return index;
    if (hand->complete || hand->count == MAX_SEATS)
        lose_order(window);
    if (hand->count == MAX_SEATS)
        return NOBODY;
    span_copy(name, hand->names[hand->count], sizeof hand->names[0]);
    return hand->count++;
}

// A second big blind is a newcomer's, whose place shows only when they act.
static void read_post(struct window *window, struct span verb, int index, struct span rest) {
    struct logged_hand *hand = &window->hand;
    bool big = span_ends(verb, "BB"), blind = big || span_ends(verb, "SB");
    window->has_antes |= span_starts(verb, "AN");
    if (blind && !window->has_big_blind && index >= hand->placed && (big || !hand->blinds)) {
        move_name(window, index, hand->placed++);
        hand->blinds++;
        window->has_big_blind = big;
    } else if (span_is(verb, "AN") && span_skip_past(&rest, "amount=\"") &&
               money_take(&rest, &window->antes[index], NULL)) {
        window->full_ante = MAX(window->full_ante, window->antes[index]);
    }
}

// Antes come by ascending seat, so the first to act turns them into the order of play.
static void turn_antes(struct window *window, int first) {
    struct logged_hand *hand = &window->hand;
    int before = first == hand->blinds ? hand->count - 1 : first - 1;
    if (before != first && window->antes[before] < window->full_ante) {
        lose_order(window);
        return;
    }
    for (int i = first; i < hand->count; i++)
        move_name(window, i, hand->placed++);
    hand->placed = hand->count;
}

static void read_decision(struct window *window, bool folds, int index) {
    struct logged_hand *hand = &window->hand;
    bool first = !window->acting, by_hero = strcmp(hand->names[index], hand->hero) == 0;
    bool maybe_early = hand->fast_fold && folds && by_hero; // it is logged when it is clicked
    window->acting = true;
    hand->left |= maybe_early;
    if (!window->has_big_blind || (maybe_early && index >= hand->placed && !hand->complete))
        lose_order(window);
    if (window->lost)
        return;
    if (index < hand->blinds)
        hand->complete |= !(hand->fast_fold && folds); // the turn has been all round
    else if (window->has_antes && first && index >= hand->placed)
        turn_antes(window, index);
    else if (!window->has_antes && index >= hand->placed)
        move_name(window, index, hand->placed++);
}

static void read_round(struct window *window, struct span round) {
    struct logged_hand *hand = &window->hand;
    if (!window->has_big_blind)
        return;
    hand->complete |= window->has_antes || !span_starts(round, "pre-flop");
    if (hand->complete && !window->lost && hand->placed + 1 == hand->count && window->has_antes)
        hand->placed++;
}

// A name may hold a quote, so it runs to the last that can end it.
static struct span take_login(struct span *rest) {
    if (!span_skip_past(rest, "login=\""))
        return span_of("");
    size_t end = span_find_last(*rest, "\" amount=\"");
    end = end == SPAN_NONE ? span_find_last(*rest, "\"") : end;
    struct span name = span_first(*rest, end == SPAN_NONE ? 0 : end);
    *rest = span_from(*rest, name.size);
    return name.size <= MAX_NAME_SIZE && utf8_is_valid(name) && !span_count(name, '\0')
               ? name
               : span_of("");
}

static void read_event(struct window *window, struct span word, struct span rest) {
    struct logged_hand *hand = &window->hand;
    struct span verb = span_is(word, "action") ? span_take_until(&rest, ' ') : span_of("");
    if (span_is(word, "round") || span_is(word, "gain"))
        read_round(window, rest);
    struct span name = verb.size || span_is(word, "cards") ? take_login(&rest) : span_of("");
    int index = name.size ? add_name(window, name) : NOBODY;
    if (index == NOBODY)
        return;
    if (!verb.size) {
        span_copy(name, hand->hero, sizeof hand->hero);
        hand->scope.part[SCOPE_GAME] = span_count(rest, ',') > 1 ? GAME_OMAHA : GAME_HOLDEM;
    } else if (verb.data[0] >= 'A' && verb.data[0] <= 'Z') {
        read_post(window, verb, index, rest);
    } else {
        read_decision(window, span_is(verb, "fold"), index);
    }
}

static void read_table_line(struct log_reader *reader, struct span line,
                            const struct log_listener *listener) {
    int number;
    if (!span_take_int(&line, &number) || !span_take(&line, " ") || number == 0)
        return;
    struct span by_number = {(const char *)&number, sizeof number};
    struct span key = span_take_until(&line, ' '), word = span_take_until(&line, ' ');
    struct window *window = map_find(&reader->windows, by_number);
    if (span_is(word, "hand") && line.size && line.size <= MAX_ID_SIZE) {
        if (window && span_is(line, window->hand.id))
            return;
        if (!window && reader->windows.count == MOST_WINDOWS)
            return;
        window = window ? window : map_add(&reader->windows, by_number);
        tell(listener->ended, listener->context, window);
        begin_hand(reader, window, number, key, line);
    } else if (window && span_is(key, window->key) && !window->hand.left) {
        read_event(window, word, line);
    } else {
        return;
    }
    tell(listener->changed, listener->context, window);
}

static struct span parameter(struct span query, const char *name) {
    while (query.size) {
        struct span value = span_take_until(&query, '&');
        if (span_take(&value, name) && span_take(&value, "="))
            return value;
    }
    return query;
}

static struct route decoded(struct span label) {
    struct route route = {0};
    for (size_t size = 0; label.size && size < MAX_NAME_SIZE; size++) {
        bool escaped = label.size >= 3 && label.data[0] == '%';
        route.label[size] = label.data[0];
        if (escaped)
            route.label[size] = (char)strtol((char[]){label.data[1], label.data[2], 0}, NULL, 16);
        label = span_from(label, escaped ? 3 : 1);
    }
    return route;
}

static void close_table(struct log_reader *reader, struct span query,
                        const struct log_listener *listener) {
    int number = 0;
    span_to_int(parameter(query, "tblid"), 1, INT32_MAX, &number);
    for (struct window *window = NULL; (window = map_next(&reader->windows, window));)
        if (window->hand.window == number || span_is(parameter(query, "tblrk"), window->key)) {
            window->hand.left = true;
            tell(listener->changed, listener->context, window);
        }
}

// An Expresso's table is opened a while after its lobby, whose route alone has the label.
static void read_route(struct log_reader *reader, struct span line,
                       const struct log_listener *listener) {
    if (!span_skip_past(&line, "wam://"))
        return;
    struct span action = span_take_until(&line, '?'), key = parameter(line, "tblrk"),
                label = parameter(line, "label");
    if (span_is(action, "table-close")) {
        close_table(reader, line, listener);
    } else if (span_starts(action, "table") && !key.size && label.size) {
        reader->lobby = decoded(label);
    } else if (span_starts(action, "table") && key.size && (label.size || reader->lobby.label[0])) {
        if (reader->routes.count == MOST_ROUTES)
            map_clear(&reader->routes);
        struct route *route = map_find(&reader->routes, key);
        *(route ? route : (struct route *)map_add(&reader->routes, key)) =
            label.size ? decoded(label) : reader->lobby;
        reader->lobby = (struct route){0};
    }
}

// Leaves what follows the stamp and the level.
static bool take_start(struct span *line) {
    enum { STAMP_SIZE = 13 };
    span_take(line, UTF8_BOM);
    return span_take_digits(line).size == STAMP_SIZE && span_take(line, " ") &&
           span_take_until(line, ' ').size && span_starts(*line, "[");
}

static size_t read_lines(struct log_reader *reader, struct span lines,
                         const struct log_listener *listener) {
    size_t about_tables = 0;
    while (lines.size) {
        struct span line = span_trim(span_take_line(&lines));
        if (!take_start(&line))
            continue;
        if (span_take(&line, "[table] ")) {
            read_table_line(reader, line, listener);
            about_tables++;
        } else if (span_take(&line, "[router] ")) {
            read_route(reader, line, listener);
        }
    }
    return about_tables;
}

static bool recognises(struct span text) {
    enum { LINES_TRIED = 20 };
    for (int i = 0; i < LINES_TRIED; i++) {
        struct span line = span_trim(span_take_line(&text));
        if (take_start(&line))
            return true;
    }
    return false;
}

// Each launch starts one, named by its time.
static bool names_file(const char *file_name) {
    struct span name = span_of(file_name);
    return span_take_digits(&name).size && span_is(name, ".log");
}

static bool share_table(const char *hand_id, const char *other_hand_id) {
    size_t size = strcspn(hand_id, "-");
    return hand_id[size] && strncmp(hand_id, other_hand_id, size + 1) == 0;
}

const struct log_format winamax_log = {
    .windows_folders = FOLDERS("users/*/AppData/Roaming/winamax/logs"),
    .home_folders = FOLDERS(".config/winamax/logs", "Library/Application Support/winamax/logs"),
    .client_folder = "winamax",
    .folder = "logs",
    .names_file = names_file,
    .recognises = recognises,
    .share_table = share_table,
    .open = open_reader,
    .read = read_lines,
    .close = close_reader,
};
