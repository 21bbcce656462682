// Which window shows which table. Titles are translated and their blinds change, so only the names
// and numbers in them are relied on:
//   Vesta II - $0.05/$0.10 USD - No Limit Hold'em - Logged In as NAME
//   Arneb #2 - €0.01/€0.02 EUR - No Limit Hold'em
//   Night Owl - Blinds 50/100 - Tournament 3900000123 Table 12 - Logged In as NAME
#include "core/rooms/pokerstars/pokerstars.h"

enum { SHORTEST_TOURNAMENT_ID = 6 };

static bool is_number(struct span word) {
    return span_take_digits(&word).size > 0 && word.size == 0;
}

// The next word, without the "#" before a number or the comma after it.
static struct span take_word(struct span *text) {
    *text = span_trim(*text);
    struct span word = span_take_until(text, ' ');
    span_take(&word, "#");
    return span_take_until(&word, ',');
}

// An id, any one word, and a table's number.
static bool find_tournament_table(struct span title, struct table_key *key) {
    while (title.size) {
        struct span id = take_word(&title);
        struct span rest = title;
        struct span word = take_word(&rest);
        struct span number = take_word(&rest);
        if (is_number(id) && id.size >= SHORTEST_TOURNAMENT_ID && !span_is(word, "-") &&
            !is_number(word) && is_number(number) && span_take_int(&number, &key->number)) {
            span_copy(id, key->name, sizeof key->name);
            return true;
        }
    }
    return false;
}

static bool states_stakes_or_game(struct span segment) {
    money amount;
    struct span rest = segment;
    if (span_skip_past(&rest, "/") && money_take(&rest, &amount, NULL))
        return true;
    return span_has(segment, "Hold'em") || span_has(segment, "Omaha");
}

// Windows of one fast-fold pool are "Arneb", "Arneb #2" and so on.
static void name_cash_table(struct span name, struct table_key *key) {
    key->number = 1;
    size_t hash = span_find_last(name, " #");
    struct span number = span_from(name, hash == SPAN_NONE ? name.size : hash + 2);
    if (is_number(number) && span_take_int(&number, &key->number))
        name.size = hash;
    span_copy(name, key->name, sizeof key->name);
}

// A home game's name may itself hold " - ", so the name runs up to the stakes.
static bool find_cash_table(struct span title, struct table_key *key) {
    for (struct span rest = title; span_skip_past(&rest, " - ");)
        if (states_stakes_or_game(span_first(rest, span_find(rest, " - ")))) {
            name_cash_table(span_first(title, title.size - rest.size - strlen(" - ")), key);
            return true;
        }
    return false;
}

static bool is_other_window(struct span title) {
    static const char *const words[] = {"Lobby", "Replay", "Replayer", "History"};
    title = span_first(title, span_find_any_case(title, " - Logged In as "));
    for (struct span rest = title; rest.size;) {
        struct span word = take_word(&rest);
        word = span_take_until(&word, ':');
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (word.size == strlen(words[i]) && span_starts_any_case(word, words[i]))
                return true;
    }
    return span_has_any_case(title, ".txt");
}

bool pokerstars_table_of_title(struct span title, struct table_key *key) {
    return !is_other_window(title) &&
           (find_tournament_table(title, key) || find_cash_table(title, key));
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
