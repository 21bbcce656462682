// layouts/rooms/titles.ini, and after it the player's own. The shipped file explains each rule.
#pragma once

#include "core/hand/scope.h"
#include "hud/config/title_pattern.h"

// In the order of their keys in title_rules.c.
enum title_rule_kind {
    RULE_TITLE,
    RULE_LEARNT,
    RULE_SIGN,
    RULE_NEVER,
    RULE_IGNORE,
    RULE_BESIDE,
    RULE_TABLE_WORD,
    RULE_TABLE_NUMBER,
    RULE_ONE_TABLE,
};

enum { ALL_ROOMS = -1, LONGEST_PATTERN = 180 };

struct title_rule {
    int room;
    enum title_rule_kind kind;
    char pattern[LONGEST_PATTERN + 1];
};

// One block of memory, for free(), so that a copy can go to another thread.
struct title_rules {
    size_t count;
    struct title_rule items[];
};

// On failure they are those before the mistake.
bool title_rules_load(struct title_rules **rules, struct error *error);
struct title_rules *title_rules_copy(const struct title_rules *rules);
void title_rules_append(struct title_rules **rules, const struct title_rule *rule);

// A room's next rule of a kind, or with NULL its first; NULL after the last. ALL_ROOMS gives every
// room's.
const struct title_rule *title_rules_next(const struct title_rules *rules, int room,
                                          enum title_rule_kind kind, const struct title_rule *rule);

// Whether it is the shape of a tournament's titles.
static inline bool title_rule_has_id(const struct title_rule *rule) {
    return strstr(rule->pattern, "{id}");
}

// These change the player's file.
bool title_rules_learn(const struct title_rule *shape, struct error *error);
bool title_rules_forget(const struct title_rule *shape, struct error *error);

#define TITLES_FILE "layouts/rooms/titles.ini"
