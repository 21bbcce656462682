// Which window shows which table. Titles are translated and their blinds change, so only the names
// and numbers in them are relied on:
//   Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Logged In as NAME
//   Arneb #2 - €0.01/€0.02 EUR - No Limit Hold'em
//   Night Owl - Blinds 50/100 - Tournament 3900000123 Table 12 - Logged In as NAME
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/tables.h"

// The next word, without the "#" before a number or the comma after it.
static struct span take_word(struct span *text) {
    *text = span_trim(*text);
    struct span word = span_take_until(text, ' ');
    span_take(&word, "#");
    return span_take_until(&word, ',');
}

// Up to the next " - ", which is consumed.
static struct span take_segment(struct span *title) {
    struct span segment = span_first(*title, span_find(*title, " - "));
    *title = span_from(*title, segment.size);
    span_take(title, " - ");
    return segment;
}

// An id, any one word, and a table's number that ends the segment but for a note in brackets.
static bool names_tournament_table(struct span segment, struct table_key *key) {
    segment = span_take_until(&segment, '[');
    while (segment.size) {
        struct span id = take_word(&segment);
        struct span rest = segment;
        struct span word = take_word(&rest);
        struct span number = take_word(&rest);
        if (is_tournament_id(id) && !span_is_number(word) && span_is_number(number) &&
            (rest.size == 0 || span_starts(rest, "(")) && span_take_int(&number, &key->number)) {
            span_copy(id, key->name, sizeof key->name);
            return true;
        }
    }
    return false;
}

// The last such segment counts, as a tournament's name could be "Sunday 1000000 Day 2".
static bool find_tournament_table(struct span title, struct table_key *key, struct span *after) {
    bool found = false;
    while (title.size)
        if (names_tournament_table(take_segment(&title), key)) {
            found = true;
            *after = title;
        }
    return found;
}

static bool names_game(struct span text) {
    return span_mentions(text, "Hold'em", "Holdem", "Omaha", "Courchevel", "Холдем", "Омаха");
}

// Bare numbers could as well be a date, so those count only beside the name of a game.
static bool states_stakes(struct span segment, bool game_follows) {
    money amount;
    enum currency currency;
    bool has_blinds = span_skip_past(&segment, "/") || span_skip_past(&segment, "Blind ") ||
                      span_skip_past(&segment, "Ante ");
    return has_blinds && money_take(&segment, &amount, &currency) &&
           (currency != CURRENCY_CHIPS || game_follows);
}

// Windows of one fast-fold pool are "Arneb", "Arneb #2" and so on.
static void name_cash_table(struct span name, struct table_key *key) {
    key->number = 1;
    size_t hash = span_find_last(name, " #");
    struct span number = span_from(name, hash == SPAN_NONE ? name.size : hash + 2);
    if (span_is_number(number) && span_take_int(&number, &key->number))
        name.size = hash;
    span_copy(name, key->name, sizeof key->name);
}

// A home game's name may itself hold " - ", so the name runs up to the stakes.
static bool find_cash_table(struct span title, struct table_key *key, struct span *after) {
    struct span rest = title;
    for (take_segment(&rest); rest.size;) {
        struct span name = span_first(title, title.size - rest.size - strlen(" - "));
        bool game_follows = names_game(rest);
        if (!states_stakes(take_segment(&rest), game_follows))
            continue;
        name_cash_table(name, key);
        // In a language whose word for the game is not known, it is taken to come next.
        do
            take_segment(&rest);
        while (names_game(rest));
        *after = rest;
        return true;
    }
    return false;
}

// All that a table adds after its own description is "Logged In as NAME", in some language. Other
// programs add their own name, which is shorter.
static bool is_login(struct span text) {
    while (span_has(text, " - "))
        take_segment(&text);
    bool ascii = true;
    for (size_t i = 0; i < text.size; i++)
        ascii &= (unsigned char)text.data[i] < 0x80;
    return span_count(text, ' ') >= 2 || !ascii;
}

bool pokerstars_table_of_title(struct span title, struct table_key *key) {
    struct span after;
    if (!find_tournament_table(title, key, &after) && !find_cash_table(title, key, &after))
        return false;
    if (after.size && !is_login(after))
        return false;
    // The screen name that ends a title could be anything.
    if (after.size && !span_has(after, " - "))
        title = span_first(title, MIN(span_find_last(title, " "), span_find(title, " In as ")));
    return !title_is_lookalike(title);
}

// Only the file's name tells which of a pool's windows a fast-fold hand was played in.
static int pool_window_of(const struct table_key *pool, struct span file_name) {
    int number = 1;
    if (!span_skip_past(&file_name, pool->name))
        return 0;
    if (span_take(&file_name, " #"))
        span_take_int(&file_name, &number);
    return span_starts(file_name, " - ") ? number : 0;
}

void pokerstars_table_of_hand(const struct hand_header *header, struct span file_name,
                              struct table_key *key) {
    *key = (struct table_key){.room = ROOM_POKERSTARS};
    if (header->tournament.size) {
        span_copy(header->tournament, key->name, sizeof key->name);
        struct span table = header->table;
        if (!header->fast_fold && span_skip_past(&table, " "))
            span_take_int(&table, &key->number);
        return;
    }
    name_cash_table(header->table, key);
    if (header->fast_fold && key->name[0])
        key->number = pool_window_of(key, file_name);
}
