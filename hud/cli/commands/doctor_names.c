#include "hud/cli/commands/doctor_names.h"

#include <ctype.h>
#include <stdlib.h>

#include "hud/base/paths.h"
#include "hud/live/title_fit.h"

// As a report would print it.
void screen_names_add(struct names *names, struct span name) {
    struct buffer printable = {0};
    utf8_add_printable(&printable, span_trim(name));
    if (printable.size && !names_have(names, buffer_string(&printable)))
        names_add(names, string_copy(printable.data));
    buffer_destroy(&printable);
}

void screen_names_add_seated(struct names *names, const struct room *reader,
                             struct span hand_text) {
    struct buffer converted = {0};
    struct hand hand;
    hand_init(&hand);
    hand.header.scope.part[SCOPE_ROOM] = (uint8_t)reader->id;
    reader->transcribe(utf8_or_windows_1252(hand_text, &converted), span_of(""), &hand, &(int){0},
                       &(struct error){0});
    for (int i = 0; i < hand.player_count; i++)
        screen_names_add(names, hand.players[i].name);
    buffer_destroy(&converted);
}

// Clients keep a folder for each account, and so does Windows.
static void add_from_paths(struct names *names, struct span line) {
    static const char *const around[][2] = {{"/HandHistory/", "/"},       {"/TournSummary/", "/"},
                                            {"/TournamentSummary/", "/"}, {"/accounts/", "/"},
                                            {"/data/", "/History"},       {"/users/", "/"}};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        size_t at = span_find_any_case(line, around[i][0]);
        struct span rest = span_from(line, at == SPAN_NONE ? line.size : at + strlen(around[i][0]));
        struct span name = span_first(rest, span_find(rest, "/"));
        if (span_starts_any_case(span_from(rest, name.size), around[i][1]))
            screen_names_add(names, name);
    }
}

// After a phrase of two words or more that no rule knows, a table's title may end with a name.
static void add_last_word(struct names *names, const struct title_rules *rules, struct span words) {
    size_t dash = span_find_last(words, " - ");
    if (dash == SPAN_NONE)
        return;
    struct span ending = span_from(words, dash + strlen(" - "));
    size_t last_space = span_find_last(ending, " ");
    struct title whole, part;
    title_read(&whole, words);
    title_read(&part, ending);
    if (last_space > span_find(ending, " ") && title_has_sign(rules, &whole) &&
        !title_has_sign(rules, &part) && !span_is_number(span_from(ending, last_space + 1)))
        screen_names_add(names, span_from(ending, last_space + 1));
}

// A report has each title in quotes.
static void add_from_title(struct names *names, const struct title_rules *rules, struct span line) {
    struct title title;
    struct title_match match;
    size_t quote = span_find_last(line, "\"");
    bool found = false;
    title_read(&title, span_first(line, quote));
    for (const struct title_rule *rule = NULL;
         (rule = title_rules_next(rules, ALL_ROOMS, RULE_IGNORE, rule));) {
        struct buffer name = {0};
        if (title_find_phrase(&title, 0, rule->pattern, NULL, &match))
            title_write(&title, match.player, &name);
        found |= name.size > 0;
        if (!span_is(buffer_span(&name), "{player}"))
            screen_names_add(names, buffer_span(&name));
        buffer_destroy(&name);
    }
    if (!found && quote != SPAN_NONE)
        add_last_word(names, rules, span_first(line, quote));
}

static bool is_mid_word(struct span text, size_t at) {
    return at > 0 && at < text.size && isalnum((unsigned char)text.data[at - 1]) &&
           isalnum((unsigned char)text.data[at]);
}

// The index of the longest name that stands at `at` as whole words, or the count.
static size_t name_at(const struct names *names, struct span text, size_t at) {
    size_t found = names->count, longest = 0;
    for (size_t i = 0; i < names->count && !is_mid_word(text, at); i++) {
        size_t size = strlen(names->items[i]);
        if (size > longest && span_starts_any_case(span_from(text, at), names->items[i]) &&
            !is_mid_word(text, at + size)) {
            found = i;
            longest = size;
        }
    }
    return found;
}

void screen_names_replace(struct names *names, const struct title_rules *rules, struct span text,
                          struct buffer *out) {
    for (struct span rest = text; rest.size;) {
        struct span line = span_take_line(&rest);
        add_from_paths(names, line);
        add_from_title(names, rules, line);
    }
    char *home = home_folder();
    for (size_t at = 0; at < text.size;) {
        size_t index = name_at(names, text, at);
        if (strlen(home) > 1 && span_starts(span_from(text, at), home) &&
            !is_mid_word(text, at + strlen(home))) {
            buffer_add_byte(out, '~');
            at += strlen(home);
        } else if (index < names->count) {
            buffer_printf(out, "<name %zu>", index + 1);
            at += strlen(names->items[index]);
        } else {
            buffer_add_byte(out, (unsigned char)text.data[at++]);
        }
    }
    free(home);
}
