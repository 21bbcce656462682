#include "hud/live/title_fit.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "core/rooms/tables.h"
#include "hud/live/title_name.h"

// Stands for a letter or a digit that has been accounted for, so that no rule finds it again.
enum { BLOT = 1 };

// One place in a title where a table's name stands.
struct trial {
    const struct title_rules *rules;
    const struct title *title;
    const struct table_key *table;
    int room;
    struct title_part name;
    int copy; // of a cash table or a pool, as in "Arneb #2"
};

static void blot(struct title *title, struct title_part part) {
    for (int i = part.start; i < part.end; i++)
        if (title_has_letter_or_digit(title, i))
            title->chars[i] = BLOT;
}

static struct title left_open(const struct title *title, const struct title_match *match) {
    struct title rest = *title;
    for (int i = 0; i < title->length; i++)
        if (!match->open[i])
            blot(&rest, (struct title_part){i, i + 1});
    return rest;
}

static bool has_any(const struct title_rules *rules, int room, enum title_rule_kind kind,
                    const struct title *title) {
    struct title_match match;
    for (const struct title_rule *rule = NULL; (rule = title_rules_next(rules, room, kind, rule));)
        if (title_find_phrase(title, 0, rule->pattern, NULL, &match))
            return true;
    return false;
}

// What is to be ignored is looked for in the whole title, as a shape may have blotted its start.
static bool rest_is_lookalike(const struct title_rules *rules, int room, const struct title *title,
                              struct title rest) {
    struct title_match match;
    for (const struct title_rule *rule = NULL;
         (rule = title_rules_next(rules, room, RULE_IGNORE, rule));)
        if (title_find_phrase(title, 0, rule->pattern, NULL, &match))
            blot(&rest, match.part);
    return has_any(rules, room, RULE_NEVER, &rest);
}

bool title_is_lookalike(const struct title_rules *rules, int room, const struct title *title) {
    return rest_is_lookalike(rules, room, title, *title);
}

bool title_has_sign(const struct title_rules *rules, const struct title *title) {
    return has_any(rules, ALL_ROOMS, RULE_SIGN, title);
}

// "Table 12", "Table #12" or "Table n°12"
static int number_after_word(const struct title *title, int end) {
    enum { LONGEST_ABBREVIATION = 2 };
    int at = title_gap_end(title, end), word_end = title_word_end(title, at);
    if (word_end - at <= LONGEST_ABBREVIATION)
        at = title_gap_end(title, word_end);
    return title_bare_number(title, at);
}

// A tournament's name may have one too, so it is the nearest to `near`.
static int number_by_word(const struct title_rules *rules, int room, const struct title *title,
                          int near) {
    int number = NO_TABLE_NUMBER, nearest = LONGEST_TITLE;
    struct title_match match;
    for (const struct title_rule *rule = NULL;
         (rule = title_rules_next(rules, room, RULE_TABLE_WORD, rule));)
        for (int at = 0; title_find_phrase(title, at, rule->pattern, NULL, &match);
             at = match.part.start + 1) {
            int found = number_after_word(title, match.part.end);
            if (found != NO_TABLE_NUMBER && abs(match.part.start - near) < nearest) {
                number = found;
                nearest = abs(match.part.start - near);
            }
        }
    return number;
}

static int table_number(const struct trial *t, const struct title *rest) {
    int number = number_by_word(t->rules, t->room, rest, t->name.end);
    struct title_match match;
    for (const struct title_rule *rule = NULL;
         number == NO_TABLE_NUMBER &&
         (rule = title_rules_next(t->rules, t->room, RULE_TABLE_NUMBER, rule));)
        if (title_find_phrase(rest, 0, rule->pattern, &t->name, &match))
            number = match.table;
    return number;
}

// Judges what is left of a title beside its name and its shape. `number` is the table's, if the
// shape has told it.
static struct title_fit judge_rest(const struct trial *t, const struct title *rest, int number,
                                   enum title_verdict if_good) {
    const struct table_key *table = t->table;
    if (!table->tournament)
        number = t->copy;
    else if (number == NO_TABLE_NUMBER)
        number = table_number(t, rest);
    struct title_fit fit = {if_good, t->name, number == NO_TABLE_NUMBER ? ANY_TABLE : number};
    if (!table->tournament && title_name_goes_on(t->rules, t->room, t->title, rest, t->name))
        fit.verdict = TITLE_LONGER_NAME;
    else if (fit.number != table->number && fit.number != ANY_TABLE && table->number != ANY_TABLE)
        fit.verdict = TITLE_OTHER_TABLE;
    else if (rest_is_lookalike(t->rules, t->room, t->title, *rest))
        fit.verdict = TITLE_LOOKALIKE;
    return fit;
}

static struct title_fit better(struct title_fit a, struct title_fit b) {
    return b.verdict > a.verdict ? b : a;
}

static struct title_fit fit_by_shape(const struct trial *t) {
    struct title_fit best = {.verdict = TITLE_UNNAMED};
    struct title_match match;
    for (enum title_rule_kind kind = RULE_TITLE; kind <= RULE_LEARNT; kind++)
        for (const struct title_rule *rule = NULL;
             (rule = title_rules_next(t->rules, t->room, kind, rule));)
            if (title_rule_has_id(rule) == t->table->tournament &&
                title_has_shape(t->title, rule->pattern, &t->name, &match)) {
                struct title rest = left_open(t->title, &match);
                best = better(best, judge_rest(t, &rest, match.table, TITLE_SHAPED));
            }
    return best;
}

static bool has_other_rooms_shape(const struct trial *t) {
    struct title_match match;
    for (const struct title_rule *rule = NULL;
         (rule = title_rules_next(t->rules, ALL_ROOMS, RULE_TITLE, rule));)
        if (rule->room != t->room && strstr(rule->pattern, "{name}") &&
            title_has_shape(t->title, rule->pattern, &t->name, &match))
            return true;
    return false;
}

// A tournament's lobby has its id too, so a title with no table's number must be that of a
// tournament's only table, or of its first with the blinds.
static bool has_sign(const struct trial *t, const struct title *rest, int number) {
    struct title_match match;
    if (t->table->tournament && number != ANY_TABLE)
        return true;
    if (t->table->tournament && t->table->number != ANY_TABLE)
        return t->table->number <= 1 && title_find_phrase(rest, 0, "{stakes}", NULL, &match);
    return has_any(t->rules, t->room, RULE_SIGN, rest) ||
           has_any(t->rules, t->room, RULE_TABLE_WORD, rest);
}

static struct title_fit fit_by_name(const struct trial *t) {
    struct title rest = *t->title;
    blot(&rest, t->name);
    struct title_fit fit = judge_rest(t, &rest, NO_TABLE_NUMBER, TITLE_NAMED);
    if (fit.verdict == TITLE_NAMED && !t->table->tournament && has_other_rooms_shape(t))
        fit.verdict = TITLE_OTHER_ROOM;
    if (fit.verdict == TITLE_NAMED && !has_sign(t, &rest, fit.number))
        fit.verdict = TITLE_NO_SIGN;
    return fit;
}

// The windows of a pool are "Arneb" and "Arneb #2", or where hands do not tell them apart, also
// "Colorado 3".
static void take_copy_number(struct trial *t) {
    int at = t->name.end + (title_char(t->title, t->name.end) == ' ');
    bool marked = title_char(t->title, at) == '#';
    int copy = title_bare_number(t->title, at + marked);
    t->copy = 1;
    if (t->table->tournament || copy == NO_TABLE_NUMBER ||
        !(marked || t->table->number == ANY_TABLE))
        return;
    t->copy = copy;
    t->name.end = title_digits_end(t->title, at + marked);
}

static struct title_fit fit_with_name(struct trial t, const char *name) {
    struct title_fit best = {.verdict = TITLE_UNNAMED};
    struct title wanted;
    title_read(&wanted, span_of(name));
    for (int at = 0; best.verdict < TITLE_SHAPED && title_find_name(t.title, at, &wanted, &t.name);
         at = t.name.start + 1) {
        take_copy_number(&t);
        best = better(best, fit_by_shape(&t));
        if (best.verdict < TITLE_SHAPED)
            best = better(best, fit_by_name(&t));
    }
    return best;
}

// A shape that the title has for some table or other, and with nothing that speaks against it.
static const struct title_rule *next_shape_of(const struct title_rules *rules, int room,
                                              const struct title *title,
                                              const struct title_rule *rule) {
    struct title_match match;
    while ((rule = title_rules_next(rules, room, RULE_TITLE, rule)))
        if (title_has_shape(title, rule->pattern, NULL, &match) &&
            !title_is_lookalike(rules, rule->room, title))
            break;
    return rule;
}

static bool is_tournament_title(const struct title_rules *rules, const struct title *title) {
    for (const struct title_rule *rule = NULL;
         (rule = next_shape_of(rules, ALL_ROOMS, title, rule));)
        if (title_rule_has_id(rule))
            return true;
    return false;
}

struct title_fit title_fit(const struct title_rules *rules, const struct title *title,
                           const struct table_key *table) {
    struct trial trial = {rules, title, table, .room = (int)table->room};
    struct title_fit fit = fit_with_name(trial, table->name);
    if (table->other_id[0])
        fit = better(fit, fit_with_name(trial, table->other_id));
    if (title_rules_next(rules, trial.room, RULE_ONE_TABLE, NULL)) {
        // The client's own name is in the titles of its other windows too.
        fit.verdict = fit.verdict == TITLE_NAMED ? TITLE_NO_SIGN : fit.verdict;
        if (next_shape_of(rules, trial.room, title, NULL))
            fit = (struct title_fit){TITLE_SHAPED, {0, title->length}, table->number};
    }
    if (fit.verdict >= TITLE_NAMED && !table->tournament && is_tournament_title(rules, title))
        fit.verdict = TITLE_OTHER_TABLE;
    return fit;
}

const char *title_verdict_text(enum title_verdict verdict) {
    static const char *const texts[] = {
        [TITLE_UNNAMED] = "does not have the table's name or its tournament's id",
        [TITLE_LONGER_NAME] = "has the table's name only as a part of a longer one",
        [TITLE_OTHER_TABLE] = "is that of another table of that name or tournament",
        [TITLE_OTHER_ROOM] = "has the shape of another room's",
        [TITLE_LOOKALIKE] = "is that of a lobby, a replayer or another program",
        [TITLE_NO_SIGN] = "names the table, but has no other sign of being one",
        [TITLE_NAMED] = "names the table",
        [TITLE_SHAPED] = "names the table, in a shape that is known for the room",
    };
    return texts[verdict];
}

int title_room(const struct title_rules *rules, const struct title *title) {
    const struct title_rule *shape = next_shape_of(rules, ALL_ROOMS, title, NULL);
    return shape ? shape->room : ALL_ROOMS;
}

static bool has_word(const struct title *title, const struct title *other, struct title_part word) {
    int size = word.end - word.start;
    for (int at = 0; at + size <= title->length; at++)
        if (memcmp(&title->chars[at], &other->chars[word.start], (size_t)size * sizeof(int32_t)) ==
                0 &&
            !title_is_mid_word(title, at) && !title_is_mid_word(title, at + size))
            return true;
    return false;
}

// A small word after a number may be its unit, which goes as the number runs down.
bool title_only_ticked(const struct title_rules *rules, const struct title *then,
                       const struct title *now) {
    for (int at = 0, end; at < then->length; at = MAX(end, at + 1)) {
        bool is_number = title_has_digit(then, at);
        end = is_number ? title_digits_end(then, at) : title_word_end(then, at);
        bool is_unit = title_has_digit(then, at - 1 - (title_char(then, at - 1) == ' ')) &&
                       utf8proc_islower(then->chars[at]);
        bool lasts = is_number ? end - at >= SHORTEST_TOURNAMENT_ID : end > at && !is_unit;
        if (lasts && !has_word(now, then, (struct title_part){at, end}))
            return false;
    }
    return number_by_word(rules, ALL_ROOMS, then, 0) == number_by_word(rules, ALL_ROOMS, now, 0);
}
