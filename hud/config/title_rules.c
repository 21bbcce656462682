#include "hud/config/title_rules.h"

#include <stdlib.h>

#include "core/base/spelling.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"

static const char *const keys[] = {"title",  "learnt",     "sign",         "never",     "ignore",
                                   "beside", "table_word", "table_number", "one_table", NULL};

static size_t size_of(size_t count) {
    return sizeof(struct title_rules) + count * sizeof(struct title_rule);
}

void title_rules_append(struct title_rules **rules, const struct title_rule *rule) {
    *rules = reallocate(*rules, 1, size_of((*rules)->count + 1));
    (*rules)->items[(*rules)->count++] = *rule;
}

static bool read_room(const char *section, int *room, struct error *error) {
    struct spelling spelling = {.typed = span_of(section)};
    const char *name = "all";
    for (*room = ALL_ROOMS; name; name = scope_value_name(SCOPE_ROOM, ++*room)) {
        if (strcmp(name, section) == 0)
            return true;
        spelling_offer(&spelling, name);
    }
    return fail_with(error, "no such section; the nearest is [%s]", spelling.nearest);
}

static bool read_kind(const char *key, enum title_rule_kind *kind, struct error *error) {
    for (*kind = 0; keys[*kind]; ++*kind)
        if (strcmp(key, keys[*kind]) == 0)
            return true;
    struct spelling spelling = {.typed = span_of(key)};
    spelling_offer_all(&spelling, keys);
    return fail_with(error, "no such setting; the nearest is \"%s\"", spelling.nearest);
}

// Spelled as titles are, so that the two can be compared.
static bool set_pattern(struct title_rule *rule, struct span text, struct error *error) {
    struct title plain;
    struct buffer pattern = {0};
    title_read(&plain, text);
    title_write(&plain, (struct title_part){0, plain.length}, &pattern);
    bool fits = pattern.size <= LONGEST_PATTERN;
    span_copy(buffer_span(&pattern), rule->pattern, sizeof rule->pattern);
    buffer_destroy(&pattern);
    return fits ? title_pattern_check(rule->pattern, error)
                : fail_with(error, "a pattern may be at most %d bytes long", LONGEST_PATTERN);
}

static bool check_shape(const struct title_rules *rules, const struct title_rule *rule,
                        struct error *error) {
    if (rule->room == ALL_ROOMS)
        return fail_with(error, "a title belongs under its room's name, such as [pokerstars]");
    return strstr(rule->pattern, "{name}") || title_rule_has_id(rule) ||
           title_rules_next(rules, rule->room, RULE_ONE_TABLE, NULL) ||
           fail_with(error, "a title needs {name} or {id}, to tell one table from another");
}

static bool add(struct title_rules **rules, struct title_rule rule, struct span pattern,
                struct error *error) {
    // Any text is a pattern, so one in quotes would silently match nothing.
    if (rule.kind != RULE_LEARNT && span_starts(span_trim(pattern), "\""))
        return fail_with(error, "a pattern is written without quotes");
    if (!set_pattern(&rule, pattern, error) ||
        (rule.kind <= RULE_LEARNT && !check_shape(*rules, &rule, error)))
        return false;
    if (rule.pattern[0])
        title_rules_append(rules, &rule);
    return true;
}

static void empty_list(struct title_rules *rules, const struct title_rule *like) {
    size_t kept = 0;
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].room != like->room || rules->items[i].kind != like->kind)
            rules->items[kept++] = rules->items[i];
    rules->count = kept;
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct title_rules **rules = context;
    struct title_rule rule = {0};
    if (!read_room(entry->section, &rule.room, error) || !read_kind(entry->key, &rule.kind, error))
        return false;
    bool wanted = entry->value[0];
    if (rule.kind == RULE_ONE_TABLE &&
        !(ini_check_once(entry, error) && ini_yes_no(NULL, entry->value, &wanted, error)))
        return false;
    if (!wanted)
        empty_list(*rules, &rule);
    struct span value = span_of(entry->value);
    if (rule.kind != RULE_LEARNT) // whose " # " is a real title's, and no comment
        value = span_trim(span_first(value, span_find(value, " # ")));
    if (wanted && rule.kind <= RULE_LEARNT)
        return add(rules, rule, value, error);
    while (wanted && value.size)
        if (!add(rules, rule, span_take_until(&value, ','), error))
            return false;
    return true;
}

bool title_rules_load(struct title_rules **rules, struct error *error) {
    *rules = allocate(1, size_of(0));
    return ini_read_both(TITLES_FILE, read_entry, rules, error);
}

struct title_rules *title_rules_copy(const struct title_rules *rules) {
    return memcpy(allocate(1, size_of(rules->count)), rules, size_of(rules->count));
}

const struct title_rule *title_rules_next(const struct title_rules *rules, int room,
                                          enum title_rule_kind kind,
                                          const struct title_rule *rule) {
    for (rule = rule ? rule + 1 : rules->items; rule < rules->items + rules->count; rule++)
        if (rule->kind == kind &&
            (rule->room == room || rule->room == ALL_ROOMS || room == ALL_ROOMS))
            return rule;
    return NULL;
}

static struct ini_place place_of(const struct title_rule *shape, int index) {
    return (struct ini_place){scope_value_name(SCOPE_ROOM, shape->room), keys[RULE_LEARNT], index};
}

static void remove_shape(struct buffer *text, const void *context) {
    const struct title_rule *shape = context;
    struct title_rule there;
    struct span value;
    for (int index = 0; ini_value(text, place_of(shape, index), &value);)
        if (set_pattern(&there, value, &(struct error){0}) &&
            strcmp(there.pattern, shape->pattern) == 0)
            ini_remove(text, place_of(shape, index));
        else
            index++;
}

static void add_shape(struct buffer *text, const void *context) {
    const struct title_rule *shape = context;
    remove_shape(text, shape);
    ini_add_after(text, place_of(shape, LAST_GIVEN), shape->pattern);
}

#define HEADING "Adds to the rules for titles in pokerhud's own " TITLES_FILE "."

bool title_rules_learn(const struct title_rule *shape, struct error *error) {
    return ini_change_user_file(TITLES_FILE, HEADING, add_shape, shape, error);
}

bool title_rules_forget(const struct title_rule *shape, struct error *error) {
    return ini_change_user_file(TITLES_FILE, HEADING, remove_shape, shape, error);
}
